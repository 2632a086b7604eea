package dev.kiln.runtime.internal.bulletml;

import dev.kiln.runtime.internal.math.Angles;
import dev.kiln.runtime.internal.state.SnapshotArchive;

/** Where a BulletML bullet or pattern is going, in BulletML's units: degrees clockwise from up, and units a tick. */
final class BulletMlVelocity {
    double speed;

    /** What {@code accel} adds to each step, to the right and downward. */
    double driftX, driftY;

    private double direction;

    /** The direction as a unit vector, or NaN until it is needed. */
    private float aheadX, aheadY;

    void set(double degrees, double unitsATick) {
        turnTo(degrees);
        speed = unitsATick;
        driftX = 0;
        driftY = 0;
    }

    /** From 0 to 360. */
    double direction() {
        return direction;
    }

    void turnTo(double degrees) {
        direction = degrees >= 0 && degrees < 360 ? degrees : degrees - 360 * Math.floor(degrees / 360);
        aheadX = Float.NaN;
    }

    boolean isStill() {
        return speed == 0 && driftX == 0 && driftY == 0;
    }

    /** Works out the direction as a vector. It must come between a turn and the reading of a step. */
    void resolve() {
        if (Float.isNaN(aheadX)) {
            aheadX = Angles.angleToVecX((float) -direction);
            aheadY = Angles.angleToVecY((float) -direction);
        }
    }

    double stepX() {
        return aheadX * speed + driftX;
    }

    double stepY() {
        return aheadY * speed - driftY;
    }

    void archive(SnapshotArchive archive) {
        turnTo(archive.of(direction));
        speed = archive.of(speed);
        driftX = archive.of(driftX);
        driftY = archive.of(driftY);
    }
}
