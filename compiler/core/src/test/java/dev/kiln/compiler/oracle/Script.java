package dev.kiln.compiler.oracle;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A script as the compiler is given it, beside what it means. Nothing of the compiler's lies between the two, so a fault in
 * parsing, checking, folding or generating shows as a difference.
 *
 * @param binding how tightly its outermost operator binds, so that the text has only the brackets that it needs
 */
record Script<T>(String text, int binding, Function<PlainBullet, T> meaning) {
    static final int CHOICE = 1, UNARY = 12, ATOM = 13;

    private static final List<String> LOOSEST_FIRST =
            List.of("||", "&&", "|", "^", "&", "== !=", "< <= > >=", "<< >>", "+ -", "* / %");

    /** A function of three values. */
    interface Ternary<A, B, C, R> {
        R apply(A a, B b, C c);
    }

    static <T> Script<T> name(String text, Function<PlainBullet, T> meaning) {
        return new Script<>(text, ATOM, meaning);
    }

    static Script<Float> of(float value) {
        return new Script<>(value + "f", UNARY, bullet -> value);
    }

    static Script<Integer> of(int value) {
        return new Script<>(Integer.toString(value), UNARY, bullet -> value);
    }

    static Script<Boolean> of(boolean value) {
        return name(Boolean.toString(value), bullet -> value);
    }

    /** A text, or the name of an enum's value. */
    static Script<String> quoted(String value) {
        return name("'" + value + "'", bullet -> value);
    }

    static <A, R> Script<R> call(String name, Script<A> a, Function<A, R> meaning) {
        return name(callText(name, a), bullet -> meaning.apply(a.on(bullet)));
    }

    static <A, B, R> Script<R> call(String name, Script<A> a, Script<B> b, BiFunction<A, B, R> meaning) {
        return name(callText(name, a, b), bullet -> meaning.apply(a.on(bullet), b.on(bullet)));
    }

    static <A, B, C, R> Script<R> call(
            String name, Script<A> a, Script<B> b, Script<C> c, Ternary<A, B, C, R> meaning) {
        return name(callText(name, a, b, c), bullet -> meaning.apply(a.on(bullet), b.on(bullet), c.on(bullet)));
    }

    static String callText(String name, Script<?>... arguments) {
        return Stream.of(arguments).map(Script::text).collect(Collectors.joining(", ", name + "(", ")"));
    }

    static <T> Script<T> choice(Script<Boolean> condition, Script<T> then, Script<T> otherwise) {
        return new Script<>(
                condition.within(CHOICE + 1) + " ? " + then.text + " : " + otherwise.text,
                CHOICE,
                bullet -> condition.on(bullet) ? then.on(bullet) : otherwise.on(bullet));
    }

    T on(PlainBullet bullet) {
        return meaning.apply(bullet);
    }

    <R> Script<R> member(String name, Function<T, R> member) {
        return name(within(ATOM) + "." + name, meaning.andThen(member));
    }

    <R> Script<R> prefixed(String operator, Function<T, R> operation) {
        return new Script<>(operator + within(UNARY), UNARY, meaning.andThen(operation));
    }

    <B, R> Script<R> infix(String operator, Script<B> right, BiFunction<T, B, R> operation) {
        return lazyInfix(operator, right, bullet -> operation.apply(on(bullet), right.on(bullet)));
    }

    /** An operator that decides for itself which operands to evaluate. */
    <R> Script<R> lazyInfix(String operator, Script<?> right, Function<PlainBullet, R> whole) {
        int level = CHOICE
                + 1
                + IntStream.range(0, LOOSEST_FIRST.size())
                        .filter(i -> List.of(LOOSEST_FIRST.get(i).split(" ")).contains(operator))
                        .findFirst()
                        .orElseThrow();
        return new Script<>(within(level) + " " + operator + " " + right.within(level + 1), level, whole);
    }

    String json() {
        return '"' + text + '"';
    }

    private String within(int needed) {
        return binding >= needed ? text : "(" + text + ")";
    }
}
