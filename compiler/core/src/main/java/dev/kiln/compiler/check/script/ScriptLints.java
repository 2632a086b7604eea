package dev.kiln.compiler.check.script;

import dev.kiln.compiler.check.context.Context;
import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Diagnostics;
import dev.kiln.compiler.diagnostic.Hints;
import dev.kiln.compiler.diagnostic.Span;
import dev.kiln.compiler.fold.ConstantFolder;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Kind;
import dev.kiln.compiler.model.Operator;
import dev.kiln.compiler.model.Ref;
import dev.kiln.compiler.model.Type;
import dev.kiln.compiler.read.FontReader;
import dev.kiln.compiler.read.Format;
import dev.kiln.compiler.read.Json;
import dev.kiln.compiler.read.Limits;
import dev.kiln.compiler.read.Parsing;
import dev.kiln.compiler.read.Snippet;
import dev.kiln.compiler.vocabulary.Signature;
import dev.kiln.compiler.vocabulary.Vocabulary;
import dev.kiln.grammar.ScriptParser;
import dev.kiln.runtime.draw.Font;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.antlr.v4.runtime.tree.ParseTree;

/** Warns of calls and texts that compile, but cannot be what their author meant. */
final class ScriptLints {
    private static final Set<String> TAKE_RADIANS = Set.of("sin", "cos", "fastSin");
    private static final Type FONT = new Type.Id(Kind.FONT);

    private final Context context;
    private final Map<Ref, IntPredicate> glyphs = new HashMap<>();

    private ScriptLints(Context context) {
        this.context = context;
    }

    static void ofCall(Signature signature, Map<String, Expr> arguments, Span span, Scope scope) {
        if (signature.receiver() == Type.VOID
                && TAKE_RADIANS.contains(signature.name())
                && arguments.values().stream().map(ConstantFolder::fold).anyMatch(ScriptLints::isDegrees)) {
            scope.diagnostics()
                    .report(
                            Code.SUSPICIOUS,
                            span,
                            Hints.quote(signature.name()) + " takes radians, but this looks like degrees",
                            "multiply the angle by `PI / 180`");
        }
        if (signature.name().contains("Tag") || signature.name().equals("DestroyBullets")) {
            TagLint.ofCall(arguments, span, scope.context());
        }
        Expr message = arguments.getOrDefault("message", arguments.get("text"));
        if (message == null) {
            return;
        }
        signature.takes().stream()
                .filter(parameter -> parameter.type().equals(FONT))
                .forEach(font -> scope.context()
                        .shared(ScriptLints.class, ScriptLints::new)
                        .missingGlyphs(
                                message, arguments.getOrDefault(font.name(), Expr.of(Ref.standIn(Kind.FONT))), span));
    }

    /** Whether a value is one of the world's angles, a sum with one in it, or a round number of degrees. */
    private static boolean isDegrees(Expr value) {
        if (value instanceof Expr.Literal literal && literal.value() instanceof Float number) {
            return Math.abs(number) >= 30 && number % 15 == 0;
        }
        return isAngle(value);
    }

    private static boolean isAngle(Expr value) {
        if (value instanceof Expr.Call call) {
            String method = call.builtin().methods().get(0).getName();
            return method.equals("angle") || method.endsWith("Angle");
        }
        boolean sums = value instanceof Expr.Unary
                || (value instanceof Expr.Binary binary && binary.operator().precedence() == Operator.ADD.precedence());
        return sums && value.operands().stream().anyMatch(ScriptLints::isAngle);
    }

    private void missingGlyphs(Expr message, Expr font, Span span) {
        if (!(font instanceof Expr.Literal literal && literal.value() instanceof Ref ref)) {
            return;
        }
        List<String> missing = shownTexts(message)
                .flatMapToInt(String::codePoints)
                .filter(point -> !Character.isWhitespace(point))
                .filter(glyphs.computeIfAbsent(ref, this::glyphsOf).negate())
                .distinct()
                .limit(8)
                .mapToObj(Character::toString)
                .toList();
        if (!missing.isEmpty()) {
            context.diagnostics.report(
                    Code.SUSPICIOUS,
                    span,
                    (ref.isStandIn() ? "the built-in font" : "the font " + Hints.quote(ref.id())) + " cannot draw "
                            + Hints.list(missing),
                    "give a `font` that has these characters");
        }
    }

