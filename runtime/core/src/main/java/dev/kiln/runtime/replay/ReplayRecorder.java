package dev.kiln.runtime.replay;

import dev.kiln.runtime.World;
import dev.kiln.runtime.internal.replay.InputWriter;
import dev.kiln.runtime.play.Input;
import dev.kiln.runtime.play.InputState;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * Records a run as it is played. Ticks that do not go through it, such as those of a pause menu, must leave the run alone.
 *
 * <pre>{@code
 * ReplayRecorder recorder = new ReplayRecorder(new ReplayLabel("stages/one"), run.world, run::tick);
 * recorder.tick(input);              // in each tick, in place of run.tick(input)
 * recorder.replay().write(file);
 * }</pre>
 */
public final class ReplayRecorder {
    /** This leaves room in a file for the label and the hashes. */
    private static final int MAX_INPUT_BYTES = ReplayEnvelope.MAX_BODY - 4 * ReplayLabel.MAX_DATA;

    private final ReplayLabel label;
    private final World world;
    private final Consumer<Input> game;
    private final InputWriter inputs = new InputWriter();
    private long[] hashes = {};
    private int ticks;

    /**
     * Starts with the next tick.
     *
     * @param game runs one tick of the run, by its input alone
     */
    public ReplayRecorder(ReplayLabel label, World world, Consumer<Input> game) {
        this.label = Objects.requireNonNull(label, "label");
        this.world = Objects.requireNonNull(world, "world");
        this.game = Objects.requireNonNull(game, "game");
    }

    /** Gives the game a tick, and records it unless the replay is full. */
    public void tick(Input input) {
        boolean records = !isFull();
        InputState state = input.state();
        game.accept(input);
        if (records) {
            inputs.add(state);
            ticks++;
            if (ticks % Replay.TICKS_A_HASH == 0 || isFull()) {
                hashes = withLatestHash();
            }
        }
    }

    /** Whether it has stopped recording: after ten hours, or 28 MiB of input, which a stick that never rests makes in four. */
    public boolean isFull() {
        return ticks == Replay.MAX_TICKS || inputs.size() >= MAX_INPUT_BYTES;
    }

    /** The run so far. Call it between ticks, while the world is as the latest left it. Recording can go on afterwards. */
    public Replay replay() {
        long[] all = hashes.length * Replay.TICKS_A_HASH < ticks ? withLatestHash() : hashes;
        return new Replay(Replay.RULES, label, world.settings().toBytes(), ticks, all, inputs.keys(), inputs.bytes());
    }

    private long[] withLatestHash() {
        long[] longer = Arrays.copyOf(hashes, hashes.length + 1);
        longer[hashes.length] = world.outcomeHash();
        return longer;
    }
}
