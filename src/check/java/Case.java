import java.lang.reflect.Array;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.StringJoiner;

/** The two arguments of a solution, and the right answer. */
final class Case {
    private static final int MOST_PRINTED_ITEMS = 5000;

    /** A chain's n, or a race's players. */
    final Object first;
    /** A chain's words, or a race's callings. */
    final String[] second;
    final String expected;

    private Case(Object first, String[] second, String expected) {
        this.first = first;
        this.second = second;
        this.expected = expected;
    }

    static Case parse(String line) {
        String[] parts = line.split("\\|");
        String[] second = parts[1].split(" ");
        if (Character.isDigit(line.charAt(0))) {
            return new Case(Integer.valueOf(parts[0]), second, "[" + parts[2].replace(' ', ',') + "]");
        }
        return new Case(parts[0].split(" "), second, show(parts[2].split(" ")));
    }

    /** The same race as the page makes from these settings. */
    static Case generate(int size, int length, int seed, boolean callsTheLast) {
        SplitMix random = new SplitMix(seed);
        Set<String> names = new LinkedHashSet<>();
        while (names.size() < size) {
            names.add(random.word());
        }
        String[] order = names.toArray(new String[0]);
        String[] callings = new String[length];
        for (int index = 0; index < length; index++) {
            int place = callsTheLast ? size - 1 : 1 + random.below(size - 1);
            callings[index] = order[place];
            order[place] = order[place - 1];
            order[place - 1] = callings[index];
        }
        return new Case(names.toArray(new String[0]), callings, show(order));
    }

    /** A value as compact JSON. */
    static String show(Object value) {
        Object items = value instanceof Collection ? ((Collection<?>) value).toArray() : value;
        if (items == null || !items.getClass().isArray()) {
            return value instanceof String ? "\"" + value + "\"" : String.valueOf(value);
        }
        StringJoiner list = new StringJoiner(",", "[", "]");
        for (int index = 0; index < Array.getLength(items); index++) {
            list.add(show(Array.get(items, index)));
        }
        return list.toString();
    }

    boolean isSmall() {
        return second.length <= MOST_PRINTED_ITEMS;
    }

    @Override
    public String toString() {
        if (!isSmall()) {
            return "players: " + Array.getLength(first) + ", callings: " + second.length;
        }
        String form = first instanceof Integer ? "n = %s%nwords = %s" : "players = %s%ncallings = %s";
        return String.format(form + "%nresult = %s", show(first), show(second), expected);
    }

    private static final class SplitMix {
        private static final String VOWELS = "aeiou";
        private static final String CONSONANTS = "bcdfghjklmnprstvwyz";

        private long state;

        SplitMix(int seed) {
            state = seed;
        }

        int below(int bound) {
            state += 0x9e3779b97f4a7c15L;
            long mixed = (state ^ (state >>> 30)) * 0xbf58476d1ce4e5b9L;
            mixed = (mixed ^ (mixed >>> 27)) * 0x94d049bb133111ebL;
            return (int) ((((mixed ^ (mixed >>> 31)) >>> 32) * bound) >>> 32);
        }

        String word() {
            StringBuilder word = new StringBuilder().append(letter(CONSONANTS));
            for (int length = 3 + below(8); word.length() < length; ) {
                word.append(letter(word.length() % 2 == 1 ? VOWELS : CONSONANTS));
            }
            return word.toString();
        }

        private char letter(String letters) {
            return letters.charAt(below(letters.length()));
        }
    }
}
