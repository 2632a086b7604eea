package dev.kiln.runtime.internal.shooter;

import dev.kiln.runtime.internal.entity.SafeNumbers;
import dev.kiln.runtime.internal.math.Easing;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.state.SnapshotArchive;

/** An enemy's progress along a curve. Whatever else moves the enemy meanwhile moves the rest of the curve with it. */
final class EnemyPathFollower {
    final BezierPath curve = new BezierPath();

    /** Where it has come to. */
    float x, y;

    /** Whether an enemy that ends it outside the arena leaves. */
    boolean exits;

    private float originX, originY;

    /** In ticks. A duration of 0 is no flight. */
    private float elapsed, duration;

    private int easing;

    boolean isUnderWay() {
        return duration > 0;
    }

    /** Starts along the curve, whose points are relative to an origin. */
    void start(float atX, float atY, float seconds, int easingType, boolean exitsAtEnd) {
        originX = atX;
        originY = atY;
        elapsed = 0;
        duration = Math.max(1, Ticks.of(seconds));
        easing = easingType;
        exits = exitsAtEnd;
        locate(0);
    }

    /** Goes on for some ticks from where the enemy now is. */
    void advance(float fromX, float fromY, float ticks) {
        originX += fromX - x;
        originY += fromY - y;
        elapsed += ticks;
        if (elapsed < duration) {
            locate(Easing.apply(easing, elapsed / duration));
        } else {
            locate(1);
            duration = 0;
        }
    }

    private void locate(float share) {
        curve.locate(share);
        x = SafeNumbers.finite(originX + curve.x);
        y = SafeNumbers.finite(originY + curve.y);
    }

    void archive(SnapshotArchive archive) {
        duration = archive.of(duration);
        if (isUnderWay()) {
            x = archive.of(x);
            y = archive.of(y);
            originX = archive.of(originX);
            originY = archive.of(originY);
            elapsed = archive.of(elapsed);
            easing = archive.of(easing);
            exits = archive.of(exits);
            curve.archive(archive);
        }
    }
}
