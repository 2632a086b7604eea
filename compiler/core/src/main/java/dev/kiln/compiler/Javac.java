package dev.kiln.compiler;

import dev.kiln.compiler.emit.source.JavaText;
import dev.kiln.compiler.emit.source.Output;
import dev.kiln.runtime.World;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/**
 * Compiles generated sources in memory. One that is used again compiles only the sources that have changed, and then those
 * that use a class whose declarations have changed.
 */
public final class Javac implements AutoCloseable {
    /** A warning is as much a bug of Kiln's as an error. */
    private static final List<String> OPTIONS = List.of(
            "-g", "-proc:none", "-Xlint:all,-options,-classfile,-path", "-Werror", "-source", "17", "-target", "17");

    private static final Pattern TYPE_NAME = Pattern.compile("\\b[A-Z_]\\w*");

    private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    private @Nullable StandardJavaFileManager libraries;
    private Map<String, CompiledSource> compiled;

    public Javac() {
        this(Map.of());
    }

    /** Goes on from what another has {@link #compiled}. */
    public Javac(Map<String, CompiledSource> earlier) {
        if (javac == null) {
            throw new IllegalStateException("this Java has no compiler: run Kiln on a JDK");
        }
        compiled = earlier;
    }

    /** Whether this Java has a compiler. */
    public static boolean isPresent() {
        return ToolProvider.getSystemJavaCompiler() != null;
    }

    /** Loads the compiler's classes, by compiling a small one. */
    public static void prepare() {
        try (Javac once = new Javac()) {
            once.update(Map.of(
                    "p/A.java",
                    "package p; final class A { float f(float x) { return x > 0 ? Math.abs(x) : x * 2; } }"));
        }
    }

    /** The class files and the resources, by their paths in a jar. */
    public static SortedMap<String, byte[]> compile(Output output) {
        try (Javac once = new Javac()) {
            return once.recompile(output);
        }
    }

    /** Like {@link #compile}, but keeps the classes of the last call that are still good. */
    public SortedMap<String, byte[]> recompile(Output output) {
        update(output.sources());
        SortedMap<String, byte[]> files = new TreeMap<>(output.resources());
        compiled.values().forEach(source -> files.putAll(source.classes()));
        return files;
    }

    /** Brings what it has {@link #compiled} up to date with some sources, and returns the paths of those that it compiled. */
    public Set<String> update(Map<String, String> sources) {
        Map<String, CompiledSource> next = new HashMap<>();
        Set<String> edited = new TreeSet<>();
        sources.forEach((path, text) -> {
            CompiledSource earlier = compiled.get(path);
            if (earlier != null && earlier.text().equals(text)) {
                next.put(path, earlier);
            } else {
                edited.add(path);
            }
        });
        compileInto(next, edited, sources);

        Set<String> redeclared = new HashSet<>(edited);
        redeclared.removeIf(path -> signatureIn(next, path).equals(signatureIn(compiled, path)));
        Set<String> users = new TreeSet<>();
        next.forEach((path, source) -> {
            if (!edited.contains(path) && source.uses().stream().anyMatch(redeclared::contains)) {
                users.add(path);
            }
        });
        next.keySet().removeAll(users);
        compileInto(next, users, sources);
        compiled = next;
        edited.addAll(users);
        return edited;
    }

    /** Each source of the last call, by path. */
    public Map<String, CompiledSource> compiled() {
        return Collections.unmodifiableMap(compiled);
    }

    @Override
    public void close() {
        try {
            if (libraries != null) {
                libraries.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String signatureIn(Map<String, CompiledSource> sources, String path) {
        CompiledSource source = sources.get(path);
        return source == null ? "" : source.signature();
    }

    /** Compiles some of the sources against the classes of those that are done, and adds them to those. */
    private void compileInto(Map<String, CompiledSource> done, Set<String> paths, Map<String, String> sources) {
        if (paths.isEmpty()) {
            return;
        }
        Map<String, byte[]> classes = classesFor(
                paths.stream()
                        .map(path -> Objects.requireNonNull(sources.get(path)))
                        .toList(),
                done);
        List<JavaFileObject> files = paths.stream()
                .map(path -> ClassesInMemory.source(path, Objects.requireNonNull(sources.get(path))))
                .toList();
        DiagnosticCollector<JavaFileObject> messages = new DiagnosticCollector<>();
        ClassesInMemory memory = new ClassesInMemory(libraries(), classes);
        if (!javac.getTask(null, memory, messages, OPTIONS, null, files).call()) {
            throw new IllegalStateException("generated code does not compile: " + messages.getDiagnostics());
        }
        Map<String, SortedMap<String, byte[]>> made = new HashMap<>();
        memory.written()
                .forEach((path, bytes) -> made.computeIfAbsent(CompiledSource.sourceOf(path), source -> new TreeMap<>())
                        .put(path, bytes));
        made.forEach((path, own) ->
                done.put(path, CompiledSource.of(Objects.requireNonNull(sources.get(path)), own, sources.keySet())));
    }

    /**
     * The classes that some sources can need: those that they name, and those that these use. It takes javac longer to list thousands
     * than to compile one.
     */
    private static Map<String, byte[]> classesFor(List<String> texts, Map<String, CompiledSource> done) {
        Set<String> words = new HashSet<>();
        for (String text : done.isEmpty() ? List.<String>of() : texts) {
            TYPE_NAME.matcher(text).results().forEach(word -> words.add(word.group()));
        }
        Map<String, byte[]> classes = new HashMap<>();
        done.forEach((path, source) -> {
            String name = path.substring(path.lastIndexOf('/') + 1, path.lastIndexOf('.'));
            // A source spells a name that is not ASCII with escapes.
            if (words.contains(name) || !JavaText.isAscii(name)) {
                classes.putAll(source.classes());
                source.uses().stream()
                        .map(done::get)
                        .filter(Objects::nonNull)
                        .forEach(used -> classes.putAll(used.classes()));
            }
        });
        return classes;
    }

    private StandardJavaFileManager libraries() {
        if (libraries == null) {
            libraries = javac.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8);
            try {
                URI runtime = World.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI();
                libraries.setLocation(StandardLocation.CLASS_PATH, List.of(new File(runtime)));
            } catch (IOException | URISyntaxException e) {
                throw new IllegalStateException(e);
            }
        }
        return libraries;
    }
}
