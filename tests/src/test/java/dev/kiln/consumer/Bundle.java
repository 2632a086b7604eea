package dev.kiln.consumer;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.condition.OS;

/** Starts what the goal {@code bundle} made, as a player would. */
public final class Bundle {
    private Bundle() {}

    /** Asserts that the game keeps running with no Java to be found; or, with no display, that it gets as far as saying so. */
    public static void assertPlays(File folder, String name) throws IOException, InterruptedException {
        String launcher = switch (OS.current()) {
            case WINDOWS -> name + "/" + name + ".exe";
            case MAC -> name + ".app/Contents/MacOS/" + name;
            default -> name + "/bin/" + name;
        };
        File log = new File(folder, "game.log");
        ProcessBuilder start = new ProcessBuilder(new File(folder, launcher).getPath())
                .directory(folder)
                .redirectErrorStream(true)
                .redirectOutput(log);
        start.environment().keySet().removeAll(List.of("PATH", "JAVA_HOME"));
        Process game = start.start();
        boolean ended = game.waitFor(4, TimeUnit.SECONDS);
        game.descendants().forEach(ProcessHandle::destroyForcibly);
        game.destroyForcibly().waitFor();

        String printed = new String(Files.readAllBytes(log.toPath()), StandardCharsets.UTF_8);
        assertFalse(printed.contains("\tat "), printed);
        assertTrue(!ended || (System.getenv("DISPLAY") == null && printed.contains("display")), printed);
    }
}
