package dev.kiln.compiler.workspace;

import dev.kiln.compiler.check.Checker;
import dev.kiln.compiler.check.context.Content;
import dev.kiln.compiler.check.context.Task;
import dev.kiln.compiler.link.Address;
import dev.kiln.compiler.link.Includes;
import dev.kiln.compiler.model.Kind;
import dev.kiln.compiler.query.AnswerCache;
import dev.kiln.compiler.query.Database;
import dev.kiln.compiler.query.Query;
import dev.kiln.compiler.query.Topic;
import dev.kiln.compiler.read.ContentFile;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** The steps of {@link Checker#checkAll}, each as a summary whose answers an {@link AnswerCache} can save. */
final class BuildQueries {
    /** Ends a list among the lines of an answer. No item is spelt so. */
    private static final String END = "";

    private static final Topic<String> EXCUSES = Topic.ofText("excuse");

    private final AnswerCache cache;
    private final Topic<Address> addresses;
    private final Topic<Task> tasks;
    private final Query<ContentFile, Set<Includes.Target>> includes;
    private final Query<ContentFile, Checker.Plan> plans;
    private final Query<Task, CheckSummary> checks;
    private final Query<Address, Boolean> unusedReports;

    BuildQueries(Database database, AnswerCache cache, Content content, Checker checker) {
        this.cache = cache;
        Topic<ContentFile> files = content.catalog.fileTopic;
        addresses = content.catalog.addressTopic;
        Topic<Kind> kinds = new Topic<>("kind", Kind::name, name -> Optional.of(Kind.valueOf(name)));
        tasks = Topic.ofPairs(
                "check", kinds, addresses, Task::kind, Task::address, (kind, address) -> new Task(address, kind));
        includes = database.summary(
                files.named("includes"),
                (file, diagnostics) -> content.includedBy(file),
                targets -> targets.stream()
                        .map(Includes.Target.TOPIC.spell())
                        .sorted()
                        .toList());
        plans = database.summary(files.named("plan"), (file, diagnostics) -> checker.planOf(file), this::spell);
        checks = database.summary(tasks, (task, diagnostics) -> CheckSummary.of(task, checker), this::spell);
        unusedReports = database.summary(addresses.named("unused"), (part, diagnostics) -> checker.reportUnused(part));
    }

    /** All that some files include, as {@link Includes.Target#TOPIC} spells it, in order. */
    Set<String> includedBy(List<ContentFile> files) {
        Set<String> all = new TreeSet<>();
        cache.answers(includes, files).forEach(all::addAll);
        return all;
    }

    List<Checker.Plan> plansOf(List<ContentFile> files) {
        return cache.answers(plans, files).stream()
                .map(List::iterator)
                .map(lines -> new Checker.Plan(
                        new LinkedHashSet<>(read(lines, tasks)), new LinkedHashSet<>(read(lines, addresses))))
                .toList();
    }

    List<CheckSummary> check(List<Task> wanted) {
        return cache.answers(checks, wanted).stream()
                .map(List::iterator)
                .map(lines -> new CheckSummary(
                        lines.next(),
                        lines.next(),
                        Boolean.parseBoolean(lines.next()),
                        read(lines, EXCUSES),
                        read(lines, tasks),
                        read(lines, addresses)))
                .toList();
    }

    void reportUnused(List<Address> parts) {
        cache.answers(unusedReports, parts);
    }

    private List<String> spell(Checker.Plan plan) {
        List<String> lines = new ArrayList<>();
        write(plan.whole(), tasks, lines);
        write(plan.parts(), addresses, lines);
        return lines;
    }

    private List<String> spell(CheckSummary check) {
        List<String> lines =
                new ArrayList<>(List.of(check.fingerprint(), check.shape(), Boolean.toString(check.isSuspect())));
        write(check.excuses(), EXCUSES, lines);
        write(check.required(), tasks, lines);
        write(check.used(), addresses, lines);
        return lines;
    }

    private static <T> void write(Collection<T> items, Topic<T> topic, List<String> lines) {
        items.forEach(item -> lines.add(topic.spell().apply(item)));
        lines.add(END);
    }

    private static <T> List<T> read(Iterator<String> lines, Topic<T> topic) {
        List<T> items = new ArrayList<>();
        for (String line = lines.next(); !line.equals(END); line = lines.next()) {
            items.add(topic.read().apply(line).orElseThrow());
        }
        return items;
    }
}
