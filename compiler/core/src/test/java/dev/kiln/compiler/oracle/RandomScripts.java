package dev.kiln.compiler.oracle;

import static dev.kiln.compiler.oracle.Script.call;
import static dev.kiln.compiler.oracle.Script.callText;
import static dev.kiln.compiler.oracle.Script.choice;
import static dev.kiln.compiler.oracle.Script.name;

import dev.kiln.runtime.internal.math.Angles;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Vectors;
import java.util.EnumSet;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Makes random scripts of each type. Their values may be anything, infinite or NaN included, but none can fault. */
final class RandomScripts {
    private static final List<Float> EDGES = List.of(0f, -0f, 1f, -1f, 0.5f, 2.5f, 180f, 360f, 1e-30f, 3e38f);

    private final Dice dice;
    private final Reads reads;

    /** How many more operators and calls it may nest. */
    private final int depth;

    RandomScripts(Dice dice, Reads reads, int depth) {
        this.dice = dice;
        this.reads = reads;
        this.depth = depth;
    }

    /** A finite number that reads just this much. */
    static Script<Float> leaf(Dice dice, Reads reads) {
        return switch (reads) {
            case NOTHING -> Script.of(dice.between(-9, 9));
            case AGE ->
                dice.among(List.of(
                        name("bulletTime", b -> b.age / 60f),
                        name("keyProgress", b -> b.keys.progress()),
                        name("bulletFrameTime", b -> b.keys.clock / 60f),
                        name("float(keyNum + numKeyLoops)", b -> (float) (b.keys.current + b.keys.loops))));
            case SPAWN ->
                dice.among(List.of(
                        name("startAngle", b -> b.spawnAngle),
                        name("spawnPos.x", b -> b.shot.position().x()),
                        name("lifetimeProgress", b -> b.lifetime == 0 ? 0 : b.age / 60f / b.lifetime),
                        name("float(bulletNum + volleyNum)", b -> (float) (b.shot.spoke() + b.shot.volley()))));
            case STATE ->
                dice.among(List.of(
                        name("bulletPos.x", b -> b.position.seen().x()),
                        name("bulletVel.y", b -> b.velocity.seen().y()),
                        name(
                                "bulletLastPos.y",
                                b -> b.position.seen().minus(b.moved.seen()).y()),
                        name("facingAngle", b -> b.facing + 0f),
                        name("floatVar", b -> b.floatVar),
                        name("playerPos.y", b -> b.world.player.y()),
                        name("playerVel.x", b -> b.world.playerVelocity().x()),
                        name("stageTime", b -> b.world.ticks / 60f)));
            case DRAWS -> name("rand.Float()", PlainBullet::draw);
            case EVERYTHING ->
                dice.among(List.of(
                        name("radius", PlainBullet::radius),
                        name("opacity", b -> b.keys.number(Eased.OPACITY)),
                        name("rotationSpeed", b -> b.keys.number(Eased.ROTATION_SPEED))));
        };
    }

    /** A number that stays within bounds, and that reads just this much. */
    static Script<Float> within(Dice dice, float least, float most, Reads reads) {
        if (reads == Reads.NOTHING) {
            return Script.of(dice.between(least, most));
        }
        Script<Float> phase = leaf(dice, reads)
                .infix("*", Script.of(dice.between(1, 9)), (a, b) -> a * b)
                .infix("+", leaf(dice, new RandomScripts(dice, reads, 0).anyReads()), (a, b) -> a + b);
        return call("sin", phase, Angles::sin)
                .infix("*", Script.of((most - least) / 2), (a, b) -> a * b)
                .infix("+", Script.of((most + least) / 2), (a, b) -> a + b);
    }

    /** A colour that reads just this much. */
    static Script<Rgba> color(Dice dice, Reads reads) {
        return Rgba.of(List.of(
                within(dice, 0, 1, reads),
                within(dice, 0, 1, Reads.NOTHING),
                within(dice, 0, 1, reads),
                Script.of(1f)));
    }

