/**
 * Searches for a way through content, and proves that there is none.
 *
 * <p>{@code RoutePlanner} only guesses, and may be wrong either way. A way counts once {@code WayVerifier} has followed it in a fresh
 * world, and {@code ImpossibilityProver} rounds everything in the player's favour. Nothing here reads a clock, and no result depends on
 * the number of threads.
 */
@NullMarked
package dev.kiln.runtime.internal.dodge;

import org.jspecify.annotations.NullMarked;