    /** The quoted texts that a value may show, without those that it only compares or looks things up by. */
    private static Stream<String> shownTexts(Expr value) {
        if (value instanceof Expr.Literal literal && literal.value() instanceof String text) {
            return Stream.of(text);
        }
        boolean passesOn =
                value instanceof Expr.Template || value instanceof Expr.Conditional || value instanceof Expr.Let;
        return passesOn ? value.operands().stream().flatMap(ScriptLints::shownTexts) : Stream.empty();
    }

    private IntPredicate glyphsOf(Ref font) {
        if (font.isStandIn()) {
            return point -> Optional.ofNullable(Font.builtIn().glyph(point))
                    .filter(glyph -> glyph.codePoint() == point)
                    .isPresent();
        }
        // The font's own check reports its mistakes.
        Set<String> ids = context.catalog.find(font.id()).stream()
                .flatMap(definition -> Optional.ofNullable(definition.xml())
                        .map(FontReader::lines)
                        .or(() -> definition.file().format() == Format.FONT
                                ? FontReader.read(definition.file(), new Diagnostics())
                                : Optional.empty())
                        .stream())
                .flatMap(List::stream)
                .filter(line -> line.tag().equals("char"))
                .flatMap(line -> Stream.ofNullable(line.values().get("id")))
                .map(FontReader.Value::text)
                .collect(Collectors.toSet());
        return point -> ids.isEmpty() || ids.contains(Integer.toString(point));
    }

    /** Warns of a JSON string that is taken as it stands, but is a script in all but its {@code ${}}. */
    static void ofText(Json.Text text, Scope scope) {
        String value = text.value().strip();
        if (value.contains("${") || value.length() > Limits.KEY_LENGTH) {
            return;
        }
        Parsing.script(Snippet.of(text), new Diagnostics())
                .filter(tree -> looksLikeScript(tree, scope) && namesAll(tree, scope))
                .ifPresent(tree -> scope.diagnostics()
                        .report(
                                Code.SUSPICIOUS,
                                text.span(),
                                "this is taken as text, just as it is written, but it looks like a script",
                                "for its value, write " + Hints.quote("${" + value + "}")));
    }

    /** Whether it has something that prose has not: a name that is no word, a call, an item, a member or a choice. */
    private static boolean looksLikeScript(ParseTree tree, Scope scope) {
        if (tree instanceof ScriptParser.NameContext name) {
            String word = name.NAME().getText();
            return name.arguments() != null
                    ? name.arguments().getStart().getStartIndex()
                            == name.getStart().getStopIndex() + 1
                    : word.matches(".*(\\p{Ll}\\p{Lu}|_).*")
                            || scope.find(word)
                                    .filter(variable -> variable.type() == Type.STRING
                                            && variable.name().equals(word))
                                    .isPresent();
        }
        if (tree instanceof ScriptParser.BinaryContext binary) {
            return binary.expression().stream()
                    .anyMatch(side -> side.getStart().getType() == ScriptParser.TEXT || looksLikeScript(side, scope));
        }
        return tree instanceof ScriptParser.ElementContext
                || tree instanceof ScriptParser.MemberContext
                || tree instanceof ScriptParser.ConditionalContext;
    }

    /** Whether every name that stands alone in it is known. */
    private static boolean namesAll(ParseTree tree, Scope scope) {
        if (tree instanceof ScriptParser.NameContext use) {
            String name = use.NAME().getText();
            boolean known = scope.find(name).isPresent()
                    || ScriptNames.of(scope.context()).find(name).isPresent()
                    || Vocabulary.all().stream()
                            .anyMatch(signature -> signature.bareNames().contains(name))
                    || HostNames.of(scope.context()).names().anyMatch(name::equals);
            if (!known) {
                return false;
            }
        }
        return IntStream.range(0, tree.getChildCount()).allMatch(i -> namesAll(tree.getChild(i), scope));
    }
}
