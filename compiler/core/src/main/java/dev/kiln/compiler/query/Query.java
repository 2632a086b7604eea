package dev.kiln.compiler.query;

import dev.kiln.compiler.diagnostic.Diagnostics;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A function whose answers are remembered by key. */
public final class Query<K, V> {
    /** Works out an answer. What it reports is remembered with the answer. */
    @FunctionalInterface
    public interface Rule<K, V> {
        V answer(K key, Diagnostics diagnostics);
    }

    /** What a query needs if its answers are to stand for all that it reads. */
    record Summary<K, V>(Topic<K> topic, Function<V, List<String>> lines) {}

    final Database database;
    final Rule<K, V> rule;
    final @Nullable Summary<K, V> summary;
    boolean passesReportsOn = true;
    private final Map<K, Memo<K, V>> memos = new ConcurrentHashMap<>();

    Query(Database database, Rule<K, V> rule, @Nullable Summary<K, V> summary) {
        this.database = database;
        this.rule = rule;
        this.summary = summary;
    }

    /** The answer for a key, on which the answer that this thread is working out then depends. */
    public V get(K key) {
        Memo<K, V> memo = memo(key);
        database.noteRead(memo);
        return memo.value();
    }

    /** The same as {@link #get} each time that it is called, without looking the key up again. */
    public Supplier<V> at(K key) {
        Memo<K, V> memo = memo(key);
        return () -> {
            database.noteRead(memo);
            return memo.value();
        };
    }

    /** Like {@link #at}, but the asker does not depend on it. It is for what can change only how an answer is spelt. */
    public Supplier<V> untracked(K key) {
        return () -> memo(key).value();
    }

    /** Keeps what is reported beneath this query from its askers, for whom it would be all the reports of every file. */
    public Query<K, V> withoutReports() {
        passesReportsOn = false;
        return this;
    }

    /** A hash of all that an answer was worked out from. Wherever and whenever it is the same, so is the answer. */
    public String fingerprint(K key) {
        return memo(key).fingerprint();
    }

    String question(K key) {
        return Objects.requireNonNull(summary).topic().question(key);
    }

    /** The memo for a key as its topic spells it. */
    Optional<Memo<?, ?>> memoOfSpelling(String key) {
        return Objects.requireNonNull(summary).topic().read().apply(key).map(this::memo);
    }

    Memo<K, V> memo(K key) {
        Memo<K, V> memo = memos.get(key);
        return memo != null ? memo : memos.computeIfAbsent(key, absent -> new Memo<>(this, key));
    }

    void forgetUnused() {
        memos.values().removeIf(memo -> !memo.isCurrent());
    }
}
