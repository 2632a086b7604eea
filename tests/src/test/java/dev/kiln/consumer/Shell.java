package dev.kiln.consumer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import dev.kiln.runtime.internal.script.RuntimeVersion;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.junit.jupiter.api.condition.OS;

/** A folder in which a user, who has only the zip, types commands. */
record Shell(Path folder, Path kiln) {
    /** Unpacks the zip in a folder, and starts there. */
    static Shell withZip(Path folder) throws IOException, InterruptedException {
        String name = "kiln-" + RuntimeVersion.CURRENT;
        Path zip = Path.of("../compiler/cli/target", name + ".zip").toAbsolutePath();
        Shell shell =
                new Shell(folder, folder.resolve(name).resolve(OS.WINDOWS.isCurrentOs() ? "bin/kiln.cmd" : "bin/kiln"));
        // Only unzip keeps the permission to run.
        shell.run(
                0,
                OS.WINDOWS.isCurrentOs()
                        ? List.of("tar", "-xf", zip.toString())
                        : List.of("unzip", "-q", zip.toString()));
        return shell;
    }

    Shell in(String path) {
        return new Shell(folder.resolve(path), kiln);
    }

    String kiln(String line) throws IOException, InterruptedException {
        return run(0, kiln.toString(), line);
    }

    /** Runs a program on the words of a line, asserts its exit status, and returns what it printed. */
    String run(int status, String program, String line, String... more) throws IOException, InterruptedException {
        List<String> words = new ArrayList<>(List.of(program));
        words.addAll(List.of(line.split(" ")));
        words.addAll(List.of(more));
        return run(status, words);
    }

    boolean has(String path) {
        return Files.exists(folder.resolve(path));
    }

    void write(String path, String text) throws IOException {
        Files.createDirectories(folder.resolve(path).getParent());
        Files.writeString(folder.resolve(path), text);
    }

    void edit(String path, String before, String after) throws IOException {
        String text = Files.readString(folder.resolve(path));
        assertTrue(text.contains(before), text);
        write(path, text.replace(before, after));
    }

    /** The file's name, the line and the code of each mistake in a log, as the project's workflow would pick them out. */
    List<String> mistakesIn(String log) throws IOException {
        try (JsonParser json = new JsonFactory()
                .createParser(folder.resolve(".github/kiln-matcher.json").toFile())) {
            while (!"regexp".equals(json.currentName())) {
                Objects.requireNonNull(json.nextToken());
            }
            return Pattern.compile(json.nextTextValue(), Pattern.MULTILINE)
                    .matcher(log)
                    .results()
                    .map(found -> Path.of(found.group(1)).getFileName() + " " + found.group(2) + " " + found.group(5))
                    .toList();
        }
    }

    private String run(int status, List<String> words) throws IOException, InterruptedException {
        ProcessBuilder command =
                new ProcessBuilder(words).directory(folder.toFile()).redirectErrorStream(true);
        command.environment().put("JAVA_HOME", System.getProperty("java.home"));
        command.environment().put("MAVEN_OPTS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC");
        Process process = command.start();
        process.getOutputStream().close();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertEquals(status, process.waitFor(), output);
        return output;
    }
}
