package dev.kiln.compiler.check.script;

import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Span;
import dev.kiln.compiler.fold.ConstantFolder;
import dev.kiln.compiler.model.Action;
import dev.kiln.compiler.model.Builtin;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Input;
import dev.kiln.compiler.model.Operator;
import dev.kiln.compiler.model.Type;
import dev.kiln.compiler.model.Variable;
import dev.kiln.compiler.read.Json;
import dev.kiln.compiler.read.Parsing;
import dev.kiln.compiler.read.Snippet;
import dev.kiln.compiler.vocabulary.CallSite;
import dev.kiln.compiler.vocabulary.Members;
import dev.kiln.compiler.vocabulary.TextConversions;
import dev.kiln.compiler.vocabulary.Types;
import dev.kiln.grammar.ScriptParser;
import dev.kiln.runtime.internal.scenario.TestScenarioRun;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Checks an {@code Expect}. Its condition is made to note each value that it tests, so that a failure can name them. */
final class Expectations {
    private static final Builtin EXPECT = Members.effect(Type.VOID, TestScenarioRun.class, "expect");
    private static final Builtin NOTE = Members.effect(Type.BOOL, TestScenarioRun.class, "note");
    private static final Builtin SHOW = Builtin.of(Type.STRING, TestScenarioRun.class, "show");
    private static final Builtin SHOW_UNIT =
            Builtin.of(Type.STRING, TestScenarioRun.class, "showUnit").reading(Input.OWNER);

    private final Snippet snippet;
    private final ScriptChecker values;
    private final Scope scope;

    private Expectations(Snippet snippet, ScriptChecker values, Scope scope) {
        this.snippet = snippet;
        this.values = values;
        this.scope = scope;
    }

    /** Whether a script is a scenario's. Reports it if not. */
    static boolean isAllowed(Span span, Scope scope) {
        boolean allowed = scope.owner().equals(Variable.SCENARIO) && scope.seesOwner();
        if (!allowed) {
            scope.diagnostics()
                    .report(
                            Code.NOT_ALLOWED,
                            span,
                            "only the `steps` of a scenario can `Expect`",
                            scope.inFunction()
                                    ? "make this a function of a scenario, as in `void Scenario.check()`"
                                    : "");
        }
        return allowed;
    }

    static Action check(Json json, Scope scope) {
        if (!(json instanceof Json.Text text)) {
            return expect(ValueChecker.check(json, Type.BOOL, scope), "false", json.span(), scope);
        }
        Snippet snippet = Snippet.of(text);
        return Parsing.script(snippet, scope.diagnostics())
                .map(tree -> check(snippet, tree, new ScriptChecker(snippet, scope, false), scope))
                .orElse(new Action.Do(Expr.INVALID, json.span()));
    }

    static Action check(Snippet snippet, ScriptParser.ExpressionContext tree, ScriptChecker values, Scope scope) {
        Span span = snippet.at(tree);
        Expr condition = new Expectations(snippet, values, scope).noting(tree);
        return expect(ValueChecker.finish(condition, span, scope), snippet.textOf(tree), span, scope);
    }

    private static Action expect(Expr condition, String text, Span span, Scope scope) {
        CallSite site = scope.site(span);
        return new Action.Do(site.call(EXPECT, scope.owner().read(), condition, Expr.of(text), site.where()), span);
    }

    private Expr noting(ScriptParser.ExpressionContext tree) {
        if (tree instanceof ScriptParser.GroupContext group) {
            return noting(group.expression());
        }
        if (tree instanceof ScriptParser.UnaryContext not && not.op.getText().equals("!")) {
            return Operations.unary("!", noting(not.expression()), snippet.at(not.op), scope);
        }
        if (tree instanceof ScriptParser.BinaryContext binary) {
            Operator operator = Operator.binary(binary.op.getText());
            if (operator.compares()) {
                return comparison(binary, operator);
            }
            if (operator == Operator.AND || operator == Operator.OR) {
                return Operations.binary(
                        operator,
                        noting(binary.expression(0)),
                        noting(binary.expression(1)),
                        snippet.at(binary.op),
                        scope);
            }
        }
        Expr truth = values.folded(tree, Type.BOOL);
        return truth.isConstant() ? truth : noted(truth, tree);
    }

    private Expr comparison(ScriptParser.BinaryContext binary, Operator operator) {
        Span span = snippet.at(binary.op);
        Expr left = ConstantFolder.fold(values.value(binary.expression(0)));
        Expr right = ConstantFolder.fold(values.value(binary.expression(1)));
        Expr plain = Operations.binary(operator, left, right, span, scope);
        if (plain.type() == Type.INVALID || (left.isConstant() && right.isConstant())) {
            return plain;
        }
        if (Stream.of(left, right)
                .anyMatch(side -> !side.isConstant()
                        && (side.type() instanceof Type.Row
                                || (side.type() instanceof Type.Thing
                                        && !side.type().equals(Types.UNIT))
                                || (side.type() == Type.STRING && left.type() != right.type())))) {
            return noted(plain, binary);
        }
        return named(
                "left",
                left,
                binary.expression(0),
                first -> named(
                        "right",
                        right,
                        binary.expression(1),
                        second -> Operations.binary(operator, first, second, span, scope)));
    }

    /** A truth value that notes itself. */
    private Expr noted(Expr truth, ScriptParser.ExpressionContext tree) {
        return named("holds", truth, tree, held -> held);
    }

    /** Notes a value under its text, unless it is a constant, and then makes a test of it. */
    private Expr named(String name, Expr value, ScriptParser.ExpressionContext tree, UnaryOperator<Expr> test) {
        if (value.isConstant()) {
            return test.apply(value);
        }
        CallSite site = scope.site(snippet.at(tree));
        return site.let(name, value, held -> {
            Expr note = site.call(
                    NOTE,
                    scope.owner().read(),
                    new Expr.Template(List.of(Expr.of(snippet.textOf(tree) + " is "), shown(held, site))));
            return new Expr.Binary(Type.BOOL, Operator.AND, note, test.apply(held), site.span());
        });
    }

    /** A value in full, where a text would round it. */
    private static Expr shown(Expr value, CallSite site) {
        if (value.type() == Type.FLOAT) {
            return site.call(SHOW, value);
        }
        if (value.type().equals(Types.UNIT)) {
            return site.call(SHOW_UNIT, site.owner().read(), value);
        }
        if (!value.type().isTuple()) {
            return TextConversions.of(value, site);
        }
        List<Expr> parts = new ArrayList<>();
        for (int part = 0; part < value.type().parts(); part++) {
            parts.add(Expr.of(part == 0 ? "(" : ", "));
            parts.add(site.call(SHOW, new Expr.Part(value, part)));
        }
        parts.add(Expr.of(")"));
        return new Expr.Template(parts);
    }
}
