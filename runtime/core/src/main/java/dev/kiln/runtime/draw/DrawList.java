package dev.kiln.runtime.draw;

import dev.kiln.runtime.internal.math.OutOfLine;
import dev.kiln.runtime.internal.math.Vectors;
import java.util.Arrays;
import java.util.Objects;

/**
 * One frame: a view of the world, and instances to draw in order. An instance is a position, a facing, a skew and the
 * number of a {@link Look}. The columns are exposed for bulk copying; only the first {@link #size} entries count, and
 * the arrays are replaced when the list grows. A list that is reused stops allocating.
 */
public final class DrawList {
    /** A list keeps room for so many instances, however few it holds. */
    private static final int LARGE = 1 << 19;

    private static final int INSTANCE_BYTES = 24, SEGMENT_BYTES = 64, STRIP_BYTES = 128;

    private final BaseLooks looks = new BaseLooks();
    private int size;
    /** Every skew from this instance on is zero, so that a list with none need not write them. */
    private int skewEnd;

    private float[] x = {};
    private float[] y = {};
    private float[] angle = {};
    private float[] skewX = {};
    private float[] skewY = {};

    private PathStripTable strips = new PathStripTable(looks);

    private final StripPath path = new StripPath();

    /** The look that the next strip may share, or -1. */
    private int sharedStripLook = -1;

    /** The segments of the strips that have been added since it was cleared, and the most that its strips have had room for. */
    private int segments, mostSegments;

    private final Camera camera = new Camera();
    private int background;
    private float timeScale = 1;

    /** An empty list. */
    public DrawList() {}

    /** Empties the list, makes its background clear and its time scale 1. The view and the viewport stay. */
    public void clear() {
        trim();
        truncate(0);
        looks.clear();
        sharedStripLook = -1;
        segments = 0;
        background = 0;
        timeScale = 1;
    }

    /** Sets the rectangle of the world to show, by its centre and size. */
    public void setView(float x, float y, float width, float height) {
        camera.viewX = x;
        camera.viewY = y;
        camera.viewWidth = width;
        camera.viewHeight = height;
    }

    /**
     * Fits the view into a part of the screen. The part is a rectangle of a layout, which is itself fitted to the screen as a view
     * is. So it stays in line with another list whose view is the whole layout, whatever the screen's shape.
     *
     * @param x the rectangle's centre, to the right of the layout's centre
     * @param y the rectangle's centre, above the layout's centre
     */
    public void setViewport(float x, float y, float width, float height, float layoutWidth, float layoutHeight) {
        if (!(width > 0 && height > 0 && layoutWidth > 0 && layoutHeight > 0)) {
            throw new IllegalArgumentException("the sizes of a viewport and of its layout must be above 0");
        }
        camera.setViewport(x, y, width, height, layoutWidth, layoutHeight);
    }

    /** Fits the view to the whole screen, as a new list does. */
    public void clearViewport() {
        camera.setViewport(0, 0, 0, 0, 0, 0);
    }

    /** Says how fast the game should run, as a multiple of its usual pace. A world sets this as it fills the list. */
    public void setTimeScale(float scale) {
        if (!(scale >= 0 && Float.isFinite(scale))) {
            throw new IllegalArgumentException("a time scale must be 0 or more, not " + scale);
        }
        timeScale = scale;
    }

    /** Sets the colour, written {@code 0xAARRGGBB}, that fills the view behind every instance. */
    public void setBackground(int argb) {
        background = argb;
    }

    /** Adds an upright rectangle of one colour, by its centre and size, and returns its look. */
    public Look addRectangle(float x, float y, float width, float height, int argb) {
        Look added = addLook().size(width, height).color(argb);
        add(x, y, 0);
        return added;
    }

    /** Adds a straight line of one colour, and returns its look. */
    public Look addLine(float fromX, float fromY, float toX, float toY, float width, int argb) {
        Look added =
                addLook().size(width, Vectors.dist(toX - fromX, toY - fromY)).color(argb);
        add((fromX + toX) / 2, (fromY + toY) / 2, (float) Math.toDegrees(StrictMath.atan2(fromX - toX, toY - fromY)));
        return added;
    }

    /** Adds a filled circle of one colour, and returns its look. */
    public Look addCircle(float x, float y, float radius, int argb) {
        return addPicture(DiscPictures.ring(1), x, y, 2 * radius, 2 * radius, 0).color(argb);
    }

    /** Adds a ring that reaches out to a radius, about this thick but at least a 64th of the radius, and returns its look. */
    public Look addRing(float x, float y, float radius, float thickness, int argb) {
        return addPicture(DiscPictures.ring(thickness / radius), x, y, 2 * radius, 2 * radius, 0)
                .color(argb);
    }

