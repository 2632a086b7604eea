package dev.kiln.runtime.internal.bullet;

/** The kinds of target, as bits. A bullet hits the targets whose layer is among its own. The bits between these are teams. */
public final class TargetLayers {
    public static final int PLAYER = 1, BODIES = 1 << 1;

    /** A shooter's enemies, and the game's own targets. */
    public static final int ENEMIES = 1 << 31;

    private TargetLayers() {}
}
