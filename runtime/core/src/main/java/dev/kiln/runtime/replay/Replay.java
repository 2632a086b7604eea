package dev.kiln.runtime.replay;

import dev.kiln.runtime.WorldBuilder;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.replay.InputReader;
import dev.kiln.runtime.internal.replay.LengthPrefixedBlocks;
import dev.kiln.runtime.play.Key;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.UUID;

/**
 * One recorded run: the settings of its world, the input of each tick, and a hash of the outcome after each second and at the end.
 * A {@link ReplayRecorder} makes one, and a {@link ReplayPlayer} plays it. It never changes.
 */
public final class Replay {
    /** What every replay file starts with, a byte to a character. */
    public static final String SIGNATURE = "\u0089KILN\r\n\u001A";

    /** The version of the rules of this release. It goes up when the same content and input may play differently. */
    public static final int RULES = 1;

    /** The longest replay, which is ten hours. */
    public static final int MAX_TICKS = 10 * 60 * 60 * Ticks.PER_SECOND;

    static final int TICKS_A_HASH = 60;

    private static final int MOST_KEYS = 256;

    private final int rules;
    private final ReplayLabel label;
    private final byte[] settings;
    private final int ticks;
    private final long[] hashes;
    private final List<Key> keys;
    private final byte[] inputs;

    Replay(int rules, ReplayLabel label, byte[] settings, int ticks, long[] hashes, List<Key> keys, byte[] inputs) {
        this.rules = rules;
        this.label = label;
        this.settings = settings;
        this.ticks = ticks;
        this.hashes = hashes;
        this.keys = keys;
        this.inputs = inputs;
    }

    /**
     * Reads a file.
     *
     * @throws BadReplayException if it is not a whole, sound replay
     */
    public static Replay read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return read(in);
        }
    }

    /** Like {@link #read(Path)}, for all that is left of a stream. */
    public static Replay read(InputStream in) throws IOException {
        ByteBuffer body = ByteBuffer.wrap(ReplayEnvelope.read(in));
        try {
            return parse(body);
        } catch (BufferUnderflowException e) {
            throw ReplayEnvelope.damaged("one of its parts ends too soon");
        } catch (IllegalArgumentException e) {
            throw ReplayEnvelope.damaged(String.valueOf(e.getMessage()));
        }
    }

    private static Replay parse(ByteBuffer in) {
        int rules = in.getInt();
        ReplayLabel label =
                new ReplayLabel(LengthPrefixedBlocks.readText(in), in.getLong(), LengthPrefixedBlocks.read(in));
        byte[] settings = LengthPrefixedBlocks.read(in);
        int ticks = in.getInt();
        require(ticks >= 0 && ticks <= MAX_TICKS, "its length is not from 0 to ten hours");
        long[] hashes = new long[(ticks + TICKS_A_HASH - 1) / TICKS_A_HASH];
        Arrays.setAll(hashes, second -> in.getLong());
        int keyCount = in.getInt();
        require(keyCount >= 0 && keyCount <= MOST_KEYS, "it names too many keys");
        List<Key> keys = new ArrayList<>();
        while (keys.size() < keyCount) {
            keys.add(key(LengthPrefixedBlocks.readText(in)));
        }
        Replay replay = new Replay(rules, label, settings, ticks, hashes, keys, LengthPrefixedBlocks.read(in));
        replay.settings();
        InputReader inputs = replay.inputs();
        for (int tick = 0; tick < ticks; tick++) {
            inputs.next();
        }
        require(!inputs.hasNext() && !in.hasRemaining(), "it goes on past its last tick");
        return replay;
    }

    private static Key key(String name) {
        return Arrays.stream(Key.values())
                .filter(key -> key.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("it names a key that is unknown"));
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException(otherwise);
        }
    }

    /** Writes a file whole or not at all, in place of any that is there. Its folder is made if need be. */
    public void write(Path file) throws IOException {
        Path folder = Files.createDirectories(
                Objects.requireNonNull(file.toAbsolutePath().getParent()));
        Path draft = folder.resolve("." + UUID.randomUUID() + ".tmp");
        try {
            try (FileOutputStream out = new FileOutputStream(draft.toFile())) {
                write(out);
                out.getFD().sync();
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Writes the bytes of a file to a stream, and leaves it open. */
    public void write(OutputStream stream) throws IOException {
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(body);
        out.writeInt(rules);
        LengthPrefixedBlocks.writeText(out, label.subject());
        out.writeLong(label.contentHash());
        LengthPrefixedBlocks.write(out, label.data());
        LengthPrefixedBlocks.write(out, settings);
        out.writeInt(ticks);
        for (long hash : hashes) {
            out.writeLong(hash);
        }
        out.writeInt(keys.size());
        for (Key key : keys) {
            LengthPrefixedBlocks.writeText(out, key.name());
        }
        LengthPrefixedBlocks.write(out, inputs);
        ReplayEnvelope.write(body.toByteArray(), stream);
    }

    /** What the game said of it. */
    public ReplayLabel label() {
        return label;
    }

    /** The {@link #RULES} that it was recorded under. */
    public int rules() {
        return rules;
    }

    /** The settings of the world that it was recorded in, its seed and its difficulty among them. */
    public WorldBuilder settings() {
        return WorldBuilder.fromBytes(settings);
    }

    /** Its length. */
    public int ticks() {
        return ticks;
    }

    /** The hash after a second, counted from 0. The last second may be short. */
    long hash(int second) {
        return hashes[second];
    }

    InputReader inputs() {
        return new InputReader(inputs, keys);
    }
}
