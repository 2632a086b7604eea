package dev.kiln.runtime.internal.dodge;

import dev.kiln.runtime.dodge.DodgeReport;
import dev.kiln.runtime.dodge.Verdict;
import dev.kiln.runtime.dodge.Waypoints;
import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.internal.state.Player;
import java.util.Arrays;
import java.util.List;

/** Judges a way, trusting nothing of the search that found it. */
final class WayVerifier {
    private WayVerifier() {}

    /** Follows some points, an x and a y for each tick, for as long as they are lawful and safe. It proves nothing impossible. */
    static DodgeReport report(DodgeProblem course, float[] points) {
        DodgeWorldStepper runner = new DodgeWorldStepper(course.worlds().get());
        Player player = runner.stage.player;
        int ticks = 0, peakBullets = 0;
        boolean isFinished = runner.hasFinished(course);
        while (!isFinished && 2 * ticks < points.length) {
            float x = points[2 * ticks], y = points[2 * ticks + 1];
            if (Vectors.dist(x - player.x(), y - player.y()) > course.stride() || !runner.walk(x, y, null)) {
                break;
            }
            ticks++;
            peakBullets = Math.max(peakBullets, runner.stage.numBullets());
            isFinished = runner.hasFinished(course);
        }
        Waypoints way = new Waypoints(Arrays.copyOf(points, 2 * ticks));
        return new DodgeReport(
                isFinished ? Verdict.SURVIVABLE : Verdict.UNKNOWN,
                ticks,
                way,
                margin(course, way),
                peakBullets,
                List.copyOf(runner.faults));
    }

    /** Capturing hazards runs some of their scripts, so this takes a world of its own. */
    private static float margin(DodgeProblem course, Waypoints way) {
        DodgeWorldStepper runner = new DodgeWorldStepper(course.worlds().get());
        Player player = runner.stage.player;
        Hazards hazards = new Hazards();
        float margin = Float.POSITIVE_INFINITY;
        for (int tick = 1; tick <= way.ticks(); tick++) {
            float fromX = player.x(), fromY = player.y();
            runner.walk(way.x(tick), way.y(tick), hazards);
            margin = hazards.gap(fromX, fromY, way.x(tick), way.y(tick), player.radius(), margin);
        }
        return Math.max(0, margin);
    }
}
