package dev.kiln.compiler.check;

import dev.kiln.compiler.check.combat.CardDataLints;
import dev.kiln.compiler.check.combat.ChordLints;
import dev.kiln.compiler.check.context.Content;
import dev.kiln.compiler.check.context.Context;
import dev.kiln.compiler.check.context.Kinds;
import dev.kiln.compiler.check.context.Summary;
import dev.kiln.compiler.check.context.Task;
import dev.kiln.compiler.check.pattern.SizeLint;
import dev.kiln.compiler.check.script.ScriptSummaries;
import dev.kiln.compiler.diagnostic.Diagnostics;
import dev.kiln.compiler.link.Address;
import dev.kiln.compiler.link.Catalog;
import dev.kiln.compiler.link.Definition;
import dev.kiln.compiler.link.Includes;
import dev.kiln.compiler.model.Kind;
import dev.kiln.compiler.model.Ref;
import dev.kiln.compiler.model.definition.Model;
import dev.kiln.compiler.query.Database;
import dev.kiln.compiler.query.DeepStack;
import dev.kiln.compiler.query.Hashes;
import dev.kiln.compiler.query.Query;
import dev.kiln.compiler.read.ContentFile;
import dev.kiln.compiler.read.Format;
import dev.kiln.compiler.vocabulary.Vocabulary;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Checks the definitions that are asked for, and whatever they refer to. Each check is remembered. */
public final class Checker {
    /** The result of checking one definition. It equals only itself. */
    public static final class Checked {
        public final Optional<? extends Model> model;
        public final List<Task> required;
        public final List<Address> used;

        Checked(Optional<? extends Model> model, Context context) {
            this.model = model;
            required = context.required();
            used = context.used();
        }
    }

    /**
     * The definitions of a file.
     *
     * @param whole those that are checked by themselves
     * @param parts those that are a mistake unless something names them
     */
    public record Plan(Set<Task> whole, Set<Address> parts) {}

    /** The definitions that a check starts from, with their checks in order of id. That of every file outlasts most edits. */
    private record Roster(Map<Ref, Task> tasks, List<Supplier<Checked>> checks, List<Address> parts) {}

    /** All that a {@link Content} must offer to the checks. */
    public static final List<Summary<?>> SUMMARIES = ScriptSummaries.ALL;

    private final Content content;
    private final Catalog catalog;
    private final Query<ContentFile, Plan> plans;
    private final Query<Task, Checked> checks;
    private final Query<Address, Boolean> unusedReports;
    private final Query<Boolean, Roster> rosters;
    private boolean hasCheckedAhead;

    public Checker(Database database, Content content, DefinitionChecker kinds) {
        this.content = content;
        catalog = content.catalog;
        plans = database.query(this::plan);
        rosters = database.query((all, diagnostics) -> rosterOfEveryFile());
        checks = database.query((task, diagnostics) -> {
            Context context = content.context(diagnostics);
            diagnostics.follow(catalog.open(task.address().file()).diagnostics());
            return new Checked(
                    catalog.at(task.address()).flatMap(definition -> kinds.check(definition, task.ref(), context)),
                    context);
        });
        unusedReports = database.query((address, diagnostics) -> {
            catalog.at(address).ifPresent(definition -> Kinds.reportUnused(definition, content.context(diagnostics)));
            return true;
        });
    }

    /** Loads the vocabulary, whose classes set each other up, and so must not be first used from two threads at once. */
    public static void prepare() {
        Vocabulary.all();
    }

    /** The first time, reads and checks every file on all cores, which leaves little for {@link #checkAll} to do. */
    public void checkAhead() {
        if (!hasCheckedAhead) {
            List<ContentFile> files = catalog.files();
            prepare();
            DeepStack.forEach(files, content::includedBy);
            DeepStack.forEach(files, file -> plans.get(file).whole().forEach(checks::get));
            hasCheckedAhead = true;
        }
    }

    /** Checks every definition of the content roots. */
    public CheckedModels checkAll() {
        Roster roster = rosters.get(true);
        Set<Address> unused = new LinkedHashSet<>(roster.parts());
        CheckedModels models = checkWithReferences(roster, used -> {
            if (!unused.isEmpty()) {
                unused.remove(used);
            }
        });
        unused.forEach(unusedReports::get);
        return models;
    }

    /**
     * Reports what shows only among several definitions together. Takes all that has been reported of each.
     *
     * @param models every {@linkplain SizeLint#isSuspect suspect}, and either every card or none
     * @param excuses the {@linkplain SizeLint#excusesIn excuses} in all the content
     */
    public static void checkTogether(List<Model> models, Supplier<Set<String>> excuses, Diagnostics diagnostics) {
        ChordLints.report(models, diagnostics);
        CardDataLints.report(models, diagnostics);
        SizeLint.report(models, excuses, diagnostics);
    }

