import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Tries your solution, which is in Data.CODE below, and prints the first case that it fails. */
public final class Check {
    private static final PrintStream CONSOLE = System.out;
    private static final boolean KOREAN =
            Data.SETTINGS[0].equals("ko") && Charset.defaultCharset().newEncoder().canEncode('가');
    private static final int LIMIT_MS = Integer.parseInt(Data.SETTINGS[1]);
    private static final int SAMPLE_MS = 20;
    private static final int STACK_BYTES = 8 << 20;
    private static final int MOST_SHOWN_LETTERS = 300;

    private Check() {}

    public static void main(String[] arguments) throws InterruptedException {
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        System.setErr(System.out);
        System.setIn(InputStream.nullInputStream());
        Thread exited = new Thread(() -> fail("CRASHED", "System.exit"));
        Runtime.getRuntime().addShutdownHook(exited);

        Compilation compilation = new Compilation(String.join("\n", Data.CODE));
        if (compilation.error != null) {
            fail("INVALID", compilation.error + quote(compilation.errorLine));
        }
        Submission submission = Submission.find(compilation.classes, Case.parse(Data.SMALL[0]));
        if (submission == null) {
            fail("INVALID", say(
                    "이 문제의 매개변수를 받는 solution 메서드가 없어요.",
                    "No method called solution takes this problem's parameters."));
        }
        for (String line : Data.SMALL) {
            check(submission, Case.parse(line));
        }
        for (int[] race : Data.LARGE) {
            check(submission, Case.generate(race[0], race[1], race[2], race[3] == 1));
        }
        int count = Data.SMALL.length + Data.LARGE.length;
        CONSOLE.println("PASSED: " + say(
                "이 테스트 " + count + "개를 통과했어요.", "it passed these " + count + " cases."));
        halt(0);
    }

    private static void check(Submission submission, Case input) throws InterruptedException {
        FutureTask<String> task = new FutureTask<>(() -> Case.show(submission.run(input)));
        Thread thread = new Thread(null, task, "solution", STACK_BYTES);
        thread.start();
        Map<Integer, Integer> samples = new HashMap<>();
        // Counting samples, not reading a clock, means that a machine's pause costs only one.
        for (int waited = 0; waited < LIMIT_MS; waited += SAMPLE_MS) {
            try {
                String returned = task.get(SAMPLE_MS, TimeUnit.MILLISECONDS);
                if (returned.equals(input.expected)) {
                    return;
                }
                fail("WRONG", say("실행 결과 ", "it returned ") + shorten(returned), input);
            } catch (ExecutionException wrapper) {
                Throwable error = Submission.unwrap(wrapper.getCause());
                int line = Submission.lineIn(error.getStackTrace());
                fail("CRASHED", shorten(error.toString()) + quote(line), input);
            } catch (TimeoutException stillRunning) {
                samples.merge(Submission.lineIn(thread.getStackTrace()), 1, Integer::sum);
            }
        }
        int hottest = Collections.max(samples.entrySet(), Map.Entry.comparingByValue()).getKey();
        int seconds = LIMIT_MS / 1000;
        String overrun = say(seconds + "초 안에 끝나지 않았어요.", "it ran for over " + seconds + " s.");
        fail("TOO SLOW", overrun + quote(hottest), input);
    }

    private static void fail(String verdict, String detail, Case input) {
        String heading = input.isSmall()
                ? say("반례예요. Baton에 붙여 넣어 보세요.", "Paste this into Baton to watch it.")
                : say("입력이 커서 크기만 적어요.", "The input is too large to print.");
        fail(verdict, detail + "\n\n" + heading + "\n" + input);
    }

    private static void fail(String verdict, String detail) {
        CONSOLE.println(verdict + ": " + detail);
        halt(1);
    }

    /** Ends the program even while the solution is still running. */
    private static void halt(int status) {
        CONSOLE.flush();
        Runtime.getRuntime().halt(status);
    }

    private static String quote(int line) {
        if (line < 1 || line > Data.CODE.length) {
            return "";
        }
        return "\n  " + say(line + "번째 줄: ", "line " + line + ": ") + Data.CODE[line - 1].strip();
    }

    private static String shorten(String text) {
        return text.length() > MOST_SHOWN_LETTERS ? text.substring(0, MOST_SHOWN_LETTERS) + "..." : text;
    }

    private static String say(String korean, String english) {
        return KOREAN ? korean : english;
    }
}
