package dev.kiln.compiler.plan;

import dev.kiln.compiler.diagnostic.Span;
import dev.kiln.compiler.model.Builtin;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Input;
import dev.kiln.compiler.model.Operator;
import dev.kiln.compiler.model.Type;
import dev.kiln.compiler.model.Variable;
import dev.kiln.runtime.internal.bullet.Bullet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A bullet's script in which each random draw has become a look ahead in the bullet's stream. Working it out changes nothing, so
 * it can be done by columns. Whoever does that must then move the stream on.
 *
 * @param count how many numbers the script draws, as a float
 */
public record NumberedDraws(Expr value, Expr count) {
    /** A draw's number repeats the tests before it, so a script with many could grow very large. */
    private static final int MOST_DRAWS = 8;

    private static final Expr NONE = Expr.of(0f), ONE = Expr.of(1f);
    private static final Builtin DRAW =
            Builtin.of(Type.FLOAT, Bullet.class, "random").reading(Input.DRAW);
    private static final Builtin AHEAD =
            Builtin.of(Type.FLOAT, Bullet.class, "randomAhead").reading(Input.OWNER);

    /** Empty if the script draws too often, can fail, or changes anything besides its own bullet's stream. */
    public static Optional<NumberedDraws> of(Expr script) {
        List<Expr> draws = script.nodes().filter(NumberedDraws::isDraw).toList();
        NumberedDraws numbered = draws.isEmpty() || draws.size() > MOST_DRAWS
                ? new NumberedDraws(script, NONE)
                : new Counter(((Expr.Call) draws.get(0)).span()).number(script, NONE);
        return Optional.of(numbered)
                .filter(found -> Collections.disjoint(found.value.inputs(), Set.of(Input.DRAW, Input.EFFECT)));
    }

    private static boolean isDraw(Expr expr) {
        return expr instanceof Expr.Call call
                && call.builtin().equals(DRAW)
                && call.operands().equals(List.of(Variable.BULLET.read()));
    }

    /** Whether an expression reads a variable that it does not itself bind. */
    private static boolean isFree(Variable variable, Expr expr) {
        if (expr instanceof Expr.Let let && let.variable().equals(variable)) {
            return isFree(variable, let.value());
        }
        return expr.equals(variable.read()) || expr.operands().stream().anyMatch(each -> isFree(variable, each));
    }

    /** Does the numbering, and gives the sums that it makes a place in the content. */
    private record Counter(Span span) {
        /** Takes how many draws come before an expression. What it cannot number, it leaves as it is. */
        NumberedDraws number(Expr expr, Expr before) {
            if (expr instanceof Expr.Call call && isDraw(call)) {
                List<Expr> operands = List.of(Variable.BULLET.read(), sum(before, ONE));
                return new NumberedDraws(new Expr.Call(AHEAD, operands, call.span()), ONE);
            }
            if (expr instanceof Expr.Apply || (expr instanceof Expr.Let let && isFree(let.variable(), before))) {
                return new NumberedDraws(expr, NONE);
            }
            List<NumberedDraws> operands = new ArrayList<>();
            Expr start = before;
            for (Expr operand : expr.operands()) {
                NumberedDraws numbered = number(operand, start);
                boolean isBranch = expr instanceof Expr.Conditional && !operands.isEmpty();
                start = isBranch ? start : sum(start, numbered.count);
                operands.add(numbered);
            }
            return new NumberedDraws(
                    expr.withOperands(
                            operands.stream().map(NumberedDraws::value).toList()),
                    total(expr, operands));
        }

        /** The draws of those of its operands that an expression evaluates. */
        private Expr total(Expr expr, List<NumberedDraws> operands) {
            List<Expr> counts = operands.stream().map(NumberedDraws::count).toList();
            if (expr instanceof Expr.Conditional) {
                return afterTest(operands.get(0), counts.get(1), counts.get(2));
            }
            if (expr instanceof Expr.Binary binary && binary.operator() == Operator.AND) {
                return afterTest(operands.get(0), counts.get(1), NONE);
            }
            if (expr instanceof Expr.Binary binary && binary.operator() == Operator.OR) {
                return afterTest(operands.get(0), NONE, counts.get(1));
            }
            if (expr instanceof Expr.Let let && isFree(let.variable(), counts.get(1))) {
                return sum(counts.get(0), new Expr.Let(let.variable(), operands.get(0).value, counts.get(1)));
            }
            return counts.stream().reduce(NONE, this::sum);
        }

        private Expr afterTest(NumberedDraws test, Expr ifTrue, Expr ifFalse) {
            return sum(
                    test.count,
                    ifTrue.equals(ifFalse) ? ifTrue : new Expr.Conditional(Type.FLOAT, test.value, ifTrue, ifFalse));
        }

        private Expr sum(Expr a, Expr b) {
            if (a instanceof Expr.Literal first && b instanceof Expr.Literal second) {
                return Expr.of((Float) first.value() + (Float) second.value());
            }
            return a.equals(NONE) ? b : b.equals(NONE) ? a : new Expr.Binary(Type.FLOAT, Operator.ADD, a, b, span);
        }
    }
}
