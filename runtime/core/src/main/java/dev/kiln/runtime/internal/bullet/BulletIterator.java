package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.internal.math.CalledByGeneratedCode;

/** Moves a cursor from one bullet of a type to the next, for a loop that is generated for that type. */
@CalledByGeneratedCode
public interface BulletIterator {
    /** Goes on to the next bullet, and returns whether there is one. */
    boolean next();
}
