package dev.kiln.compiler.arcade;

import static org.junit.jupiter.api.Assertions.*;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.kiln.runtime.event.ObjectView;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One swept move of boxes, done the slow way: darts bounce off everything, and bricks die of darts. */
final class PlainSweep {
    private static final class Box {
        final String name;
        final double[] at;
        final double[] size;
        final double[] velocity;
        boolean alive;

        Box(ObjectView object) {
            name = object.name();
            at = new double[] {object.x(), object.y()};
            size = new double[] {object.width(), object.height()};
            velocity = new double[] {object.velocityX(), object.velocityY()};
            alive = object.isInPlay();
        }

        boolean isDart() {
            return name.startsWith("darts");
        }

        void react(int axis, double toward) {
            velocity[axis] = isDart() ? -Math.signum(toward) * Math.abs(velocity[axis]) : velocity[axis];
            alive = !name.startsWith("bricks");
        }
    }

    private record Touch(Box first, Box second, double time, int axis, double toward) {}

    private final List<Box> boxes;

    PlainSweep(List<ObjectView> objects) {
        boxes = objects.stream().map(Box::new).toList();
    }

    /** Returns the number of touches. */
    int run() {
        Set<List<Box>> reacted = new HashSet<>();
        for (double left = 1; ; ) {
            Touch next = null;
            for (int i = 0; boxes.get(i).isDart(); i++) {
                for (Box other : boxes.subList(i + 1, boxes.size())) {
                    Touch touch = other.alive ? touch(boxes.get(i), other) : null;
                    if (touch != null
                            && touch.time <= left
                            && (next == null || touch.time < next.time)
                            && !reacted.contains(List.of(touch.first, other))) {
                        next = touch;
                    }
                }
            }
            double time = next == null ? left : next.time;
            for (Box box : boxes) {
                Arrays.setAll(box.at, axis -> box.at[axis] + box.velocity[axis] * time);
            }
            if (next == null) {
                return reacted.size();
            }
            left -= time;
            reacted.add(List.of(next.first, next.second));
            next.first.react(next.axis, next.toward);
            next.second.react(next.axis, -next.toward);
        }
    }

    void assertMatches(List<ObjectView> objects) {
        for (int i = 0; i < boxes.size(); i++) {
            Box expected = boxes.get(i);
            Box actual = new Box(objects.get(i));
            assertEquals(expected.alive, actual.alive, expected.name);
            assertArrayEquals(expected.at, actual.at, 0.01, expected.name);
            assertArrayEquals(expected.velocity, actual.velocity, 0, expected.name);
        }
    }

    private static @Nullable Touch touch(Box a, Box b) {
        double[] depth = new double[2];
        double[] toward = new double[2];
        double[] enter = new double[2];
        double exit = Double.POSITIVE_INFINITY;
        for (int axis = 0; axis < 2; axis++) {
            double near = b.at[axis] - a.at[axis] - a.size[axis];
            double far = b.at[axis] + b.size[axis] - a.at[axis];
            double speed = a.velocity[axis] - b.velocity[axis];
            depth[axis] = Math.min(-near, far);
            toward[axis] = far + near;
            enter[axis] = Math.min(near / speed, far / speed);
            exit = Math.min(exit, Math.max(near / speed, far / speed));
        }
        if (depth[0] > 0 && depth[1] > 0) {
            int axis = depth[0] < depth[1] ? 0 : 1;
            return new Touch(a, b, 0, axis, toward[axis]);
        }
        int axis = enter[0] >= enter[1] ? 0 : 1;
        return enter[axis] >= 0 && enter[axis] < exit ? new Touch(a, b, enter[axis], axis, toward[axis]) : null;
    }
}
