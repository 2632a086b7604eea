package dev.kiln.runtime.content;

/**
 * A compiled host declaration: the names that a game adds to scripts.
 *
 * @param <T> the generated interface that the game implements
 */
@SuppressWarnings("unused") // The type parameter ties a declaration to its implementation in World.setHost.
public interface Host<T> extends Content {}
