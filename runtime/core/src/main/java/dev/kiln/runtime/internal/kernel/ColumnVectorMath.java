package dev.kiln.runtime.internal.kernel;

import dev.kiln.runtime.internal.math.CalledByGeneratedCode;

/** The functions of {@link Vectors}, on whole columns and with the same bits. */
@CalledByGeneratedCode
public final class ColumnVectorMath {
    private ColumnVectorMath() {}

    public static Column dot(Column ax, Column ay, Column bx, Column by) {
        return ax.times(bx).plus(ay.times(by));
    }

    public static Column distSqr(Column x, Column y) {
        return dot(x, y, x, y);
    }

    public static Column normalizeX(Column x, Column y) {
        Column length = x.dist(y);
        return length.ifEqual(0, length, x.over(length));
    }

    public static Column normalizeY(Column x, Column y) {
        return normalizeX(y, x);
    }

    public static Column rotateX(Column x, Column y, Column degrees) {
        return x.times(ColumnTrigonometry.angleToVecY(degrees)).plus(y.times(ColumnTrigonometry.angleToVecX(degrees)));
    }

    public static Column rotateY(Column x, Column y, Column degrees) {
        return y.times(ColumnTrigonometry.angleToVecY(degrees)).minus(x.times(ColumnTrigonometry.angleToVecX(degrees)));
    }
}
