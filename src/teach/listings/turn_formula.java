import java.util.*;

class Solution {
  public int[] solution(int n, String[] words) { // @setup
    Set<String> used = new HashSet<>(Set.of(words[0])); // @seed
    for (int i = 1; i < words.length; i++) { // @next
      String word = words[i];
      boolean linked = words[i - 1].endsWith(word.substring(0, 1));
      if (used.contains(word) || !linked) { // @check
        return new int[] {i % n + 1, i / n + 1}; // @answer
      }
      used.add(word); // @remember
    }
    return new int[] {0, 0}; // @return
  }
}
