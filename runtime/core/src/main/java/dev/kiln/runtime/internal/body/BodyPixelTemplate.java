package dev.kiln.runtime.internal.body;

import dev.kiln.runtime.draw.Picture;
import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.internal.pixel.PicturePose;
import dev.kiln.runtime.internal.pixel.PictureTransforms;
import java.util.Arrays;
import java.util.BitSet;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A body as it is before any damage, shared by all units of a kind. A pixel is known by its cell, which is its row times
 * {@link #stride} plus its column. A patch is a connected group of pixels that has one pool of health.
 */
public final class BodyPixelTemplate {
    /** The most pixels on a side, and the most patches. */
    public static final int MAX_SIDE = 1024, MAX_PATCHES = 256;
    /** What a plan holds for a pixel that has health of its own, and for none. For the rest it holds a patch, from 0. */
    public static final int PLAIN = -1, EMPTY = -2;

    final Picture picture;
    final int width, height, stride;
    final float pixelSize;
    final BitSet solid = new BitSet();
    /** The pixels that were never joined to a core, and so cannot be cut off from one. */
    final BitSet adrift = new BitSet();
    /** The cells of each patch. */
    final int[][] patches;

    private final int[] plan;
    private final long[] centers;
    private final float reach;

    /**
     * Takes the plan as a picture of the same size, and the range of the patches that are the core.
     *
     * @param pixelSize world units across a pixel
     */
    public BodyPixelTemplate(Picture picture, Picture plan, float pixelSize, int firstCore, int endCore) {
        this.picture = picture;
        this.pixelSize = pixelSize;
        width = picture.width();
        height = picture.height();
        stride = width + 1;
        this.plan = new int[stride * height];
        Arrays.setAll(
                this.plan, cell -> column(cell) == width ? EMPTY : PictureTransforms.at(plan, column(cell), row(cell)));
        IntStream.range(0, this.plan.length)
                .filter(cell -> patchAt(cell) != EMPTY)
                .forEach(solid::set);
        patches = solid.stream()
                .filter(cell -> patchAt(cell) >= 0)
                .boxed()
                .collect(Collectors.groupingBy(this::patchAt, TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(cells -> cells.stream().mapToInt(Integer::intValue).toArray())
                .toArray(int[][]::new);
        centers = Stream.of(patches)
                .mapToLong(cells -> Vectors.pack(mean(cells, this::column), mean(cells, this::row)))
                .toArray();
        reach = pixelSize
                * (float) solid.stream().mapToDouble(this::furthestCorner).max().orElse(0);
        adrift.or(solid);
        FloodFill flood = new FloodFill(solid, stride);
        IntStream.range(firstCore, endCore).forEach(patch -> flood.clear(adrift, patches[patch][0]));
    }

    private static float mean(int[] cells, IntUnaryOperator coordinate) {
        return (float) ((double) IntStream.of(cells).map(coordinate).sum() / cells.length + 0.5);
    }

    private float furthestCorner(int cell) {
        return Vectors.dist(
                Math.abs(column(cell) + 0.5f - width / 2f) + 0.5f, Math.abs(row(cell) + 0.5f - height / 2f) + 0.5f);
    }

    public int column(int cell) {
        return cell % stride;
    }

    public int row(int cell) {
        return cell / stride;
    }

    /** A cell's patch, or else {@link #PLAIN} or {@link #EMPTY}. */
    public int patchAt(int cell) {
        return plan[cell];
    }

    public int patchCount() {
        return patches.length;
    }

    /** The middle of a patch, in pixels from the left. */
    public float centerX(int patch) {
        return Vectors.unpackX(centers[patch]);
    }

    /** The middle of a patch, in pixels from the top. */
    public float centerY(int patch) {
        return Vectors.unpackY(centers[patch]);
    }

    public int pixelCount() {
        return solid.cardinality();
    }

    /** The radius, in world units, of the circle about the picture's centre that holds every pixel. */
    public float reach() {
        return reach;
    }

    /** Half the picture's shorter side, in world units. */
    public float girth() {
        return pixelSize * Math.min(width, height) / 2;
    }

    /** A new pose, about the picture's centre. */
    public PicturePose pose(boolean mirrored) {
        return new PicturePose(width / 2f, height / 2f, pixelSize, mirrored);
    }

    int cellCount() {
        return plan.length;
    }

    int color(int cell) {
        return picture.pixels()[cell - row(cell)];
    }
}
