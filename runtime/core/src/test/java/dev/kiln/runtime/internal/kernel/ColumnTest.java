package dev.kiln.runtime.internal.kernel;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.kiln.runtime.internal.math.Angles;
import dev.kiln.runtime.internal.math.Easing;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Vectors;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each function of whole columns gives the bits of its scalar twin, whichever of its operands are uniform. */
class ColumnTest {
    private static final int OPERANDS = 4, LENGTH = 144, COUNT = 134;
    private static final float[] EDGES = {
        0,
        -0f,
        1,
        -1,
        0.5f,
        90,
        180,
        -180,
        360,
        1e-30f,
        Float.MIN_VALUE,
        1e7f,
        -3e9f,
        3e38f,
        Float.POSITIVE_INFINITY,
        Float.NEGATIVE_INFINITY,
        Float.NaN
    };

    private record Twin(String name, Function<Column[], Column> columns, Function<float[], Float> scalar) {
        @Override
        public String toString() {
            return name;
        }
    }

    static List<Twin> twins() {
        Stream<Twin> curves = IntStream.range(Easing.NONE, Easing.COUNT)
                .mapToObj(easing ->
                        new Twin("curve", c -> c[0].curve(uniform(c, easing)), f -> Easing.apply(easing, f[0])));
        Stream<Twin> others = Stream.of(
                new Twin("plus", c -> c[0].plus(c[1]), f -> f[0] + f[1]),
                new Twin("plusScaled", c -> c[0].plusScaled(c[1], 0.3f), f -> f[0] + f[1] * 0.3f),
                new Twin("minus", c -> c[0].minus(c[1]), f -> f[0] - f[1]),
                new Twin("times", c -> c[0].times(c[1]), f -> f[0] * f[1]),
                new Twin("over", c -> c[0].over(c[1]), f -> f[0] / f[1]),
                new Twin("remainder", c -> c[0].remainder(c[1]), f -> f[0] % f[1]),
                new Twin("pow", c -> c[0].pow(c[1]), f -> Scalars.pow(f[0], f[1])),
                new Twin("pow", c -> c[0].pow(uniform(c, 2)), f -> Scalars.pow(f[0], 2)),
                new Twin("between", c -> c[0].between(c[1], c[2]), f -> Scalars.between(f[0], f[1], f[2])),
                new Twin("passes", c -> c[0].passes(c[1]), f -> Scalars.passes(f[0], f[1]) ? 1f : 0f),
                new Twin("negate", c -> c[0].negate(), f -> -f[0]),
                new Twin("scaleAndOffset", c -> c[0].scaleAndOffset(0.3f, 7), f -> f[0] * 0.3f + 7),
                new Twin("min", c -> c[0].min(c[1]), f -> Math.min(f[0], f[1])),
                new Twin("max", c -> c[0].max(c[1]), f -> Math.max(f[0], f[1])),
                new Twin("clamp01", c -> c[0].clamp01(), f -> Scalars.clamp01(f[0])),
                new Twin("clamp", c -> c[0].clamp(c[1], c[2]), f -> Scalars.clamp(f[0], f[1], f[2])),
                new Twin("abs", c -> c[0].abs(), f -> Math.abs(f[0])),
                new Twin("sqrt", c -> c[0].sqrt(), f -> Scalars.sqrt(f[0])),
                new Twin("dist", c -> c[0].dist(c[1]), f -> Vectors.dist(f[0], f[1])),
                new Twin("ease", c -> c[0].ease(c[1], c[2]), f -> Scalars.ease(f[0], f[1], f[2])),
                new Twin("lerp", c -> c[0].lerp(c[1], c[2]), f -> Scalars.lerp(f[0], f[1], f[2])),
                new Twin(
                        "map",
                        c -> c[0].map(c[1], c[2], c[3], uniform(c, 5), uniform(c, Easing.QUAD_IN_OUT)),
                        f -> Scalars.map(f[0], f[1], f[2], f[3], 5, Easing.QUAD_IN_OUT)),
                new Twin(
                        "map",
                        c -> c[0].clamp01().map(uniform(c, -1), c[1].clamp01(), c[2], c[3], uniform(c, Easing.LINEAR)),
                        f -> Scalars.map(Scalars.clamp01(f[0]), -1, Scalars.clamp01(f[1]), f[2], f[3], Easing.LINEAR)),
                new Twin("isLess", c -> c[0].isLess(c[1]), f -> f[0] < f[1] ? 1f : 0f),
                new Twin("isEqual", c -> c[0].isEqual(c[1]), f -> f[0] == f[1] ? 1f : 0f),
                new Twin("choose", c -> c[0].isLess(c[1]).choose(c[2], c[3]), f -> f[0] < f[1] ? f[2] : f[3]),
                new Twin("ifLess", c -> c[0].ifLess(c[1], c[2], c[3]), f -> f[0] < f[1] ? f[2] : f[3]),
                new Twin("ifEqual", c -> c[0].ifEqual(c[1], c[2], c[3]), f -> f[0] == f[1] ? f[2] : f[3]),
                new Twin(
                        "ifEqual",
                        c -> c[0].clamp01().ifEqual(c[1], c[2], c[3]),
                        f -> Scalars.clamp01(f[0]) == f[1] ? f[2] : f[3]),
                new Twin("orElse", c -> c[0].orElse(c[1]), f -> Float.isNaN(f[0]) ? f[1] : f[0]),
                new Twin("sin", c -> ColumnTrigonometry.sin(c[0]), f -> Angles.sin(f[0])),
                new Twin("cos", c -> ColumnTrigonometry.cos(c[0]), f -> Angles.cos(f[0])),
                new Twin("angleToVecX", c -> ColumnTrigonometry.angleToVecX(c[0]), f -> Angles.angleToVecX(f[0])),
                new Twin("angleToVecY", c -> ColumnTrigonometry.angleToVecY(c[0]), f -> Angles.angleToVecY(f[0])),
                new Twin(
                        "vecToAngle",
                        c -> ColumnTrigonometry.vecToAngle(c[0], c[1]),
                        f -> Angles.vecToAngle(f[0], f[1])),
                new Twin("turn", c -> ColumnTrigonometry.turn(c[0], c[1]), f -> Angles.turn(f[0], f[1])),
                new Twin(
                        "directionWeight",
                        c -> ColumnTrigonometry.directionWeight(c[0], c[1]),
                        f -> Angles.directionWeight(f[0], f[1])),
                new Twin(
                        "dot",
                        c -> ColumnVectorMath.dot(c[0], c[1], c[2], c[3]),
                        f -> Vectors.dot(f[0], f[1], f[2], f[3])),
                new Twin("distSqr", c -> ColumnVectorMath.distSqr(c[0], c[1]), f -> Vectors.distSqr(f[0], f[1])),
                new Twin(
                        "normalizeX",
                        c -> ColumnVectorMath.normalizeX(c[0], c[1]),
                        f -> Vectors.normalizeX(f[0], f[1])),
                new Twin(
                        "normalizeY",
                        c -> ColumnVectorMath.normalizeY(c[0], c[1]),
                        f -> Vectors.normalizeY(f[0], f[1])),
                new Twin(
                        "rotateX",
                        c -> ColumnVectorMath.rotateX(c[0], c[1], c[2]),
                        f -> Vectors.rotateX(f[0], f[1], f[2])),
                new Twin(
                        "rotateY",
                        c -> ColumnVectorMath.rotateY(c[0], c[1], c[2]),
                        f -> Vectors.rotateY(f[0], f[1], f[2])));
        return Stream.concat(curves, others).toList();
    }

