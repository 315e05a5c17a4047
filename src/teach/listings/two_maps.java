import java.util.*;

class Solution {
  public String[] solution(String[] players, String[] callings) {
    Map<String, Integer> rankOf = new HashMap<>(); // @setup
    Map<Integer, String> nameAt = new HashMap<>();
    for (int i = 0; i < players.length; i++) {
      rankOf.put(players[i], i);
      nameAt.put(i, players[i]);
    }
    for (String name : callings) { // @next
      int i = rankOf.get(name); // @lookup
      String ahead = nameAt.get(i - 1); // @ahead
      rankOf.put(name, i - 1); // @rerank
      rankOf.put(ahead, i);
      nameAt.put(i - 1, name); // @swap
      nameAt.put(i, ahead);
    }
    Map<Integer, String> sorted = new TreeMap<>(nameAt); // @sort
    return sorted.values().toArray(new String[0]); // @return
  }
}
