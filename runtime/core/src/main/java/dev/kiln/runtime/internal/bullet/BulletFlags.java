package dev.kiln.runtime.internal.bullet;

/** The bits of {@link ColumnIds#FLAGS}. */
public final class BulletFlags {
    public static final int DESPAWNING = 1;

    /** Its centre has left its bounds, and {@code onOutOfBounds} has been told. */
    public static final int OUTSIDE = 1 << 1;

    public static final int GRAZED = 1 << 2;

    /** The world was cleared, so its end must set nothing off. */
    public static final int MUTED = 1 << 3;

    /** It has started a new life as another type, or as the same. */
    public static final int TRANSFORMED = 1 << 4;

    private BulletFlags() {}
}
