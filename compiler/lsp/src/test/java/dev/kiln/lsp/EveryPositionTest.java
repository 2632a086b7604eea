package dev.kiln.lsp;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.kiln.compiler.Compiler;
import dev.kiln.compiler.diagnostic.Source;
import dev.kiln.compiler.read.ContentFile;
import dev.kiln.compiler.read.Format;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * No request throws at any position of a file, whole or half typed. The property {@code kiln.root} names a content root to sweep in
 * place of the small one here, and {@code kiln.files} is a pattern for the paths under it that are swept.
 */
class EveryPositionTest {
    private static final Path ROOT = Path.of(System.getProperty("kiln.root", "src/test/positions"));
    private static final String FILES = System.getProperty("kiln.files", ".*");
    private static final Set<Format> TEXTS =
            Set.of(Format.JSON, Format.XML, Format.SCRIPT, Format.TABLE, Format.FONT, Format.ATLAS);

    /** The first fault at each line of the server's code. */
    private final Map<String, String> faults = new TreeMap<>();

    private Session session;

    @Test
    void noRequestThrows(@TempDir Path folder) throws IOException {
        List<String> paths = new Compiler(List.of(ROOT))
                .files().stream()
                        .filter(file ->
                                TEXTS.contains(file.format()) && file.path().matches(FILES))
                        .map(ContentFile::path)
                        .toList();
        assertFalse(paths.isEmpty());
        try (Session opened = new Session(folder, ROOT)) {
            session = opened;
            paths.forEach(this::sweep);
            assertEquals("", String.join("\n", faults.values()));
            assertEquals(List.of(), session.logged.stream().distinct().toList());
        }
    }

    private void sweep(String path) {
        String text = session.saved(path);
        askThroughout(path, text);
        // With nothing closed, strings and brackets run on into what follows them.
        askThroughout(path, text.replaceAll("(?m)[\"')>,;}\\]]+$", ""));
        for (int at = 0; at <= text.length(); at++) {
            String typed = text.substring(0, at);
            askAt(path, typed, at);
            askAt(path, typed + text.substring(at).replaceFirst(".*", ""), at);
        }
        session.close(path);
    }

    private void askThroughout(String path, String text) {
        session.type(path, text);
        Source source = new Source(path, text);
        note(
                session.askEverything(
                        path,
                        IntStream.rangeClosed(0, text.length())
                                .mapToObj(at -> Protocol.position(source, at))
                                .toList()),
                path + ", somewhere in:\n" + text);
    }

    private void askAt(String path, String text, int at) {
        String marked = text.substring(0, at) + Session.CURSOR + text.substring(at);
        note(session.askEverything(path, List.of(session.type(path, marked))), path + ", as:\n" + marked);
    }

    private void note(List<Throwable> thrown, String where) {
        for (Throwable each : thrown) {
            Throwable cause = each;
            while (cause.getCause() != null) {
                cause = cause.getCause();
            }
            List<String> frames = Stream.of(cause.getStackTrace())
                    .map(Object::toString)
                    .filter(frame -> frame.contains("dev.kiln"))
                    .limit(4)
                    .toList();
            faults.putIfAbsent(frames.stream().findFirst().orElse(""), cause + " at " + frames + " in " + where);
        }
    }
}
