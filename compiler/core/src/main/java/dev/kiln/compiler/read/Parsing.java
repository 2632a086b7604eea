package dev.kiln.compiler.read;

import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Diagnostics;
import dev.kiln.compiler.diagnostic.Hints;
import dev.kiln.grammar.FormulaLexer;
import dev.kiln.grammar.FormulaParser;
import dev.kiln.grammar.ScriptLexer;
import dev.kiln.grammar.ScriptParser;
import java.util.Optional;
import java.util.function.Function;
import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.Lexer;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenStream;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.antlr.v4.runtime.misc.ParseCancellationException;
import org.antlr.v4.runtime.tree.ParseTree;

/** Runs an ANTLR grammar over a snippet, within the limits, and words its first mistake. */
public final class Parsing {
    private Parsing() {}

    /** The tree of a script; or empty, with a diagnostic. */
    public static Optional<ScriptParser.ExpressionContext> script(Snippet snippet, Diagnostics diagnostics) {
        return parse(
                snippet,
                ScriptLexer::new,
                ScriptParser::new,
                parser -> parser.script().expression(),
                diagnostics);
    }

    /** The tree of the arithmetic in an XML element or attribute; or empty, with a diagnostic. */
    public static Optional<FormulaParser.ExpressionContext> formula(Xml.Text text, Diagnostics diagnostics) {
        return formula(text, FormulaLexer::new, diagnostics);
    }

    /** The same, for a format in which {@code 2x} means {@code 2 * x}. */
    public static Optional<FormulaParser.ExpressionContext> algebra(Xml.Text text, Diagnostics diagnostics) {
        return formula(text, ImpliedProducts::new, diagnostics);
    }

    private static Optional<FormulaParser.ExpressionContext> formula(
            Xml.Text text, Function<CharStream, Lexer> lexer, Diagnostics diagnostics) {
        return parse(
                text.snippet(),
                lexer,
                FormulaParser::new,
                parser -> parser.formula().expression(),
                diagnostics);
    }

    /** The tree of any grammar whose lexer leaves stray characters for the parser to refuse. */
    public static <P extends Parser, T extends ParserRuleContext> Optional<T> parse(
            Snippet snippet,
            Function<CharStream, Lexer> lexer,
            Function<TokenStream, P> parserOf,
            Function<P, T> rule,
            Diagnostics diagnostics) {
        CommonTokenStream tokens = new CommonTokenStream(lexer.apply(CharStreams.fromString(snippet.text())));
        if (snippet.text().length() > Limits.TEXT_LENGTH
                || tokens.LT(Limits.SCRIPT_TOKENS + 1).getType() != Token.EOF) {
            diagnostics.report(
                    Code.LIMIT,
                    snippet.whole(),
                    "this script is past the limit of 2,000 names, numbers and signs or 16,000 characters");
            return Optional.empty();
        }
        P parser = parserOf.apply(tokens);
        parser.removeErrorListeners();
        parser.setErrorHandler(new BailErrorStrategy());
        parser.getInterpreter().setPredictionMode(PredictionMode.SLL);
        try {
            T tree = rule.apply(parser);
            if (depth(tree, tree.getRuleIndex()) <= Limits.NESTING) {
                return Optional.of(tree);
            }
            diagnostics.report(Code.LIMIT, snippet.whole(), "this script is nested past the limit of 256 deep");
        } catch (ParseCancellationException e) {
            Token at = e.getCause() instanceof RecognitionException cause
                    ? cause.getOffendingToken()
                    : parser.getCurrentToken();
            diagnostics.report(Code.SYNTAX, snippet.at(at, at), complaint(snippet, at), help(snippet, at));
        }
        return Optional.empty();
    }

    /** How deep a rule lies within itself. Where it has one child it only names what it holds, and does not count. */
    private static int depth(ParseTree tree, int rule) {
        int deepest = 0;
        for (int i = 0; i < tree.getChildCount(); i++) {
            deepest = Math.max(deepest, depth(tree.getChild(i), rule));
        }
        boolean nests =
                tree instanceof ParserRuleContext node && node.getRuleIndex() == rule && tree.getChildCount() > 1;
        return deepest + (nests ? 1 : 0);
    }

    private static String complaint(Snippet snippet, Token at) {
        return snippet.text().isBlank()
                ? "this script is empty"
                : at.getType() == Token.EOF
                        ? "this script ends too soon"
                        : Hints.quote(at.getText()) + " cannot stand here";
    }

    private static String help(Snippet snippet, Token at) {
        long unclosed = snippet.text()
                .chars()
                .map(c -> c == '(' ? 1 : c == ')' ? -1 : 0)
                .sum();
        if (at.getType() == Token.EOF) {
            return unclosed > 0 ? "a `(` is not closed" : "";
        }
        return switch (at.getText()) {
            case "=" -> "to compare, write `==`";
            case "and" -> "write `&&`";
            case "or" -> "write `||`";
            case ";" -> "a script is one expression, with no `;`";
            case "{" -> snippet.text().contains("${") ? "`${...}` is for text; here, write what is inside it" : "";
            case "'", "\"" -> "this quote is not closed";
            case "–", "—", "−" -> "write the minus sign as `-`";
            case "‘", "’", "“", "”" -> "write a straight quote, `'`";
            case "," -> "write decimals with a point";
            case ")" -> unclosed < 0 ? "this `)` closes nothing" : "";
            default -> "";
        };
    }
}
