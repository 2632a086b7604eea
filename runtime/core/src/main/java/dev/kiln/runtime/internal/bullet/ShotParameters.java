package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.internal.state.Handles;
import dev.kiln.runtime.internal.store.Chunk;
import dev.kiln.runtime.internal.store.ColumnIds;

/** Everything that a new bullet is told. A world has one, which is filled in and fired at once. */
public final class ShotParameters {
    /** The value of {@link #layers} that leaves them to the bullet's type. */
    public static final int OWN_LAYERS = -1;

    public float x, y, angle;

    /** Added to the velocity that its start speed gives it. */
    public float velocityX, velocityY;

    public float impulseX, impulseY;
    public float speedMultiplier, sizeMultiplier, lifetimeMultiplier, opacityMultiplier;
    public int volleyNum, bulletNum, numBullets, fanNum, parallelNum, stackNum, level, layers;
    public boolean mirrored;
    public long parent;

    /** The address of a block that the bullet takes over as its attachment, or 0. */
    public int attachment;

    /** The slot of the pattern that fires it, or 0. */
    public int pattern;

    /**
     * How many shots come before one in a pattern of plain and equal volleys. A bullet keeps only how far its own count
     * is from this, which for such a pattern needs no column.
     */
    static int ordinal(int volley, int spokes, int spoke) {
        return volley * spokes + spoke;
    }

    /** What tells a bullet's random stream from those of its pattern's other bullets of the same type. */
    static int childNumber(Chunk chunk, int index) {
        return chunk.getInt(ColumnIds.SEED, index)
                + ordinal(
                        chunk.getInt(ColumnIds.VOLLEY, index),
                        chunk.getInt(ColumnIds.SPOKES, index),
                        chunk.getInt(ColumnIds.SPOKE, index));
    }

    ShotParameters reset(float atX, float atY, float toward) {
        x = atX;
        y = atY;
        angle = toward;
        velocityX = 0;
        velocityY = 0;
        impulseX = 0;
        impulseY = 0;
        speedMultiplier = 1;
        sizeMultiplier = 1;
        lifetimeMultiplier = 1;
        opacityMultiplier = 1;
        volleyNum = 0;
        bulletNum = 0;
        numBullets = 1;
        fanNum = 0;
        parallelNum = 0;
        stackNum = 0;
        level = 0;
        layers = OWN_LAYERS;
        mirrored = false;
        parent = Handles.NONE;
        attachment = 0;
        pattern = 0;
        return this;
    }

    /** Whether it sets nothing that most shots leave alone, but for its speed. */
    boolean isPlain() {
        return sizeMultiplier == 1
                && opacityMultiplier == 1
                && impulseX == 0
                && impulseY == 0
                && !mirrored
                && stackNum == 0
                && (parent | attachment) == 0;
    }
}
