package programmers.level2;

import java.util.*;
import org.junit.jupiter.api.Test;
import static org.junit.jupiter.api.Assertions.*;

// 영어 끝말잇기: "따옴표", \한글, C:\temp 🙂
public class Check {
    static Set<String> said = new HashSet<>();

    public static void main(String[] args) {
        System.out.println(Arrays.toString(new Check().solution(2, new String[] {"tent", "tent"})));
    }

    int[] solution(int n, String[] words) {
        for (int 번째 = 0; 번째 < words.length; 번째++) {
            System.out.println(words[번째]);
            if (!said.add(words[번째]) || 번째 > 0 && !words[번째 - 1].endsWith(words[번째].substring(0, 1))) {
                return new int[] {번째 % n + 1, 번째 / n + 1};
            }
        }
        return new int[2];
    }

    @Test
    void repeats() {
        assertArrayEquals(new int[] {2, 1}, solution(2, new String[] {"tent", "tent"}));
    }
}
