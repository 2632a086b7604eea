package dev.kiln.compiler.check.script;

import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Span;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Operator;
import dev.kiln.compiler.model.Type;
import dev.kiln.compiler.read.Parsing;
import dev.kiln.compiler.read.Snippet;
import dev.kiln.compiler.vocabulary.CallSite;
import dev.kiln.compiler.vocabulary.HeapAccess;
import dev.kiln.compiler.vocabulary.ListMembers;
import dev.kiln.compiler.vocabulary.TextConversions;
import dev.kiln.compiler.vocabulary.Types;
import dev.kiln.grammar.ScriptBaseVisitor;
import dev.kiln.grammar.ScriptParser;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;

/** Turns a script's parse tree into a typed expression. */
public final class ScriptChecker extends ScriptBaseVisitor<Expr> {
    private final Snippet snippet;
    private final Scope scope;

    /** Whether quoted text is a template, as it is in statements. */
    private final boolean templates;

    ScriptChecker(Snippet snippet, Scope scope, boolean templates) {
        this.snippet = snippet;
        this.scope = scope;
        this.templates = templates;
    }

    /** A script as a type, or as its own if that is INVALID. The result is not yet folded. */
    public static Expr check(Snippet snippet, Type type, Scope scope) {
        ScriptChecker checker = new ScriptChecker(snippet, scope, false);
        return Parsing.script(snippet, scope.diagnostics())
                .map(tree -> Conversions.convert(checker.value(tree), type, checker.span(tree), scope))
                .orElse(Expr.INVALID);
    }

    /** A part of the snippet as a type, or as its own if that is INVALID. */
    Expr folded(ScriptParser.ExpressionContext tree, Type type) {
        return ValueChecker.finish(Conversions.convert(value(tree), type, span(tree), scope), span(tree), scope);
    }

    /** Any value as text, folded. */
    Expr text(ScriptParser.ExpressionContext tree) {
        return ValueChecker.finish(TextConversions.of(value(tree), scope.site(span(tree))), span(tree), scope);
    }

    /** What a statement evaluates, folded. It need not give a value. */
    Expr effect(ScriptParser.ExpressionContext tree) {
        Expr call = tree instanceof ScriptParser.NameContext use && use.arguments() != null
                ? NameResolver.statement(
                        use.NAME().getText(),
                        arguments(use.arguments()),
                        span(use.NAME().getSymbol()),
                        scope)
                : visit(tree);
        return call.type().equals(Types.SELECTION)
                ? refuseSelection(span(tree), scope)
                : ValueChecker.finish(call, span(tree), scope);
    }

    /** The bullets that a {@code foreach} goes through, folded. */
    Expr selection(ScriptParser.ExpressionContext tree) {
        Expr bullets = visit(tree);
        return bullets.type().equals(Types.SELECTION) || bullets.type() == Type.INVALID
                ? ValueChecker.finish(bullets, span(tree), scope)
                : scope.context()
                        .refuse(
                                Code.WRONG_TYPE,
                                span(tree),
                                "a `foreach` goes through bullets, but this is " + bullets.type(),
                                bullets.type() instanceof Type.Row
                                        ? "count through a list, as in `for (var i = 0; i < list.Length; i++)`"
                                        : "find some with `stage.BulletsInRadius(pos, radius)`");
    }

    static Expr refuseSelection(Span span, Scope scope) {
        return scope.context()
                .refuse(
                        Code.NOT_ALLOWED,
                        span,
                        "only a `foreach` can go through these bullets",
                        "write `foreach (var b in ...) { }`");
    }

    @Override
    public Expr visitGroup(ScriptParser.GroupContext group) {
        return visit(group.expression());
    }

    @Override
    public Expr visitLiteral(ScriptParser.LiteralContext literal) {
        String text = literal.value.getText();
        return switch (literal.value.getType()) {
            case ScriptParser.INT -> Literals.number(text, Type.INT, span(literal), scope.context());
            case ScriptParser.FLOAT ->
                Literals.number(
                        text.endsWith("f") || text.endsWith("F") ? text.substring(0, text.length() - 1) : text,
                        Type.FLOAT,
                        span(literal),
                        scope.context());
            case ScriptParser.TEXT ->
                templates && text.contains("${")
                        ? Templates.quoted(snippet.part(literal.value), scope)
                        : Expr.of(Literals.unquote(text));
            default -> text.equals("null") ? new Expr.Literal(Conversions.NULL, 0L) : Expr.of(text.equals("true"));
        };
    }

    @Override
    public Expr visitName(ScriptParser.NameContext use) {
        Token name = use.NAME().getSymbol();
        return use.arguments() == null
                ? NameResolver.value(name.getText(), span(name), scope)
                : NameResolver.function(name.getText(), arguments(use.arguments()), span(name), scope);
    }

