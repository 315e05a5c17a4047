import java.util.*;

class Solution {
  // @setup
  public int[] solution(int n, String[] words) {
    // @seed
    Set<String> used = new HashSet<>(Set.of(words[0]));
    Map<Integer, Integer> turns = new HashMap<>(Map.of(1, 1));
    int loser = 0;
    // @next
    for (int i = 1; i < words.length; i++) {
      String word = words[i];
      int person = i % n + 1;
      // @count
      turns.merge(person, 1, Integer::sum);
      boolean linked = words[i - 1].endsWith(word.substring(0, 1));
      // @check
      if (word.length() == 1 || used.contains(word) || !linked) {
        // @stop
        loser = person;
        break;
      }
      // @remember
      used.add(word);
    }
    // @answer
    if (loser > 0) return new int[] {loser, turns.get(loser)};
    // @return
    return new int[] {0, 0};
  }
}
