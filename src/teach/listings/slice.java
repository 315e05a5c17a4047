import java.util.*;

class Solution {
  // @setup
  public String[] solution(String[] players, String[] callings) {
    // @next
    for (String name : callings) {
      List<String> list = Arrays.asList(players);
      // @search
      int i = list.indexOf(name);
      // @cut
      List<String> front = list.subList(0, i - 1);
      List<String> rear = list.subList(i + 1, list.size());
      String ahead = players[i - 1];
      List<String> joined = new ArrayList<>(front);
      Collections.addAll(joined, name, ahead);
      joined.addAll(rear);
      // @join
      players = joined.toArray(new String[0]);
    }
    // @return
    return players;
  }
}
