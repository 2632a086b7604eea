package dev.kiln.compiler.build;

import dev.kiln.compiler.build.BuildRecord.Generated;
import dev.kiln.compiler.build.BuildRecord.Part;
import dev.kiln.compiler.emit.source.JavaNames;
import dev.kiln.compiler.model.Ref;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The constants that a build has taken away. In a large project the sources that the build tool compiles do not change with the
 * constants, so the tool would not see that a game which uses one of these no longer compiles.
 */
final class LostConstants {
    /** Each as a class file spells it, a byte to a character. */
    private final List<String> names = new ArrayList<>();

    LostConstants(Generated earlier, Generated now, JavaNames javaNames) throws IOException {
        for (Map.Entry<Ref, Part> old : earlier.definitions().entrySet()) {
            Part part = now.definitions().get(old.getKey());
            // A constant also loses its name when another comes to clash with it.
            if (part == null
                    || (!part.key().equals(old.getValue().key())
                            && javaNames.constant(old.getKey()).equals(JavaNames.withSuffix(old.getKey())))) {
                ByteArrayOutputStream bytes = new ByteArrayOutputStream();
                new DataOutputStream(bytes).writeUTF(JavaNames.plainConstant(old.getKey()));
                names.add(bytes.toString(StandardCharsets.ISO_8859_1).substring(Short.BYTES));
            }
        }
    }

    /** Whether a class in a folder may use one. Takes the folder of Kiln's own classes, which is passed over. */
    boolean mayBeUsedIn(Path classes, Path internal) throws IOException {
        if (names.isEmpty() || !Files.isDirectory(classes)) {
            return false;
        }
        List<Path> files;
        try (Stream<Path> all = Files.walk(classes)) {
            files = all.filter(file -> !file.startsWith(internal)
                            && file.toString().endsWith(".class")
                            && Files.isRegularFile(file))
                    .toList();
        }
        for (Path file : files) {
            if (names.stream().anyMatch(Files.readString(file, StandardCharsets.ISO_8859_1)::contains)) {
                return true;
            }
        }
        return false;
    }
}
