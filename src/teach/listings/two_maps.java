import java.util.*;

class Solution {
  public String[] solution(String[] players, String[] callings) {
    // @setup
    Map<String, Integer> rankOf = new HashMap<>();
    Map<Integer, String> nameAt = new HashMap<>();
    for (int i = 0; i < players.length; i++) {
      rankOf.put(players[i], i);
      nameAt.put(i, players[i]);
    }
    // @next
    for (String name : callings) {
      // @lookup
      int i = rankOf.get(name);
      // @ahead
      String ahead = nameAt.get(i - 1);
      // @rerank
      rankOf.put(name, i - 1);
      rankOf.put(ahead, i);
      // @swap
      nameAt.put(i - 1, name);
      nameAt.put(i, ahead);
    }
    // @sort
    Map<Integer, String> sorted = new TreeMap<>(nameAt);
    // @return
    return sorted.values().toArray(new String[0]);
  }
}
