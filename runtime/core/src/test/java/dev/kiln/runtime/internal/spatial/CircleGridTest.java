package dev.kiln.runtime.internal.spatial;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

final class CircleGridTest {
    private record Circle(float x, float y, float radius, int layers) {
        boolean overlaps(Circle box) {
            return (layers & box.layers) != 0
                    && x + radius >= box.x - box.radius
                    && x - radius <= box.x + box.radius
                    && y + radius >= box.y - box.radius
                    && y - radius <= box.y + box.radius;
        }
    }

    private static final float[] ORIGINS = {0, 0, -3000, 1e6f, -6e7f, 1e20f};
    private static final float[] RARE_RADII = {0, 90, 4000, 1e12f, Float.POSITIVE_INFINITY};

    private final Random random = new Random(1);

    /** Whole numbers make many boxes meet exactly at their edges. */
    @Test
    void findsWhatTryingEveryCircleFindsAtAnySlackSizeAndPlace() {
        CircleGrid grid = new CircleGrid();
        int total = 0, ruledOut = 0;
        for (int round = 0; round < 300; round++) {
            float origin = ORIGINS[round % ORIGINS.length];
            int side = 1 + random.nextInt(600),
                    count = 1 + random.nextInt(round % 4 == 0 ? 12 : 150),
                    buildAt = random.nextInt(count);
            List<Circle> circles = new ArrayList<>();
            grid.clear();
            for (int id = 0; id < count; id++) {
                Circle circle = next(origin, side, round % 5 == 0);
                circles.add(circle);
                assertEquals(id, grid.add(circle.x, circle.y, circle.radius, circle.layers));
                if (id == buildAt) {
                    grid.build(random.nextInt(8));
                }
            }
            for (int query = 0; query < 100; query++) {
                Circle box = next(origin, side, true);
                int found = grid.query(
                        box.x - box.radius, box.y - box.radius, box.x + box.radius, box.y + box.radius, box.layers);
                assertEquals(
                        IntStream.range(0, count)
                                .filter(id -> circles.get(id).overlaps(box))
                                .boxed()
                                .toList(),
                        IntStream.range(0, found)
                                .map(grid::found)
                                .sorted()
                                .boxed()
                                .toList());
                int kept = grid.sift(new float[] {box.x}, new float[] {box.y}, new float[] {box.radius}, 1, new int[1]);
                assertTrue(kept == 1 || found == 0);
                total += found;
                ruledOut += 1 - kept;
            }
        }
        assertTrue(total > 8_000 && ruledOut > 2_000, total + " found, " + ruledOut + " ruled out");
    }

    private Circle next(float origin, int side, boolean mayBeRare) {
        return new Circle(
                origin + random.nextInt(side),
                origin + random.nextInt(side),
                mayBeRare && random.nextInt(20) == 0
                        ? RARE_RADII[random.nextInt(RARE_RADII.length)]
                        : random.nextInt(6),
                1 + random.nextInt(3));
    }
}
