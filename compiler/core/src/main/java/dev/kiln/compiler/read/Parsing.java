package dev.kiln.compiler.read;

import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Diagnostics;
import dev.kiln.compiler.diagnostic.Source;
import dev.kiln.compiler.diagnostic.Span;
import dev.kiln.grammar.FormulaLexer;
import dev.kiln.grammar.FormulaParser;
import dev.kiln.grammar.ScriptLexer;
import dev.kiln.grammar.ScriptParser;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.Lexer;
import org.antlr.v4.runtime.ListTokenSource;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenStream;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.antlr.v4.runtime.misc.ParseCancellationException;
import org.antlr.v4.runtime.tree.ParseTree;

/** Runs an ANTLR grammar over a snippet, within the limits. */
public final class Parsing {
    private static final String TOO_DEEP = "this script is nested past the limit of 256 deep";
    private static final int SEMICOLON = ScriptTokens.of(";").get(0).getType();

    private Parsing() {}

    /** Loads the grammar of scripts, which takes longer than parsing a thousand. */
    public static void prepare() {
        script(Snippet.of(new Source("", "0")), new Diagnostics());
    }

    /** The tree of a script; or empty, with a diagnostic. */
    public static Optional<ScriptParser.ExpressionContext> script(Snippet snippet, Diagnostics diagnostics) {
        return parse(
                snippet,
                ScriptLexer::new,
                ScriptParser::new,
                parser -> parser.script().expression(),
                diagnostics);
    }

    /**
     * The statements of a string, whose last semicolon may be left out. Each mistake is reported, and leaves a statement
     * whose {@code exception} is set. Past a limit there are no statements.
     */
    public static List<ScriptParser.StatementContext> statements(Snippet snippet, Diagnostics diagnostics) {
        if (snippet.text().length() > Limits.TEXT_LENGTH) {
            diagnostics.report(
                    Code.LIMIT,
                    snippet.whole(),
                    "these statements are past the limit of 16,000 characters in one string",
                    "split them into a list of strings, or move them to a `.script` file");
            return List.of();
        }
        List<Token> tokens = ScriptTokens.of(snippet.text());
        if (!tokens.isEmpty()
                && !Set.of(";", "{", "}").contains(tokens.get(tokens.size() - 1).getText())) {
            CommonToken semicolon = new CommonToken(tokens.get(tokens.size() - 1));
            semicolon.setType(SEMICOLON);
            semicolon.setText(";");
            semicolon.setStartIndex(semicolon.getStopIndex() + 1);
            tokens.add(semicolon);
        }
        return recovering(snippet, tokens, parser -> parser.statements().statement(), diagnostics);
    }

    /** The constants and functions of a {@code .script} file, with mistakes dealt with as in {@link #statements}. */
    public static List<ScriptParser.DeclarationContext> file(Snippet snippet, Diagnostics diagnostics) {
        return recovering(
                snippet,
                ScriptTokens.of(snippet.text()),
                parser -> parser.file().declaration(),
                diagnostics);
    }

    private static <T extends ParserRuleContext> List<T> recovering(
            Snippet snippet, List<Token> tokens, Function<ScriptParser, List<T>> rule, Diagnostics diagnostics) {
        if (tokens.isEmpty() || !withinLimits(snippet, tokens, diagnostics)) {
            return List.of();
        }
        ScriptParser parser = new ScriptParser(new CommonTokenStream(new ListTokenSource(tokens))) {
            @Override
            public void enterRule(ParserRuleContext context, int state, int index) {
                if (index == RULE_statement && context.depth() > Limits.NESTING) {
                    throw new ParseCancellationException();
                }
                super.enterRule(context, state, index);
            }
        };
        parser.removeErrorListeners();
        parser.setErrorHandler(new StatementRecovery(snippet, diagnostics));
        parser.getInterpreter().setPredictionMode(PredictionMode.SLL);
        Span deep;
        try {
            List<T> trees = rule.apply(parser);
            deep = trees.stream()
                    .filter(tree -> depth(tree, ScriptParser.RULE_expression) > Limits.NESTING)
                    .map(snippet::at)
                    .findFirst()
                    .orElse(null);
            if (deep == null) {
                return trees;
            }
        } catch (ParseCancellationException e) {
            deep = snippet.at(parser.getCurrentToken());
        }
        diagnostics.report(Code.LIMIT, deep, TOO_DEEP);
        return List.of();
    }

    /** Whether anything in a tree is only partly read. */
    public static boolean hasMistake(ParserRuleContext tree) {
        return tree.exception != null
                || tree.getRuleContexts(ParserRuleContext.class).stream().anyMatch(Parsing::hasMistake);
    }

    /** Holds each statement to the limits of an expression that stands alone. */
    private static boolean withinLimits(Snippet snippet, List<Token> tokens, Diagnostics diagnostics) {
        for (int at = 0, first = 0; at < tokens.size(); at++) {
            Token token = tokens.get(at);
            if (at - first > Limits.SCRIPT_TOKENS || token.getText().length() > Limits.TEXT_LENGTH) {
                diagnostics.report(
                        Code.LIMIT,
                        snippet.at(tokens.get(first), token),
                        "this statement is past the limit of 2,000 names, numbers and signs, or of 16,000 characters in one");
                return false;
            }
            first = Set.of(";", "{", "}").contains(token.getText()) ? at + 1 : first;
        }
        return true;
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
                || (snippet.text().length() > Limits.SCRIPT_TOKENS / 2
                        && tokens.LT(Limits.SCRIPT_TOKENS + 1).getType() != Token.EOF)) {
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
            diagnostics.report(Code.LIMIT, snippet.whole(), TOO_DEEP);
        } catch (ParseCancellationException e) {
            Token at = e.getCause() instanceof RecognitionException cause
                    ? cause.getOffendingToken()
                    : parser.getCurrentToken();
            SyntaxErrors.report(snippet, at, diagnostics);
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
}
