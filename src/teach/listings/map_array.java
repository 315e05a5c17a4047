import java.util.*;

class Solution {
  public String[] solution(String[] players, String[] callings) {
    Map<String, Integer> rankOf = new HashMap<>(); // @setup
    for (int i = 0; i < players.length; i++) {
      rankOf.put(players[i], i);
    }
    for (String name : callings) { // @next
      int i = rankOf.get(name); // @lookup
      String ahead = players[i - 1]; // @ahead
      rankOf.put(name, i - 1); // @rerank
      rankOf.put(ahead, i);
      players[i - 1] = name; // @swap
      players[i] = ahead;
    }
    return players; // @return
  }
}
