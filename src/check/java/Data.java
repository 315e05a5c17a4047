
/** Your code, and the cases. */
final class Data {
    static final String[] CODE = {
        // CODE
    };

    /** The language of the messages, and the time limit in milliseconds. */
    static final String[] SETTINGS = {
        // SETTINGS
    };

    /** Races too large to list: players, callings, seed, and 1 to always call the last runner. */
    static final int[][] LARGE = {
        // LARGE
    };

    /** Two arguments and the answer, smallest first. */
    static final String[] SMALL = {
        // SMALL
    };

    private Data() {}
}
