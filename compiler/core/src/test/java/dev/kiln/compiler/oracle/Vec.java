package dev.kiln.compiler.oracle;

import dev.kiln.runtime.internal.math.Angles;

/** A vector of the interpreter's. */
record Vec(float x, float y) {
    static final Vec ZERO = new Vec(0, 0);

    static Vec at(float angle) {
        return new Vec(Angles.angleToVecX(angle), Angles.angleToVecY(angle));
    }

    Vec plus(Vec other) {
        return new Vec(x + other.x, y + other.y);
    }

    Vec minus(Vec other) {
        return new Vec(x - other.x, y - other.y);
    }

    Vec times(float factor) {
        return new Vec(x * factor, y * factor);
    }

    /** A quarter turn anticlockwise. */
    Vec left() {
        return new Vec(-y, x);
    }

    float length() {
        return (float) Math.sqrt(x * x + y * y);
    }

    float angle() {
        return Angles.vecToAngle(x, y);
    }

    boolean isZero() {
        return x == 0 && y == 0;
    }

    /** As scripts and games see a bullet's state: with no negative zero. */
    Vec seen() {
        return new Vec(x + 0f, y + 0f);
    }
}
