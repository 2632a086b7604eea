package dev.kiln.runtime.internal.math;

/** The functions of values in sprites and games, by the names that content gives them. Angles are radians. */
public final class ArcadeMath {
    private ArcadeMath() {}

    public static float abs(float x) {
        return Math.abs(x);
    }

    public static float ceil(float x) {
        return (float) Math.ceil(x);
    }

    public static float floor(float x) {
        return (float) Math.floor(x);
    }
    /** Takes halves away from 0. */
    public static float round(float x) {
        return (float) Math.copySign(Math.floor(Math.abs(x) + 0.5), x);
    }

    public static float roundn(float x, float decimals) {
        float unit = pow(10, floor(decimals));
        return round(x * unit) / unit;
    }

    public static float trunc(float x) {
        return x < 0 ? ceil(x) : floor(x);
    }

    public static float frac(float x) {
        return x - trunc(x);
    }

    public static float sgn(float x) {
        return Math.signum(x);
    }

    public static float sqrt(float x) {
        return (float) Math.sqrt(x);
    }

    public static float pow(float x, float power) {
        return (float) StrictMath.pow(x, power);
    }

    public static float root(float x, float degree) {
        return (float) StrictMath.pow(x, 1.0 / degree);
    }

    public static float mod(float x, float divisor) {
        return x % divisor;
    }

    public static float exp(float x) {
        return (float) StrictMath.exp(x);
    }

    public static float log(float x) {
        return (float) StrictMath.log(x);
    }

    public static float log2(float x) {
        return (float) (StrictMath.log(x) / StrictMath.log(2));
    }

    public static float log10(float x) {
        return (float) StrictMath.log10(x);
    }

    public static float logn(float x, float base) {
        return (float) (StrictMath.log(x) / StrictMath.log(base));
    }

    public static float hypot(float x, float y) {
        return (float) StrictMath.hypot(x, y);
    }

    public static float sin(float x) {
        return Angles.sin(x);
    }

    public static float cos(float x) {
        return Angles.cos(x);
    }

    public static float tan(float x) {
        return Angles.sin(x) / Angles.cos(x);
    }

    public static float asin(float x) {
        return (float) StrictMath.asin(x);
    }

    public static float acos(float x) {
        return (float) StrictMath.acos(x);
    }

    public static float atan(float x) {
        return (float) StrictMath.atan(x);
    }

    public static float atan2(float y, float x) {
        return (float) StrictMath.atan2(y, x);
    }

    public static float sinh(float x) {
        return (float) StrictMath.sinh(x);
    }

    public static float cosh(float x) {
        return (float) StrictMath.cosh(x);
    }

    public static float tanh(float x) {
        return (float) StrictMath.tanh(x);
    }

    public static float deg2rad(float degrees) {
        return (float) (degrees * (Math.PI / 180));
    }

    public static float rad2deg(float radians) {
        return (float) (radians * (180 / Math.PI));
    }

    public static float clamp(float least, float x, float most) {
        return x < least ? least : Math.min(x, most);
    }

    public static float inrange(float least, float x, float most) {
        return x >= least && x <= most ? 1 : 0;
    }

    public static float min(float a, float b) {
        return Math.min(a, b);
    }

    public static float max(float a, float b) {
        return Math.max(a, b);
    }
}
