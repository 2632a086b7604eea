package dev.kiln.compiler.model.arcade;

import dev.kiln.compiler.model.Expr;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * All that an object looks like.
 *
 * @param shapes one, or the pictures of its animations
 * @param animations none for a still picture
 */
public record Costume(List<Shape> shapes, Grid grid, List<Sequence> animations) {
    /** How a shape is repeated. Each value is truncated when it is used. */
    public record Grid(Expr columns, Expr rows, Expr paddingX, Expr paddingY) {
        public static final Grid SINGLE = new Grid(Expr.of(1f), Expr.of(1f), Expr.of(0f), Expr.of(0f));

        public List<Expr> values() {
            return List.of(columns, rows, paddingX, paddingY);
        }
    }

    /** An animation. One with a driver shows the frame that its value picks. */
    public record Sequence(String name, List<Frame> frames, boolean loops, Optional<Counter> driver) {}

    /** A shape, by its number, and how long it is shown. */
    public record Frame(int shape, Expr seconds) {}

    /** Whether its wearers can differ, because each draws random numbers of its own for it. */
    public boolean isPersonal() {
        return Stream.concat(
                        shapes.stream().flatMap(shape -> shape.values().stream()),
                        animations.stream()
                                .flatMap(animation -> animation.frames.stream())
                                .map(Frame::seconds))
                .flatMap(Expr::nodes)
                .anyMatch(GameDef.SELF.read()::equals);
    }
}
