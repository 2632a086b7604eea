package dev.kiln.bench;

import dev.kiln.compiler.Compilation;
import dev.kiln.compiler.model.Kind;
import dev.kiln.compiler.model.Ref;
import dev.kiln.runtime.Arcade;
import dev.kiln.runtime.content.ArcadeGame;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Times the frames of an XML game in which a lockstep grid marches while 50 shots fly through it: {@code CrowdedGame}. A shot
 * kills what it meets and starts again from the bottom, and the game restarts every 200 frames, outside the timing.
 */
public final class CrowdedGame {
    private static final int FRAMES = 200;
    private static final long WARM_UP_NANOS = 2_000_000_000;
    private static final int ROUNDS = 9;

    private record Round(long nanos, long bytes) {}

    private CrowdedGame() {}

    public static void main(String[] arguments) throws IOException {
        System.out.println("objects  shots that hit  ms a frame (median of " + ROUNDS + ")  bytes a frame");
        for (int[] grid : new int[][] {{100, 100}, {40, 25}, {316, 316}}) {
            for (boolean bouncing : new boolean[] {false, true}) {
                measure(grid[0], grid[1], bouncing);
            }
        }
    }

    private static void measure(int columns, int rows, boolean bouncing) throws IOException {
        Arcade arcade = new Arcade(compile(game(columns, rows, bouncing)));
        for (long start = System.nanoTime(); System.nanoTime() - start < WARM_UP_NANOS; ) {
            round(arcade);
        }
        Round median = Stream.generate(() -> round(arcade))
                .limit(ROUNDS)
                .sorted(Comparator.comparingLong(Round::nanos))
                .toList()
                .get(ROUNDS / 2);
        long killed = arcade.objects("aliens").stream()
                .filter(alien -> !alien.isInPlay())
                .count();
        System.out.printf(
                Locale.ROOT,
                "%,7d  %,6d %-7s  %24.4f  %13.1f%n",
                columns * rows,
                killed,
                bouncing ? "bounce" : "restart",
                median.nanos / 1e6 / FRAMES,
                (double) median.bytes / FRAMES);
    }

    private static Round round(Arcade arcade) {
        com.sun.management.ThreadMXBean threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        arcade.restart();
        long bytes = threads.getCurrentThreadAllocatedBytes();
        long start = System.nanoTime();
        for (int frame = 0; frame < FRAMES; frame++) {
            arcade.tick();
        }
        long nanos = System.nanoTime() - start;
        long allocated = threads.getCurrentThreadAllocatedBytes() - bytes;
        return new Round(nanos, allocated);
    }

    private static ArcadeGame compile(String xml) throws IOException {
        Path folder = Files.createTempDirectory("kiln");
        Path file = Files.writeString(folder.resolve("game.xml"), xml);
        Compilation compilation = new dev.kiln.compiler.Compiler(List.of(folder)).checkAll();
        Files.delete(file);
        Files.delete(folder);
        return compilation.load().get(new Ref(Kind.GAME, "game"), ArcadeGame.class);
    }

    private static String game(int columns, int rows, boolean bouncing) {
        String cells =
                "<grid><columns>" + columns + "</columns><rows>" + rows + "</rows><padding><x>4</x><y>4</y></padding>";
        return """
                <game>
                  <window name="Crowd"><width>WIDTH</width><height>HEIGHT</height><background>color.black</background>
                    <fullscreen>false</fullscreen><framerate>60</framerate></window>
                  <variables/>
                  <objects>
                    <object name="aliens">
                      <sprite name="a">CELLS<bitmap><row>*.</row><row>.*</row><scale>4</scale></bitmap></grid></sprite>
                      <sprite name="b">CELLS<bitmap><row>.*</row><row>*.</row><scale>4</scale></bitmap></grid></sprite>
                      <animation><interval>0.5</interval><frame sprite="a"/><frame sprite="b"/></animation>
                      <position><x>10</x><y>10</y></position><velocity><x>1</x><y>0</y></velocity>
                      <collisions><enabled>true</enabled><lockstep>true</lockstep>
                        <collision edge="horizontal"><bounce/><move direction="down">2</move></collision>
                        <collision><die/></collision>
                      </collisions>
                    </object>
                    <object name="shots">
                      <sprite><grid><columns>50</columns><rows>1</rows><padding><x>window.right / 50 - 2</x><y>0</y></padding>
                        <rectangle><width>2</width><height>8</height></rectangle></grid></sprite>
                      <position><x>2</x><y>window.bottom - 10</y></position>
                      <velocity><x>0</x><y><random min="-12" max="-6"/></y></velocity>
                      <collisions><enabled>true</enabled>
                        <collision edge="all"><bounce/></collision><collision object="aliens">ANSWER</collision>
                      </collisions>
                    </object>
                  </objects>
                  <states><state name="play">
                    <shows><show object="aliens"/><show object="shots"/></shows><inputs/>
                    <conditions><condition object="aliens"><remaining>0</remaining><reset/></condition></conditions>
                  </state></states>
                </game>
                """.replace("WIDTH", Integer.toString(12 * columns + 80))
                .replace("HEIGHT", Integer.toString(12 * rows + 200))
                .replace("CELLS", cells)
                .replace("ANSWER", bouncing ? "<bounce/>" : "<reset/>");
    }
}
