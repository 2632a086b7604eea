package dev.kiln.compiler.query;

import dev.kiln.compiler.diagnostic.Diagnostics;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One answer of a query, with what was read for it and what was reported on the way. */
final class Memo<K, V> extends Node {
    private static final Node[] NOTHING = {};

    Node[] reads = NOTHING;

    @Nullable
    Diagnostics reported;

    private final Query<K, V> query;
    private final K key;
    private @Nullable V value;
    private long changedAt;
    private volatile long verifiedAt;
    private String fingerprint = "";
    private long fingerprintedAt;

    Memo(Query<K, V> query, K key) {
        this.query = query;
        this.key = key;
    }

    V value() {
        refresh();
        return Objects.requireNonNull(value);
    }

    boolean isCurrent() {
        return verifiedAt == query.database.revision();
    }

    @Override
    long changedAt() {
        refresh();
        return changedAt;
    }

    @Override
    synchronized String fingerprint() {
        refresh();
        if (fingerprintedAt != verifiedAt) {
            fingerprint = Hashes.of(
                    query.summary != null
                            ? lines().toString()
                            : Arrays.stream(reads).map(Node::fingerprint).collect(Collectors.joining("\n")));
            fingerprintedAt = verifiedAt;
        }
        return fingerprint;
    }

    /** The question that it answers, if it is a summary's. */
    String question() {
        return query.question(key);
    }

    /** Its value as text, if it is a summary's. */
    List<String> lines() {
        return Objects.requireNonNull(query.summary).lines().apply(value());
    }

    /** Adds the nearest inputs and summaries beneath it, in the order of reading, and tells whether anything above those reported. */
    boolean gatherSources(List<Node> sources, Object thisWalk) {
        boolean reports = reported != null;
        for (Node read : reads) {
            if (read.walk != thisWalk) {
                read.walk = thisWalk;
                if (read instanceof Memo<?, ?> memo && memo.query.summary == null) {
                    reports |= memo.gatherSources(sources, thisWalk);
                } else {
                    sources.add(read);
                }
            }
        }
        return reports;
    }

    /** No rule asks for its own answer, so threads that wait here for each other's cannot deadlock. */
    private void refresh() {
        if (!isCurrent()) {
            synchronized (this) {
                if (!isCurrent()) {
                    if (value == null || hasAReadChanged()) {
                        compute();
                    }
                    leadsToReports = query.passesReportsOn && hasReports();
                    verifiedAt = query.database.revision();
                }
            }
        }
    }

    /** Stops at the first change, since the rule might not ask the later questions again. */
    private boolean hasAReadChanged() {
        for (Node read : reads) {
            if (read.changedAt() > verifiedAt) {
                return true;
            }
        }
        return false;
    }

    private boolean hasReports() {
        for (Node read : reads) {
            if (read.leadsToReports) {
                return true;
            }
        }
        return reported != null;
    }

    private void compute() {
        query.database.stopIfCancelled();
        List<Node> read = new ArrayList<>();
        Diagnostics diagnostics = query.database.newDiagnostics();
        V answer = query.database.recording(read, () -> query.rule.answer(key, diagnostics));
        reads = read.toArray(NOTHING);
        reported = diagnostics.isEmpty() ? null : diagnostics;
        if (!answer.equals(value)) {
            value = answer;
            changedAt = query.database.revision();
        }
    }
}