    /** Adds a picture in its own colours, by its centre, size and facing, and returns its look. */
    public Look addPicture(Picture picture, float x, float y, float width, float height, float angle) {
        Look added = addLook().size(width, height);
        added.picture = picture;
        added.ownColors = true;
        add(x, y, angle);
        return added;
    }

    /**
     * Adds a smooth band along a path, and returns its look, which is white until it is given a picture or a colour. The
     * picture is stretched once from end to end, with its top at the last point. The arrays are not kept.
     *
     * @param width world units across the band at each point
     * @param from the index of the first point
     * @param to the index after the last
     */
    public Look addStrip(float[] x, float[] y, float[] width, int from, int to) {
        Look look = addLook();
        if (traceStrip(x, y, width, from, to, looks.count() - 1)) {
            looks.varyLatest(Strip.QUAD_ATTRIBUTES);
        }
        return look;
    }

    /** Like {@link #addStrip(float[], float[], float[], int, int)}, with a copy of a look. Strips in a row that look alike share one. */
    public void addStrip(float[] x, float[] y, float[] width, int from, int to, Look look) {
        if (sharedStripLook < 0
                || sharedStripLook != looks.count() - 1
                || !looks.get(sharedStripLook).isSameAs(look)) {
            sharedStripLook = looks.addCopy(look, Strip.QUAD_ATTRIBUTES);
        }
        traceStrip(x, y, width, from, to, sharedStripLook);
    }

    /** Returns false, having added nothing, if the points are all in one place or it has no width. */
    private boolean traceStrip(float[] xs, float[] ys, float[] width, int from, int to, int lookNumber) {
        path.set(xs, ys, width, from, to);
        if (path.points < 2 || path.widest == 0) {
            return false;
        }
        int first = extend(path.points - 1, lookNumber);
        strips.add(path, lookNumber, first);
        segments += path.points - 1;
        path.writeQuads(first, x, y, angle, looks);
        return true;
    }

    /** Adds a look for the caller to fill in: a white unit square. Its number is {@code lookCount() - 1}. */
    public Look addLook() {
        return looks.add();
    }
    /** Adds an unskewed instance of the latest look, facing {@code angle} degrees anticlockwise from up. */
    public void add(float x, float y, float angle) {
        int at = extend(1);
        this.x[at] = x;
        this.y[at] = y;
        this.angle[at] = angle;
    }
    /** Adds unskewed instances of the latest look, whose positions and angles the caller writes; returns the first. */
    public int extend(int count) {
        return extend(count, looks.count() - 1);
    }

    /** Like {@link #extend(int)}, for the look of a number. */
    public int extend(int count, int lookNumber) {
        Objects.checkIndex(lookNumber, looks.count());
        int first = reserve(count);
        Arrays.fill(looks.numbers(), first, size, lookNumber);
        return first;
    }

    /** Like {@link #extend(int)}, for a caller that also writes each instance's {@linkplain BaseLooks#numbers base look}. */
    @OutOfLine
    public int reserve(int count) {
        int first = size;
        size += count;
        if (size > x.length) {
            int capacity = size + size / (size < LARGE ? 2 : 8);
            x = Arrays.copyOf(x, capacity);
            y = Arrays.copyOf(y, capacity);
            angle = Arrays.copyOf(angle, capacity);
            skewX = Arrays.copyOf(skewX, capacity);
            skewY = Arrays.copyOf(skewY, capacity);
            looks.reserveInstances(capacity);
        }
        return first;
    }

    /** Skews an instance. The skew columns are only for reading. */
    public void setSkew(int instance, float x, float y) {
        skewX[Objects.checkIndex(instance, size)] = x;
        skewY[instance] = y;
        skewEnd = Math.max(skewEnd, instance + 1);
    }
    /** Drops every instance from number {@code size} on. */
    @OutOfLine
    public void truncate(int size) {
        this.size = Math.min(this.size, size);
        if (skewEnd > size) {
            Arrays.fill(skewX, size, skewEnd, 0);
            Arrays.fill(skewY, size, skewEnd, 0);
            skewEnd = size;
        }
        strips.truncate(size);
    }
    /** The number of instances. */
    public int size() {
        return size;
    }
    /**
     * About how many bytes its contents take.
     *
     * @param attributes the {@linkplain LookAttribute#bit bits} of further attributes whose columns are to be counted
     */
    public long bytes(int attributes) {
        return (long) size * INSTANCE_BYTES
                + (long) segments * SEGMENT_BYTES
                + (long) strips.count() * STRIP_BYTES
                + looks.bytes(attributes);
    }

