package dev.kiln.consumer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.kiln.cli.Kiln;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A project under {@code src/it}, as its scripts see it. The invoker plugin runs the first build, which fetches what the
 * project needs; a script then edits files and builds again, offline, as a user would.
 */
public final class Consumer {
    private final Path folder;
    private final Path mavenHome;
    private final Path repository;
    private String javaOptions = "";

    public Consumer(File folder, String mavenHome, File repository) {
        this.folder = folder.toPath();
        this.mavenHome = Path.of(mavenHome);
        this.repository = repository.toPath();
    }

    /** Sets options for the Java that runs the next builds. */
    public Consumer withJavaOptions(String options) {
        javaOptions = options;
        return this;
    }

    public File file(String path) {
        return folder.resolve(path).toFile();
    }

    public void write(String path, String text) throws IOException {
        Files.createDirectories(folder.resolve(path).getParent());
        Files.writeString(folder.resolve(path), text);
    }

    /** When each file under a folder was last written, by its path there. */
    public Map<String, FileTime> times(String path) throws IOException {
        Path top = folder.resolve(path);
        Map<String, FileTime> times = new TreeMap<>();
        try (Stream<Path> files = Files.walk(top)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                times.put(
                        top.relativize(file).toString().replace(File.separatorChar, '/'),
                        Files.getLastModifiedTime(file));
            }
        }
        return times;
    }

    /** Runs a build that must pass, and returns its log. */
    public String build(String... arguments) throws IOException, InterruptedException {
        return outputOf(maven(arguments), 0);
    }

    /** Runs a build that must fail, and returns its log. */
    public String failingBuild(String... arguments) throws IOException, InterruptedException {
        return outputOf(maven(arguments), 1);
    }

    /** Starts a build, and kills it without warning as soon as a file appears. */
    public void killBuildAt(String path, String... arguments) throws IOException, InterruptedException {
        Process build =
                maven(arguments).redirectOutput(ProcessBuilder.Redirect.DISCARD).start();
        while (build.isAlive() && !file(path).exists()) {
            Thread.sleep(1);
        }
        build.descendants().forEach(ProcessHandle::destroyForcibly);
        build.destroyForcibly().waitFor();
        assertTrue(file(path).exists(), "the build ended without writing " + path);
    }

    /** Runs a class with the project's classes first on the class path and the command's after, and returns what it printed. */
    public String java(String... arguments) throws IOException, InterruptedException, URISyntaxException {
        Path command = Path.of(
                Kiln.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> words = new ArrayList<>(List.of(java, "-cp", "target/classes" + File.pathSeparator + command));
        words.addAll(List.of(arguments));
        return outputOf(command(words), 0);
    }

    private ProcessBuilder maven(String... arguments) {
        List<String> words = new ArrayList<>(List.of(
                mavenHome
                        .resolve(File.separatorChar == '/' ? "bin/mvn" : "bin/mvn.cmd")
                        .toString(),
                "--batch-mode",
                "--offline",
                "-Dmaven.repo.local=" + repository,
                // Without the invoker's settings, Maven would distrust what was fetched under them.
                "-Daether.enhancedLocalRepository.trackingFilename=untracked"));
        words.addAll(List.of(arguments));
        ProcessBuilder maven = command(words);
        maven.environment().put("JAVA_HOME", System.getProperty("java.home"));
        maven.environment().put("MAVEN_OPTS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC " + javaOptions);
        return maven;
    }

    private ProcessBuilder command(List<String> words) {
        ProcessBuilder command =
                new ProcessBuilder(words).directory(folder.toFile()).redirectErrorStream(true);
        // Java announces these options on standard error.
        command.environment().remove("JAVA_TOOL_OPTIONS");
        return command;
    }

    private static String outputOf(ProcessBuilder command, int status) throws IOException, InterruptedException {
        Process process = command.start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertEquals(status, process.waitFor(), output);
        return output;
    }
}
