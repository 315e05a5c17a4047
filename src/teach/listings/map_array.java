import java.util.*;

class Solution {
  public String[] solution(String[] players, String[] callings) {
    // @setup
    Map<String, Integer> rankOf = new HashMap<>();
    for (int i = 0; i < players.length; i++) {
      rankOf.put(players[i], i);
    }
    // @next
    for (String name : callings) {
      // @lookup
      int i = rankOf.get(name);
      // @ahead
      String ahead = players[i - 1];
      // @rerank
      rankOf.put(name, i - 1);
      rankOf.put(ahead, i);
      // @swap
      players[i - 1] = name;
      players[i] = ahead;
    }
    // @return
    return players;
  }
}
