package dev.kiln.compiler.check.arcade;

import static dev.kiln.compiler.diagnostic.Hints.quote;

import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Hints;
import dev.kiln.compiler.diagnostic.Span;
import dev.kiln.compiler.fold.ConstantFolder;
import dev.kiln.compiler.model.Builtin;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Operator;
import dev.kiln.compiler.model.Type;
import dev.kiln.compiler.read.Parsing;
import dev.kiln.compiler.read.Snippet;
import dev.kiln.compiler.read.Xml;
import dev.kiln.grammar.FormulaParser;
import dev.kiln.runtime.internal.math.ArcadeMath;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns one formula into an expression on floats. A test comes to 1 or 0, and any value but 0 counts as true. */
final class FormulaLowering {
    private static final Pattern BARE_NUMBER = Pattern.compile("\\d{1,30}(\\.\\d{1,30})?");
    private static final Expr ZERO = Expr.of(0f), ONE = Expr.of(1f);
    private static final Map<String, Expr> CONSTANTS =
            Map.of("pi", Expr.of((float) Math.PI), "true", ONE, "false", ZERO);

    /** The functions that take any number of arguments, each with the operation that joins two. */
    private static final Map<String, String> FOLDS =
            Map.of("min", "min", "max", "max", "sum", "+", "avg", "+", "mul", "*");

    private static final Map<String, Integer> ARITIES = Stream.concat(
                    Arrays.stream(ArcadeMath.class.getDeclaredMethods())
                            .filter(method -> !method.isSynthetic())
                            .map(method -> Map.entry(method.getName(), method.getParameterCount())),
                    Stream.of(Map.entry("if", 3), Map.entry("not", 1)))
            .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));

    private final Snippet snippet;
    private final Reporter reporter;
    private final ValueScope vantage;

    private FormulaLowering(Snippet snippet, Reporter reporter, ValueScope vantage) {
        this.snippet = snippet;
        this.reporter = reporter;
        this.vantage = vantage;
    }

    /** The value of a text, folded as far as it can be; or INVALID, with a diagnostic. */
    static Expr read(Xml.Text text, Reporter reporter, ValueScope vantage) {
        // Most values are bare numbers, and the parser would be much of the time that a large game takes to check.
        if (BARE_NUMBER.matcher(text.value()).matches()) {
            return Expr.of(Float.parseFloat(text.value()));
        }
        return Parsing.algebra(text, reporter.diagnostics)
                .map(tree -> ConstantFolder.fold(new FormulaLowering(text.snippet(), reporter, vantage).visit(tree)))
                .orElse(Expr.INVALID);
    }

    private Expr visit(FormulaParser.ExpressionContext node) {
        Span span = snippet.at(node.getStart(), node.getStop());
        if (node instanceof FormulaParser.GroupContext group) {
            return visit(group.expression());
        }
        if (node instanceof FormulaParser.NumberContext) {
            return Expr.of(Float.parseFloat(node.getText()));
        }
        if (node instanceof FormulaParser.UnaryContext unary) {
            Expr operand = visit(unary.expression());
            return unary.op.getText().equals("-") ? new Expr.Unary(Operator.NEGATE, operand) : operand;
        }
        if (node instanceof FormulaParser.BinaryContext binary) {
            return apply(
                    binary.op.getText().toLowerCase(Locale.ROOT),
                    visit(binary.expression(0)),
                    visit(binary.expression(1)),
                    span);
        }
        if (node instanceof FormulaParser.ChoiceContext choice) {
            return call("if", choice.expression(), span);
        }
        if (node instanceof FormulaParser.CallContext call) {
            return call(
                    call.NAME().getText().toLowerCase(Locale.ROOT),
                    call.expression(),
                    snippet.at(call.getStart(), call.getStart()));
        }
        return name(node.getText(), span);
    }

    private Expr name(String name, Span span) {
        return vantage.value(name, span)
                .or(() -> Optional.ofNullable(CONSTANTS.get(name.toLowerCase(Locale.ROOT))))
                .orElseGet(() -> reporter.refuse(
                        Code.UNKNOWN_NAME,
                        span,
                        "no name " + quote(name) + " here",
                        reporter.suggest(name, vantage::names)));
    }

    private Expr call(String name, List<FormulaParser.ExpressionContext> given, Span span) {
        List<Expr> arguments = given.stream().map(this::visit).toList();
        String step = FOLDS.get(name);
        if (step != null) {
            Expr folded = arguments.stream()
                    .reduce((a, b) -> apply(step, a, b, span))
                    .orElseGet(() -> reporter.refuse(Code.WRONG_TYPE, span, quote(name) + " needs an argument", ""));
            return name.equals("avg") ? apply("/", folded, Expr.of((float) arguments.size()), span) : folded;
        }
        Integer arity = ARITIES.get(name);
        if (arity == null) {
            SortedSet<String> known = new TreeSet<>(ARITIES.keySet());
            known.addAll(FOLDS.keySet());
            return reporter.refuse(
                    Code.UNKNOWN_NAME, span, "there is no function " + quote(name), Hints.suggest(name, known));
        }
        return arity == arguments.size()
                ? function(name, arguments, span)
                : reporter.refuse(
                        Code.WRONG_TYPE,
                        span,
                        quote(name) + " takes " + arity + (arity == 1 ? " argument" : " arguments") + ", not "
                                + arguments.size(),
                        "");
    }

    private static Expr apply(String operation, Expr left, Expr right, Span span) {
        return switch (operation) {
            case "^" -> function("pow", List.of(left, right), span);
            case "min", "max" -> function(operation, List.of(left, right), span);
            case "=" -> apply("==", left, right, span);
            case "<>" -> apply("!=", left, right, span);
            case "and", "&" -> choose(left, choose(right, ONE, ZERO, span), ZERO, span);
            case "or", "|" -> choose(left, ONE, choose(right, ONE, ZERO, span), span);
            default -> binary(Operator.binary(operation), left, right, span);
        };
    }

    private static Expr binary(Operator operator, Expr left, Expr right, Span span) {
        return operator.compares()
                ? new Expr.Conditional(Type.FLOAT, new Expr.Binary(Type.BOOL, operator, left, right, span), ONE, ZERO)
                : new Expr.Binary(Type.FLOAT, operator, left, right, span);
    }

    private static Expr function(String name, List<Expr> arguments, Span span) {
        return switch (name) {
            case "if" -> choose(arguments.get(0), arguments.get(1), arguments.get(2), span);
            case "not" -> choose(arguments.get(0), ZERO, ONE, span);
            default -> new Expr.Call(Builtin.of(Type.FLOAT, ArcadeMath.class, name), arguments, span);
        };
    }

    private static Expr choose(Expr test, Expr then, Expr otherwise, Span span) {
        return new Expr.Conditional(
                Type.FLOAT, new Expr.Binary(Type.BOOL, Operator.UNEQUAL, test, ZERO, span), then, otherwise);
    }
}
