package dev.kiln.consumer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.kiln.runtime.internal.script.RuntimeVersion;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The zip is all that a user needs, and the project that it writes does not need even the zip. */
class ZipIT {
    @Test
    void runsElsewhereAndWritesAProjectThatCarriesKiln(@TempDir Path temporary)
            throws IOException, InterruptedException {
        Shell shell = Shell.withZip(Files.createDirectory(temporary.resolve("my tools")));
        shell.kiln("new game");
        Shell game = shell.in("game");
        assertTrue(game.kiln("check src/main/content").contains("0 errors"));
        game.kiln("compile src/main/content --jar content.jar");
        assertTrue(game.has("content.jar"));
        game.kiln("render src/main/content waves/rings --ticks 60 --size 64 --out rings.png");
        assertEquals(
                64, ImageIO.read(game.folder().resolve("rings.png").toFile()).getWidth());

        PathUtils.deleteDirectory(shell.folder().resolve("kiln-" + RuntimeVersion.CURRENT));
        Path outer = Path.of(System.getProperty("localRepository"));
        game.write(
                "settings.xml",
                Files.readString(Path.of("src/it/settings.xml"))
                        .replace("@localRepositoryUrl@", outer.toUri().toString()));
        game.edit("src/main/content/waves/rings.json", "2 * volleyNum", "2 * volleyNun");
        String log = game.run(
                1,
                Path.of(System.getProperty("maven.home"), "bin", File.separatorChar == '/' ? "mvn" : "mvn.cmd")
                        .toString(),
                "-B --global-settings settings.xml generate-sources",
                "-Dmaven.repo.local=" + temporary.resolve("repository"));
        assertEquals(List.of("rings.json 5 unknown-name"), game.mistakesIn(log), log);
        assertFalse(log.contains("[WARNING]"), log);
    }

    @Test
    void theRuntimeComesWithSourcesAndJavadoc() {
        for (String extra : List.of("sources", "javadoc")) {
            assertTrue(Files.exists(
                    Path.of("../runtime/core/target/kiln-runtime-" + RuntimeVersion.CURRENT + "-" + extra + ".jar")));
        }
    }
}
