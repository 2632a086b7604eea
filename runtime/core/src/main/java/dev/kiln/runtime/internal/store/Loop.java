package dev.kiln.runtime.internal.store;

/**
 * One pass over a range of a chunk's columns, small and straight enough for C2 to vectorise.
 *
 * <p>Every loop is called through {@link #over}, whose one call site sees many classes. That keeps C2 from inlining a loop
 * into its caller, where it would share registers and a node budget and run up to twice as slowly.
 */
abstract class Loop {
    /** Runs with three scalars, whose meaning is the loop's own, and a scratch column. */
    abstract void run(Chunk chunk, int from, int to, float a, float b, float c, float[] scratch);

    final void over(Chunk chunk, int from, int to, float a, float b, float c, float[] scratch) {
        run(chunk, from, to, a, b, c, scratch);
    }
}