    /** A number made only of what has a twin that works on whole columns, or can be moved out of a column's way. */
    Script<Float> columnNumber() {
        if (isLeaf()) {
            return dice.oneIn(8) ? Script.of(dice.among(EDGES)) : leaf(dice, anyReads());
        }
        RandomScripts in = inner();
        return dice.<Script<Float>>make(List.of(
                () -> in.columnNumber().infix("+", in.columnNumber(), (a, b) -> a + b),
                () -> in.columnNumber().infix("-", in.columnNumber(), (a, b) -> a - b),
                () -> in.columnNumber().infix("*", in.columnNumber(), (a, b) -> a * b),
                () -> in.columnNumber().infix("/", in.columnNumber(), (a, b) -> a / b),
                () -> in.columnNumber().prefixed("-", a -> -a),
                () -> choice(in.columnTruth(), in.columnNumber(), in.columnNumber()),
                () -> call("sin", in.columnNumber(), Angles::sin),
                () -> call("cos", in.columnNumber(), Angles::cos),
                () -> call("sqrt", in.columnNumber(), a -> (float) Math.sqrt(a)),
                () -> call("abs", in.columnNumber(), a -> Math.abs(a)),
                () -> call("max", in.columnNumber(), in.columnNumber(), (a, b) -> Math.max(a, b)),
                () -> call(
                        "clamp",
                        in.columnNumber(),
                        in.columnNumber(),
                        in.columnNumber(),
                        (a, b, c) -> Scalars.clamp(a, b, c)),
                () -> call(
                        "lerp",
                        in.columnNumber(),
                        in.columnNumber(),
                        in.columnNumber(),
                        (a, b, t) -> Scalars.lerp(a, b, t)),
                () -> call("angleBetween", in.columnNumber(), in.columnNumber(), Angles::turn),
                () -> call("vecToAngle", in.columnVector(), Vec::angle),
                () -> in.columnVector().member("magnitude", Vec::length),
                () -> call("rotateVec", in.columnVector(), in.columnNumber(), RandomScripts::rotated)
                        .member("y", Vec::y),
                in::number));
    }

    /** A number that draws in the operands of {@code &&}, {@code ||} and {@code ?:}, and after them. */
    static Script<Float> branchingDraws(Dice dice) {
        Supplier<Script<Float>> number = () -> leaf(dice, dice.oneIn(4) ? Reads.STATE : Reads.DRAWS);
        Supplier<Script<Boolean>> test = () -> number.get().infix("<", Script.of(0.5f), (a, b) -> a < b);
        Script<Boolean> either = dice.<Script<Boolean>>make(
                List.of(test, () -> and(test.get(), test.get()), () -> or(test.get(), test.get())));
        return choice(either, number.get(), number.get().infix("-", number.get(), (a, b) -> a - b))
                .infix("+", number.get(), (a, b) -> a + b);
    }

    private Script<Vec> columnVector() {
        return call("vec2", columnNumber(), columnNumber(), Vec::new);
    }

    private Script<Boolean> columnTruth() {
        RandomScripts in = new RandomScripts(dice, reads, Math.max(0, depth - 1));
        return dice.<Script<Boolean>>make(List.of(
                () -> in.columnNumber().infix("<", in.columnNumber(), (a, b) -> a < b),
                () -> in.columnNumber().infix("<=", in.columnNumber(), (a, b) -> a <= b),
                () -> in.columnNumber().infix(">", in.columnNumber(), (a, b) -> a > b),
                () -> in.columnNumber().infix(">=", in.columnNumber(), (a, b) -> a >= b),
                () -> in.columnNumber().infix("!=", in.columnNumber(), (a, b) -> (float) a != (float) b),
                () -> in.columnTruth().prefixed("!", a -> !a),
                () -> and(in.columnTruth(), in.columnTruth()),
                () -> or(in.columnTruth(), in.columnTruth())));
    }

