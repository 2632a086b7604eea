package dev.kiln.compiler.read;

import dev.kiln.grammar.FormulaLexer;
import java.util.Set;
import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Reads a formula with a `*` wherever algebra implies one, as in {@code 2pi}, {@code 3(a + b)} and {@code (a)(b)}. */
final class ImpliedProducts extends FormulaLexer {
    private @Nullable Token last;
    private @Nullable Token waiting;

    ImpliedProducts(CharStream input) {
        super(input);
    }

    @Override
    public Token nextToken() {
        Token next = waiting == null ? super.nextToken() : waiting;
        waiting = null;
        if (last != null && multiplies(last, next)) {
            waiting = next;
            CommonToken times = new CommonToken(next);
            times.setType(TIMES);
            times.setText("*");
            next = times;
        }
        last = next;
        return next;
    }

    private static boolean multiplies(Token left, Token right) {
        boolean closes = Set.of(")", "]", "}").contains(left.getText());
        boolean opens = right.getType() == NAME || Set.of("(", "[", "{").contains(right.getText());
        return closes ? opens || right.getType() == NUMBER : opens && left.getType() == NUMBER;
    }
}
