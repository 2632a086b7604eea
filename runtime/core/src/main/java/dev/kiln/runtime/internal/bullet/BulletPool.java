package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.internal.store.Chunk;
import dev.kiln.runtime.internal.store.ChunkList;
import dev.kiln.runtime.internal.store.ChunkTable;

/** The bullets of one type and group that hit the same targets, are drawn at the same depth, and are all live or all fading. */
public final class BulletPool extends ChunkList {
    public final BulletGroup group;
    public final BulletTypeState state;
    public final int layers;
    public final int depth;
    public final int shape;
    public final boolean fading;

    BulletPool(
            ChunkTable table,
            BulletGroup group,
            BulletTypeState state,
            int layers,
            int depth,
            int shape,
            boolean fading) {
        super(table, state.defaults);
        this.group = group;
        this.state = state;
        this.layers = layers;
        this.depth = depth;
        this.shape = shape;
        this.fading = fading;
    }

    public static BulletPool of(Chunk chunk) {
        return (BulletPool) chunk.pool();
    }

    /** A bullet's age is this less its {@code born}. It stands still for those that are fading. */
    public int clock() {
        return fading ? 0 : group.step;
    }

    /** The order of drawing. It follows from what pools are, and not from when they were made, so a restore keeps it. */
    int compareTo(BulletPool other) {
        int order = Integer.compare(depth, other.depth);
        order = order != 0 ? order : Boolean.compare(other.fading, fading);
        order = order != 0 ? order : state.traits.id.compareTo(other.state.traits.id);
        order = order != 0
                ? order
                : state.type
                        .getClass()
                        .getName()
                        .compareTo(other.state.type.getClass().getName());
        order = order != 0 ? order : Integer.compare(layers, other.layers);
        return order != 0 ? order : Integer.compare(shape, other.shape);
    }
}
