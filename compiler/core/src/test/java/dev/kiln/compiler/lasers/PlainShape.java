package dev.kiln.compiler.lasers;

import dev.kiln.runtime.event.BulletView;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/** A bullet as the manual describes it, built from what a game can see after each tick. It knows no clever test. */
final class PlainShape {
    /** What every design of {@link SweptHitsTest} has. */
    static final double CROSS_DISTANCE = 0.3, BACK_WIDTH = 1, FRONT_WIDTH = 0.4;

    static final int TRAIL_TICKS = 12;

    private record Pose(double x, double y, double facing) {}

    /** Newest first. */
    private final List<Pose> poses = new ArrayList<>();

    private final BitSet cut = new BitSet();
    private BulletView.Shape shape = BulletView.Shape.CIRCLE;
    private double size;
    private double width;
    private double arc;

    /** Whether a cut came so near to a segment that rounding may have decided it. */
    private boolean doubtful;

    /** Takes where it was fired from. */
    PlainShape(double x, double y) {
        poses.add(new Pose(x, y, Double.NaN));
    }

    void follow(BulletView bullet) {
        poses.add(0, new Pose(bullet.x(), bullet.y(), bullet.facingAngle()));
        shape = bullet.shape();
        size = bullet.size();
        width = bullet.width();
    }

    BulletView.Shape shape() {
        return shape;
    }

    boolean isCut() {
        return !cut.isEmpty();
    }

    /** Nothing shows how a bullet faced before its first step. */
    boolean isKnown() {
        return poses.size() > 2 && !doubtful;
    }

    /** At least how far any point of it moved in its latest step. */
    double travel() {
        double most = 0;
        for (int i = 0; i <= (shape == BulletView.Shape.TRAIL ? segments() : 0); i++) {
            most = Math.max(most, Math.hypot(pose(i).x - pose(i + 1).x, pose(i).y - pose(i + 1).y));
        }
        boolean turns = shape != BulletView.Shape.TRAIL && shape != BulletView.Shape.CIRCLE;
        return most + (turns ? Math.abs(Math.toRadians(turn())) * (size + width) : 0);
    }

    /** How far a point is outside it, at a share of the way through its latest step. */
    double distance(double x, double y, double share) {
        if (shape == BulletView.Shape.TRAIL) {
            return distanceToTrail(x, y, share);
        }
        Pose at = arc == 0 ? new Pose(x(0, share), y(0, share), Double.NaN) : onArc(share);
        double offX = x - at.x, offY = y - at.y;
        if (shape == BulletView.Shape.CIRCLE) {
            return Math.hypot(offX, offY) - size;
        }
        double facing = Math.toRadians(pose(1).facing + turn() * share);
        double right = offX * Math.cos(facing) + offY * Math.sin(facing);
        double ahead = offY * Math.cos(facing) - offX * Math.sin(facing);
        double[] corners = corners();
        Path2D outline = new Path2D.Double();
        outline.moveTo(corners[6], corners[7]);
        double least = Double.MAX_VALUE;
        for (int i = 0; i < 8; i += 2) {
            outline.lineTo(corners[i], corners[i + 1]);
            least = Math.min(
                    least,
                    Line2D.ptSegDist(
                            corners[i], corners[i + 1], corners[(i + 2) % 8], corners[(i + 3) % 8], right, ahead));
        }
        return outline.contains(right, ahead) ? -least : least;
    }

    /** Does what clearing a circle does to a trail. */
    void cut(double x, double y, double radius) {
        if (shape != BulletView.Shape.TRAIL) {
            return;
        }
        double gap = distanceToTrail(x, y, 1) - radius;
        doubtful |= Math.abs(gap) < 0.02;
        for (int i = 0; i < segments() && gap < 0; i++) {
            double past = Line2D.ptSegDist(x(i, 1), y(i, 1), x(i + 1, 1), y(i + 1, 1), x, y) - radius - width / 2;
            doubtful |= Math.abs(past) < 0.001;
            if (past < 0) {
                cut.set(i, i == segments() - 1 ? TRAIL_TICKS : i + 1);
            }
        }
    }

