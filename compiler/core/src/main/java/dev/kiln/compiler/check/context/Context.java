package dev.kiln.compiler.check.context;

import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Diagnostic;
import dev.kiln.compiler.diagnostic.Diagnostics;
import dev.kiln.compiler.diagnostic.Hints;
import dev.kiln.compiler.diagnostic.Span;
import dev.kiln.compiler.diagnostic.Symbol;
import dev.kiln.compiler.link.Address;
import dev.kiln.compiler.link.Catalog;
import dev.kiln.compiler.link.Definition;
import dev.kiln.compiler.link.Includes;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Kind;
import dev.kiln.compiler.model.Ref;
import dev.kiln.compiler.read.ContentFile;
import dev.kiln.compiler.read.Json;
import dev.kiln.compiler.read.table.CellValues;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * What the checkers of one definition share: the way to the other definitions, and where mistakes go.
 *
 * <p>A check is remembered until something that it read changes, so it must read content only through its context and through
 * {@link ContentFile}s, and keep nothing in static fields. Several definitions are checked at once, each with its own context.
 */
public final class Context {
    public final Catalog catalog;
    public final Includes includes;
    public final Diagnostics diagnostics;
    private final Content content;
    private final Map<Class<?>, Object> shared = new HashMap<>();
    private final Set<Task> required = new LinkedHashSet<>();
    private final Set<Address> used = new LinkedHashSet<>();

    Context(Content content, Diagnostics diagnostics) {
        this.content = content;
        this.catalog = content.catalog;
        this.diagnostics = diagnostics;
        includes = new Includes(catalog, new CardColumns(), content::isIncluded, diagnostics);
    }

    /** The one object of a class that the checkers of this definition share, made on first use. */
    public <T> T shared(Class<T> type, Function<Context, T> factory) {
        if (!shared.containsKey(type)) {
            shared.put(type, factory.apply(this));
        }
        return type.cast(shared.get(type));
    }

    /**
     * The immutable result of some work that is the same for every definition, and so is done once for each key, in a context
     * of its own. The work must capture nothing but the key, require nothing, and not ask for its own result.
     */
    public <T> T once(Class<T> type, Object key, Function<Context, T> work) {
        return content.once(type, key, work);
    }

    /** The result of one of the summaries that the content was given, for a key. */
    public <T> T summarised(Summary<T> summary, String key) {
        return content.summarised(summary, key);
    }

    /** Another context, whose reports go nowhere. What an index is offered must use one, since it runs after the check. */
    public Context scratch() {
        return content.context(new Diagnostics());
    }

    /** A JSON definition's object, with its includes expanded. */
    public Json.Obj body(Definition definition) {
        return includes.expand(Objects.requireNonNull(definition.json()));
    }

    /** Empty if only its use can tell. */
    public Optional<Kind> kindOf(Definition definition) {
        return content.kindOf(definition);
    }

    /**
     * The definition of a kind that a reference names; or empty, with a diagnostic. It is not queued for checking, and this
     * check is done again after any edit to its file.
     */
    public Optional<Definition> find(String reference, Span span, Kind kind) {
        return locate(reference, span, kind).flatMap(catalog::at);
    }

    /** Like {@link #find}, and queues the definition. This check depends only on its id and its kind. */
    public Optional<Ref> resolve(String reference, Span span, Kind kind) {
        return locate(reference, span, kind).map(address -> require(address, kind));
    }

    /** Like {@link #resolve}, for the first of some kinds that the definition is known to be, or else for the first of all. */
    public Optional<Ref> resolveOneOf(String reference, Span span, List<Kind> kinds) {
        Kind kind = content.candidates(Catalog.absolute(reference, span)).stream()
                .flatMap(candidate -> candidate.kind().stream())
                .filter(kinds::contains)
                .findFirst()
                .orElse(kinds.get(0));
        return resolve(reference, span, kind);
    }

    /** Queues a definition for checking, once. */
    public Ref require(Definition definition, Kind kind) {
        return require(Address.of(definition), kind);
    }

    /** What this check has queued. */
    public List<Task> required() {
        return List.copyOf(required);
    }

