package dev.kiln.runtime.internal.arcade;

/** Finds when, in what is left of a frame, two objects first touch, and on which side. It is reused from pair to pair. */
final class ObjectTimeOfImpact {
    /** The most pixels between two tests of a swept pair of pictures. */
    private static final double STRIDE = 0.5;

    private static final int MOST_STRIDES = 1 << 15;
    private static final int BISECTIONS = 8;

    /** Frames from now until the touch. */
    double delay;

    /** The side of the first object that is touched. */
    BoxSide side = BoxSide.TOP;

    private final CollisionMask firstShape = new CollisionMask();
    private final CollisionMask secondShape = new CollisionMask();

    /** The two boxes, and how far each moves in a frame. */
    private Box a = new Box();

    private Box b = new Box();

    /** When the latest {@link #slabs} are entered and left. */
    private double entry, exit;

    private static final class Box {
        double x, y, width, height, motionX, motionY;

        void set(GameObject object, double now) {
            motionX = object.motionX();
            motionY = object.motionY();
            x = (float) (object.x + motionX * (now - object.time));
            y = (float) (object.y + motionY * (now - object.time));
            width = object.width;
            height = object.height;
        }
    }

    /** Whether they touch between {@code now}, a share of the frame, and its end. */
    boolean find(GameObject first, GameObject second, double now) {
        return find(first, second, now, 1 - now) && delay <= 1 - now;
    }

    /** Whether they overlap at a moment. Abutting is not overlapping. */
    boolean overlap(GameObject one, GameObject other, double now) {
        return one.index < other.index ? find(one, other, now, -1) : find(other, one, now, -1);
    }

    /** With a negative {@code horizon}, only an overlap counts. */
    private boolean find(GameObject first, GameObject second, double now, double horizon) {
        a.set(first, now);
        b.set(second, now);
        delay = 0;
        if (first.definition.byPixel || second.definition.byPixel) {
            return pixels(first, second, horizon);
        }
        if (CollisionMask.isRound(first)) {
            return circle(horizon);
        }
        if (!CollisionMask.isRound(second)) {
            return boxesOverlap() || boxesMeet(horizon);
        }
        Box box = a;
        a = b;
        b = box;
        boolean touches = circle(horizon);
        side = side.opposite();
        return touches;
    }

    private boolean boxesOverlap() {
        double fromLeft = a.x + a.width - b.x;
        double fromRight = b.x + b.width - a.x;
        double fromAbove = a.y + a.height - b.y;
        double fromBelow = b.y + b.height - a.y;
        double across = Math.min(fromLeft, fromRight);
        double down = Math.min(fromAbove, fromBelow);
        side = across < down ? BoxSide.alongX(fromRight - fromLeft) : BoxSide.alongY(fromBelow - fromAbove);
        return across > 0 && down > 0;
    }

    private boolean boxesMeet(double horizon) {
        boolean crosses = boxSlabs();
        delay = entry;
        return crosses && entry >= 0 && entry <= horizon;
    }

    private boolean boxSlabs() {
        return slabs(b.x - a.width - a.x, b.x + b.width - a.x, b.y - a.height - a.y, b.y + b.height - a.y);
    }

    /** Whether a point that leaves the origin with the relative motion is ever inside a rectangle. Sets the side that it enters by. */
    private boolean slabs(double left, double right, double top, double bottom) {
        double dx = a.motionX - b.motionX;
        double dy = a.motionY - b.motionY;
        if ((dx == 0 && !(left < 0 && right > 0)) || (dy == 0 && !(top < 0 && bottom > 0))) {
            return false;
        }
        double enterX = dx == 0 ? Double.NEGATIVE_INFINITY : (dx > 0 ? left : right) / dx;
        double enterY = dy == 0 ? Double.NEGATIVE_INFINITY : (dy > 0 ? top : bottom) / dy;
        entry = Math.max(enterX, enterY);
        exit = Math.min(
                dx == 0 ? Double.POSITIVE_INFINITY : (dx > 0 ? right : left) / dx,
                dy == 0 ? Double.POSITIVE_INFINITY : (dy > 0 ? bottom : top) / dy);
        side = enterX >= enterY ? BoxSide.alongX(dx) : BoxSide.alongY(dy);
        return entry < exit && exit > 0;
    }

