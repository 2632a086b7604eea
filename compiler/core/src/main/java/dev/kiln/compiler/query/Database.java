package dev.kiln.compiler.query;

import dev.kiln.compiler.diagnostic.Diagnostics;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Some inputs, and the queries over them. Many threads may ask at once, but none while an input changes.
 */
public final class Database {
    private static final int CHANGES_BETWEEN_SWEEPS = 200;

    /** What the answer that each thread is working out has read so far. */
    private static final ThreadLocal<@Nullable List<Node>> READS = new ThreadLocal<>();

    private final List<Query<?, ?>> queries = new ArrayList<>();
    private final Map<String, Query<?, ?>> summaries = new HashMap<>();
    private final AtomicInteger cancellations = new AtomicInteger();
    private final Supplier<Diagnostics> newDiagnostics;
    private long revision = 1;
    private long sweptAt;

    public Database() {
        this(Diagnostics::new);
    }

    /** Takes the way to make what each rule reports to. */
    public Database(Supplier<Diagnostics> newDiagnostics) {
        this.newDiagnostics = newDiagnostics;
    }

    /** A number that grows with every change to an input. */
    public long revision() {
        return revision;
    }

    /** An input whose value its owner keeps. */
    public Input input() {
        return new Input(this, null);
    }

    /** The same for the contents of a file, with the way to get their hash. */
    public Input file(String path, Supplier<String> hash) {
        return new Input(this, new Input.FileContents(path, hash));
    }

    /** A query whose askers depend on all that it reads, unless its new answer equals the old. */
    public <K, V> Query<K, V> query(Query.Rule<K, V> rule) {
        return added(new Query<>(this, rule, null));
    }

    /**
     * A query whose answer can be told whole in some lines of text. Those stand for all that it reads, in a fingerprint and in an {@link AnswerCache}.
     */
    public <K, V> Query<K, V> summary(Topic<K> topic, Query.Rule<K, V> rule, Function<V, List<String>> lines) {
        Query<K, V> summary = added(new Query<>(this, rule, new Query.Summary<>(topic, lines)));
        summaries.put(topic.name(), summary);
        return summary;
    }

    /** The same for an answer that its {@code toString} tells whole. */
    public <K, V> Query<K, V> summary(Topic<K> topic, Query.Rule<K, V> rule) {
        return summary(topic, rule, answer -> List.of(answer.toString()));
    }

    /** Runs some work, and notes the queries that it asks on this thread. */
    public <T> Trace<T> trace(Supplier<T> work) {
        List<Node> reads = new ArrayList<>();
        return new Trace<>(recording(reads, work), reads);
    }

    /** Makes all work throw {@link CancellationException} until {@link #resume}. Finished answers are kept. */
    public void cancel() {
        cancellations.incrementAndGet();
    }

    public void resume() {
        cancellations.decrementAndGet();
    }

    /** Now and then, forgets the answers that nothing has asked for since the last change, such as those for half-typed ids. */
    public void forgetUnused() {
        if (revision > sweptAt + CHANGES_BETWEEN_SWEEPS) {
            sweptAt = revision;
            queries.forEach(Query::forgetUnused);
        }
    }

    /** Whether a name in a {@link SavedAnswer} is that of a question, rather than an input. */
    static boolean isQuestion(String name) {
        return name.indexOf(Topic.SEPARATOR) >= 0;
    }

    /** Empty for the name of an input, and for a question that can no longer be put. */
    Optional<Memo<?, ?>> memo(String question) {
        int split = question.indexOf(Topic.SEPARATOR);
        return split < 0
                ? Optional.empty()
                : Objects.requireNonNull(summaries.get(question.substring(0, split)))
                        .memoOfSpelling(question.substring(split + 1));
    }

    Diagnostics newDiagnostics() {
        return newDiagnostics.get();
    }

    long advance() {
        return ++revision;
    }

    void stopIfCancelled() {
        if (cancellations.get() > 0) {
            throw new CancellationException("the content has changed");
        }
    }

    <T> T recording(List<Node> reads, Supplier<T> work) {
        List<Node> outer = READS.get();
        READS.set(reads);
        try {
            return work.get();
        } finally {
            READS.set(outer);
        }
    }

    void noteRead(Node node) {
        List<Node> reads = READS.get();
        if (reads != null && (reads.isEmpty() || reads.get(reads.size() - 1) != node)) {
            reads.add(node);
        }
    }

    private <K, V> Query<K, V> added(Query<K, V> query) {
        queries.add(query);
        return query;
    }
}
