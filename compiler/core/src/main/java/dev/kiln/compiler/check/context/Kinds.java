package dev.kiln.compiler.check.context;

import dev.kiln.compiler.describe.Symbols;
import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Hints;
import dev.kiln.compiler.diagnostic.Symbol;
import dev.kiln.compiler.link.Definition;
import dev.kiln.compiler.link.Includes;
import dev.kiln.compiler.model.Kind;
import dev.kiln.compiler.model.Property;
import dev.kiln.compiler.read.FontReader;
import dev.kiln.compiler.read.Json;
import dev.kiln.compiler.vocabulary.BulletMlProperties;
import dev.kiln.compiler.vocabulary.BulletProperties;
import dev.kiln.compiler.vocabulary.Definitions;
import dev.kiln.compiler.vocabulary.KeyframeProperties;
import dev.kiln.compiler.vocabulary.PatternProperties;
import dev.kiln.compiler.vocabulary.PropertyTable;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Tells what a definition is, from its format, its {@code kind} or its keys. */
public final class Kinds {
    private static final String KEY = Definitions.KIND;
    private static final List<Kind> NAMED =
            Definitions.ALL.stream().map(Definitions.Entry::kind).toList();
    private static final List<PropertyTable> TABLES =
            List.of(PatternProperties.TABLE, BulletProperties.TABLE, KeyframeProperties.TABLE);

    /** What tells a string of statements from a name or a number. */
    private static final String STATEMENTS = "(?s).*([(=;]|\\+\\+|--).*|goto .*|yield|return";

    private Kinds() {}

    /** Whether a definition is a BulletML file, or JSON that names one. */
    public static boolean isBulletMl(Definition definition, Context context) {
        return isBulletMlFile(definition)
                || (definition.json() != null && context.body(definition).has(BulletMlProperties.FILE.name()));
    }

    public static boolean isBulletMlFile(Definition definition) {
        return definition.xml() != null && definition.xml().name().equals("bulletml");
    }

    /** Whether a key can belong to a definition, rather than name one. */
    public static boolean isProperty(String key) {
        return Stream.of(KEY, Includes.KEY, "actions", BulletMlProperties.FILE.name())
                        .anyMatch(key::equalsIgnoreCase)
                || TABLES.stream().anyMatch(table -> table.find(key).isPresent());
    }

    static Optional<Kind> of(Definition definition, Context context) {
        if (definition.sheetEntry() != null) {
            return Optional.of(Kind.SPRITE);
        }
        if (isBulletMl(definition, context)) {
            return Optional.of(Kind.PATTERN);
        }
        return switch (definition.file().format()) {
            case JSON, TABLE -> ofJson(context.body(definition), context).or(() -> ofHandlers(definition, context));
            case PICTURE, ATLAS -> Optional.of(Kind.SPRITE);
            case XML ->
                switch (Objects.requireNonNull(definition.xml()).name()) {
                    case "sprite", "object" -> Optional.of(Kind.SPRITE);
                    case "game" -> Optional.of(Kind.GAME);
                    case FontReader.XML_ROOT -> Optional.of(Kind.FONT);
                    default -> Optional.empty();
                };
            case SOUND, FOREIGN_SOUND -> Optional.of(Kind.SOUND);
            case FONT -> Optional.of(Kind.FONT);
            case SCRIPT -> Optional.of(Kind.SCRIPT);
        };
    }

    /** Whether a reference that wants a kind can name this definition. */
    public static boolean canServe(Definition definition, Kind kind, Context context) {
        return canServe(context.kindOf(definition), definition.json() != null, kind);
    }

    static boolean canServe(Optional<Kind> known, boolean isJson, Kind kind) {
        if (kind == Kind.LOOK) {
            return canServe(known, isJson, Kind.BULLET);
        }
        return known.map(kind::equals).orElse(isJson && NAMED.contains(kind));
    }

    /** Whether it is only part of a definition, which others complete by including it. */
    public static boolean isFragment(Definition definition, Kind kind, Context context) {
        return kind == Kind.BULLET
                && context.includes.isIncluded(definition)
                && !context.body(definition).has(BulletProperties.KEYFRAMES.name());
    }

