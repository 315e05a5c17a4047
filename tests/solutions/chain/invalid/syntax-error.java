class Solution {
    public int[] solution(int n, String[] words) {
        return new int[] {0, 0} // blamed
    }
}
