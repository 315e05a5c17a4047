import java.util.*;

class Solution {
    public String[] solution(String[] players, String[] callings) {
        return new String[0];
    }
}

public class Solution {
    public List<String> solution(String[] players, String[] callings) {
        List<String> order = Arrays.asList(players);
        Map<String, Integer> rank = new HashMap<>();
        order.forEach(name -> rank.put(name, rank.size()));
        for (String name : callings) {
            int i = rank.merge(name, -1, Integer::sum);
            rank.merge(order.get(i), 1, Integer::sum);
            Collections.swap(order, i, i + 1);
        }
        return order;
    }
}