    Script<Float> number() {
        if (isLeaf()) {
            return dice.oneIn(6) ? Script.of(dice.among(EDGES)) : leaf(dice, anyReads());
        }
        RandomScripts in = inner();
        return dice.<Script<Float>>make(List.of(
                () -> in.number().infix("+", in.number(), (a, b) -> a + b),
                () -> in.number().infix("-", in.number(), (a, b) -> a - b),
                () -> in.number().infix("*", in.number(), (a, b) -> a * b),
                () -> in.number().infix("/", in.number(), (a, b) -> a / b),
                () -> in.number().infix("%", in.number(), (a, b) -> a % b),
                () -> in.whole().infix("*", in.number(), (a, b) -> a * b),
                () -> in.number().infix("-", in.whole(), (a, b) -> a - b),
                () -> in.number().prefixed("-", a -> -a),
                () -> in.whole().prefixed("(float) ", a -> (float) a),
                () -> choice(in.truth(), in.number(), in.number()),
                () -> in.vector().member("x", Vec::x),
                () -> in.vector().member("y", Vec::y),
                () -> in.vector().member("magnitude", Vec::length),
                () -> call("sin", in.number(), Angles::sin),
                () -> call("sqrt", in.number(), a -> (float) Math.sqrt(a)),
                () -> call("abs", in.number(), a -> Math.abs(a)),
                () -> call("round", in.number(), a -> (float) Math.rint(a)),
                () -> call("min", in.number(), in.number(), (a, b) -> Math.min(a, b)),
                () -> call("pow", in.number(), in.number(), Scalars::pow),
                () -> call("angleBetween", in.number(), in.number(), Angles::turn),
                () -> call("ease", in.number(), in.number(), in.number(), (a, b, t) -> a + (b - a) * t),
                () -> call("dot", in.vector(), in.vector(), (a, b) -> a.x() * b.x() + a.y() * b.y()),
                () -> call("vecToAngle", in.vector(), Vec::angle),
                () -> select(in.whole(), List.of(in.number(), in.number(), in.number())),
                () -> reads.allows(Reads.DRAWS) ? between(in.number(), in.number()) : in.number()));
    }

    Script<Integer> whole() {
        if (isLeaf()) {
            return switch (anyReads()) {
                case NOTHING -> Script.of(dice.oneIn(8) ? Integer.MAX_VALUE : dice.whole(-9, 40));
                case AGE -> name("keyNum", b -> b.keys.current);
                case SPAWN, STATE -> name("bulletNum", b -> b.shot.spoke());
                case DRAWS, EVERYTHING -> name("rand.Int(-2, 6)", b -> -2 + (int) (b.draw() * 8));
            };
        }
        RandomScripts in = inner();
        return dice.<Script<Integer>>make(List.of(
                () -> in.whole().infix("+", in.whole(), (a, b) -> a + b),
                () -> in.whole().infix("-", in.whole(), (a, b) -> a - b),
                () -> in.whole().infix("*", in.whole(), (a, b) -> a * b),
                () -> in.whole().infix("/", in.odd(), (a, b) -> a / b),
                () -> in.whole().infix("%", in.odd(), (a, b) -> a % b),
                () -> in.whole().infix("<<", in.whole(), (a, b) -> a << b),
                () -> in.whole().infix(">>", in.whole(), (a, b) -> a >> b),
                () -> in.whole().infix("&", in.whole(), (a, b) -> a & b),
                () -> in.whole().infix("^", in.whole(), (a, b) -> a ^ b),
                () -> in.whole().prefixed("-", a -> -a),
                () -> in.whole().prefixed("~", a -> ~a),
                () -> in.number().prefixed("(int) ", Float::intValue),
                () -> choice(in.truth(), in.whole(), in.whole()),
                () -> call("floorToInt", in.number(), a -> (int) Math.floor(a)),
                () -> call("max", in.whole(), in.whole(), (a, b) -> Math.max(a, b))));
    }

    Script<Boolean> truth() {
        if (isLeaf()) {
            return dice.oneIn(3)
                    ? Script.of(dice.oneIn(2))
                    : leaf(dice, anyReads()).infix("<", Script.of(0.5f), (a, b) -> a < b);
        }
        RandomScripts in = inner();
        return dice.<Script<Boolean>>make(List.of(
                () -> in.number().infix("<", in.number(), (a, b) -> a < b),
                () -> in.number().infix(">=", in.whole(), (a, b) -> a >= b),
                () -> in.number().infix("!=", in.number(), (a, b) -> (float) a != (float) b),
                () -> in.whole().infix("<=", in.whole(), (a, b) -> a <= b),
                () -> in.whole().infix("==", in.whole(), Integer::equals),
                () -> in.vector().infix("==", in.vector(), (a, b) -> a.x() == b.x() && a.y() == b.y()),
                () -> in.text().infix("!=", in.text(), (a, b) -> !a.equals(b)),
                () -> in.truth().infix("==", in.truth(), Boolean::equals),
                () -> in.truth().infix("&", in.truth(), (a, b) -> a && b),
                () -> in.truth().infix("|", in.truth(), (a, b) -> a || b),
                () -> in.truth().prefixed("!", a -> !a),
                () -> and(in.truth(), in.truth()),
                () -> or(in.truth(), in.truth()),
                () -> call("contains", in.text(), in.text(), String::contains),
                () -> call("isNan", in.number(), a -> a.isNaN())));
    }

