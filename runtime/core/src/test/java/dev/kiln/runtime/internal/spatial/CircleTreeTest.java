package dev.kiln.runtime.internal.spatial;

import static org.junit.jupiter.api.Assertions.*;

import dev.kiln.runtime.internal.math.Vectors;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Compares a tree with a scan, while seeded circles come, move and go. Some are giants, some are far away and many coincide. */
final class CircleTreeTest {
    private static final class Body {
        final int number;
        final CircleTree.Circle<Body> circle;
        float x, y, radius;
        int layer;

        Body(int number) {
            this.number = number;
            circle = new CircleTree.Circle<>(this);
        }
    }

    private final Random random = new Random(1);
    private final CircleTree<Body> tree = new CircleTree<>();
    private final List<Body> all = new ArrayList<>();

    @Test
    void findsWhatAScanFinds() {
        for (int round = 0; round < 6000; round++) {
            change(round, round % 3000 < 1500 ? 5 : 1);
            float x = coordinate();
            float y = coordinate();
            float distance = random.nextInt(12);
            int layers = random.nextInt(8);
            List<Body> wanted =
                    all.stream().filter(body -> (body.layer & layers) != 0).toList();
            List<Body> near = new ArrayList<>();
            tree.near(x, y, distance, layers, near);
            near.sort(Comparator.comparingInt(body -> body.number));

            assertEquals(
                    wanted.stream()
                            .filter(body ->
                                    Math.max(Math.abs(body.x - x), Math.abs(body.y - y)) <= distance + body.radius)
                            .toList(),
                    near);
            assertSame(
                    wanted.stream()
                            .filter(body -> body.number % 3 != 0)
                            .min(Comparator.comparingDouble(body -> Vectors.distSqr(body.x - x, body.y - y)))
                            .orElse(null),
                    tree.nearest(x, y, layers, body -> body.number % 3 != 0));
        }
    }

    @Test
    void asksAboutFewOfACrowdThatIsFarAway() {
        for (int i = 0; i < 10_000; i++) {
            tree.add(new Body(i).circle, random.nextFloat(100), random.nextFloat(100), 0.4f, 1, i);
        }
        List<Body> asked = new ArrayList<>();

        assertNotNull(tree.nearest(900, 50, 1, asked::add));
        assertTrue(asked.size() < 100, asked.size() + " were asked about");
    }

    /** Adds a circle with some chance in ten, and else moves or removes one. */
    private void change(int number, int chance) {
        int choice = random.nextInt(10);
        if (all.isEmpty() || choice < chance) {
            Body body = new Body(number);
            body.x = coordinate();
            body.y = coordinate();
            body.radius = random.nextInt(100) == 0 ? 30 : random.nextInt(3) / 2f;
            body.layer = 1 << random.nextInt(3);
            tree.add(body.circle, body.x, body.y, body.radius, body.layer, body.number);
            all.add(body);
        } else if (choice < chance + 3) {
            Body body = all.get(random.nextInt(all.size()));
            body.x += random.nextInt(-2, 3);
            body.y = random.nextBoolean() ? body.y : coordinate();
            tree.move(body.circle, body.x, body.y);
        } else {
            tree.remove(all.remove(random.nextInt(all.size())).circle);
        }
    }

    private float coordinate() {
        return random.nextInt(300) == 0
                ? random.nextInt(-100_000, 100_000)
                : random.nextInt(3) == 0 ? 8 : random.nextInt(-20, 60);
    }
}
