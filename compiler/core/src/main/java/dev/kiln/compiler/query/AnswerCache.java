package dev.kiln.compiler.query;

import dev.kiln.compiler.diagnostic.Diagnostics;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Answers questions from what an earlier process saved, and asks the database only where that may no longer hold. A saved
 * answer holds if all that it read still has the answer that it had. Reports are not saved, so whatever reported is asked again.
 *
 * <p>It is for one thread, and for a database whose inputs do not change and whose summaries all have different topics.
 */
public final class AnswerCache {
    private final Database database;
    private final Map<String, SavedAnswer> earlier;
    private final Map<String, SavedAnswer> now;
    private final Map<Input, String> inputNames = new HashMap<>();
    private final List<String> asked = new ArrayList<>();

    /** Takes what another has {@link #saved}, or nothing. */
    public AnswerCache(Database database, Map<String, SavedAnswer> earlier) {
        this.database = database;
        this.earlier = earlier;
        now = new HashMap<>(2 * earlier.size());
    }

    /** Tells of an input, before any question that may read it. Its version must differ whenever its value does. */
    public void declare(String name, Input input, List<String> version) {
        inputNames.put(input, name);
        keep(name, new SavedAnswer(version, List.of(), false));
    }

    /** A summary's answers for some keys. Those that must be worked out are, on every core. */
    public <K> List<List<String>> answers(Query<K, ?> summary, List<K> keys) {
        List<String> questions = new ArrayList<>();
        List<Memo<K, ?>> stale = new ArrayList<>();
        for (K key : keys) {
            String question = summary.question(key);
            questions.add(question);
            if (!holds(question)) {
                stale.add(summary.memo(key));
            }
        }
        DeepStack.forEach(stale, Memo::value);
        stale.forEach(this::save);
        asked.addAll(questions);
        return questions.stream()
                .map(question -> Objects.requireNonNull(now.get(question)).lines())
                .toList();
    }

    /** Gives all that the database would have reported for the questions so far, in the order of {@link Trace#reports}. */
    public void reports(Consumer<Diagnostics> reports) {
        List<Node> reporters = new ArrayList<>();
        if (now.values().stream().anyMatch(SavedAnswer::reports)) {
            gatherReporters(asked, new HashSet<>(), reporters);
        }
        new Trace<>(true, reporters).reports(reports);
    }

    /** The answers so far, and all that they read, by question. One that equals the earlier is the same object. */
    public Map<String, SavedAnswer> saved() {
        return Collections.unmodifiableMap(now);
    }

    /** Stops at the first read that has changed, since the rule might not ask the later questions again. */
    private boolean holds(String question) {
        if (now.containsKey(question)) {
            return true;
        }
        SavedAnswer old = earlier.get(question);
        if (old == null || old.reports() || !Database.isQuestion(question)) {
            return false;
        }
        for (String read : old.reads()) {
            if (!isUnchanged(read)) {
                return false;
            }
        }
        now.put(question, old);
        return true;
    }

    private boolean isUnchanged(String read) {
        if (!now.containsKey(read) && !holds(read)) {
            database.memo(read).ifPresent(this::save);
        }
        SavedAnswer answer = now.get(read);
        SavedAnswer old = earlier.get(read);
        return answer != null && old != null && answer.lines().equals(old.lines());
    }

    /** Returns the question that it answers. */
    private String save(Memo<?, ?> summary) {
        String question = summary.question();
        if (!now.containsKey(question)) {
            List<String> lines = summary.lines();
            List<Node> sources = new ArrayList<>();
            boolean reports = summary.gatherSources(sources, new Object());
            List<String> reads = new ArrayList<>();
            for (Node source : sources) {
                reads.add(
                        source instanceof Memo<?, ?> memo
                                ? save(memo)
                                : Objects.requireNonNull(inputNames.get((Input) source)));
            }
            keep(question, new SavedAnswer(lines, reads, reports));
        }
        return question;
    }

    private void keep(String question, SavedAnswer answer) {
        SavedAnswer old = earlier.get(question);
        boolean isSame = old != null
                && old.lines().equals(answer.lines())
                && old.reads().equals(answer.reads())
                && old.reports() == answer.reports();
        now.put(question, isSame ? old : answer);
    }

    private void gatherReporters(List<String> questions, Set<String> seen, List<Node> reporters) {
        for (String question : questions) {
            if (seen.add(question)) {
                SavedAnswer answer = Objects.requireNonNull(now.get(question));
                if (answer.reports()) {
                    reporters.add(database.memo(question).orElseThrow());
                } else {
                    gatherReporters(answer.reads(), seen, reporters);
                }
            }
        }
    }
}