    @ParameterizedTest
    @MethodSource("twins")
    void givesTheBitsOfItsTwinAndLeavesItsOperandsAlone(Twin twin) {
        Random random = new Random(1);
        ScratchColumns scratch = new ScratchColumns(LENGTH);
        for (int round = 0; round < 640; round++) {
            scratch.begin(COUNT);
            float[][] operands = new float[OPERANDS][];
            Column[] columns = new Column[OPERANDS];
            for (int k = 0; k < OPERANDS; k++) {
                boolean uniform = (round >> k & 1) != 0;
                operands[k] = entries(random, uniform);
                columns[k] = uniform ? scratch.uniform(operands[k][0]) : scratch.wrap(operands[k].clone());
            }
            Column result = twin.columns.apply(columns);
            for (int i = 0; i < COUNT; i++) {
                float[] row = {operands[0][i], operands[1][i], operands[2][i], operands[3][i]};
                assertEquals(twin.scalar.apply(row), result.get(i), () -> twin + " of " + Arrays.toString(row));
            }
            for (int k = 0; k < OPERANDS; k++) {
                assertArrayEquals(Arrays.copyOf(operands[k], COUNT), Arrays.copyOf(columns[k].array(), COUNT));
            }
        }
    }

    /** The compiler takes a function of the same name for a twin, so none may go untested. */
    @Test
    void everyFunctionHasATwinHere() {
        Set<String> functions = Stream.of(Column.class, ColumnTrigonometry.class, ColumnVectorMath.class)
                .flatMap(owner -> Arrays.stream(owner.getMethods()))
                .filter(method -> method.getReturnType() == Column.class)
                .map(Method::getName)
                .collect(Collectors.toCollection(TreeSet::new));
        twins().forEach(twin -> functions.remove(twin.name));
        assertEquals(Set.of(), functions);
    }

    private static Column uniform(Column[] beside, float value) {
        return beside[0].scratch.uniform(value);
    }

    private static float[] entries(Random random, boolean alike) {
        float[] entries = new float[LENGTH];
        for (int i = 0; i < LENGTH; i++) {
            entries[i] = alike && i > 0
                    ? entries[0]
                    : random.nextInt(3) == 0
                            ? EDGES[random.nextInt(EDGES.length)]
                            : (float) (random.nextGaussian() * Math.pow(10, random.nextInt(6) - 1));
        }
        return entries;
    }
}