    /** The number of looks. */
    public int lookCount() {
        expandLooks();
        return looks.count();
    }
    /** A look, by its number. */
    public Look look(int number) {
        expandLooks();
        return looks.own(number);
    }
    /** Each instance's x. */
    public float[] x() {
        return x;
    }
    /** Each instance's y, which grows upward. */
    public float[] y() {
        return y;
    }
    /** Each instance's facing, in degrees anticlockwise from up. */
    public float[] angle() {
        return angle;
    }
    /** The x of each instance's skew: its quad is stretched along the skew by 1 plus the skew's length. */
    public float[] skewX() {
        return skewX;
    }
    /** The y of each instance's skew. */
    public float[] skewY() {
        return skewY;
    }
    /** The number of each instance's look. */
    public int[] looks() {
        expandLooks();
        return looks.numbers();
    }

    /**
     * The looks as they are kept. {@link #looks}, {@link #look} and {@link #lookCount} build a whole look for each instance
     * that differs from its neighbours, which a renderer that reads these instead never pays for.
     */
    public BaseLooks baseLooks() {
        return looks;
    }

    /** The number of strips. */
    public int stripCount() {
        return strips.count();
    }

    /** A strip, by its number. They are in the order of their instances. */
    public Strip strip(int number) {
        if (number < 0 || number >= stripCount()) {
            throw new IndexOutOfBoundsException("there is no strip " + number + " among " + stripCount());
        }
        return strips.get(number);
    }

    /** The x of the view's centre. */
    public float viewX() {
        return camera.viewX;
    }
    /** The y of the view's centre. */
    public float viewY() {
        return camera.viewY;
    }
    /** The view's width in world units. */
    public float viewWidth() {
        return camera.viewWidth;
    }
    /** The view's height in world units. */
    public float viewHeight() {
        return camera.viewHeight;
    }

    /** The colour behind every instance. */
    public int background() {
        return background;
    }

    /** How fast the game should run, as a multiple of its usual pace. */
    public float timeScale() {
        return timeScale;
    }

    /** Pixels to a world unit, on a screen of this size. */
    public float scaleOn(int screenWidth, int screenHeight) {
        return camera.scale(screenWidth, screenHeight);
    }

    /** Pixels from the left of a screen of this size to the view's centre. */
    public float centerXOn(int screenWidth, int screenHeight) {
        return camera.centerX(screenWidth, screenHeight);
    }

    /** Pixels from the top of a screen of this size to the view's centre. */
    public float centerYOn(int screenWidth, int screenHeight) {
        return camera.centerY(screenWidth, screenHeight);
    }

    /** The columns left empty to the left of the view, on a screen of this size. */
    public int marginX(int screenWidth, int screenHeight) {
        return camera.columnsBeyond(centerXOn(screenWidth, screenHeight), screenWidth, screenHeight);
    }

    /** The rows left empty above the view. */
    public int marginY(int screenWidth, int screenHeight) {
        return camera.rowsBeyond(centerYOn(screenWidth, screenHeight), screenWidth, screenHeight);
    }

    /** The columns that the view covers, from {@link #marginX} on. */
    public int columnsOn(int screenWidth, int screenHeight) {
        int right = camera.columnsBeyond(screenWidth - centerXOn(screenWidth, screenHeight), screenWidth, screenHeight);
        return Math.max(0, screenWidth - right - marginX(screenWidth, screenHeight));
    }

    /** The rows that the view covers, from {@link #marginY} on. */
    public int rowsOn(int screenWidth, int screenHeight) {
        int bottom = camera.rowsBeyond(screenHeight - centerYOn(screenWidth, screenHeight), screenWidth, screenHeight);
        return Math.max(0, screenHeight - bottom - marginY(screenWidth, screenHeight));
    }

    /** The x of the world at some distance from the left of a screen of this size, in any unit. */
    public float worldX(float fromLeft, float screenWidth, float screenHeight) {
        return camera.viewX
                + (fromLeft - camera.centerX(screenWidth, screenHeight)) / camera.scale(screenWidth, screenHeight);
    }

    /** The y of the world at some distance from the top of a screen of this size, in any unit. */
    public float worldY(float fromTop, float screenWidth, float screenHeight) {
        return camera.viewY
                - (fromTop - camera.centerY(screenWidth, screenHeight)) / camera.scale(screenWidth, screenHeight);
    }

    /** Gives back the memory that a far larger frame than the latest has left. */
    private void trim() {
        if (x.length > LARGE && size < x.length / 4) {
            truncate(0);
            x = new float[0];
            y = x;
            angle = x;
            skewX = x;
            skewY = x;
            looks.releaseInstances();
        }
        if (mostSegments > LARGE / 8 && segments < mostSegments / 4) {
            truncate(0);
            strips = new PathStripTable(looks);
            mostSegments = 0;
        }
        mostSegments = Math.max(mostSegments, segments);
    }

    private void expandLooks() {
        if (looks.expand(size)) {
            for (int i = 0; i < stripCount(); i++) {
                strips.get(i).sharePictureAmongQuads(looks);
            }
        }
    }
}
