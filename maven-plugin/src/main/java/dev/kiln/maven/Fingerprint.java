package dev.kiln.maven;

import dev.kiln.compiler.diagnostic.Diagnostics;
import dev.kiln.compiler.read.ContentFile;
import dev.kiln.compiler.read.ContentRoots;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;

/** Hashes what a build reads and writes. Bytes count and times do not, so a checkout or a touch changes nothing. */
final class Fingerprint {
    private final MessageDigest digest;

    private Fingerprint() {
        try {
            digest = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Of Kiln's own jars or class folders, which may change while its version does not. */
    static String ofTools(List<Path> tools) throws IOException {
        Fingerprint hash = new Fingerprint();
        for (Path tool : tools) {
            try (Stream<Path> files = Files.walk(tool)) {
                hash.addAll(files.sorted().toList());
            }
        }
        return hash.finish();
    }

    /** Of all that decides the output. */
    static String ofInputs(String tools, String packageName, List<Path> roots) throws IOException {
        Fingerprint hash = new Fingerprint();
        hash.add(tools);
        hash.add(packageName);
        Diagnostics unreadable = new Diagnostics();
        for (ContentFile file : ContentRoots.list(roots, unreadable)) {
            hash.add(file.path());
            file.bytes(unreadable).ifPresent(hash::add);
        }
        unreadable.sorted().forEach(diagnostic -> hash.add(diagnostic.render()));
        return hash.finish();
    }

    /** The record of a whole build: its inputs, and its output files as they are now. */
    static byte[] stamp(String inputs, List<Path> outputs) throws IOException {
        Fingerprint hash = new Fingerprint();
        hash.add(inputs);
        hash.addAll(outputs);
        return hash.finish().getBytes(StandardCharsets.US_ASCII);
    }

    private void addAll(List<Path> files) throws IOException {
        for (Path file : files) {
            if (Files.isRegularFile(file)) {
                add(file.toString());
                add(Files.readAllBytes(file));
            }
        }
    }

    private void add(String text) {
        add(text.getBytes(StandardCharsets.UTF_8));
    }

    private void add(byte[] bytes) {
        digest.update(ByteBuffer.allocate(Integer.BYTES).putInt(bytes.length).array());
        digest.update(bytes);
    }

    private String finish() {
        return HexFormat.of().formatHex(digest.digest());
    }
}
