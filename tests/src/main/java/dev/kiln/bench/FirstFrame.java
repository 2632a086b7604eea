package dev.kiln.bench;

import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.apache.commons.io.file.PathUtils;

/**
 * Times a bundled game from its start to its first frame: {@code FirstFrame LAUNCHER}. The game gets a new Xvfb and an
 * environment with no path and no Java. The clock stops when the screen, which Xvfb keeps in a file, is no longer black.
 */
public final class FirstFrame {
    private static final int RUNS = 5;
    private static final int WIDTH = 1280;
    private static final int HEIGHT = 1024;
    private static final long PATIENCE_MILLIS = 30_000;

    private FirstFrame() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        List<Long> millis = new ArrayList<>();
        for (int i = 0; i < RUNS; i++) {
            millis.add(onNewScreen(arguments));
        }
        System.out.println("first frame: " + millis + " ms; median: "
                + millis.stream().sorted().toList().get(RUNS / 2) + " ms");
    }

    private static long onNewScreen(String[] game) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory("kiln");
        Process server = new ProcessBuilder(
                        "Xvfb",
                        "-displayfd",
                        "1",
                        "-nocursor",
                        "-noreset",
                        "-fbdir",
                        folder.toString(),
                        "-screen",
                        "0",
                        WIDTH + "x" + HEIGHT + "x24")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            String display = ":" + server.inputReader(StandardCharsets.US_ASCII).readLine();
            try (FileChannel file = FileChannel.open(folder.resolve("Xvfb_screen0"))) {
                // The pixels follow a header and a table of colours.
                long size = (long) WIDTH * HEIGHT * Integer.BYTES;
                IntBuffer pixels = file.map(FileChannel.MapMode.READ_ONLY, file.size() - size, size)
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .asIntBuffer();
                return untilDrawn(game, display, pixels);
            }
        } finally {
            server.destroy();
            server.waitFor();
            PathUtils.deleteDirectory(folder);
        }
    }

    private static long untilDrawn(String[] command, String display, IntBuffer pixels)
            throws IOException, InterruptedException {
        if (!isBlack(pixels)) {
            throw new IllegalStateException("the screen is not black before the game starts");
        }
        ProcessBuilder builder = new ProcessBuilder(command).inheritIO();
        builder.environment().clear();
        builder.environment().putAll(Map.of("DISPLAY", display, "ALSOFT_DRIVERS", "null"));
        long start = System.nanoTime();
        Process game = builder.start();
        try {
            while (isBlack(pixels)) {
                if (game.waitFor(5, TimeUnit.MILLISECONDS) || millisSince(start) > PATIENCE_MILLIS) {
                    throw new IllegalStateException("the game drew nothing");
                }
            }
            return millisSince(start);
        } finally {
            game.descendants().forEach(ProcessHandle::destroyForcibly);
            game.destroyForcibly().waitFor();
        }
    }

    /** Looks at a sample of the pixels, to leave the processor to the game. */
    private static boolean isBlack(IntBuffer pixels) {
        return IntStream.iterate(0, i -> i < pixels.limit(), i -> i + 101)
                .allMatch(i -> (pixels.get(i) & 0xFFFFFF) == 0);
    }

    private static long millisSince(long start) {
        return (System.nanoTime() - start) / 1_000_000;
    }
}
