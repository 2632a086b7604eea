package dev.kiln.compiler.oracle;

import java.util.List;
import java.util.Random;
import java.util.function.Supplier;

/** Picks among things. */
final class Dice {
    private final Random random;

    Dice(Random random) {
        this.random = random;
    }

    boolean oneIn(int times) {
        return random.nextInt(times) == 0;
    }

    /** Both bounds included. */
    int whole(int least, int most) {
        return least + random.nextInt(most - least + 1);
    }

    float between(float least, float most) {
        return least + random.nextFloat() * (most - least);
    }

    <T> T among(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** Makes only the one that it picks. */
    <T> T make(List<Supplier<T>> choices) {
        return among(choices).get();
    }
}
