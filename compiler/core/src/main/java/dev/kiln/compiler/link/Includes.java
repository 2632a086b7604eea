package dev.kiln.compiler.link;

import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Diagnostics;
import dev.kiln.compiler.diagnostic.Hints;
import dev.kiln.compiler.query.Topic;
import dev.kiln.compiler.read.Json;
import dev.kiln.compiler.read.Limits;
import dev.kiln.compiler.read.table.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Expands {@code #include}: the included object's keys come first, and the including one's replace them whole. The cells
 * of spreadsheet rows go in last, path by path.
 */
public final class Includes {
    public static final String KEY = "#include";

    /** Includes can double a definition at each level, so what one may grow to is limited. */
    private static final int MAX_VALUES = 2_000_000;

    /** Every query has its own of these, and most expand one object or none. */
    private static final int FEW = 2;

    /** An expanded value, with how many values it holds and how deep they go. */
    private record Expanded(Json json, long size, int depth) {}

    /** What an include can name: a definition, or a spreadsheet row with no kind. */
    public record Target(String id, boolean isRow) {
        public static final Topic<Target> TOPIC = new Topic<>(
                "included",
                target -> (target.isRow ? "r" : "d") + target.id,
                text -> Optional.of(new Target(text.substring(1), text.startsWith("r"))));
    }

    /** An include, and the value that it names. */
    private record Link(Json.Text path, Json target) {}

    private final Catalog catalog;
    private final RowMerger rows;
    private final Diagnostics diagnostics;
    private final IdentityHashMap<Json, Expanded> done = new IdentityHashMap<>(FEW);
    private final Set<Json> open = Collections.newSetFromMap(new IdentityHashMap<>(FEW));
    private final Set<Json> incomplete = Collections.newSetFromMap(new IdentityHashMap<>(FEW));
    private final Set<Target> included = new HashSet<>();

    private final Predicate<Target> isIncludedElsewhere;

    /** The includes that are being followed, outermost first. */
    private final List<Link> chain = new ArrayList<>();

    /** How many includes are having their targets found, which may take other includes. */
    private int locating;

    /** Takes a test for what the rest of the content includes. */
    public Includes(
            Catalog catalog, Shorthands shorthands, Predicate<Target> isIncludedElsewhere, Diagnostics diagnostics) {
        rows = new RowMerger(shorthands, diagnostics);
        this.isIncludedElsewhere = isIncludedElsewhere;
        this.catalog = catalog;
        this.diagnostics = diagnostics;
    }

    /** An object with every include in it, at any depth, expanded. */
    public Json.Obj expand(Json.Obj object) {
        return (Json.Obj) expanded(object).json();
    }

    /** Whether something includes this definition, or a part of it. */
    public boolean isIncluded(Definition definition) {
        Target target = new Target(definition.id(), false);
        return included.contains(target) || isIncludedElsewhere.test(target);
    }

    /** What the objects expanded so far include. */
    public Set<Target> included() {
        return Collections.unmodifiableSet(included);
    }

    /** Whether an expanded object lacks keys only because an include failed, which has been reported. */
    public boolean isIncomplete(Json.Obj expanded) {
        return incomplete.contains(expanded);
    }

    private Expanded expanded(Json json) {
        if (!(json instanceof Json.Obj || json instanceof Json.Arr)) {
            return new Expanded(json, 1, 0);
        }
        Expanded result = done.get(json);
        if (result == null) {
            result = unchanged(json);
            if (result == null && open.size() < 3 * Limits.NESTING) {
                open.add(json);
                result = json instanceof Json.Obj object ? object(object) : list((Json.Arr) json);
                open.remove(json);
            }
            if (result == null || result.size() > MAX_VALUES || result.depth() > Limits.NESTING) {
                diagnostics.report(
                        Code.LIMIT,
                        json.span(),
                        "with its includes this is past the limit of 256 deep or 2,000,000 values");
                Json empty = json instanceof Json.Obj
                        ? new Json.Obj(Map.of(), json.span())
                        : new Json.Arr(List.of(), json.span());
                incomplete.add(empty);
                result = new Expanded(empty, 1, 0);
            }
            done.put(json, result);
            done.put(result.json(), result);
        }
        return result;
    }

    /** A value as it is, if expanding would only copy it. Most are so, and every check expands its own. */
    private static @Nullable Expanded unchanged(Json json) {
        if (json instanceof Json.Obj object
                && (object.byKey().containsKey(KEY) || object.byKey().containsKey("$schema") || Table.isRow(object))) {
            return null;
        }
        long size = 1;
        int depth = 0;
        for (Object part : json instanceof Json.Obj object ? object.members() : ((Json.Arr) json).items()) {
            Json child = part instanceof Json.Member member ? member.value() : (Json) part;
            if (!(child instanceof Json.Obj || child instanceof Json.Arr)) {
                size++;
                continue;
            }
            Expanded inner = unchanged(child);
            if (inner == null) {
                return null;
            }
            size += inner.size();
            depth = Math.max(depth, inner.depth());
        }
        return new Expanded(json, size, depth + 1);
    }

    private Expanded list(Json.Arr list) {
        List<Json> items = new ArrayList<>();
        for (Json item : list.items()) {
            items.add(expanded(item).json());
        }
        return measured(new Json.Arr(List.copyOf(items), list.span()), items);
    }

    private Expanded object(Json.Obj object) {
        if (!Table.isRow(object)) {
            return object(object, new ArrayList<>());
        }
        // These two decide what the other columns mean, so they go in first.
        Map<String, Json.Member> head = new LinkedHashMap<>(object.byKey());
        head.keySet().retainAll(Set.of(Table.KIND, KEY));
        List<Json.Member> cells = new ArrayList<>(object.members());
        cells.removeAll(head.values());
        return object(new Json.Obj(head, object.span()), cells);
    }

    /** @param cells those that go into it, to which the cells of the rows that it includes are added */
    private Expanded object(Json.Obj object, List<Json.Member> cells) {
        Map<String, Json.Member> members = new LinkedHashMap<>();
        Json paths = object.get(KEY);
        boolean whole = true;
        for (Json path :
                paths == null ? List.<Json>of() : paths instanceof Json.Arr list ? list.items() : List.of(paths)) {
            Optional<Json.Obj> row = rowAt(path);
            if (row.isPresent()) {
                cells.addAll(row.get().members());
                continue;
            }
            Json.Obj base = follow(path);
            whole &= base != null && !incomplete.contains(base);
            members.putAll(base == null ? Map.of() : base.byKey());
        }
        for (Json.Member member : object.members()) {
            members.put(
                    Json.Obj.fold(member.name()),
                    new Json.Member(member.key(), expanded(member.value()).json()));
        }
        members.remove(KEY);
        members.remove("$schema");
        Json.Obj merged = new Json.Obj(Collections.unmodifiableMap(members), object.span());
        if (!cells.isEmpty()) {
            cells.replaceAll(
                    cell -> new Json.Member(cell.key(), expanded(cell.value()).json()));
            merged = rows.merge(merged, object, cells);
        }
        if (!whole) {
            incomplete.add(merged);
        }
        List<Json> values = new ArrayList<>();
        merged.members().forEach(member -> values.add(member.value()));
        return measured(merged, values);
    }

    private Expanded measured(Json json, List<Json> children) {
        long size = 1;
        int depth = 0;
        for (Json child : children) {
            Expanded inner = expanded(child);
            size += inner.size();
            depth = Math.max(depth, inner.depth());
        }
        return new Expanded(json, size, depth + 1);
    }

    /**
     * The cells of the row without a kind that an include names. A definition may share the id of its own row, as when
     * {@code cards.json} takes its numbers from {@code cards.csv}.
     */
    private Optional<Json.Obj> rowAt(Json path) {
        if (!(path instanceof Json.Text text)) {
            return Optional.empty();
        }
        String id = Catalog.absolute(text.value(), text.span());
        Optional<Definition> row = catalog.part(id, diagnostics);
        row.ifPresent(found -> diagnostics.index().useId(text.span(), id, ""));
        row.ifPresent(found -> included.add(new Target(found.id(), true)));
        for (Definition other : row.isPresent() ? catalog.find(id) : List.<Definition>of()) {
            if (other.json() != null && !open.contains(other.json())) {
                diagnostics.conflict(
                        Code.DUPLICATE_ID,
                        path.span(),
                        Hints.quote(text.value()) + " names both a row and a definition; rename one of their files",
                        other.span());
            }
        }
        return row.map(Definition::json);
    }

    private Json.@Nullable Obj follow(Json path) {
        if (!(path instanceof Json.Text text)) {
            diagnostics.report(
                    Code.WRONG_TYPE,
                    path.span(),
                    "`#include` takes an id or a list of ids, but this is " + path.describe());
            return null;
        }
        diagnostics.index().useId(text.span(), Catalog.absolute(text.value(), text.span()), "");
        String id = Catalog.fold(Catalog.absolute(text.value(), text.span()));
        if (chain.size() + locating >= Limits.NESTING) {
            catalog.find(id).forEach(definition -> included.add(new Target(definition.id(), false)));
            diagnostics.reportOnceInFile(
                    Code.LIMIT, path.span(), "this chain of includes is past the limit of 256", "");
            return null;
        }
        locating++;
        Json target = locate(id);
        locating--;
        Json.Obj base = null;
        if (target instanceof Json.Obj object && !open.contains(object)) {
            chain.add(new Link(text, object));
            base = expand(object);
            chain.remove(chain.size() - 1);
        }
        if (target == null) {
            catalog.reportUnknown(Code.UNKNOWN_ID, text.value(), text.span(), "definition", diagnostics);
        } else if (!(target instanceof Json.Obj)) {
            diagnostics.report(
                    Code.WRONG_TYPE,
                    path.span(),
                    "only an object can be included, but this names " + target.describe());
        } else if (base == null) {
            reportCycle(new Link(text, target));
        }
        return base;
    }

    /** Reports the link that leads to the cycle's first object, so that it is one mistake wherever the cycle is entered. */
    private void reportCycle(Link closing) {
        List<Link> cycle = new ArrayList<>(List.of(closing));
        for (int i = chain.size() - 1; i >= 0 && !holds(chain.get(i).target(), closing.target()); i--) {
            cycle.add(chain.get(i));
        }
        Link link = Collections.min(
                cycle,
                Comparator.comparing(
                                (Link each) -> each.target().span().source().path())
                        .thenComparingInt(each -> each.target().span().start()));
        diagnostics.conflict(
                Code.CYCLE,
                link.path().span(),
                Hints.quote(link.path().value()) + " ends up including itself",
                link.target().span());
    }

    @SuppressWarnings("ReferenceEquality")
    private static boolean holds(Json json, Json part) {
        return json == part
                || (json instanceof Json.Obj object
                        && object.members().stream().anyMatch(member -> holds(member.value(), part)))
                || (json instanceof Json.Arr list && list.items().stream().anyMatch(item -> holds(item, part)));
    }

    /** Finds a definition, or a value inside one such as {@code ring.bullet.keyframes[0]}. */
    private @Nullable Json locate(String path) {
        for (int end = path.length();
                end > 0;
                end = Math.max(path.lastIndexOf('.', end - 1), path.lastIndexOf('[', end - 1))) {
            for (Definition definition : catalog.find(path.substring(0, end))) {
                if (definition.json() != null) {
                    included.add(new Target(definition.id(), false));
                    return descend(definition.json(), path.substring(end));
                }
            }
        }
        return null;
    }

    private @Nullable Json descend(Json json, String rest) {
        if (rest.isEmpty()) {
            return json;
        }
        if (json instanceof Json.Arr list && rest.matches("(?s)\\[\\d{1,9}].*")) {
            int index = Integer.parseInt(rest.substring(1, rest.indexOf(']')));
            return index < list.items().size()
                    ? descend(list.items().get(index), rest.substring(rest.indexOf(']') + 1))
                    : null;
        }
        if (!(json instanceof Json.Obj object) || !rest.startsWith(".")) {
            return null;
        }
        // Keys may hold dots, so the longest that fits is tried first; and what the object itself includes, last.
        for (int end = rest.length();
                end > 0;
                end = Math.max(rest.lastIndexOf('.', end - 1), rest.lastIndexOf('[', end - 1))) {
            Json value = object.get(rest.substring(1, end));
            if (value != null) {
                return descend(value, rest.substring(end));
            }
        }
        return (object.has(KEY) || Table.isRow(object)) && !open.contains(object)
                ? descend(expand(object), rest)
                : null;
    }
}
