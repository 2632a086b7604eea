package dev.kiln.compiler.plan;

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
 * @param count how many numbers the script draws
 */
public record NumberedDraws(Expr value, int count) {
    private static final Builtin DRAW =
            Builtin.of(Type.FLOAT, Bullet.class, "random").reading(Input.DRAW);
    private static final Builtin AHEAD =
            Builtin.of(Type.FLOAT, Bullet.class, "randomAhead").reading(Input.OWNER);

    /** Empty if the script draws only at times, can fail, or changes anything besides its own bullet's stream. */
    public static Optional<NumberedDraws> of(Expr script) {
        NumberedDraws numbered = number(script, 0);
        return Optional.of(numbered)
                .filter(found -> Collections.disjoint(found.value.inputs(), Set.of(Input.DRAW, Input.EFFECT)));
    }

    /** Takes how many draws come before an expression, and counts on from there. */
    private static NumberedDraws number(Expr expr, int before) {
        if (expr instanceof Expr.Call call
                && call.builtin().equals(DRAW)
                && call.operands().equals(List.of(Variable.BULLET.read()))) {
            List<Expr> operands = List.of(Variable.BULLET.read(), Expr.of(before + 1));
            return new NumberedDraws(new Expr.Call(AHEAD, operands, call.span()), before + 1);
        }
        List<Expr> operands = new ArrayList<>(expr.operands());
        int count = before;
        for (int i = 0; i < surelyEvaluated(expr); i++) {
            NumberedDraws operand = number(operands.get(i), count);
            operands.set(i, operand.value);
            count = operand.count;
        }
        return new NumberedDraws(expr.withOperands(operands), count);
    }

    /** How many of its first operands an expression always evaluates. A call of a function is left as it is. */
    private static int surelyEvaluated(Expr expr) {
        boolean chooses = expr instanceof Expr.Conditional
                || (expr instanceof Expr.Binary binary
                        && (binary.operator() == Operator.AND || binary.operator() == Operator.OR));
        return chooses ? 1 : expr instanceof Expr.Apply ? 0 : expr.operands().size();
    }
}
