package dev.kiln.runtime.internal.math;

/** Functions of vectors, each passed as its x and y, and of rectangles, each passed as x, y, width and height. */
public final class Vectors {
    private Vectors() {}

    public static float dot(float ax, float ay, float bx, float by) {
        return ax * bx + ay * by;
    }

    public static float distSqr(float x, float y) {
        return x * x + y * y;
    }

    public static float dist(float x, float y) {
        return Scalars.sqrt(x * x + y * y);
    }

    public static float normalizeX(float x, float y) {
        float length = dist(x, y);
        return length == 0 ? 0 : x / length;
    }

    public static float normalizeY(float x, float y) {
        return normalizeX(y, x);
    }

    public static float rotateX(float x, float y, float degrees) {
        return x * Angles.angleToVecY(degrees) + y * Angles.angleToVecX(degrees);
    }

    public static float rotateY(float x, float y, float degrees) {
        return y * Angles.angleToVecY(degrees) - x * Angles.angleToVecX(degrees);
    }

    public static float reflectX(float x, float y, float normalX, float normalY) {
        return x - 2 * dot(x, y, normalX, normalY) * normalX;
    }

    public static float reflectY(float x, float y, float normalX, float normalY) {
        return reflectX(y, x, normalY, normalX);
    }

    public static float projectX(float x, float y, float ax, float ay, float bx, float by) {
        return ax + (bx - ax) * along(x - ax, y - ay, bx - ax, by - ay);
    }

    public static float projectY(float x, float y, float ax, float ay, float bx, float by) {
        return projectX(y, x, ay, ax, by, bx);
    }

    public static boolean isLeftOfLine(float x, float y, float ax, float ay, float bx, float by) {
        return (bx - ax) * (y - ay) > (by - ay) * (x - ax);
    }
    /** Whether the segment from a to b touches the circle. */
    public static boolean doesLineIntersectCircle(
            float ax, float ay, float bx, float by, float x, float y, float radius) {
        return distSqrFromLine(ax, ay, bx, by, x, y) <= radius * radius;
    }

    /** The square of the distance from the segment from a to b to a point. */
    public static float distSqrFromLine(float ax, float ay, float bx, float by, float x, float y) {
        // These two have no branches, where a clamp's would be a toss-up for a passing bullet.
        float t = Math.min(1, Math.max(0, along(x - ax, y - ay, bx - ax, by - ay)));
        return distSqr(x - ax - (bx - ax) * t, y - ay - (by - ay) * t);
    }
    /** From -1 to 1: how squarely a force at a point turns a body anticlockwise, fading to 0 at the pivot. */
    public static float getRotationStrength(
            float hitX, float hitY, float forceX, float forceY, float pivotX, float pivotY, float maxDist) {
        float armX = hitX - pivotX;
        float armY = hitY - pivotY;
        float sine = normalizeX(armX, armY) * normalizeY(forceX, forceY)
                - normalizeY(armX, armY) * normalizeX(forceX, forceY);
        return maxDist > 0 ? sine * Scalars.clamp01(dist(armX, armY) / maxDist) : sine;
    }
    /** Two floats as one result, for a generated method that returns a vector. */
    public static long pack(float x, float y) {
        return (long) Float.floatToRawIntBits(x) << 32 | (Float.floatToRawIntBits(y) & 0xFFFF_FFFFL);
    }

    public static float unpackX(long vector) {
        return Float.intBitsToFloat((int) (vector >> 32));
    }

    public static float unpackY(long vector) {
        return Float.intBitsToFloat((int) vector);
    }
    /** How far along a line, in lengths of it, the point nearest to x, y lies. */
    private static float along(float x, float y, float lineX, float lineY) {
        float squared = distSqr(lineX, lineY);
        return squared == 0 ? 0 : dot(x, y, lineX, lineY) / squared;
    }
}
