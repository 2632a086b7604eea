package dev.kiln.fuzz;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.kiln.compiler.Javac;
import dev.kiln.conformance.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Whatever is done to good content, the result is diagnostics, or classes that compile, run and draw without an exception.
 *
 * <p>{@code -Dkiln.mutants} and {@code -Dkiln.seed} give a longer run, or another. Each mutant has a seed of its own, and one that
 * fails is kept in {@code target/fuzz/SEED}.
 */
class FuzzTest {
    private static final int MUTANTS = Integer.getInteger("kiln.mutants", 80);
    private static final int FIRST_SEED = Integer.getInteger("kiln.seed", 1);

    @Test
    void mutantsAreRefusedOrRun(@TempDir Path folder) throws IOException {
        List<Specimen> specimens = new ArrayList<>();
        for (Path root : roots(folder)) {
            specimens.add(new Specimen(root, folder.resolve("root" + specimens.size())));
        }
        List<AssertionError> failures = new ArrayList<>();
        int kept = 0;
        try (Javac javac = new Javac()) {
            for (int seed = FIRST_SEED; seed < FIRST_SEED + MUTANTS; seed++) {
                Dice dice = new Dice(seed);
                try {
                    kept += dice.pick(specimens).tryMutant(dice, javac, Path.of("target/fuzz/" + seed));
                } catch (AssertionError e) {
                    e.printStackTrace();
                    failures.add(e);
                }
            }
        }

        int tried = MUTANTS * Specimen.CHANGES;
        System.out.println(kept + " of " + tried + " changes were good content");
        assertEquals(List.of(), failures);
        assertTrue(
                tried < 500 || (kept > tried / 10 && kept < tried * 9 / 10), "nearly all were refused, or nearly none");
    }

    /** The folders of content that the project has, and the examples of each page written out under a folder. */
    private static List<Path> roots(Path folder) throws IOException {
        List<Path> roots = new ArrayList<>(
                List.of(Path.of("src/test/content/assets"), Path.of("../sample-game/src/main/content")));
        try (Stream<Path> tested = Files.list(Path.of("../compiler/core/src/test/content"))) {
            tested.sorted().forEach(roots::add);
        }
        for (Path page : Project.pagesWithExamples()) {
            roots.add(Project.writeExamples(page, folder.resolve("page" + roots.size())));
        }
        return roots;
    }
}
