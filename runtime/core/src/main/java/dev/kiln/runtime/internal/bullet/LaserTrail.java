package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.internal.spatial.Bounds;
import dev.kiln.runtime.internal.state.WordHeap;

/**
 * A view of the body of a curvy laser, which lies in a block of the heap.
 *
 * <p>Point n is where the head was n steps ago, and segment n joins it to the point after. So each point follows the one
 * before it along the path, and a segment that has been cut is a gap that travels with the laser. A piece is a run of
 * segments between gaps.
 */
public final class LaserTrail {
    /** The longest {@code trailTime}. */
    public static final int MAX_SECONDS = 10;

    /** The share of a whole trail over which each end of a piece narrows to nothing, and the most segments. */
    private static final float TAPER = 0.25f, LONGEST_TAPER = 15;

    /** Its segments when fully grown, those that it has now, and the place of point 0 in the ring. */
    private static final int CAPACITY = 0, SEGMENTS = 1, NEWEST = 2;

    /** Boxes of four words, round the points of this lap of the ring and round those of the lap before. */
    private static final int BOX = 3, OLD_BOX = 7;

    private static final int X_MIN = 0, Y_MIN = 1, X_MAX = 2, Y_MAX = 3;

    /** The points, as x and y. After them comes a bit for each segment, set if it is cut. */
    private static final int RING = 11;

    private final WordHeap heap;
    private int block;
    private int capacity;
    private int newest;
    private float perTaper;

    LaserTrail(WordHeap heap) {
        this.heap = heap;
    }

    /** Goes to a block. Block 0 is a trail with no segments. */
    LaserTrail at(int address) {
        block = address;
        capacity = block == 0 ? 0 : heap.getInt(block + CAPACITY);
        newest = block == 0 ? 0 : heap.getInt(block + NEWEST);
        perTaper = 1 / taperSegments();
        return this;
    }

    /** Replaces it with a trail that has yet to leave a point, unless it is of that length already. Returns its block. */
    int restart(float seconds, float x, float y) {
        int segments = Scalars.clamp(Ticks.of(seconds), 2, MAX_SECONDS * Ticks.PER_SECOND);
        if (segments != capacity) {
            heap.free(block);
            int fresh = heap.allocate(RING + 2 * (segments + 2) + (segments + Integer.SIZE - 1) / Integer.SIZE);
            heap.setInt(fresh + CAPACITY, segments);
            at(fresh).moveHead(x, y);
        }
        return block;
    }

    /** How many segments it has, cut ones included. The point after its last is where that one was a step ago. */
    public int segments() {
        return block == 0 ? 0 : heap.getInt(block + SEGMENTS);
    }

    public float x(int point) {
        return heap.getFloat(addressOf(point));
    }

    public float y(int point) {
        return heap.getFloat(addressOf(point) + 1);
    }

    /** Writes the bits of the x and y of each of its points in order, the one after its last segment included. */
    public void copyPoints(int[] into) {
        int points = segments() + 2, beforeWrap = Math.min(points, ringSize() - newest);
        heap.copyOut(block + RING + 2 * newest, into, 0, 2 * beforeWrap);
        heap.copyOut(block + RING, into, 2 * beforeWrap, 2 * (points - beforeWrap));
    }

    /** The first point of the next piece from a point on; or, if there is none, {@link #segments}. */
    public int pieceStart(int from) {
        return next(from, -1);
    }

    /** The last point of the piece that starts at a point. */
    public int pieceEnd(int start) {
        return next(start, 0);
    }

    /** The share of the full width that a piece has at one of its points. */
    public float taper(int point, int start, int end) {
        float fromEnd = Math.min(point - start, end - point) * perTaper;
        return fromEnd < 1 ? fromEnd * (2 - fromEnd) : 1;
    }

    /** How many points it takes for the end of a piece to reach the full width. */
    public int taperPoints() {
        return (int) Math.ceil(taperSegments());
    }

    /** World units along its path from the head to the tail, gaps included. */
    public float length() {
        float length = 0;
        for (int point = segments(); point > 0; point--) {
            length += Vectors.dist(x(point) - x(point - 1), y(point) - y(point - 1));
        }
        return length;
    }

