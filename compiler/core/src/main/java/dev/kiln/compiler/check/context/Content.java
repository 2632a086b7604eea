package dev.kiln.compiler.check.context;

import dev.kiln.compiler.diagnostic.Diagnostics;
import dev.kiln.compiler.link.Address;
import dev.kiln.compiler.link.Catalog;
import dev.kiln.compiler.link.Definition;
import dev.kiln.compiler.link.Includes;
import dev.kiln.compiler.model.Kind;
import dev.kiln.compiler.query.Database;
import dev.kiln.compiler.query.Query;
import dev.kiln.compiler.query.Topic;
import dev.kiln.compiler.read.ContentFile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What the checker of one definition can learn of the others. Each answer is a query, and is small, so that an edit to a
 * definition seldom has those that name it checked again.
 */
public final class Content {
    /** How much of the content a check may read to learn whether a definition is included. */
    public enum Reach {
        EVERY_FILE,
        WHAT_IS_NAMED
    }

    /** What an id names: where it is, and its kind unless only its use can tell. */
    public record Candidate(Address address, Optional<Kind> kind, boolean isJson) {
        /** Whether a reference that wants a kind can name it. */
        public boolean canServe(Kind wanted) {
            return Kinds.canServe(kind, isJson, wanted);
        }
    }

    /** Some work that all checkers share. It is known by its class and its key. */
    private record Shared(Class<?> type, Object key, Function<Context, ?> work) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Shared shared && type == shared.type && key.equals(shared.key);
        }

        @Override
        public int hashCode() {
            return Objects.hash(type, key);
        }
    }

    public final Catalog catalog;
    private final Reach reach;
    private final Query<ContentFile, Set<Includes.Target>> includedByFile;
    private final Query<Boolean, Set<Includes.Target>> includedByAny;
    private final Query<Includes.Target, Boolean> included;
    private final Query<Address, Optional<Kind>> kinds;
    private final Query<String, List<Candidate>> candidates;
    private final Query<Shared, Object> shared;
    private final IdentityHashMap<Summary<?>, Query<String, ?>> summaries = new IdentityHashMap<>();

    /** Takes all the summaries that its checks may ask for. */
    public Content(Database database, Catalog catalog, List<Summary<?>> summaries, Reach reach) {
        this(database, catalog, summaries, reach, null);
    }

    /** Content of which it is known already what the files include. */
    public Content(
            Database database, Catalog catalog, List<Summary<?>> summaries, Predicate<Includes.Target> included) {
        this(database, catalog, summaries, Reach.EVERY_FILE, included);
    }

    private Content(
            Database database,
            Catalog catalog,
            List<Summary<?>> offered,
            Reach reach,
            @Nullable Predicate<Includes.Target> known) {
        this.catalog = catalog;
        this.reach = reach;
        includedByFile = database.query(this::expand);
        includedByAny = database.<Boolean, Set<Includes.Target>>query((all, diagnostics) -> gatherIncluded())
                .withoutReports();
        included = database.summary(
                Includes.Target.TOPIC,
                (target, diagnostics) -> known != null
                        ? known.test(target)
                        : includedByAny.get(true).contains(target));
        kinds = database.summary(
                catalog.addressTopic.named("kind"),
                (address, diagnostics) ->
                        catalog.at(address).flatMap(definition -> Kinds.of(definition, context(diagnostics))));
        candidates = database.summary(
                Topic.ofText("candidates"),
                (id, diagnostics) ->
                        catalog.find(id).stream().map(this::candidate).toList(),
                this::describe);
        shared = database.query((key, diagnostics) -> key.work().apply(context(diagnostics)));
        for (Summary<?> summary : offered) {
            summaries.put(
                    summary,
                    database.summary(
                            Topic.ofText(summary.type().getName()),
                            (key, diagnostics) -> summary.work().apply(key, context(diagnostics))));
        }
    }

    /** A context for one check. */
    public Context context(Diagnostics diagnostics) {
        return new Context(this, diagnostics);
    }

    /** What a file's definitions include. */
    public Set<Includes.Target> includedBy(ContentFile file) {
        return includedByFile.get(file);
    }

    public boolean isIncluded(Includes.Target target) {
        return reach == Reach.EVERY_FILE && included.get(target);
    }

    Optional<Kind> kindOf(Definition definition) {
        return kinds.get(Address.of(definition));
    }

    List<Candidate> candidates(String id) {
        return candidates.get(Catalog.fold(id));
    }

    <T> T once(Class<T> type, Object key, Function<Context, T> work) {
        return type.cast(shared.get(new Shared(type, key, work)));
    }

    <T> T summarised(Summary<T> summary, String key) {
        return summary.type()
                .cast(Objects.requireNonNull(summaries.get(summary)).get(key));
    }

    public Candidate candidate(Definition definition) {
        return new Candidate(Address.of(definition), kindOf(definition), definition.json() != null);
    }

    private List<String> describe(List<Candidate> named) {
        List<String> lines = new ArrayList<>();
        for (Candidate candidate : named) {
            lines.add(catalog.addressTopic.spell().apply(candidate.address()));
            lines.add(candidate.kind().map(Kind::name).orElse(""));
            lines.add(Boolean.toString(candidate.isJson()));
        }
        return lines;
    }

    private Set<Includes.Target> expand(ContentFile file, Diagnostics diagnostics) {
        Includes includes = new Includes(catalog, new CardColumns(), target -> false, diagnostics);
        for (Definition definition : catalog.open(file).definitions()) {
            if (definition.json() != null) {
                includes.expand(definition.json());
            }
        }
        return Set.copyOf(includes.included());
    }

    private Set<Includes.Target> gatherIncluded() {
        Set<Includes.Target> all = new HashSet<>();
        catalog.files().forEach(file -> all.addAll(includedBy(file)));
        return all;
    }
}