    @Override
    public Expr visitMember(ScriptParser.MemberContext use) {
        Token name = use.NAME().getSymbol();
        Expr receiver = visit(use.expression());
        return NameResolver.member(
                receiver,
                name.getText(),
                use.arguments() == null ? null : arguments(use.arguments()),
                span(name),
                scope);
    }

    @Override
    public Expr visitElement(ScriptParser.ElementContext element) {
        Expr tuple = value(element.expression(0));
        Expr index = Conversions.convert(value(element.expression(1)), Type.INT, span(element.expression(1)), scope);
        if (tuple.type() instanceof Type.Row row) {
            CallSite site = scope.site(span(element));
            return HeapAccess.read(row.item(), ListMembers.item(tuple, index, site), site);
        }
        if (!tuple.type().isTuple()) {
            return tuple.type() == Type.INVALID
                    ? tuple
                    : scope.context()
                            .refuse(
                                    Code.WRONG_TYPE,
                                    span(element),
                                    tuple.type() + " has no elements",
                                    "to pick one of several values, use `select`");
        }
        CallSite site = scope.site(span(element));
        return site.let(
                "parts",
                tuple,
                held -> site.select(
                        index,
                        IntStream.range(0, tuple.type().parts())
                                .<Expr>mapToObj(part -> new Expr.Part(held, part))
                                .toList()));
    }

    @Override
    public Expr visitUnary(ScriptParser.UnaryContext unary) {
        if (unary.expression() instanceof ScriptParser.LiteralContext
                && unary.getText().equals(Integer.toString(Integer.MIN_VALUE))) {
            // The one int whose digits are no int without their sign.
            return Expr.of(Integer.MIN_VALUE);
        }
        return Operations.unary(unary.op.getText(), value(unary.expression()), span(unary.op), scope);
    }

    @Override
    public Expr visitCast(ScriptParser.CastContext cast) {
        return Operations.cast(
                cast.type.getText().equals("int") ? Type.INT : Type.FLOAT, value(cast.expression()), span(cast), scope);
    }

    @Override
    public Expr visitBinary(ScriptParser.BinaryContext binary) {
        return Operations.binary(
                Operator.binary(binary.op.getText()),
                value(binary.expression(0)),
                value(binary.expression(1)),
                span(binary.op),
                scope);
    }

    @Override
    public Expr visitConditional(ScriptParser.ConditionalContext choice) {
        Expr condition = Conversions.convert(value(choice.expression(0)), Type.BOOL, span(choice.expression(0)), scope);
        Expr then = value(choice.expression(1));
        Expr otherwise = value(choice.expression(2));
        return Conversions.common(List.of(then, otherwise))
                .<Expr>map(type -> new Expr.Conditional(
                        type,
                        condition,
                        Conversions.convert(then, type, span(choice.expression(1)), scope),
                        Conversions.convert(otherwise, type, span(choice.expression(2)), scope)))
                .orElseGet(() -> scope.context()
                        .refuse(
                                Code.WRONG_TYPE,
                                span(choice),
                                "the two branches are " + then.type() + " and " + otherwise.type()
                                        + ", which have no type in common",
                                ""));
    }

    /** Something that can be computed with, which {@code rand} alone and a method with no result cannot. */
    Expr value(ParserRuleContext tree) {
        Expr value = visit(tree);
        if (value.type().equals(Types.SELECTION)) {
            return refuseSelection(span(tree), scope);
        }
        boolean usable = value.type() != Type.VOID && !value.type().isNamespace();
        return usable
                ? value
                : scope.context()
                        .refuse(
                                Code.WRONG_TYPE,
                                span(tree),
                                "this gives no value",
                                value.type() == Type.VOID
                                        ? ""
                                        : value.type().equals(Types.RANDOM)
                                                ? "call one of its methods, such as `rand.Float(0f, 1f)`"
                                                : "name one of its values or methods after a dot");
    }

    private List<ArgumentBinder.Argument> arguments(ScriptParser.ArgumentsContext list) {
        List<ArgumentBinder.Argument> arguments = new ArrayList<>();
        for (ScriptParser.ArgumentContext argument : list.argument()) {
            arguments.add(new ArgumentBinder.Argument(
                    argument.NAME() == null ? "" : argument.NAME().getText(),
                    value(argument.expression()),
                    span(argument)));
        }
        return arguments;
    }

    private Span span(ParserRuleContext tree) {
        return snippet.at(tree);
    }

    private Span span(Token token) {
        return snippet.at(token);
    }
}
