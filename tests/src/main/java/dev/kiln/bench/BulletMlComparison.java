package dev.kiln.bench;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import dev.kiln.cli.Kiln;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/**
 * Times Kiln and libbulletml on each BulletML file of a folder, and prints a table: {@code BulletMlComparison [DIR]}. Run it
 * from the repository's root. It needs a C++ compiler and libbulletml's headers.
 */
public final class BulletMlComparison {
    private static final String FILES = "tests/src/main/bulletml";
    private static final String SOURCE = "tests/src/main/cpp/bulletml.cpp";
    private static final String DRIVER = "tests/target/bulletml";

    private static final int TICKS = 400, EMITTERS = 300, ROUNDS = 5;
    private static final int WIDTH = 320, HEIGHT = 480, PLAYER_X = 30, PLAYER_Y = -170;

    /** How far the two counts of bullet-ticks may differ, since each runner draws random numbers of its own. */
    private static final double TOLERANCE = 0.1;

    private record Timing(double bulletTicks, double nanos) {}

    private BulletMlComparison() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path folder = Path.of(arguments.length > 0 ? arguments[0] : FILES);
        Files.createDirectories(Path.of(DRIVER).resolveSibling(""));
        Programs.run("c++", "-O3", "-march=native", "-fno-math-errno", "-o", DRIVER, SOURCE, "-lbulletml");
        System.out.println("| File | Bullets, on average | libbulletml, ns a bullet-tick | Kiln | Times as fast |");
        System.out.println("|---|--:|--:|--:|--:|");
        double logs = 0;
        List<String> results = benchKiln(folder);
        for (String result : results) {
            String id = field(result, "id");
            Timing kiln = timing(field(result, "bulletTicks"), field(result, "nsPerBulletTick"));
            Timing library = benchLibrary(folder.resolve(id + ".xml"));
            if (!(Math.abs(kiln.bulletTicks() / library.bulletTicks() - 1) <= TOLERANCE)) {
                throw new IllegalStateException(id + " is not the same work: " + kiln + " against " + library);
            }
            double ratio = library.nanos() / kiln.nanos();
            logs += Math.log(ratio);
            System.out.printf(
                    Locale.ROOT,
                    "| %s | %,.0f | %.2f | %.2f | %.1f |%n",
                    id,
                    kiln.bulletTicks() / TICKS,
                    library.nanos(),
                    kiln.nanos(),
                    ratio);
        }
        System.out.printf(Locale.ROOT, "| Geometric mean | | | | %.1f |%n", Math.exp(logs / results.size()));
    }

    /** The lines of {@code kiln bench}, one for each file. */
    private static List<String> benchKiln(Path folder) throws IOException {
        StringWriter out = new StringWriter();
        int status = Kiln.run(
                new PrintWriter(out),
                new PrintWriter(System.err, true, StandardCharsets.UTF_8),
                "bench",
                folder.toString(),
                "--all",
                "--ghost",
                "--difficulty=1",
                "--ticks=" + TICKS,
                "--emitters=" + EMITTERS,
                "--rounds=" + ROUNDS,
                "--arena=" + WIDTH + "," + HEIGHT,
                "--player=" + PLAYER_X + "," + PLAYER_Y);
        if (status != 0) {
            throw new IOException("kiln bench failed");
        }
        return out.toString().lines().toList();
    }

    private static Timing benchLibrary(Path file) throws IOException, InterruptedException {
        String[] figures = Programs.run(DRIVER, file, TICKS, EMITTERS, WIDTH, HEIGHT, PLAYER_X, PLAYER_Y)
                .split(" ", 3);
        return timing(figures[0], figures[1]);
    }

    private static Timing timing(String bulletTicks, String nanos) {
        return new Timing(Double.parseDouble(bulletTicks), Double.parseDouble(nanos));
    }

    private static String field(String object, String name) throws IOException {
        try (JsonParser json = new JsonFactory().createParser(object)) {
            while (json.nextValue() != null) {
                if (name.equals(json.currentName())) {
                    return json.getText();
                }
            }
        }
        throw new IOException("no " + name + " in " + object);
    }
}
