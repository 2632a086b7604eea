package dev.kiln.runtime.replay;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.kiln.runtime.World;
import dev.kiln.runtime.WorldBuilder;
import dev.kiln.runtime.draw.Screen;
import dev.kiln.runtime.play.Axis;
import dev.kiln.runtime.play.Game;
import dev.kiln.runtime.play.GameLoop;
import dev.kiln.runtime.play.Input;
import dev.kiln.runtime.play.InputState;
import dev.kiln.runtime.play.Key;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayTest {
    /** Written by the first release that had replays. It must open, and play the same, for ever. */
    private static final String FORMAT_1 = "format-1.replay";

    private static final List<Key> KEYS = List.of(Key.LEFT, Key.RIGHT, Key.UP, Key.DOWN, Key.Z, Key.LEFT_SHIFT);

    /** A game with state of its own, which steers the player by every kind of input. */
    private static final class Run {
        final World world;
        final List<InputState> seen = new ArrayList<>();
        float speed = 2;

        Run(WorldBuilder settings) {
            world = settings.build();
        }

        void tick(Input input) {
            seen.add(input.state());
            speed += input.scrolled() + input.typed().length() + (input.wasReleased(Key.Z) ? 0.001f : 0);
            world.movePlayer(
                    world.playerX() + speed * (input.axis(Key.LEFT, Key.RIGHT) + input.axis(Axis.LEFT_X)),
                    input.pointerMoved() ? input.pointerY(200, 200) : world.playerY() + input.axis(Key.DOWN, Key.UP));
            world.tick();
        }

        Runnable save() {
            float saved = speed;
            return () -> speed = saved;
        }
    }

    @Test
    void aFileGivesEachTickWhatItWasGiven(@TempDir Path folder) throws IOException {
        Run run = new Run(
                World.builder().seed(7).difficulty(0.25f).arena(300, 400).fixedRandom(0.5f));
        Path file = folder.resolve("new/last.replay");
        record(run, 200, true).write(file);
        Replay replay = Replay.read(file);
        Run again = new Run(replay.settings());
        assertEquals(OptionalInt.empty(), play(replay, again).partedInSecond());
        assertEquals(run.seen, again.seen);
        assertEquals(run.world.hash(), again.world.hash());
        assertArrayEquals(run.world.settings().toBytes(), again.world.settings().toBytes());
        assertArrayEquals(
                new String[] {"last.replay"}, file.getParent().toFile().list());
    }

    @Test
    void aCommittedFileOfFormat1StillPlays() throws IOException {
        try (InputStream in = ReplayTest.class.getResourceAsStream(FORMAT_1)) {
            Replay replay = Replay.read(in);
            assertEquals(
                    "stages/één 42 [1, 2, 3]",
                    replay.label().subject() + " " + replay.label().contentHash() + " "
                            + Arrays.toString(replay.label().data()));
            ReplayPlayer player = play(replay, new Run(replay.settings()));
            assertEquals(OptionalInt.empty(), player.partedInSecond());
            assertEquals(200, player.ticks());
        }
    }

    @Test
    void itNamesTheSecondInWhichTheRunsPart() {
        Replay replay = record(new Run(World.builder()), 200, true);
        Run run = new Run(replay.settings());
        ReplayPlayer player = new ReplayPlayer(replay, run.world, run::tick);
        player.seek(185);
        run.speed++;
        player.seek(Integer.MAX_VALUE);
        assertEquals(OptionalInt.of(4), player.partedInSecond());
    }

    @Test
    void tenMinutesOfKeysAreSmallAndCanBeSoughtThrough() throws IOException {
        Run recorded = new Run(World.builder());
        Replay replay = record(recorded, 36_000, false);
        int size = bytes(replay).length;
        assertTrue(size < 50_000, () -> size + " bytes");
        Run run = new Run(replay.settings());
        ReplayPlayer player = new ReplayPlayer(replay, run.world, run::tick, run::save);
        player.seek(12_345);
        long hash = run.world.hash();
        player.seek(36_000);
        assertEquals(recorded.world.hash(), run.world.hash());
        run.seen.clear();
        player.seek(12_345);
        assertEquals(hash, run.world.hash());
        assertTrue(run.seen.size() < 2000, "it went back to a snapshot nearby");
    }

    @Test
    void everyCutAndEveryChangedByteIsRefused() throws IOException {
        byte[] whole = bytes(record(new Run(World.builder()), 200, true));
        for (int at = 0; at < whole.length; at++) {
            byte[] cut = Arrays.copyOf(whole, at), changed = whole.clone();
            changed[at] ^= (byte) (1 << at % 8);
            assertEquals(at == 0 ? "this is not a replay file" : "this replay is cut short", refusal(cut));
            assertTrue(refusal(changed).startsWith("this "));
        }
        assertEquals("this is not a replay file", refusal("tick,x,y\n".getBytes(StandardCharsets.UTF_8)));
        assertTrue(refusal(wrapped(new byte[ReplayEnvelope.MAX_BODY + 1])).contains("unpacks to more"));
    }

    /** Random damage hardly ever passes the checksum, so this damages the body and then wraps it soundly. */
    @Test
    void aDamagedBodyIsRefusedOrPlays() throws IOException {
        byte[] body = ReplayEnvelope.read(new ByteArrayInputStream(bytes(record(new Run(World.builder()), 70, true))));
        Random random = new Random(1);
        int refused = 0;
        for (int trial = 0; trial < 5000; trial++) {
            byte[] damaged = Arrays.copyOf(body, trial % 10 == 0 ? 1 + random.nextInt(body.length + 9) : body.length);
            for (int edits = random.nextInt(4); edits >= 0; edits--) {
                damaged[random.nextInt(damaged.length)] =
                        (byte) (random.nextBoolean() ? random.nextInt() : 0x7F + random.nextInt(2) * 0x80);
            }
            try {
                Replay replay = Replay.read(new ByteArrayInputStream(wrapped(damaged)));
                new ReplayPlayer(replay, replay.settings().build(), input -> {}).seek(replay.ticks());
            } catch (BadReplayException e) {
                assertTrue(e.getMessage().matches("this replay is damaged: [a-z].*"), e::getMessage);
                refused++;
            }
        }
        assertTrue(refused > 1000);
    }

    /** Presses or releases a key ten times a second, and may use the pointer, the wheel, text and a stick too. */
    private static Replay record(Run run, int ticks, boolean usesAll) {
        ReplayRecorder recorder =
                new ReplayRecorder(new ReplayLabel("stages/één", 42, new byte[] {1, 2, 3}), run.world, run::tick);
        GameLoop loop = new GameLoop(new Game() {
            @Override
            public void tick(Input input) {
                recorder.tick(input);
            }

            @Override
            public void draw(Screen screen, float alpha) {}
        });
        Input input = loop.input();
        Random random = new Random(5);
        for (int tick = 0; tick < ticks; tick++) {
            Key key = KEYS.get(random.nextInt(KEYS.size()));
            if (random.nextInt(6) == 0) {
                (input.isDown(key) ? (Consumer<Key>) input::release : (Consumer<Key>) input::press).accept(key);
            }
            if (usesAll && tick % 9 == 0) {
                input.tap(Key.SPACE);
                input.type(0x1F600);
                input.scroll(0.5f);
                input.pointAt(random.nextFloat(), 40 * random.nextFloat(), 640, 480);
                input.setGamepadCount(1);
                input.setDeadZone(0.1f);
                input.tilt(Axis.LEFT_X, 0.2f + 0.3f * random.nextFloat());
            }
            loop.tick(1);
        }
        return recorder.replay();
    }

    private static ReplayPlayer play(Replay replay, Run run) {
        ReplayPlayer player = new ReplayPlayer(replay, run.world, run::tick);
        player.seek(replay.ticks());
        return player;
    }

    private static byte[] bytes(Replay replay) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        replay.write(out);
        return out.toByteArray();
    }

    private static byte[] wrapped(byte[] body) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ReplayEnvelope.write(body, out);
        return out.toByteArray();
    }

    private static String refusal(byte[] file) {
        return assertThrows(BadReplayException.class, () -> Replay.read(new ByteArrayInputStream(file)))
                .getMessage();
    }
}
