package dev.kiln.runtime.internal.state;

/** Runs one of the handlers that take nothing but their owner. */
@FunctionalInterface
public interface HandlerRunner<T> {
    void run(T owner);
}