    Script<Vec> vector() {
        if (isLeaf()) {
            return reads.allows(Reads.STATE) && dice.oneIn(2)
                    ? dice.among(
                            List.of(name("bulletPos", b -> b.position.seen()), name("playerPos", b -> b.world.player)))
                    : call("vec2", leaf(dice, anyReads()), leaf(dice, anyReads()), Vec::new);
        }
        RandomScripts in = inner();
        return dice.<Script<Vec>>make(List.of(
                () -> call("vec2", in.number(), in.number(), Vec::new),
                () -> in.vector().infix("+", in.vector(), Vec::plus),
                () -> in.vector().infix("-", in.vector(), Vec::minus),
                () -> in.vector().infix("*", in.number(), Vec::times),
                () -> in.number().infix("*", in.vector(), (a, v) -> v.times(a)),
                () -> in.vector().infix("/", in.whole(), (v, a) -> new Vec(v.x() / a, v.y() / a)),
                () -> in.vector().prefixed("-", v -> new Vec(-v.x(), -v.y())),
                () -> choice(in.truth(), in.vector(), in.vector()),
                () -> call("perp", in.vector(), Vec::left),
                () -> call("angleToVec", in.number(), Vec::at),
                () -> call("rotateVec", in.vector(), in.number(), RandomScripts::rotated),
                () -> call(
                        "rotateAround",
                        in.vector(),
                        in.vector(),
                        in.number(),
                        (v, pivot, a) -> pivot.plus(rotated(v.minus(pivot), a))),
                () -> call(
                        "ease",
                        in.vector(),
                        in.vector(),
                        in.number(),
                        (a, b, t) -> a.plus(b.minus(a).times(t))),
                () -> select(in.whole(), List.of(in.vector(), in.vector()))));
    }

    private Script<String> text() {
        if (isLeaf()) {
            return Script.quoted(dice.among(List.of("", "1", "true", "-")));
        }
        RandomScripts in = inner();
        return dice.<Script<String>>make(List.of(
                () -> call("string", in.whole(), Object::toString),
                () -> in.text().infix("+", in.truth(), (a, b) -> a + b),
                () -> call("concat", in.whole(), in.text(), (a, b) -> a + b),
                () -> choice(in.truth(), in.text(), in.text())));
    }

    private Script<Integer> odd() {
        return whole().infix("|", Script.of(1), (a, b) -> a | b);
    }

    private static Script<Boolean> and(Script<Boolean> left, Script<Boolean> right) {
        return left.lazyInfix("&&", right, b -> left.on(b) && right.on(b));
    }

    private static Script<Boolean> or(Script<Boolean> left, Script<Boolean> right) {
        return left.lazyInfix("||", right, b -> left.on(b) || right.on(b));
    }

    private static <T> Script<T> select(Script<Integer> index, List<Script<T>> choices) {
        return name(
                callText(
                        "select",
                        Stream.concat(Stream.of(index), choices.stream()).toArray(Script<?>[]::new)),
                b -> choices.get(Math.max(0, Math.min(index.on(b), choices.size() - 1)))
                        .on(b));
    }

    /** The draw comes before the arguments. */
    private static Script<Float> between(Script<Float> from, Script<Float> to) {
        return name(callText("rand.Float", from, to), b -> Scalars.between(b.draw(), from.on(b), to.on(b)));
    }

    private static Vec rotated(Vec v, float angle) {
        return new Vec(Vectors.rotateX(v.x(), v.y(), angle), Vectors.rotateY(v.x(), v.y(), angle));
    }

    private boolean isLeaf() {
        return depth == 0 || dice.oneIn(8);
    }

    private Reads anyReads() {
        return dice.among(List.copyOf(EnumSet.range(Reads.NOTHING, reads)));
    }

    /** Now and then an operand reads nothing, for the compiler to fold. */
    private RandomScripts inner() {
        return new RandomScripts(dice, dice.oneIn(10) ? Reads.NOTHING : reads, depth - 1);
    }
}