    /** The first is a circle and the second a box, whose sides are measured here from the circle's centre. */
    private boolean circle(double horizon) {
        double radius = a.width / 2;
        double left = b.x - a.x - radius;
        double top = b.y - a.y - radius;
        double right = left + b.width;
        double bottom = top + b.height;
        double gapX = gap(0, left, right);
        double gapY = gap(0, top, bottom);
        if (gapX == 0 && gapY == 0 && radius > 0) {
            side = nearestSide(-left, right, -top, bottom).opposite();
            return true;
        }
        if (gapX * gapX + gapY * gapY < radius * radius) {
            side = toward(gapX, gapY);
            return true;
        }
        if (!slabs(left - radius, right + radius, top - radius, bottom + radius) || entry > horizon || horizon < 0) {
            return false;
        }
        delay = Math.max(0, entry);
        double x = (a.motionX - b.motionX) * delay;
        double y = (a.motionY - b.motionY) * delay;
        if (gap(x, left, right) == 0 || gap(y, top, bottom) == 0) {
            return entry >= 0;
        }
        return corner(x < left ? left : right, y < top ? top : bottom, radius);
    }

    private boolean corner(double x, double y, double radius) {
        double dx = a.motionX - b.motionX;
        double dy = a.motionY - b.motionY;
        double approach = x * dx + y * dy;
        double pace = dx * dx + dy * dy;
        double discriminant = approach * approach - pace * (x * x + y * y - radius * radius);
        if (approach <= 0 || discriminant <= 0) {
            return false;
        }
        delay = Math.max(0, (approach - Math.sqrt(discriminant)) / pace);
        side = toward(x - dx * delay, y - dy * delay);
        return true;
    }

    /** The way from a coordinate to a range; 0 inside it. */
    private static double gap(double from, double least, double most) {
        return from < least ? least - from : from > most ? most - from : 0;
    }

    static BoxSide toward(double x, double y) {
        return Math.abs(x) > Math.abs(y) ? BoxSide.alongX(x) : BoxSide.alongY(y);
    }

    private static BoxSide nearestSide(double left, double right, double top, double bottom) {
        double least = Math.min(Math.min(left, right), Math.min(top, bottom));
        return least == left
                ? BoxSide.LEFT
                : least == right ? BoxSide.RIGHT : least == top ? BoxSide.TOP : BoxSide.BOTTOM;
    }

    private boolean pixels(GameObject first, GameObject second, double horizon) {
        if (!boxSlabs() || entry > Math.max(0, horizon)) {
            return false;
        }
        firstShape.of(first);
        secondShape.of(second);
        if (boxesOverlap() && shapesOverlap(0)) {
            return true;
        }
        double dx = a.motionX - b.motionX;
        double dy = a.motionY - b.motionY;
        double pace = Math.max(Math.abs(dx), Math.abs(dy));
        if (horizon < 0 || pace == 0) {
            return false;
        }
        side = Math.abs(dx) >= Math.abs(dy) ? BoxSide.alongX(dx) : BoxSide.alongY(dy);
        double from = Math.max(0, entry);
        double strides = Math.max(1, Math.ceil(pace * (horizon - from) / STRIDE));
        double clear = from;
        for (int i = 0; i <= Math.min(strides, MOST_STRIDES) && clear < exit; i++) {
            delay = i == strides ? horizon : from + (horizon - from) * i / strides;
            if (shapesOverlap(delay)) {
                bisect(clear);
                return true;
            }
            clear = delay;
        }
        return false;
    }

    private void bisect(double lastClear) {
        double clear = lastClear;
        for (int i = 0; i < BISECTIONS && clear < delay; i++) {
            double middle = (clear + delay) / 2;
            if (shapesOverlap(middle)) {
                delay = middle;
            } else {
                clear = middle;
            }
        }
    }

    /** Positions are rounded to floats, as they will be once the objects have moved. */
    private boolean shapesOverlap(double after) {
        return firstShape
                .at((float) (a.x + a.motionX * after), (float) (a.y + a.motionY * after))
                .overlaps(secondShape.at((float) (b.x + b.motionX * after), (float) (b.y + b.motionY * after)));
    }
}
