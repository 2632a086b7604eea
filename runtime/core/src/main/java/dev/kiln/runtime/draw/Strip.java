package dev.kiln.runtime.draw;

import dev.kiln.runtime.internal.math.Scalars;
import org.jspecify.annotations.Nullable;

/**
 * A picture stretched along a path, as a renderer needs it. Each point of the path has a line across it, from the left edge to
 * the right. A segment is the two triangles between two such lines, so segments meet exactly and cover no pixel twice.
 *
 * <p>Each segment is also an instance of the list: a quad that a renderer which knows nothing of strips can draw in its place.
 * A list reuses its strips, so one is valid until the list is cleared.
 */
public final class Strip {
    /** The attributes in which the quads of a strip's segments differ. */
    static final int QUAD_ATTRIBUTES = LookAttribute.WIDTH.bit()
            | LookAttribute.LENGTH.bit()
            | LookAttribute.BACK_SCALE.bit()
            | LookAttribute.FRONT_SCALE.bit();

    private final StripEdges edges;
    private Look look = new Look();

    /** Its first point among the edges, and the one after its last. */
    private int firstPoint, endPoint;

    private float widest;
    private int firstInstance;
    private int segments;

    Strip(StripEdges edges) {
        this.edges = edges;
    }

    /** How it is coloured. The path takes the place of the look's size, taper and {@code forward}, and there is no halo. */
    public Look look() {
        return look;
    }

    /** The instance of its first segment. The others follow. */
    public int firstInstance() {
        return firstInstance;
    }

    /** The number of segments, which is one less than the number of points. */
    public int segments() {
        return segments;
    }

    /** World units across its widest point. */
    public float width() {
        return widest;
    }

    /** World units along its path. */
    public float length() {
        return edges.distance(endPoint - 1);
    }

    /** How far along the path a point is: 0 at the back, which shows the bottom of the picture, and 1 at the front. */
    public float along(int point) {
        return edges.distance(firstPoint + point) / length();
    }

    /** The x of the left edge at a point, for one who looks toward the front. */
    public float leftX(int point) {
        return edges.x(firstPoint + point, StripEdges.LEFT);
    }

    /** The y of the left edge at a point. */
    public float leftY(int point) {
        return edges.y(firstPoint + point, StripEdges.LEFT);
    }

    /** The x of the right edge at a point. */
    public float rightX(int point) {
        return edges.x(firstPoint + point, StripEdges.RIGHT);
    }

    /** The y of the right edge at a point. */
    public float rightY(int point) {
        return edges.y(firstPoint + point, StripEdges.RIGHT);
    }

    /**
     * Pixels by which a renderer that smooths edges moves the left corner at a point away from the right. That is half a pixel,
     * except inside a tight bend, where several segments fan out from one corner and would cross if it moved.
     */
    public float leftOutset(int point) {
        return edges.isGathered(firstPoint + point, StripEdges.LEFT) ? 0 : 0.5f;
    }

    /** Like {@link #leftOutset}, for the right corner. */
    public float rightOutset(int point) {
        return edges.isGathered(firstPoint + point, StripEdges.RIGHT) ? 0 : 0.5f;
    }

    /** Becomes the strip along a path of two points or more, whose corners follow those of the strip before. */
    void trace(StripPath path, Look newLook, int instance, @Nullable Strip before) {
        look = newLook;
        firstInstance = instance;
        segments = path.points - 1;
        widest = path.widest;
        firstPoint = before == null ? 0 : before.endPoint;
        endPoint = firstPoint + path.points;
        edges.trace(path, firstPoint);
    }

    /** Narrows the whole look of each segment's quad to the rows of the picture that the segment shows. */
    void sharePictureAmongQuads(BaseLooks looks) {
        for (int i = 0; i < segments; i++) {
            Look quad = looks.own(looks.numbers()[firstInstance + i]);
            quad.bottom = Scalars.ease(look.bottom, look.top, along(i));
            quad.top = Scalars.ease(look.bottom, look.top, along(i + 1));
            quad.cross = 0.5f;
            quad.forward = 0;
        }
    }

    /** Drops the segments whose instances are numbered {@code instances} or more. */
    void truncate(int instances) {
        segments = Math.max(0, Math.min(segments, instances - firstInstance));
    }
}
