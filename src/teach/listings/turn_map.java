import java.util.*;

class Solution {
  public int[] solution(int n, String[] words) { // @setup
    Set<String> used = new HashSet<>(Set.of(words[0])); // @seed
    Map<Integer, Integer> turns = new HashMap<>(Map.of(1, 1));
    int loser = 0;
    for (int i = 1; i < words.length; i++) { // @next
      String word = words[i];
      int person = i % n + 1;
      turns.merge(person, 1, Integer::sum); // @count
      boolean linked = words[i - 1].endsWith(word.substring(0, 1));
      if (word.length() == 1 || used.contains(word) || !linked) { // @check
        loser = person; // @stop
        break;
      }
      used.add(word); // @remember
    }
    if (loser > 0) return new int[] {loser, turns.get(loser)}; // @answer
    return new int[] {0, 0}; // @return
  }
}
