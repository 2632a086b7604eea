package dev.kiln.compiler.check.arcade;

import static dev.kiln.compiler.diagnostic.Hints.quote;

import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Hints;
import dev.kiln.compiler.diagnostic.Span;
import dev.kiln.compiler.model.Builtin;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Operator;
import dev.kiln.compiler.model.Type;
import dev.kiln.compiler.model.arcade.Shape;
import dev.kiln.compiler.plan.Folder;
import dev.kiln.compiler.read.Parsing;
import dev.kiln.compiler.read.Snippet;
import dev.kiln.compiler.read.Xml;
import dev.kiln.grammar.FormulaParser;
import dev.kiln.runtime.internal.Texts;
import dev.kiln.runtime.internal.math.Formulas;
import dev.kiln.runtime.internal.math.Scalars;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.DoublePredicate;
import java.util.stream.Collectors;

/** Reads values: arithmetic, or one {@code <random>}. Each is a float, folded as far as it can be. */
final class Values {
    private static final Builtin BETWEEN = Builtin.of(Type.FLOAT, Scalars.class, "between");
    private static final Map<String, Integer> ARITIES = Arrays.stream(Formulas.class.getDeclaredMethods())
            .filter(method -> !method.isSynthetic())
            .collect(Collectors.toMap(Method::getName, Method::getParameterCount));

    /** The functions that take any number of arguments. */
    private static final List<String> FOLDS = List.of("min", "max", "sum", "mul", "avg");

    final Reporter reporter;
    final Vantage vantage;

    Values(Reporter reporter, Vantage vantage) {
        this.reporter = reporter;
        this.vantage = vantage;
    }

    /** The value of a child that the schema requires. */
    Expr of(Xml parent, String child) {
        return parent.child(child).map(this::of).orElse(Expr.INVALID);
    }

    Expr of(Xml parent, String child, float otherwise) {
        return parent.child(child).map(this::of).orElse(Expr.of(otherwise));
    }

    static boolean isEmpty(Xml element) {
        return element.text().value().isEmpty() && element.children().isEmpty();
    }

    Expr of(Xml element) {
        if (isEmpty(element)) {
            reporter.missing(
                    element.span(), element.tag() + " needs a value", "write a number, arithmetic or one `<random>`");
            return Expr.INVALID;
        }
        if (element.children().isEmpty()) {
            return of(element.text());
        }
        Xml random = element.children().get(0);
        if (!element.text().value().isEmpty()) {
            return reporter.refuse(
                    Code.CONFLICT,
                    random.span(),
                    element.tag() + " holds both arithmetic and `<random>`",
                    "keep one; a variable can hold the `<random>` for the arithmetic to use");
        }
        List<Expr> operands = List.of(vantage.draw(random.span()), bound(random, "min"), bound(random, "max"));
        return Folder.fold(new Expr.Call(BETWEEN, operands, random.span()));
    }

    /** An element's value, which is refused if it is a constant that breaks a rule such as "must be above 0". */
    Expr of(Xml element, DoublePredicate allowed, String rule) {
        Expr value = of(element);
        return value instanceof Expr.Literal && !allowed.test(Shape.constant(value))
                ? reporter.refuse(
                        Code.BAD_VALUE,
                        placeOf(element),
                        element.tag() + " " + rule + ", but is " + Texts.format(Shape.constant(value)),
                        "")
                : value;
    }

    /** The value of a child that must round to at least 1, as it is by default. */
    Expr atLeastOne(Xml parent, String child) {
        return parent.child(child)
                .map(given -> of(given, number -> number >= 0.5, "must be at least 1"))
                .orElse(Expr.of(1f));
    }

    private static Span placeOf(Xml element) {
        return element.text().value().isEmpty()
                ? element.span()
                : element.text().span();
    }

    private Expr bound(Xml random, String attribute) {
        return Reporter.given(random, attribute).map(this::of).orElse(Expr.INVALID);
    }

    private Expr of(Xml.Text text) {
        Expr value = Parsing.formula(text, reporter.diagnostics)
                .map(tree -> Folder.fold(visit(tree, text.snippet())))
                .orElse(Expr.INVALID);
        return value instanceof Expr.Literal && !Float.isFinite(Shape.constant(value))
                ? reporter.refuse(
                        Code.BAD_VALUE, text.span(), "this does not come to a number", "look for a division by 0")
                : value;
    }

    private Expr visit(FormulaParser.ExpressionContext node, Snippet snippet) {
        Span span = snippet.at(node.getStart(), node.getStop());
        if (node instanceof FormulaParser.GroupContext group) {
            return visit(group.expression(), snippet);
        }
        if (node instanceof FormulaParser.NumberContext) {
            return Expr.of(Float.parseFloat(node.getText()));
        }
        if (node instanceof FormulaParser.UnaryContext unary) {
            Expr operand = visit(unary.expression(), snippet);
            return unary.op.getText().equals("-") ? new Expr.Unary(Operator.NEGATE, operand) : operand;
        }
        if (node instanceof FormulaParser.BinaryContext binary) {
            return apply(
                    binary.op.getText(),
                    visit(binary.expression(0), snippet),
                    visit(binary.expression(1), snippet),
                    span);
        }
        if (node instanceof FormulaParser.CallContext call) {
            return call(
                    call.NAME().getText().toLowerCase(Locale.ROOT),
                    call.expression().stream()
                            .map(argument -> visit(argument, snippet))
                            .toList(),
                    snippet.at(call.getStart(), call.getStart()));
        }
        String name = node.getText();
        return vantage.value(name, span)
                .orElseGet(() -> name.equalsIgnoreCase("pi")
                        ? Expr.of((float) Math.PI)
                        : reporter.refuse(
                                Code.UNKNOWN_NAME,
                                span,
                                "no name " + quote(name) + " here",
                                Hints.suggest(name, vantage.names())));
    }

    private Expr call(String name, List<Expr> arguments, Span span) {
        if (FOLDS.contains(name)) {
            String step = switch (name) {
                case "sum", "avg" -> "+";
                case "mul" -> "*";
                default -> name;
            };
            Expr folded = arguments.stream()
                    .reduce((a, b) -> apply(step, a, b, span))
                    .orElseGet(() -> reporter.refuse(Code.WRONG_TYPE, span, quote(name) + " needs an argument", ""));
            return name.equals("avg") ? apply("/", folded, Expr.of((float) arguments.size()), span) : folded;
        }
        Integer arity = ARITIES.get(name);
        if (arity == null) {
            SortedSet<String> known = new TreeSet<>(ARITIES.keySet());
            known.addAll(FOLDS);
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
            default -> new Expr.Binary(Type.FLOAT, Operator.binary(operation), left, right, span);
        };
    }

    private static Expr function(String name, List<Expr> arguments, Span span) {
        return new Expr.Call(Builtin.of(Type.FLOAT, Formulas.class, name), arguments, span);
    }
}
