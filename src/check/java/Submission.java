import java.io.ByteArrayOutputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;

/** Your compiled solution. Each run loads its classes anew, as a new process would. */
final class Submission {
    private static final String LOADER_NAME = "submission";

    private final Map<String, ByteArrayOutputStream> classes;
    private final String className;
    private final Class<?>[] parameters;

    private Submission(Map<String, ByteArrayOutputStream> classes, Method method) {
        this.classes = classes;
        this.className = method.getDeclaringClass().getName();
        this.parameters = method.getParameterTypes();
    }

    /** The solution that takes such a case: that of class Solution, else the last. Or null. */
    static Submission find(Map<String, ByteArrayOutputStream> classes, Case sample) {
        Class<?>[] wanted = {sample.first instanceof Integer ? int.class : String[].class, String[].class};
        Loader loader = new Loader(classes);
        return classes.keySet().stream()
                .map(loader::load)
                .sorted(Comparator.comparing(type -> type.getSimpleName().equals("Solution")))
                .flatMap(type -> Arrays.stream(type.getDeclaredMethods()))
                .filter(method -> method.getName().equals("solution"))
                .filter(method -> Arrays.equals(method.getParameterTypes(), wanted))
                .reduce((earlier, later) -> later)
                .map(method -> new Submission(classes, method))
                .orElse(null);
    }

    Object run(Case input) throws ReflectiveOperationException {
        Class<?> type = new Loader(classes).load(className);
        Method method = type.getDeclaredMethod("solution", parameters);
        method.setAccessible(true);
        Object receiver = Modifier.isStatic(method.getModifiers()) ? null : instantiate(type);
        return method.invoke(receiver, copy(input.first), copy(input.second));
    }

    /** What your code threw, without the wrapping that reflection adds. */
    static Throwable unwrap(Throwable error) {
        boolean isWrapper =
                error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError;
        return isWrapper && error.getCause() != null ? unwrap(error.getCause()) : error;
    }

    /** Your innermost line in a stack trace, or 0. */
    static int lineIn(StackTraceElement[] trace) {
        return Arrays.stream(trace)
                .filter(frame -> LOADER_NAME.equals(frame.getClassLoaderName()) && frame.getLineNumber() > 0)
                .mapToInt(StackTraceElement::getLineNumber)
                .findFirst()
                .orElse(0);
    }

    private static Object instantiate(Class<?> type) throws ReflectiveOperationException {
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Class<?> outer = type.getEnclosingClass();
        Constructor<?> constructor = isInner ? type.getDeclaredConstructor(outer) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner ? constructor.newInstance(instantiate(outer)) : constructor.newInstance();
    }

    /** A solution may change its arguments, which are still needed for the report. */
    private static Object copy(Object argument) {
        return argument instanceof String[] ? ((String[]) argument).clone() : argument;
    }

    private static final class Loader extends ClassLoader {
        private final Map<String, ByteArrayOutputStream> classes;

        Loader(Map<String, ByteArrayOutputStream> classes) {
            super(LOADER_NAME, ClassLoader.getPlatformClassLoader());
            this.classes = classes;
        }

        Class<?> load(String name) {
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) {
                return loaded;
            }
            byte[] bytes = classes.get(name).toByteArray();
            return defineClass(name, bytes, 0, bytes.length);
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            return classes.containsKey(name) ? load(name) : super.findClass(name);
        }
    }
}
