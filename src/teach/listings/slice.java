import java.util.*;

class Solution {
  public String[] solution(String[] players, String[] callings) { // @setup
    for (String name : callings) { // @next
      List<String> list = Arrays.asList(players);
      int i = list.indexOf(name); // @search
      List<String> front = list.subList(0, i - 1); // @cut
      List<String> rear = list.subList(i + 1, list.size());
      String ahead = players[i - 1];
      List<String> joined = new ArrayList<>(front);
      Collections.addAll(joined, name, ahead);
      joined.addAll(rear);
      players = joined.toArray(new String[0]); // @join
    }
    return players; // @return
  }
}
