package dev.kiln.compiler;

import dev.kiln.compiler.emit.Output;
import dev.kiln.runtime.World;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Compiles generated sources in memory. */
public final class Javac {
    private Javac() {}

    /** The class files and the resources, by their paths in a jar. A warning is as much a bug of Kiln's as an error. */
    public static SortedMap<String, byte[]> compile(Output output) {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        if (javac == null) {
            throw new IllegalStateException("this Java has no compiler: run Kiln on a JDK");
        }
        SortedMap<String, byte[]> files = new TreeMap<>(output.resources());
        List<JavaFileObject> sources = output.sources().entrySet().stream()
                .map(source -> source(source.getKey(), source.getValue()))
                .toList();
        DiagnosticCollector<JavaFileObject> messages = new DiagnosticCollector<>();
        List<String> options = List.of(
                "-classpath",
                runtimePath(),
                "-proc:none",
                "-Xlint:all,-options,-classfile,-path",
                "-Werror",
                "-source",
                "17",
                "-target",
                "17");
        try (JavaFileManager manager =
                into(files, javac.getStandardFileManager(messages, Locale.ROOT, StandardCharsets.UTF_8))) {
            if (!sources.isEmpty()
                    && !javac.getTask(null, manager, messages, options, null, sources)
                            .call()) {
                throw new IllegalStateException("generated code does not compile: " + messages.getDiagnostics());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return files;
    }

    private static String runtimePath() {
        try {
            return new File(World.class
                            .getProtectionDomain()
                            .getCodeSource()
                            .getLocation()
                            .toURI())
                    .getPath();
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    private static JavaFileObject source(String path, String text) {
        return new SimpleJavaFileObject(URI.create("memory:/" + path), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return text;
            }
        };
    }

    private static JavaFileManager into(Map<String, byte[]> files, JavaFileManager standard) {
        return new ForwardingJavaFileManager<>(standard) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
                String path = className.replace('.', '/') + kind.extension;
                return new SimpleJavaFileObject(URI.create("memory:/" + path), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return new ByteArrayOutputStream() {
                            @Override
                            public void close() {
                                files.put(path, toByteArray());
                            }
                        };
                    }
                };
            }
        };
    }
}