    private double[] corners() {
        double half = width / 2, end = size / 2, widest = size * CROSS_DISTANCE - end;
        return switch (shape) {
            case DIAMOND -> new double[] {0, -end, half, widest, 0, end, -half, widest};
            case LASER -> new double[] {-half, 0, half, 0, half, size, -half, size};
            default ->
                new double[] {
                    -half * BACK_WIDTH, -end, half * BACK_WIDTH, -end, half * FRONT_WIDTH, end, -half * FRONT_WIDTH, end
                };
        };
    }

    /** A segment is a row of circles. The distance to them falls and then rises, so a ternary search finds the least. */
    private double distanceToTrail(double x, double y, double share) {
        double least = Double.MAX_VALUE;
        for (int i = cut.nextClearBit(0); i < segments(); i = cut.nextClearBit(i + 1)) {
            double ax = x(i, share) - x, ay = y(i, share) - y, bx = x(i + 1, share) - x, by = y(i + 1, share) - y;
            if (Line2D.ptSegDist(ax, ay, bx, by, 0, 0) - width / 2 < least) {
                least = Math.min(least, nearestCircle(ax, ay, radius(i, i), bx, by, radius(i + 1, i)));
            }
        }
        return least;
    }

    private static double nearestCircle(double ax, double ay, double ar, double bx, double by, double br) {
        DoubleUnaryOperator gap = at -> {
            double x = ax + (bx - ax) * at, y = ay + (by - ay) * at;
            return Math.sqrt(x * x + y * y) - (ar + (br - ar) * at);
        };
        double low = 0, high = 1;
        for (int round = 0; round < 24; round++) {
            double third = (high - low) / 3;
            if (gap.applyAsDouble(low + third) < gap.applyAsDouble(high - third)) {
                high -= third;
            } else {
                low += third;
            }
        }
        return gap.applyAsDouble(low);
    }

    /** The radius at a point of the piece that holds a segment. */
    private double radius(int point, int segment) {
        int start = cut.previousSetBit(segment) + 1;
        int end = cut.nextSetBit(segment) < 0 ? segments() : Math.min(segments(), cut.nextSetBit(segment));
        double tapered = 1 - Math.min(1, Math.min(point - start, end - point) / (TRAIL_TICKS / 4.0));
        return width / 2 * (1 - tapered * tapered);
    }

    private int segments() {
        return Math.min(TRAIL_TICKS, poses.size() - 1);
    }

    private double turn() {
        return Math.IEEEremainder(pose(0).facing - pose(1).facing, 360);
    }

    /** Until this is given 0, has it go round an arc of some degrees in its latest step, unless it is a trail. */
    void bend(double degrees) {
        arc = shape == BulletView.Shape.TRAIL ? 0 : Math.toRadians(degrees);
    }

    /** Where it is on that arc, which it finds the centre of. */
    private Pose onArc(double share) {
        Pose from = pose(1), to = pose(0);
        double out = 0.5 / Math.tan(arc / 2);
        double centerX = (from.x + to.x) / 2 - (to.y - from.y) * out,
                centerY = (from.y + to.y) / 2 + (to.x - from.x) * out;
        double radius = Math.hypot(from.x - centerX, from.y - centerY),
                angle = Math.atan2(from.y - centerY, from.x - centerX) + arc * share;
        return new Pose(centerX + radius * Math.cos(angle), centerY + radius * Math.sin(angle), Double.NaN);
    }

    private double x(int point, double share) {
        return pose(point + 1).x + (pose(point).x - pose(point + 1).x) * share;
    }

    private double y(int point, double share) {
        return pose(point + 1).y + (pose(point).y - pose(point + 1).y) * share;
    }

    private Pose pose(int ticksAgo) {
        return poses.get(Math.min(ticksAgo, poses.size() - 1));
    }
}
