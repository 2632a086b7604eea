package dev.kiln.compiler;

import dev.kiln.compiler.model.Kind;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;

/** Has javac find some class files in one map, by path, and write its own into another. */
final class ClassesInMemory extends ForwardingJavaFileManager<JavaFileManager> {

    private final class ClassFile extends SimpleJavaFileObject {
        private final String path;

        ClassFile(String path) {
            super(URI.create("memory:/" + path), Kind.CLASS);
            this.path = path;
        }

        String binaryName() {
            return path.substring(0, path.length() - Kind.CLASS.extension.length())
                    .replace('/', '.');
        }

        @Override
        public InputStream openInputStream() {
            return new ByteArrayInputStream(Objects.requireNonNull(classes.get(path)));
        }

        @Override
        public OutputStream openOutputStream() {
            return new ByteArrayOutputStream() {
                @Override
                public void close() {
                    written.put(path, toByteArray());
                }
            };
        }
    }

    private final Map<String, byte[]> classes;
    private final Map<String, byte[]> written = new HashMap<>();

    ClassesInMemory(JavaFileManager libraries, Map<String, byte[]> classes) {
        super(libraries);
        this.classes = classes;
    }

    Map<String, byte[]> written() {
        return written;
    }

    static JavaFileObject source(String path, String text) {
        return new SimpleJavaFileObject(URI.create("memory:/" + path), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return text;
            }
        };
    }

    @Override
    public Iterable<JavaFileObject> list(
            Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse) throws IOException {
        List<JavaFileObject> found = new ArrayList<>();
        super.list(location, packageName, kinds, recurse).forEach(found::add);
        if (location == StandardLocation.CLASS_PATH) {
            String folder = packageName.replace('.', '/') + "/";
            classes.keySet().stream()
                    .filter(path -> path.startsWith(folder) && (recurse || path.lastIndexOf('/') < folder.length()))
                    .forEach(path -> found.add(new ClassFile(path)));
        }
        return found;
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
        return file instanceof ClassFile kept ? kept.binaryName() : super.inferBinaryName(location, file);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
            Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
        return new ClassFile(className.replace('.', '/') + kind.extension);
    }
}
