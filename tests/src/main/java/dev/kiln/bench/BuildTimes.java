package dev.kiln.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.function.IOConsumer;

/**
 * Times a job on a new game with a {@link LargeProject} in its content, each run in a new process as a user starts it.
 * Run it on Linux from the top of the repository; for {@code maven}, after {@code mvn install}.
 */
public final class BuildTimes {
    private static final String USAGE = "usage: BuildTimes check|sources|jar|maven FILES, with 150 files or more";
    private static final String CONTENT = "game/src/main/content";
    private static final String KILN = Path.of("kiln").toAbsolutePath().toString();
    /** Leaves the rest of 2 GB to Java itself. */
    private static final String HEAP = "-Xmx1500m";

    private static final int ROUNDS = 3;

    private record Cost(double seconds, long peakMegabytes) {}

    private final Path folder;

    private BuildTimes(Path folder) {
        this.folder = folder;
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        if (arguments.length != 2 || !arguments[1].matches("[1-9][0-9]{1,5}")) {
            System.err.println(USAGE);
            return;
        }
        BuildTimes times = new BuildTimes(Files.createTempDirectory("kiln"));
        try {
            // This also builds the command, if it is out of date.
            times.run(KILN, "new", "game");
            times.measure(arguments[0], Integer.parseInt(arguments[1]));
        } finally {
            PathUtils.deleteDirectory(times.folder);
        }
    }

    private void measure(String job, int files) throws IOException, InterruptedException {
        LargeProject.write(folder.resolve(CONTENT), files);
        switch (job) {
            case "check" -> check();
            case "sources" -> report("kiln compile --out", run(KILN, "compile", CONTENT, "--out", "sources"));
            case "jar" -> report("kiln compile --jar", run(KILN, "compile", CONTENT, "--jar", "content.jar"));
            case "maven" -> {
                LargeProject.addOtherKinds(folder.resolve(CONTENT), files);
                maven();
            }
            default -> System.err.println(USAGE);
        }
    }

    private void check() throws IOException, InterruptedException {
        List<Cost> costs = new ArrayList<>();
        for (int i = 0; i < 5; i++) {
            costs.add(run(KILN, "check", CONTENT));
        }
        report("kiln check, median of 5", median(costs));
    }

    private void maven() throws IOException, InterruptedException {
        // Fetches the plugins.
        run(KILN, "new", "other");
        run("mvn", "-B", "-q", "-f", "other", "compile");

        Path content = folder.resolve(CONTENT);
        String[] compile = {"mvn", "-B", "-f", "game", "compile"};
        report("mvn compile", run(compile));
        Map<String, List<Cost>> costs = new LinkedHashMap<>();
        for (int round = 0; round < ROUNDS; round++) {
            for (Map.Entry<String, IOConsumer<Path>> edit : edits(round).entrySet()) {
                edit.getValue().accept(content);
                costs.computeIfAbsent(edit.getKey(), name -> new ArrayList<>()).add(run(compile));
            }
        }
        costs.forEach((edit, runs) -> report("  after " + edit, median(runs)));
    }

    /** Each edit is to the content root, and leaves it without a mistake. */
    private static Map<String, IOConsumer<Path>> edits(int round) {
        Map<String, IOConsumer<Path>> edits = new LinkedHashMap<>();
        String group = "group" + round + "/";
        edits.put("no change", root -> {});
        edits.put("an edited number", replacing(group + "attack1.json", "\"numVolleys\": 20", "\"numVolleys\": 21"));
        edits.put(
                "an edit to what nine include",
                replacing(group + "attack0.json", "\"lifetime\": 8", "\"lifetime\": 9"));
        edits.put("a changed include", replacing(group + "attack2.json", "attack0.bullet", "attack1.bullet"));
        edits.put(
                "a new file",
                root -> Files.copy(root.resolve(group + "attack3.json"), root.resolve(group + "copy.json")));
        edits.put("a deleted file", root -> Files.delete(root.resolve(group + "attack4.json")));
        edits.put(
                "an edited card",
                replacing("other/card" + round + ".json", "\"damage\": " + (round + 2), "\"damage\": 99"));
        edits.put("an edited sprite", root -> LargeProject.writeSprite(root.resolve("other/sprite0.png"), -1 - round));
        edits.put("an edited script", replacing("other/waves" + 5 * round + ".script", "0.5f", "0.75f"));
        return edits;
    }

    private static IOConsumer<Path> replacing(String path, String old, String replacement) {
        return root -> {
            String text = Files.readString(root.resolve(path));
            if (!text.contains(old)) {
                throw new IllegalStateException(path + " lacks " + old);
            }
            Files.writeString(root.resolve(path), text.replace(old, replacement));
        };
    }

    private static Cost median(List<Cost> costs) {
        return costs.stream()
                .sorted(Comparator.comparingDouble(Cost::seconds))
                .toList()
                .get(costs.size() / 2);
    }

    private static void report(String what, Cost cost) {
        System.out.printf(Locale.ROOT, "%-40s %7.2f s %6d MB%n", what, cost.seconds(), cost.peakMegabytes());
    }

    private Cost run(String... command) throws IOException, InterruptedException {
        Path log = folder.resolve("log");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        for (String options : List.of("KILN_OPTS", "MAVEN_OPTS")) {
            builder.environment().merge(options, HEAP, (given, heap) -> given + " " + heap);
        }
        long start = System.nanoTime();
        Process process = builder.start();
        long peak = 0;
        while (!process.waitFor(20, TimeUnit.MILLISECONDS)) {
            peak = Math.max(peak, peakKilobytes(process));
        }
        double seconds = (System.nanoTime() - start) / 1e9;
        if (process.exitValue() != 0) {
            throw new IllegalStateException(String.join(" ", command) + " failed:\n" + Files.readString(log));
        }
        return new Cost(seconds, peak / 1024);
    }

    /** The most memory that it has had resident. Both launchers replace themselves with Java, so the process is Java's. */
    private static long peakKilobytes(Process process) {
        try {
            return Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
                    .filter(line -> line.startsWith("VmHWM:"))
                    .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                    .sum();
        } catch (IOException justEnded) {
            return 0;
        }
    }
}