    /** The definitions that this check has named, whether or not it queued them. */
    public List<Address> used() {
        return List.copyOf(used);
    }

    public Ref require(Address address, Kind kind) {
        Task task = new Task(address, kind);
        used.add(address);
        required.add(task);
        return task.ref();
    }

    private Optional<Address> locate(String reference, Span span, Kind kind) {
        diagnostics.index().useId(span, Catalog.absolute(reference, span), kind.toString());
        List<Content.Candidate> named = content.candidates(Catalog.absolute(reference, span));
        Optional<Address> found = named.stream()
                .filter(candidate -> candidate.canServe(kind))
                .map(Content.Candidate::address)
                .findFirst();
        found.ifPresent(used::add);
        if (named.isEmpty()) {
            catalog.reportUnknown(Code.UNKNOWN_ID, reference, span, kind.toString(), diagnostics);
        } else if (found.isEmpty()) {
            diagnostics.report(
                    Code.WRONG_KIND,
                    span,
                    Hints.withArticle(kind) + " is needed here, but " + Hints.quote(reference) + " is "
                            + named.get(0).kind().map(Hints::withArticle).orElse("not one"));
        }
        return found;
    }

    /** Reports a mistake in a value, and returns what stands in for it. */
    public Expr refuse(Code code, Span span, String message, String help) {
        diagnostics.report(code, span, message, help);
        return Expr.INVALID;
    }

    /** A value as an object; or empty, with a diagnostic that calls it {@code what}. */
    public Optional<Json.Obj> object(Json json, String what) {
        return expect(json, Json.Obj.class, what + " is an object in braces");
    }

    public Optional<Json.Text> text(Json json, String what) {
        return expect(json, Json.Text.class, what + " is text in quotes");
    }

    /** The items of a list; or none, with a diagnostic. */
    public List<Json> items(Json json, String what) {
        return CellValues.items(json)
                .or(() -> expect(json, Json.Arr.class, what + " is a list in square brackets")
                        .map(Json.Arr::items))
                .orElse(List.of());
    }

    /** The value of a key that must be there; or empty, with a diagnostic that calls the object {@code what}. */
    public Optional<Json> member(Json.Obj object, String key, String what) {
        if (!object.has(key)) {
            reportMissing(object, key, what, "");
        }
        return Optional.ofNullable(object.get(key));
    }

    /** Reports a key that an object lacks, unless that follows from a mistake that is reported anyway. */
    public void reportMissing(Json.Obj object, String key, String what, String help) {
        if (!includes.isIncomplete(object)) {
            diagnostics.addUnlessExplained(
                    new Diagnostic(
                            Code.MISSING_PROPERTY, object.span(), what + " needs " + Hints.quote(key), help, null),
                    object.members().stream()
                            .filter(member ->
                                    Hints.nearest(member.name(), List.of(key)).isPresent())
                            .map(member -> member.key().span())
                            .toList());
        }
    }

    /** Tells the index which keys an object may have. */
    public void offerKeys(Json.Obj object, Supplier<Stream<Symbol>> keys) {
        if (diagnostics.index().isKept()) {
            object.members()
                    .forEach(member -> diagnostics.index().offer(member.key().span(), keys));
        }
    }

    /** Reports each key of an object that is not one of these. */
    public void allowOnly(Json.Obj object, Collection<String> keys, String what) {
        offerKeys(object, () -> keys.stream().map(key -> Symbol.of(Symbol.Role.KEY, key, "", "")));
        for (Json.Member member : object.members()) {
            if (keys.stream().noneMatch(member.name()::equalsIgnoreCase)) {
                diagnostics.report(
                        Code.UNKNOWN_PROPERTY,
                        member.key().span(),
                        what + " has no " + Hints.quote(member.name()),
                        Hints.suggest(member.name(), keys));
            }
        }
    }

    private <T extends Json> Optional<T> expect(Json json, Class<T> shape, String rule) {
        if (!shape.isInstance(json)) {
            diagnostics.report(Code.WRONG_TYPE, json.span(), rule + ", but this is " + json.describe());
        }
        return Optional.of(json).filter(shape::isInstance).map(shape::cast);
    }
}
