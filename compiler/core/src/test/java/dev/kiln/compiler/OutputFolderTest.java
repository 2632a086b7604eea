package dev.kiln.compiler;

import static org.junit.jupiter.api.Assertions.*;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputFolderTest {
    private static final byte[] OLD = {1};
    private static final byte[] NEW = {2};

    @TempDir
    Path temporary;

    private Path out() {
        return temporary.resolve("out");
    }

    private Set<String> sync(String owner, Map<String, byte[]> files) throws IOException {
        return new OutputFolder(out(), owner).sync(files, changed -> {});
    }

    @Test
    void writesOnlyWhatChanged() throws IOException {
        sync("a", Map.of("p/Same", OLD, "p/Edited", OLD));
        Files.setLastModifiedTime(out().resolve("p/Same"), FileTime.fromMillis(0));

        assertEquals(Set.of("p/Edited"), sync("a", Map.of("p/Same", OLD, "p/Edited", NEW)));
        assertEquals(FileTime.fromMillis(0), Files.getLastModifiedTime(out().resolve("p/Same")));
        assertArrayEquals(NEW, Files.readAllBytes(out().resolve("p/Edited")));
    }

    @Test
    void deletesOnlyItsOwn() throws IOException {
        sync("a", Map.of("p/Mine", OLD, "q/r/Alone", OLD));
        sync("b/c", Map.of("p/Theirs", OLD));
        Files.write(out().resolve("p/Foreign"), OLD);

        sync("a", Map.of());

        assertEquals(
                Set.of("Theirs", "Foreign"), Set.of(out().resolve("p").toFile().list()));
        assertFalse(Files.exists(out().resolve("q")));
    }

    @Test
    void cleansUpAfterARunThatStoppedHalfWay() throws IOException {
        sync("a", Map.of("Kept", OLD));
        Path obstacle = Files.createDirectories(out().resolve(".C.part"));
        assertThrows(IOException.class, () -> sync("a", new TreeMap<>(Map.of("B", NEW, "C", NEW, "Kept", NEW))));
        assertTrue(Files.exists(out().resolve("B")));
        Files.delete(obstacle);
        Files.write(obstacle, OLD);

        sync("a", Map.of("Kept", OLD));

        assertEquals(Set.of(".kiln-a", "Kept"), Set.of(out().toFile().list()));
    }

    @Test
    void tellsDependentsBeforeItChangesAnything() throws IOException {
        sync("a", Map.of("Gone", OLD, "Same", OLD));
        List<String> heard = new ArrayList<>();

        new OutputFolder(out(), "a")
                .sync(
                        Map.of("Same", OLD, "Added", NEW),
                        paths -> paths.forEach(path -> heard.add(path + " " + Files.exists(out().resolve(path)))));

        assertEquals(List.of("Added false", "Gone true"), heard);
    }

    @Test
    void adoptsTheFilesOfAnOwnerThatIsGone() throws IOException {
        sync("renamed", Map.of("Stale", OLD));
        sync("other", Map.of("Theirs", OLD));

        new OutputFolder(out(), "a").adoptAllBut(List.of("other"));
        sync("a", Map.of());

        assertEquals(
                Set.of(".kiln-a", ".kiln-other", "Theirs"),
                Set.of(out().toFile().list()));
    }

    @Test
    void aDamagedListDeletesNothingOutsideTheFolder() throws IOException {
        Path outside = Files.write(temporary.resolve("outside"), OLD);
        sync("a", Map.of());
        Files.writeString(out().resolve(".kiln-a"), "../outside\np/../../outside\n" + outside + "\n\0\0\n\n");

        assertEquals(Set.of(), sync("a", Map.of()));
        assertTrue(Files.exists(outside));
    }
}