    public Plan planOf(ContentFile file) {
        return plans.get(file);
    }

    public Checked check(Task task) {
        return checks.get(task);
    }

    /** Reports a part that nothing names. */
    public boolean reportUnused(Address part) {
        return unusedReports.get(part);
    }

    /** Checks the definitions of one file, and tells whether that is all: a part is checked only with what uses it. */
    public boolean checkWholeDefinitions(ContentFile file) {
        content.includedBy(file);
        Set<Task> whole = plans.get(file).whole();
        whole.forEach(checks::get);
        return whole.size() == catalog.open(file).definitions().size();
    }

    /** Checks some definitions. An id that names none is left out, for the caller to report. */
    public CheckedModels check(Collection<String> ids) {
        Context context = content.context(new Diagnostics());
        List<Task> tasks = new ArrayList<>();
        for (String id : ids) {
            for (Definition definition : catalog.find(id)) {
                Address address = Address.of(definition);
                context.kindOf(definition)
                        .ifPresentOrElse(kind -> tasks.add(new Task(address, kind)), () -> unusedReports.get(address));
            }
        }
        return checkWithReferences(rosterOf(tasks, List.of()), used -> {});
    }

    /** The whole definitions whose kinds show without checking them, in order of id. */
    public List<Ref> outline() {
        return catalog.files().stream()
                .flatMap(file -> plans.get(file).whole().stream())
                .map(Task::ref)
                .filter(ref -> ref.kind() != Kind.SCRIPT)
                .sorted(Comparator.comparing(Ref::id, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    /** A hash of all that a definition's model was made from. */
    public String fingerprint(Task task) {
        return Hashes.of(task + checks.fingerprint(task));
    }

    /** The definitions that one names. */
    public List<Ref> references(Task task) {
        return checks.get(task).required.stream().map(Task::ref).toList();
    }

    private Plan plan(ContentFile file, Diagnostics diagnostics) {
        Context context = content.context(diagnostics);
        Set<Task> whole = new LinkedHashSet<>();
        Set<Address> parts = new LinkedHashSet<>();
        for (Definition definition : catalog.open(file).definitions()) {
            // Looking an id up reports a second definition of it.
            List<Definition> sameId = catalog.find(definition.id());
            if (file.format() == Format.PICTURE
                    && sameId.stream()
                            .anyMatch(other -> other.file().format() != Format.PICTURE
                                    && context.kindOf(other).equals(Optional.of(Kind.SPRITE)))) {
                // The id means the sprite that the other file describes.
                continue;
            }
            Optional<Kind> kind = context.kindOf(definition)
                    .filter(found -> found != Kind.BEHAVIOUR && !Kinds.isFragment(definition, found, context));
            if (kind.isPresent()) {
                whole.add(new Task(Address.of(definition), kind.get()));
            } else if (!context.includes.isIncluded(definition)) {
                parts.add(Address.of(definition));
                if (context.kindOf(definition).isEmpty()) {
                    Kinds.offerKeys(definition, context);
                }
            }
        }
        catalog.open(file)
                .reportUnusedRows(row -> content.isIncluded(new Includes.Target(row.id(), true)), diagnostics);
        return new Plan(whole, parts);
    }

    private Roster rosterOfEveryFile() {
        List<Task> tasks = new ArrayList<>();
        List<Address> parts = new ArrayList<>();
        for (ContentFile file : catalog.files()) {
            content.includedBy(file);
            Plan plan = plans.get(file);
            tasks.addAll(plan.whole());
            parts.addAll(plan.parts());
        }
        return rosterOf(tasks, parts);
    }

    private Roster rosterOf(List<Task> tasks, List<Address> parts) {
        SortedMap<Ref, Task> byRef = new TreeMap<>(Ref.BY_ID);
        tasks.forEach(task -> byRef.putIfAbsent(task.ref(), task));
        return new Roster(
                new HashMap<>(byRef), byRef.values().stream().map(checks::at).toList(), parts);
    }

    private CheckedModels checkWithReferences(Roster roster, Consumer<Address> used) {
        Map<Ref, Task> tasks = new HashMap<>(roster.tasks());
        Deque<Supplier<Checked>> queue = new ArrayDeque<>(roster.checks());
        Consumer<Task> enqueue = task -> {
            if (tasks.putIfAbsent(task.ref(), task) == null) {
                queue.add(checks.at(task));
            }
        };
        List<Model> models = new ArrayList<>();
        while (!queue.isEmpty()) {
            Checked checked = queue.remove().get();
            checked.model.ifPresent(models::add);
            checked.required.forEach(enqueue);
            checked.used.forEach(used);
        }
        models.sort(Comparator.comparing(Model::ref, Ref.BY_ID));
        return new CheckedModels(models, tasks);
    }
}