    /** At least the distance to the furthest of its points, from anywhere on the latest step of a head that is now at a place. */
    float reachFrom(float x, float y) {
        if (block == 0) {
            return 0;
        }
        float lastX = x(1), lastY = y(1);
        return Vectors.dist(
                Math.max(Math.max(x, lastX) - least(X_MIN), most(X_MAX) - Math.min(x, lastX)),
                Math.max(Math.max(y, lastY) - least(Y_MIN), most(Y_MAX) - Math.min(y, lastY)));
    }

    /** False only if none of its points lies in a box, and no line between two of them crosses it. */
    boolean mayOverlap(float xMin, float yMin, float xMax, float yMax) {
        return block != 0 && xMax >= least(X_MIN) && xMin <= most(X_MAX) && yMax >= least(Y_MIN) && yMin <= most(Y_MAX);
    }

    /** Whether the box round any segment that is not cut comes within a margin of some bounds. */
    public boolean isNear(Bounds bounds, float margin) {
        for (int end, start = pieceStart(0); start < segments(); start = pieceStart(end)) {
            end = pieceEnd(start);
            for (int point = end; point > start; point--) {
                if (bounds.nears(x(point), y(point), x(point - 1), y(point - 1), margin)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Adds a step that has taken the head to a place. */
    void extend(float x, float y) {
        if (block == 0) {
            return;
        }
        if (newest == 0) {
            heap.copy(block + BOX, block + OLD_BOX, 4);
            startBox(BOX, x, y);
        }
        newest = (newest == 0 ? ringSize() : newest) - 1;
        heap.setInt(block + NEWEST, newest);
        heap.setInt(block + SEGMENTS, Math.min(capacity, segments() + 1));
        setPoint(0, x, y);
    }

    /** Changes where the latest step took the head; or, before any, where the trail starts. */
    void moveHead(float x, float y) {
        if (segments() > 0) {
            setPoint(0, x, y);
        } else if (block != 0) {
            startBox(BOX, x, y);
            startBox(OLD_BOX, x, y);
            setPoint(0, x, y);
            setPoint(1, x, y);
            setPoint(2, x, y);
        }
    }

    /** Cuts a segment. Cutting the last also cuts those that have yet to come out behind it. */
    void cut(int segment) {
        for (int each = segment, end = segment == segments() - 1 ? capacity : segment + 1; each < end; each++) {
            heap.setInt(cutWord(each), heap.getInt(cutWord(each)) | 1 << each);
        }
    }

    /** The first segment from one on that is cut; or, with all bits flipped, that is not. */
    private int next(int from, int flip) {
        int segments = segments();
        for (int at = from; at < segments; at = (at | (Integer.SIZE - 1)) + 1) {
            int found = (heap.getInt(cutWord(at)) ^ flip) >>> at;
            if (found != 0) {
                return Math.min(segments, at + Integer.numberOfTrailingZeros(found));
            }
        }
        return segments;
    }

    private void setPoint(int point, float x, float y) {
        heap.setFloat(addressOf(point), x);
        heap.setFloat(addressOf(point) + 1, y);
        int box = block + BOX;
        heap.setFloat(box + X_MIN, Math.min(x, heap.getFloat(box + X_MIN)));
        heap.setFloat(box + Y_MIN, Math.min(y, heap.getFloat(box + Y_MIN)));
        heap.setFloat(box + X_MAX, Math.max(x, heap.getFloat(box + X_MAX)));
        heap.setFloat(box + Y_MAX, Math.max(y, heap.getFloat(box + Y_MAX)));
    }

    private void startBox(int box, float x, float y) {
        heap.setFloat(block + box + X_MIN, x);
        heap.setFloat(block + box + Y_MIN, y);
        heap.setFloat(block + box + X_MAX, x);
        heap.setFloat(block + box + Y_MAX, y);
    }

    private float least(int side) {
        return Math.min(heap.getFloat(block + BOX + side), heap.getFloat(block + OLD_BOX + side));
    }

    private float most(int side) {
        return Math.max(heap.getFloat(block + BOX + side), heap.getFloat(block + OLD_BOX + side));
    }

    private float taperSegments() {
        return Math.min(capacity * TAPER, LONGEST_TAPER);
    }

    private int ringSize() {
        return capacity + 2;
    }

    private int addressOf(int point) {
        int place = newest + point;
        return block + RING + 2 * (place < ringSize() ? place : place - ringSize());
    }

    private int cutWord(int segment) {
        return block + RING + 2 * ringSize() + segment / Integer.SIZE;
    }
}
