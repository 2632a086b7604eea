package dev.kiln.runtime.internal.state;

/** How many of a world's bullet cursors are in use. They form a stack, which whoever ends a script cuts back. */
public final class BulletCursorStackDepth {
    public int count;
}
