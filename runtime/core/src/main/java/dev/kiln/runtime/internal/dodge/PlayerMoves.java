package dev.kiln.runtime.internal.dodge;

import dev.kiln.runtime.internal.math.Angles;
import dev.kiln.runtime.internal.spatial.Bounds;

/** The steps that a plan may take in a tick. The first is to stand still. */
final class PlayerMoves {
    private static final int KEY_DIRECTIONS = 8, FREE_DIRECTIONS = 16;

    /** A little under the course's, so that no step is too long once its ends have been rounded to floats. */
    final float stride;

    /** How far inside the arena the player's centre keeps. */
    final float inset;

    final boolean keyboard;

    private final float[] steps = new float[2 * (1 + KEY_DIRECTIONS + FREE_DIRECTIONS)];
    private int count = 1;

    /** Takes the degrees by which to turn the directions, unless they are a keyboard's. */
    PlayerMoves(DodgeProblem course, Bounds arena, float inset, float turn) {
        float extent = Math.abs(arena.centerX()) + Math.abs(arena.centerY()) + Math.max(arena.width(), arena.height());
        stride = Math.max(0, course.stride() - 4 * Math.ulp(extent));
        keyboard = course.keyboard();
        this.inset = inset;
        if (keyboard) {
            add(KEY_DIRECTIONS, course.slowStride() < stride ? course.slowStride() : 0, 0);
            add(KEY_DIRECTIONS, stride, 0);
        } else {
            add(KEY_DIRECTIONS, stride * 0.45f, turn);
            add(FREE_DIRECTIONS, stride, turn);
        }
    }

    int count() {
        return count;
    }

    float x(int move) {
        return steps[2 * move];
    }

    float y(int move) {
        return steps[2 * move + 1];
    }

    private void add(int directions, float length, float turn) {
        for (int i = 0; i < directions && length > 0; i++, count++) {
            float angle = turn + 360f * i / directions;
            steps[2 * count] = Angles.angleToVecX(angle) * length;
            steps[2 * count + 1] = Angles.angleToVecY(angle) * length;
        }
    }
}
