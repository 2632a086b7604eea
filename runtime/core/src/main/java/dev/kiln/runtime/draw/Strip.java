package dev.kiln.runtime.draw;

import dev.kiln.runtime.internal.math.Scalars;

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

    private final PathStripTable table;
    private final StripEdges edges;
    private final int number;

    Strip(PathStripTable table, int number) {
        this.table = table;
        this.number = number;
        edges = table.edges;
    }

    /** How it is coloured. The path takes the place of the look's size, taper and {@code forward}, and there is no halo. */
    public Look look() {
        return table.look(number);
    }

    /** The instance of its first segment. The others follow. */
    public int firstInstance() {
        return table.get(number, PathStripTable.FIRST_INSTANCE);
    }

    /** The number of segments, which is one less than the number of points. */
    public int segments() {
        return table.get(number, PathStripTable.SEGMENTS);
    }

    /** World units across its widest point. */
    public float width() {
        return Float.intBitsToFloat(table.get(number, PathStripTable.WIDTH));
    }

    /** World units along its path. */
    public float length() {
        return edges.distance(table.get(number, PathStripTable.END_POINT) - 1);
    }

    /** How far along the path a point is: 0 at the back, which shows the bottom of the picture, and 1 at the front. */
    public float along(int point) {
        return edges.distance(inEdges(point)) / length();
    }

    /** The x of the left edge at a point, for one who looks toward the front. */
    public float leftX(int point) {
        return edges.x(inEdges(point), StripEdges.LEFT);
    }

    /** The y of the left edge at a point. */
    public float leftY(int point) {
        return edges.y(inEdges(point), StripEdges.LEFT);
    }

    /** The x of the right edge at a point. */
    public float rightX(int point) {
        return edges.x(inEdges(point), StripEdges.RIGHT);
    }

    /** The y of the right edge at a point. */
    public float rightY(int point) {
        return edges.y(inEdges(point), StripEdges.RIGHT);
    }

    /**
     * Pixels by which a renderer that smooths edges moves the left corner at a point away from the right. That is half a pixel,
     * except inside a tight bend, where several segments fan out from one corner and would cross if it moved.
     */
    public float leftOutset(int point) {
        return edges.isGathered(inEdges(point), StripEdges.LEFT) ? 0 : 0.5f;
    }

    /** Like {@link #leftOutset}, for the right corner. */
    public float rightOutset(int point) {
        return edges.isGathered(inEdges(point), StripEdges.RIGHT) ? 0 : 0.5f;
    }

    /** Narrows the whole look of each segment's quad to the rows of the picture that the segment shows. */
    void sharePictureAmongQuads(BaseLooks looks) {
        Look look = look();
        for (int i = 0; i < segments(); i++) {
            Look quad = looks.own(looks.numbers()[firstInstance() + i]);
            quad.bottom = Scalars.ease(look.bottom, look.top, along(i));
            quad.top = Scalars.ease(look.bottom, look.top, along(i + 1));
            quad.cross = 0.5f;
            quad.forward = 0;
        }
    }

    private int inEdges(int point) {
        return table.get(number, PathStripTable.FIRST_POINT) + point;
    }
}
