/**
 * What compiled XML games run on. Lengths are in pixels, y is down, and time is in frames of the game.
 *
 * <p>Objects are plain data. The classes that move them, collide them and shoot at them reach the rules only through
 * {@code ObjectContactListener}, and only {@link RunningGame} knows all the parts.
 */
@NullMarked
package dev.kiln.runtime.internal.arcade;

import org.jspecify.annotations.NullMarked;
