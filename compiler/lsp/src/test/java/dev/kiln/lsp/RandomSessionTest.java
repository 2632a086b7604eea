package dev.kiln.lsp;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import dev.kiln.compiler.Compilation;
import dev.kiln.compiler.Compiler;
import dev.kiln.compiler.diagnostic.Diagnostic;
import dev.kiln.compiler.diagnostic.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.file.PathUtils;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Makes random edits, saved and unsaved, and most of them mistakes. After each, what is remembered must equal what is worked out
 * afresh, and no request may fail. The properties {@code kiln.seed} and {@code kiln.edits} choose another run.
 */
class RandomSessionTest {
    private static final long SEED = Long.getLong("kiln.seed", 1);
    private static final int EDITS = Integer.getInteger("kiln.edits", 100);
    private static final Path GOLDEN = Path.of("../core/src/test/golden/content");
    private static final Path TABLES = Path.of("src/test/tables");
    private static final int PLACES = 3;
    private static final Pattern WORD = Pattern.compile("[\\w./#$]+");
    private static final String SIGNS = "{}[]()<>\"'\\/,:;=.$&#*\n 🔥";

    private final Random random = new Random(SEED);
    private final Map<String, String> originals = new TreeMap<>();

    /** What the editor shows of each file that there is. */
    private final Map<String, String> shown = new TreeMap<>();

    private Session session;

    /** A folder in which every edit is saved. */
    private Path mirror;

    @Test
    void whatIsRememberedEqualsWhatIsWorkedOutAfresh(@TempDir Path folder) throws Exception {
        mirror = Files.createDirectory(folder.resolve("mirror"));
        try (Session opened = new Session(
                folder,
                GOLDEN.resolve("mage.json"),
                GOLDEN.resolve("score.json"),
                GOLDEN.resolve("pong.xml"),
                TABLES.resolve("speeds.csv"),
                TABLES.resolve("tuned.json"))) {
            session = opened;
            PathUtils.copyDirectory(session.root, mirror);
            Compiler kept = new Compiler(List.of(mirror));
            kept.files().forEach(file -> originals.put(file.path(), session.saved(file.path())));
            shown.putAll(originals);
            int builds = 0;
            for (int i = 0; i < EDITS; i++) {
                String path = pick(List.copyOf(originals.keySet()));
                if (random.nextInt(4) == 0) {
                    for (String each : originals.keySet()) {
                        if (!originals.get(each).equals(shown.get(each))) {
                            change(each, originals.get(each));
                        }
                    }
                    change(
                            path,
                            originals
                                    .get(path)
                                    .replaceFirst("(?<=[ >,])[1-8](?=[,<; ])", "" + (1 + random.nextInt(8))));
                } else {
                    change(
                            path,
                            random.nextInt(12) == 0 ? null : mutated(shown.getOrDefault(path, originals.get(path))));
                }
                String context = "edit " + i + " of seed " + SEED + " left " + path + " as:\n" + shown.get(path);
                builds += compare(kept.checkAll(), new Compiler(List.of(mirror)).checkAll(), context) ? 1 : 0;
                askEverything(path, context);
            }
            assertTrue(builds > EDITS / 10, "only " + builds + " edits left content that builds");
        }
    }

    /** Tells whether there was a build to compare. */
    private boolean compare(Compilation kept, Compilation fresh, String context) throws InterruptedException {
        assertEquals(rendered(fresh), rendered(kept), context);
        session.awaitDiagnostics(
                fresh.diagnostics().stream()
                        .map(each ->
                                Session.describe(each.span().source().path(), Protocol.diagnostic(each, span -> "")))
                        .toList(),
                context);
        assertEquals(fingerprints(fresh), fingerprints(kept), context);
        if (!fresh.hasErrors()) {
            assertEquals(fresh.generate("game").sources(), kept.generate("game").sources(), context);
        }
        return !fresh.hasErrors();
    }

    private void askEverything(String path, String context) {

        Source source = new Source(path, shown.getOrDefault(path, ""));

        List<Position> places = new ArrayList<>(List.of(new Position(9999, 9999)));
        random.ints(PLACES, 0, source.text().length() + 1)
                .forEach(offset -> places.add(Protocol.position(source, offset)));
        session.askEverything(path, places).stream()
                .findFirst()
                .ifPresent(thrown -> fail(thrown + " after " + context, thrown));
        assertEquals(List.of(), session.logged, context);
    }

    /** Gives a file some text, in the editor or on disk; or deletes it, for null. */
    private void change(String path, String text) throws IOException {
        boolean saves = text == null || random.nextBoolean();
        for (Path root : saves ? List.of(mirror, session.root) : List.of(mirror)) {
            if (text == null) {
                Files.deleteIfExists(root.resolve(path));
            } else {
                Files.writeString(root.resolve(path), text);
            }
        }
        shown.compute(path, (same, old) -> text);
        if (saves) {
            session.close(path);
            session.server.getWorkspaceService().didChangeWatchedFiles(new DidChangeWatchedFilesParams());
        } else {
            session.type(path, text);
        }
    }

    private String mutated(String text) {
        int[] points = text.codePoints().toArray();
        int at = text.offsetByCodePoints(0, random.nextInt(points.length + 1));
        String before = text.substring(0, at);
        String after = text.substring(at);
        return switch (random.nextInt(7)) {
            case 0 -> before;
            case 1 -> before + after.replaceFirst(".*", "");
            case 2 -> before + after.replaceFirst("(?s).{0," + random.nextInt(12) + "}", "");
            case 3 ->
                before + Character.toString(pick(SIGNS.codePoints().boxed().toList())) + after;
            case 4 -> before + after.replaceFirst("\n.*", random.nextBoolean() ? "" : "$0$0");
            default ->
                before
                        + after.replaceFirst(
                                "(?<=[\"'( >])" + WORD,
                                Matcher.quoteReplacement(pick(WORD.matcher(pick(List.copyOf(originals.values())))
                                                .results()
                                                .toList())
                                        .group()));
        };
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static List<String> rendered(Compilation compilation) {
        return compilation.diagnostics().stream().map(Diagnostic::render).toList();
    }

    private static List<String> fingerprints(Compilation compilation) {
        return compilation.models().stream()
                .map(model -> model.ref() + compilation.analysis().fingerprint(model.ref()))
                .toList();
    }
}
