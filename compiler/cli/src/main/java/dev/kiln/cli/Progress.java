package dev.kiln.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Runs jobs on every core, and counts them on one line of a terminal. */
final class Progress {
    private final PrintWriter err;
    private final boolean isShown = isTerminal();
    private final int total;
    private int done;
    private String shown = "";

    Progress(PrintWriter err, int total) {
        this.err = err;
        this.total = total;
    }

    /** The result of each job, in order. */
    static <T> List<T> run(int jobs, IntFunction<T> job, PrintWriter err) {
        return new Progress(err, jobs).run(job);
    }

    /** The same, for jobs that {@linkplain #show show} how they are getting on. */
    <T> List<T> run(IntFunction<T> job) {
        // Jobs differ greatly in length, so each core takes the next one as it comes free.
        AtomicInteger next = new AtomicInteger();
        Map<Integer, T> results = new ConcurrentSkipListMap<>();
        IntStream.range(0, Runtime.getRuntime().availableProcessors())
                .parallel()
                .forEach(core -> {
                    for (int number; (number = next.getAndIncrement()) < total; advance()) {
                        results.put(number, job.apply(number));
                    }
                });
        return List.copyOf(results.values());
    }

    private synchronized void advance() {
        done++;
        if (100L * done / total > 100L * (done - 1) / total) {
            replaceLine(done < total ? done + " of " + total : "");
        }
    }

    /** Puts a few words on a job that is under way beside the count. */
    synchronized void show(String detail) {
        replaceLine(done + " of " + total + ", " + detail);
    }

    private void replaceLine(String line) {
        if (isShown) {
            err.print("\r" + line + " ".repeat(Math.max(0, shown.length() - line.length())) + "\r");
            err.flush();
            shown = line;
        }
    }

    /** Java knows of a console only when the results go there too, so where the system shows it, standard error decides. */
    @SuppressWarnings(
            "SystemConsoleNull") // Some releases of Java always have one, and then the count shows in a log too.
    private static boolean isTerminal() {
        try {
            return Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString().matches("/dev/(pts|tty).*");
        } catch (IOException | UnsupportedOperationException notLinux) {
            return System.console() != null;
        }
    }
}
