class Solution {
    public int[] solution(int n, String[] words) {
        return nobody();
    }

    private int[] nobody() {
        return "none"; // blamed
    }
}