    /** Tells the index which keys could make a definition of no kind into something. */
    public static void offerKeys(Definition definition, Context context) {
        if (definition.json() != null) {
            context.offerKeys(
                    definition.json(),
                    () -> Stream.concat(
                            Stream.of(Symbol.of(
                                    Symbol.Role.KEY, KEY, "", "What it is. A pattern and a bullet need not say.")),
                            Stream.of(PatternProperties.TABLE, BulletProperties.TABLE)
                                    .flatMap(Symbols::keys)));
        }
    }

    /** Reports a definition that nothing names, and that is nothing by itself. */
    public static void reportUnused(Definition definition, Context context) {
        if (context.kindOf(definition).isPresent()) {
            context.diagnostics.report(
                    Code.NO_EFFECT, definition.span(), "nothing runs this behaviour, so it is not checked");
        } else if (!context.includes.isIncomplete(context.body(definition))
                && !context.body(definition).has(KEY)) {
            String help = context.body(definition).members().stream()
                    .filter(member -> !isProperty(member.name()))
                    .flatMap(member -> Hints.nearest(
                            member.name(),
                            TABLES.stream()
                                    .flatMap(table -> table.all().stream())
                                    .map(Property::name)
                                    .toList())
                            .stream())
                    .findFirst()
                    .map(name -> "did you mean " + Hints.quote(name) + "?")
                    .orElse(
                            "a bullet has `keyframes`, a pattern has `bullets`, and a part of one must be included somewhere");
            context.diagnostics.report(
                    Code.UNKNOWN_KIND,
                    definition.span(),
                    "it is not clear what " + Hints.quote(definition.id()) + " is",
                    help);
        }
    }

    private static Optional<Kind> ofJson(Json.Obj body, Context context) {
        Json named = body.get(KEY);
        if (named != null) {
            return context.text(named, "`kind`").flatMap(text -> named(text, context));
        }
        if (body.has("actions") || body.has("parameters")) {
            return Optional.of(Kind.SUBROUTINE);
        }

        if (body.has(BulletProperties.KEYFRAMES.name())) {
            return Optional.of(Kind.BULLET);
        }
        if (body.has(PatternProperties.BULLETS.name())) {
            return Optional.of(Kind.PATTERN);
        }
        long pattern = known(body, PatternProperties.TABLE);
        long bullet = known(body, BulletProperties.TABLE);
        if (pattern != bullet && Math.max(pattern, bullet) > known(body, KeyframeProperties.TABLE)) {
            return Optional.of(pattern > bullet ? Kind.PATTERN : Kind.BULLET);
        }
        boolean states = pattern + bullet == 0
                && !body.members().isEmpty()
                && body.members().stream()
                        .allMatch(member -> member.value() instanceof Json.Arr list
                                ? list.items().stream().allMatch(Kinds::isAction)
                                : isAction(member.value())
                                        && member.value() instanceof Json.Text
                                        && KeyframeProperties.TABLE
                                                .find(member.name())
                                                .isEmpty());
        return states ? Optional.of(Kind.BEHAVIOUR) : Optional.empty();
    }

    /** Patterns and bullets share some handlers. One that is whole with nothing else is a pattern, as it has no keyframes. */
    private static Optional<Kind> ofHandlers(Definition definition, Context context) {
        Json.Obj body = context.body(definition);
        boolean acts = body.members().stream()
                .flatMap(member -> PatternProperties.TABLE.find(member.name()).stream())
                .anyMatch(property -> property.mode() == Property.Mode.HANDLER);
        return Optional.of(Kind.PATTERN)
                .filter(kind -> acts && !body.has(KEY) && !context.includes.isIncluded(definition));
    }

    private static boolean isAction(Json json) {
        return (json instanceof Json.Obj object && object.has("action"))
                || (json instanceof Json.Text text && text.value().matches(STATEMENTS));
    }

    private static Optional<Kind> named(Json.Text name, Context context) {
        context.diagnostics.index().offer(name.span(), Symbols::kinds);
        Optional<Kind> kind = NAMED.stream()
                .filter(each -> each.toString().equalsIgnoreCase(name.value()))
                .findFirst();
        if (kind.isEmpty()) {
            context.diagnostics.report(
                    Code.UNKNOWN_KIND,
                    name.span(),
                    "there is no kind " + Hints.quote(name.value()),
                    Hints.suggest(
                            name.value(), NAMED.stream().map(Kind::toString).toList()));
        }
        return kind;
    }

    private static long known(Json.Obj body, PropertyTable table) {
        return body.members().stream()
                .filter(member -> table.find(member.name()).isPresent())
                .count();
    }
}
