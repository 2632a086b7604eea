package dev.kiln.runtime.internal.spatial;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.kiln.runtime.internal.state.HandleList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

final class PairFinderTest {
    private record Square(float x, float y, float half, int group, boolean active) {
        boolean pairsWith(Square other) {
            return group != other.group
                    && (active || other.active)
                    && Math.max(Math.abs(x - other.x), Math.abs(y - other.y)) <= half + other.half;
        }
    }

    /** Whole numbers make many squares meet exactly at their edges, and a few are far larger than the rest. */
    @Test
    void findsWhatTryingEveryPairFinds() {
        Random random = new Random(1);
        PairFinder finder = new PairFinder();
        HandleList pairs = new HandleList();
        int total = 0;
        for (int round = 0; round < 200; round++) {
            int side = 1 + random.nextInt(400);
            List<Square> squares = Stream.generate(() -> new Square(
                            random.nextInt(side),
                            random.nextInt(side),
                            random.nextInt(random.nextInt(30) == 0 ? 90 : 4),
                            random.nextInt(5) * 7,
                            random.nextBoolean()))
                    .limit(random.nextInt(200))
                    .toList();
            finder.clear();
            for (int i = 0; i < squares.size(); i++) {
                Square square = squares.get(i);
                finder.add(i, square.x(), square.y(), square.half(), square.group(), square.active());
            }
            finder.find(pairs);

            assertEquals(
                    IntStream.range(0, squares.size())
                            .boxed()
                            .flatMap(a -> IntStream.range(a + 1, squares.size())
                                    .filter(b -> squares.get(a).pairsWith(squares.get(b)))
                                    .mapToObj(b -> List.of(a, b)))
                            .toList(),
                    IntStream.range(0, pairs.size() / 2)
                            .mapToObj(i -> Stream.of((int) pairs.get(2 * i), (int) pairs.get(2 * i + 1))
                                    .sorted()
                                    .toList())
                            .sorted(Comparator.<List<Integer>, Integer>comparing(pair -> pair.get(0))
                                    .thenComparing(pair -> pair.get(1)))
                            .toList());
            total += pairs.size() / 2;
        }
        assertTrue(total > 5_000);
    }
}
