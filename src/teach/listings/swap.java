import java.util.*;

class Solution {
  public String[] solution(String[] players, String[] callings) { // @setup
    for (String name : callings) { // @next
      int i = Arrays.asList(players).indexOf(name); // @search
      String ahead = players[i - 1]; // @ahead
      players[i - 1] = name; // @swap
      players[i] = ahead;
    }
    return players; // @return
  }
}
