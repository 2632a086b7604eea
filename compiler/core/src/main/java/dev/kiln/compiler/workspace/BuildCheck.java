package dev.kiln.compiler.workspace;

import dev.kiln.compiler.check.Checker;
import dev.kiln.compiler.check.DefinitionChecker;
import dev.kiln.compiler.check.combat.CardShape;
import dev.kiln.compiler.check.context.Content;
import dev.kiln.compiler.check.context.Kinds;
import dev.kiln.compiler.check.context.Task;
import dev.kiln.compiler.diagnostic.Diagnostic;
import dev.kiln.compiler.diagnostic.Diagnostics;
import dev.kiln.compiler.link.Address;
import dev.kiln.compiler.link.Catalog;
import dev.kiln.compiler.link.Includes;
import dev.kiln.compiler.model.Kind;
import dev.kiln.compiler.model.Ref;
import dev.kiln.compiler.model.definition.Model;
import dev.kiln.compiler.query.AnswerCache;
import dev.kiln.compiler.query.Database;
import dev.kiln.compiler.query.DeepStack;
import dev.kiln.compiler.query.Hashes;
import dev.kiln.compiler.query.Input;
import dev.kiln.compiler.query.Topic;
import dev.kiln.compiler.read.ContentFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * One check of all the content, by a process that has only what an earlier one saved. It reports what {@link Workspace#checkAll}
 * would, but parses and checks only what the changes since then have reached, and whatever had a warning.
 */
public final class BuildCheck implements CheckedDefinitions {
    private record Entry(Task task, CheckSummary check) {}

    private final Database database = new Database();
    private final Sources sources;
    private final Catalog catalog;
    private final Content content;
    private final Checker checker;
    private final Input includes = database.input();
    private final Set<String> included = new HashSet<>();
    private final Map<Ref, Entry> entries = new HashMap<>();
    private final String contentHash;

    /** Reads the files. */
    BuildCheck(List<Path> roots, DefinitionChecker kinds) {
        sources = new Sources(roots, database);
        catalog = new Catalog(database, sources::files, Kinds::isProperty, false);
        content = new Content(database, catalog, Checker.SUMMARIES, this::isIncluded);
        checker = new Checker(database, content, kinds);
        sources.refresh();
        StringBuilder all = new StringBuilder();
        for (SourceFile source : sources.all()) {
            all.append(source.file.path())
                    .append(Topic.SEPARATOR)
                    .append(source.contents().hash());
        }
        contentHash = Hashes.of(all.toString());
    }

    /**
     * What a check found.
     *
     * @param refs the definitions that have a model, in order of id
     * @param diagnostics by file and then by place
     */
    public record Result(List<Ref> refs, List<Diagnostic> diagnostics, SavedCheck saved) {}

    /** Whether the files are those of an earlier check that reported nothing. */
    public boolean isUnchangedSince(SavedCheck earlier) {
        return sources.unlisted().isEmpty() && contentHash.equals(earlier.content());
    }

    /** Checks the content. It may be called once, and on a {@link DeepStack}. */
    public Result run(SavedCheck earlier) {
        AnswerCache cache = new AnswerCache(database, earlier.answers());
        BuildQueries queries = new BuildQueries(database, cache, content, checker);
        declareFiles(cache);
        List<ContentFile> files = catalog.files();
        Checker.prepare();
        Set<String> targets = queries.includedBy(files);
        included.addAll(targets);
        cache.declare("/includes", includes, List.copyOf(targets));
        List<Ref> refs = checkEach(queries.plansOf(files), queries);

        Diagnostics diagnostics = new Diagnostics();
        diagnostics.addAll(sources.unlisted());
        cache.reports(diagnostics::addAll);
        String cards = checkTogether(refs, earlier.cards(), diagnostics);
        return new Result(
                refs,
                diagnostics.sorted(),
                new SavedCheck(diagnostics.isEmpty() ? contentHash : "", cards, cache.saved()));
    }

    @Override
    public String fingerprint(Ref ref) {
        return entryOf(ref).check().fingerprint();
    }

    @Override
    public List<Ref> references(Ref ref) {
        List<Ref> refs = new ArrayList<>();
        entryOf(ref).check().required().forEach(task -> refs.add(task.ref()));
        return refs;
    }

    @Override
    public String shape(Ref ref) {
        return entryOf(ref).check().shape();
    }

    @Override
    public Model model(Ref ref) {
        return checker.check(entryOf(ref).task()).model.orElseThrow();
    }

    private void declareFiles(AnswerCache cache) {
        List<String> names = new ArrayList<>();
        for (SourceFile source : sources.all()) {
            String name = catalog.fileTopic.spell().apply(source.file);
            names.add(name);
            cache.declare(name, source.input, List.of(source.contents().hash()));
        }
        cache.declare("/files", sources.listing(), names);
    }

    /** Checks the whole definitions and whatever they name, and returns those that have a model. */
    private List<Ref> checkEach(List<Checker.Plan> plans, BuildQueries queries) {
        Map<Ref, Task> queued = new HashMap<>();
        Set<Address> unused = new LinkedHashSet<>();
        List<Task> wave = new ArrayList<>();
        Consumer<Task> enqueue = task -> {
            if (queued.putIfAbsent(task.ref(), task) == null) {
                wave.add(task);
            }
        };
        for (Checker.Plan plan : plans) {
            plan.whole().forEach(enqueue);
            unused.addAll(plan.parts());
        }
        wave.sort(Comparator.comparing(Task::ref, Ref.BY_ID));
        List<Ref> refs = new ArrayList<>();
        while (!wave.isEmpty()) {
            List<Task> tasks = List.copyOf(wave);
            wave.clear();
            Iterator<CheckSummary> checks = queries.check(tasks).iterator();
            for (Task task : tasks) {
                CheckSummary check = checks.next();
                check.required().forEach(enqueue);
                check.used().forEach(unused::remove);
                if (check.hasModel()) {
                    entries.put(task.ref(), new Entry(task, check));
                    refs.add(task.ref());
                }
            }
        }
        queries.reportUnused(List.copyOf(unused));
        refs.sort(Ref.BY_ID);
        return refs;
    }

    /** Takes and gives {@link SavedCheck#cards}. While that stays the same, no card's model is needed. */
    private String checkTogether(List<Ref> refs, String earlierCards, Diagnostics diagnostics) {
        String cards = CardShape.ofAll(
                refs.stream().filter(ref -> ref.kind() == Kind.CARD).map(this::shape));
        boolean withCards = !cards.equals(earlierCards);
        List<Ref> needed = refs.stream()
                .filter(ref -> ref.kind() == Kind.CARD
                        ? withCards
                        : entryOf(ref).check().isSuspect())
                .toList();
        DeepStack.forEach(needed, this::model);
        long before = diagnostics.unsearched().count();
        Checker.checkTogether(
                needed.stream().map(this::model).toList(),
                () -> entries.values().stream()
                        .flatMap(entry -> entry.check().excuses().stream())
                        .collect(Collectors.toSet()),
                diagnostics);
        return diagnostics.unsearched().count() == before && !diagnostics.hasErrors() ? cards : "";
    }

    private boolean isIncluded(Includes.Target target) {
        includes.noteRead();
        return included.contains(Includes.Target.TOPIC.spell().apply(target));
    }

    private Entry entryOf(Ref ref) {
        return Objects.requireNonNull(entries.get(ref), () -> ref + " has no model");
    }
}
