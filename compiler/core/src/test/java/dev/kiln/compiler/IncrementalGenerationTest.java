package dev.kiln.compiler;

import static org.junit.jupiter.api.Assertions.*;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.kiln.compiler.emit.OutputCache;
import dev.kiln.compiler.model.Ref;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IncrementalGenerationTest {
    private static final String SHOT = "{ 'startSpeed': 40, 'keyframes': [{ 'radius': 2, 'sprite': 'dot' }] }";

    @TempDir
    Path root;

    private byte[] saved = {};
    private String edition = "1";

    @BeforeEach
    void buildOnce() throws IOException {
        write("shot", SHOT);
        write(
                "ring",
                "{ 'numVolleys': 3, 'numBulletsInVolley': 'rand.Int(1, 9)', 'bullets': ['shot'], 'behaviour': 'steps' }");
        write("steps", "{ 'only': [{ 'action': 'Wait', 'time': 1 }] }");
        write("slow", "{ '#include': 'ring', 'shootDelay': 2 }");
        write("plain", "{ 'numVolleys': 1, 'bullets': ['shot'] }");
        paint(0xFFFF0000);
        assertTrue(build().containsAll(Set.of("shot", "ring", "slow", "plain", "dot")));
    }

    @Test
    void nothingIsGeneratedTwice() throws IOException {
        assertEquals(Set.of(), build());
    }

    @Test
    void anEditReachesWhatIncludesTheFile() throws IOException {
        write("ring", "{ 'numVolleys': 2, 'bullets': ['shot'], 'behaviour': 'steps' }");
        assertEquals(Set.of("ring", "slow"), build());
    }

    @Test
    void anEditReachesWhatRunsABehaviour() throws IOException {
        write("steps", "{ 'only': [{ 'action': 'Wait', 'time': 2 }] }");
        assertEquals(Set.of("ring", "slow"), build());
    }

    @Test
    void anEditDoesNotReachWhatOnlyNamesTheDefinition() throws IOException {
        write("shot", SHOT.replace("40", "41"));
        paint(0xFF00FF00);
        assertEquals(Set.of("shot", "dot"), build());
    }

    @Test
    void aNewFileThatChangesAJavaNameReachesWhatUsesTheName() throws IOException {
        write("sh_ot", SHOT);
        assertEquals(Set.of("sh_ot", "shot", "ring", "slow", "plain"), build());
    }

    @Test
    void aDamagedCacheIsPassedOver() throws IOException {
        saved[saved.length / 2] ^= 1;
        assertTrue(build().contains("plain"));
    }

    @Test
    void soIsAnotherKilns() throws IOException {
        edition = "2";
        assertTrue(build().contains("plain"));
    }

    /** Asserts that the files are those of a fresh build, and returns the ids that were generated. */
    private Set<String> build() throws IOException {
        Compilation compilation = new Compiler(List.of(root)).checkAll();
        assertEquals(List.of(), compilation.diagnostics());
        OutputCache cache = new OutputCache(edition);
        cache.load(saved);
        Map<String, byte[]> files = compilation.generate("game", cache).files();
        saved = cache.save();

        Map<String, byte[]> fresh = compilation.generate("game").files();
        assertEquals(fresh.keySet(), files.keySet());
        fresh.forEach((path, bytes) -> assertArrayEquals(bytes, files.get(path), path));
        return cache.generated().stream().map(Ref::id).collect(Collectors.toSet());
    }

    private void write(String id, String json) throws IOException {
        Files.writeString(root.resolve(id + ".json"), json.replace('\'', '"'));
    }

    private void paint(int argb) throws IOException {
        BufferedImage image = new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, argb);
        ImageIO.write(image, "png", root.resolve("dot.png").toFile());
    }
}
