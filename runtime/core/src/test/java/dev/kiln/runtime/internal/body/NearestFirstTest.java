package dev.kiln.runtime.internal.body;

import static org.junit.jupiter.api.Assertions.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.kiln.runtime.draw.Picture;
import dev.kiln.runtime.internal.pixel.PicturePose;
import dev.kiln.runtime.internal.pixel.PictureTransforms;
import dev.kiln.runtime.internal.pixel.SweptPixels;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Compares swaths with a test of each pixel by the JDK's geometry, on speckled bodies that are turned and mirrored. */
class NearestFirstTest {
    private static final int WIDTH = 70, HEIGHT = 20;
    /** A pixel that is this near to the area's edge may go either way. */
    private static final double SLACK = 0.01;

    private final Random random = new Random(1);

    @Test
    void findsEachPixelThatAShapePassesOverNearestFirst() {
        int found = 0;
        for (int trial = 0; trial < 600; trial++) {
            found += trial(trial % 2 == 0);
        }
        assertTrue(found > 3000, found + " pixels");
    }

    private int trial(boolean circle) {
        Picture plan = PictureTransforms.paint(
                WIDTH, HEIGHT, (x, y) -> random.nextInt(3) == 0 ? BodyPixelTemplate.PLAIN : BodyPixelTemplate.EMPTY);
        BodyPixelTemplate layout = new BodyPixelTemplate(plan, plan, 0.5f + random.nextFloat(), 0, 0);
        BodyState state = new BodyState(layout);
        state.rebuild(1);
        PicturePose pose = layout.pose(random.nextBoolean());
        pose.moveTo(within(5), within(5));
        pose.turnTo(random.nextBoolean() ? within(180) : 0);
        SweptPixels swept = new SweptPixels(pose);
        float x = within(25);
        float y = within(15);
        float stepX = random.nextInt(4) == 0 ? 0 : within(20);
        float stepY = random.nextInt(4) == 0 ? 0 : within(20);
        float size = circle && random.nextInt(8) == 0 ? 0 : 4 * random.nextFloat();
        Predicate<Rectangle2D> meets =
                circle ? circle(swept, pose, x, y, stepX, stepY, size) : diamond(swept, pose, x, y, stepX, stepY, size);
        PixelsByDistance queue = new PixelsByDistance(state, swept);
        queue.start();
        assertEquals(queue.hasNext(), state.meets(swept));
        BitSet taken = new BitSet();
        for (double last = 0; queue.hasNext(); ) {
            int cell = queue.take();
            double distance = Math.hypot(
                    layout.column(cell) + 0.5 - pose.pixelX(x, y), layout.row(cell) + 0.5 - pose.pixelY(x, y));
            assertTrue(distance > last - 1e-4 && state.isSolid(cell) && !taken.get(cell));
            taken.set(cell);
            last = distance;
        }
        layout.solid.stream().forEach(cell -> {
            double grow = taken.get(cell) ? SLACK : -SLACK;
            assertEquals(
                    taken.get(cell),
                    meets.test(new Rectangle2D.Double(
                            layout.column(cell) - grow, layout.row(cell) - grow, 1 + 2 * grow, 1 + 2 * grow)));
        });
        return taken.cardinality();
    }

    private static Predicate<Rectangle2D> circle(
            SweptPixels swept, PicturePose pose, float x, float y, float stepX, float stepY, float radius) {
        swept.circle(x, y, stepX, stepY, radius);
        Line2D path = line(pose, x, y, x + stepX, y + stepY);
        double reach = radius / pose.pixelSize;
        return square -> path.intersects(square)
                || Stream.of(path.getP1(), path.getP2())
                        .anyMatch(end -> reach
                                >= end.distance(
                                        Math.max(square.getMinX(), Math.min(square.getMaxX(), end.getX())),
                                        Math.max(square.getMinY(), Math.min(square.getMaxY(), end.getY()))))
                || IntStream.range(0, 4)
                        .anyMatch(corner -> reach
                                >= path.ptSegDist(
                                        corner < 2 ? square.getMinX() : square.getMaxX(),
                                        corner % 2 == 0 ? square.getMinY() : square.getMaxY()));
    }

    /** The area is the diamond where it starts, and the parallelogram that each of its edges sweeps. */
    private static Predicate<Rectangle2D> diamond(
            SweptPixels swept, PicturePose pose, float x, float y, float stepX, float stepY, float size) {
        float[] xs = {x, x + size, x, x - size};
        float[] ys = {y - 2 * size, y, y + size, y};
        List<Path2D> areas = new ArrayList<>(List.of(polygon(pose, xs, ys)));
        for (int i = 0, j = 3; i < 4; j = i++) {
            swept.corner(i, xs[i], ys[i]);
            areas.add(polygon(pose, new float[] {xs[i], xs[j], xs[j] + stepX, xs[i] + stepX}, new float[] {
                ys[i], ys[j], ys[j] + stepY, ys[i] + stepY
            }));
        }
        swept.quad(x, y, stepX, stepY);
        return square -> areas.stream().anyMatch(area -> area.intersects(square));
    }

    private static Path2D polygon(PicturePose pose, float[] xs, float[] ys) {
        Path2D path = new Path2D.Double();
        IntStream.range(1, xs.length).forEach(i -> path.append(line(pose, xs[i - 1], ys[i - 1], xs[i], ys[i]), true));
        path.closePath();
        return path;
    }

    private static Line2D line(PicturePose pose, float ax, float ay, float bx, float by) {
        return new Line2D.Double(pose.pixelX(ax, ay), pose.pixelY(ax, ay), pose.pixelX(bx, by), pose.pixelY(bx, by));
    }

    private float within(float size) {
        return size * (2 * random.nextFloat() - 1);
    }
}
