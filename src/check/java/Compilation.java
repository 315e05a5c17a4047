import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.tools.Diagnostic;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Compiles your code in memory. What belongs to the rest of your project, such as a JUnit import or
 * a test method, cannot compile here and is left out; so is all but the last class of one name.
 */
final class Compilation {
    final Map<String, ByteArrayOutputStream> classes = new LinkedHashMap<>();
    /** Why the code does not compile, or null. */
    String error;
    int errorLine;

    private final char[] code;
    private final List<Diagnostic<?>> errors = new ArrayList<>();

    Compilation(String source) {
        code = source.toCharArray();
        Diagnostic<?> blamed = null;
        for (String before = null; !String.valueOf(code).equals(before); ) {
            before = String.valueOf(code);
            Diagnostic<?> inMethod = compileAndTrim();
            if (errors.isEmpty()) {
                return;
            }
            // A helper that was left out is the cause of the errors that its absence brings.
            blamed = blamed == null ? inMethod : blamed;
        }
        blamed = blamed == null ? errors.get(0) : blamed;
        error = blamed.getMessage(Locale.ROOT);
        errorLine = (int) blamed.getLineNumber();
    }

    /** Compiles once and blanks what fails. Gives the first error in a plain helper, or null. */
    private Diagnostic<?> compileAndTrim() {
        try {
            JavacTask task = newTask();
            CompilationUnitTree unit = task.parse().iterator().next();
            SourcePositions positions = Trees.instance(task).getSourcePositions();
            if (!errors.isEmpty()) {
                return null;
            }
            List<Tree> optional = new ArrayList<>(unit.getImports());
            List<Tree> replaced = new ArrayList<>();
            collect(unit.getTypeDecls(), optional, replaced);
            Map<Tree, long[]> spans = new HashMap<>();
            for (List<Tree> trees : List.of(optional, replaced)) {
                trees.forEach(tree -> spans.put(tree, new long[] {
                    positions.getStartPosition(unit, tree), positions.getEndPosition(unit, tree)
                }));
            }
            task.generate();
            if (!replaced.isEmpty()) {
                replaced.forEach(tree -> blank(spans.get(tree)));
                return null;
            }
            return trim(optional, spans);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    private Diagnostic<?> trim(List<Tree> optional, Map<Tree, long[]> spans) {
        Diagnostic<?> inHelper = null;
        for (Diagnostic<?> found : errors) {
            for (Tree tree : optional) {
                long[] span = spans.get(tree);
                if (span[0] <= found.getPosition() && found.getPosition() < span[1]) {
                    blank(span);
                    inHelper = inHelper == null && isHelper(tree) ? found : inHelper;
                }
            }
        }
        return inHelper;
    }

    /** Finds the methods other than solution, and the definitions that a later one replaces. */
    private static void collect(List<? extends Tree> members, List<Tree> optional, List<Tree> replaced) {
        Map<String, Tree> latest = new HashMap<>();
        for (Tree member : members) {
            Tree earlier = null;
            if (member instanceof ClassTree) {
                earlier = latest.put(((ClassTree) member).getSimpleName().toString(), member);
                collect(((ClassTree) member).getMembers(), optional, replaced);
            } else if (member instanceof MethodTree && isNamed(member, "solution")) {
                earlier = latest.put(((MethodTree) member).getParameters().toString(), member);
            } else if (member instanceof MethodTree) {
                optional.add(member);
            }
            if (earlier != null) {
                replaced.add(earlier);
            }
        }
    }

    private static boolean isHelper(Tree tree) {
        return tree instanceof MethodTree
                && !isNamed(tree, "main")
                && !((MethodTree) tree).getModifiers().toString().contains("Test");
    }

    private static boolean isNamed(Tree method, String name) {
        return ((MethodTree) method).getName().contentEquals(name);
    }

    private void blank(long[] span) {
        for (int index = (int) span[0]; index < span[1]; index++) {
            code[index] = code[index] == '\n' ? '\n' : ' ';
        }
    }

    private JavacTask newTask() {
        errors.clear();
        classes.clear();
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        JavaFileManager files = new ForwardingJavaFileManager<>(compiler.getStandardFileManager(null, null, null)) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
                return new InMemory(name, kind);
            }
        };
        List<String> options = List.of("-proc:none", "-nowarn", "-sourcepath", "", "-implicit:none");
        List<JavaFileObject> sources = List.of(new InMemory("Solution", JavaFileObject.Kind.SOURCE));
        return (JavacTask) compiler.getTask(null, files, this::note, options, null, sources);
    }

    private void note(Diagnostic<?> diagnostic) {
        if (diagnostic.getKind() == Diagnostic.Kind.ERROR) {
            errors.add(diagnostic);
        }
    }

    private final class InMemory extends SimpleJavaFileObject {
        private final String className;

        InMemory(String className, Kind kind) {
            super(URI.create("memory:///Solution" + kind.extension), kind);
            this.className = className;
        }

        /** A public class may have any name. */
        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return !simpleName.endsWith("-info");
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return String.valueOf(code);
        }

        @Override
        public OutputStream openOutputStream() {
            return classes.computeIfAbsent(className, name -> new ByteArrayOutputStream());
        }
    }
}
