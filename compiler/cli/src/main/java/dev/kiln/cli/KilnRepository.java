package dev.kiln.cli;

import dev.kiln.runtime.internal.script.RuntimeVersion;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Kiln's own jars and POMs, laid out as a Maven repository. They come with the command, since no public one has them. */
record KilnRepository(Path folder) {
    /** The one beside the command's jar, as in the zip; or beside its folder, as in a checkout that has been packaged. */
    static Optional<KilnRepository> find() {
        try {
            Path jar = Path.of(KilnRepository.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
            return Stream.of("repository", "../repository")
                    .map(place -> jar.resolveSibling(place).normalize())
                    .filter(found ->
                            Files.isDirectory(found.resolve("dev/kiln/kiln-maven-plugin/" + RuntimeVersion.CURRENT)))
                    .findFirst()
                    .map(KilnRepository::new);
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Copies it to a new folder, with the checksums that Maven asks for. */
    void copyTo(Path target) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(KilnRepository::isArtifact).toList()) {
                Path copy = target.resolve(folder.relativize(file));
                Files.createDirectories(Objects.requireNonNull(copy.getParent()));
                Files.copy(file, copy);
                Files.writeString(copy.resolveSibling(copy.getFileName() + ".sha1"), sha1(Files.readAllBytes(file)));
            }
        }
    }

    private static boolean isArtifact(Path file) {
        return Stream.of(".jar", ".pom")
                .anyMatch(type -> file.toString().endsWith("-" + RuntimeVersion.CURRENT + type));
    }

    private static String sha1(byte[] bytes) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-1").digest(bytes));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
