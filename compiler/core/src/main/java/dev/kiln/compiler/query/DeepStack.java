package dev.kiln.compiler.query;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Runs work on stacks deep enough for the deepest content that the limits allow, whatever the caller's is. */
public final class DeepStack {
    private static final long BYTES = 256L << 20;
    private static final int MOST_THREADS = 4;

    /** Fewer items than this are not worth a thread. */
    private static final int ITEMS_PER_THREAD = 32;

    private DeepStack() {}

    public static <T> T call(Callable<T> work) {
        return start(work).get();
    }

    /** Starts some work on another thread, and gives the way to wait for its result. */
    public static <T> Supplier<T> start(Callable<T> work) {
        FutureTask<T> task = started(work);
        return () -> result(task);
    }

    /** Like {@link #start}, for work that has no result. */
    public static Runnable launch(Runnable work) {
        FutureTask<Boolean> task = started(Executors.callable(work, true));
        return () -> result(task);
    }

    /** Does two things at once. */
    public static void both(Runnable first, Runnable second) {
        Runnable other = launch(first);
        second.run();
        other.run();
    }

    /** Does something for each item, in no fixed order, on this thread and on more if there are cores for them. */
    public static <T> void forEach(List<T> items, Consumer<T> action) {
        AtomicInteger next = new AtomicInteger();
        Callable<Boolean> share = () -> {
            for (int i = next.getAndIncrement(); i < items.size(); i = next.getAndIncrement()) {
                action.accept(items.get(i));
            }
            return true;
        };
        int threads = Math.min(
                Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors()), items.size() / ITEMS_PER_THREAD);
        List<FutureTask<Boolean>> shares = new ArrayList<>(List.of(new FutureTask<>(share)));
        IntStream.range(1, threads).forEach(other -> shares.add(started(share)));
        shares.get(0).run();
        // Every thread must have stopped before a failure is passed on, since the caller may then change the inputs.
        RuntimeException failure = null;
        for (FutureTask<Boolean> each : shares) {
            try {
                result(each);
            } catch (CancellationException | Bug e) {
                failure = e;
            }
        }
        if (failure != null) {
            throw failure;
        }
    }

    /** A daemon thread with such a stack, not yet started. */
    public static Thread newThread(Runnable work) {
        Thread thread = new Thread(null, work, "kiln-compiler", BYTES);
        thread.setDaemon(true);
        return thread;
    }

    private static <T> FutureTask<T> started(Callable<T> work) {
        FutureTask<T> task = new FutureTask<>(work);
        newThread(task).start();
        return task;
    }

    private static <T> T result(FutureTask<T> task) {
        try {
            return task.get();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof CancellationException cancelled) {
                throw cancelled;
            }
            throw e.getCause() instanceof Bug bug ? bug : new Bug(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("the build was interrupted", e);
        }
    }

    private static final class Bug extends IllegalStateException {
        private static final long serialVersionUID = 1;

        Bug(ExecutionException failure) {
            super("Kiln has a bug: " + failure.getCause(), failure);
        }
    }
}
