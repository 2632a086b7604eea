/**
 * A bullet's life: its spawn, keyframes, movement and end. It knows patterns only as {@code BulletOwner}, and the rest of
 * the world only through {@code BulletWorldServices}.
 *
 * <p>Each value of a bullet can be read one bullet at a time, through a {@code Bullet}, or for a whole chunk, through a
 * {@code BulletColumnBatch}. The two give the same bits, whether the value comes from a table by age, a column or a script.
 */
@NullMarked
package dev.kiln.runtime.internal.bullet;

import org.jspecify.annotations.NullMarked;
