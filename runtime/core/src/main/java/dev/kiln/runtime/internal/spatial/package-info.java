/**
 * Broad phases, which find the few things near a place. They know nothing of what those things are.
 *
 * <p>{@link CircleGrid} is for many queries of things that stand still meanwhile, and {@link PairFinder} is built on it.
 * {@link CircleTree} is for things that move between one query and the next, and for finding the nearest.
 */
@NullMarked
package dev.kiln.runtime.internal.spatial;

import org.jspecify.annotations.NullMarked;
