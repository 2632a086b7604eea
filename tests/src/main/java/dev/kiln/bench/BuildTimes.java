package dev.kiln.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.file.PathUtils;

/**
 * Times builds of a {@link LargeProject}, each in a new process as a user starts it: {@code BuildTimes check},
 * {@code compile} or {@code maven}. Run it on Linux from the top of the repository; for {@code maven}, after
 * {@code mvn install}.
 */
public final class BuildTimes {
    private static final String KILN = Path.of("kiln").toAbsolutePath().toString();
    /** Leaves the rest of 2 GB to Java itself. */
    private static final String HEAP = "-Xmx1500m";

    private record Cost(double seconds, long peakMegabytes) {}

    private final Path folder;

    private BuildTimes(Path folder) {
        this.folder = folder;
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        BuildTimes times = new BuildTimes(Files.createTempDirectory("kiln"));
        try {
            // This also builds the command, if it is out of date.
            times.run(KILN, "new", "game");
            switch (String.join(" ", arguments)) {
                case "check" -> times.check();
                case "compile" -> times.compile();
                case "maven" -> times.maven();
                default -> System.err.println("usage: BuildTimes check|compile|maven");
            }
        } finally {
            PathUtils.deleteDirectory(times.folder);
        }
    }

    private void check() throws IOException, InterruptedException {
        LargeProject.write(folder.resolve("content"), 1000);
        List<Cost> costs = new ArrayList<>();
        for (int i = 0; i < 5; i++) {
            costs.add(run(KILN, "check", "content"));
        }
        costs.sort(Comparator.comparingDouble(Cost::seconds));
        report("check, 1000 files, median of 5", costs.get(2));
    }

    private void compile() throws IOException, InterruptedException {
        for (int files : List.of(500, 5000)) {
            String root = "content" + files;
            LargeProject.write(folder.resolve(root), files);
            report("check, " + files + " files", run(KILN, "check", root));
            report("compile --out, " + files + " files", run(KILN, "compile", root, "--out", "out" + files));
            report("compile --jar, " + files + " files", run(KILN, "compile", root, "--jar", files + ".jar"));
        }
    }

    private void maven() throws IOException, InterruptedException {
        String[] compile = {"mvn", "-B", "-q", "-f", "game", "compile"};
        // Fetches the plugins.
        run(compile);
        for (int files : List.of(500, 5000)) {
            Path root = folder.resolve("game/src/main/content");
            PathUtils.deleteDirectory(folder.resolve("game/target"));
            LargeProject.write(root, files);
            report("mvn compile, " + files + " files", run(compile));
            report("  again", run(compile));
            Path edited = root.resolve("group0/attack1.json");
            Files.writeString(edited, Files.readString(edited).replace("\"numVolleys\": 20", "\"numVolleys\": 21"));
            report("  after one edit", run(compile));
        }
    }

    private static void report(String what, Cost cost) {
        System.out.printf(Locale.ROOT, "%-32s %7.2f s %6d MB%n", what, cost.seconds(), cost.peakMegabytes());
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
