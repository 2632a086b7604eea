package dev.kiln.fuzz;

import java.util.List;
import java.util.SplittableRandom;

/** Seeded choices. */
final class Dice {
    private final SplittableRandom random;

    Dice(long seed) {
        random = new SplittableRandom(seed);
    }

    int below(int bound) {
        return random.nextInt(bound);
    }

    boolean oneIn(int count) {
        return below(count) == 0;
    }

    <T> T pick(List<T> choices) {
        return choices.get(below(choices.size()));
    }

    /** One of some words, which are separated by spaces. */
    String word(String words) {
        return pick(List.of(words.split(" ")));
    }

    /** A number, which is as likely as not at the edge of some range. */
    String number() {
        return oneIn(2)
                ? word("1 2 3 7 40")
                : word("0 -1 -0.0 0.5 1e-45 1e-9 255 4096 65536 1000000 2147483647 -2147483648 3e38 -3e38 1e39");
    }

    /** Text that means something in Java, in a format string, or to a file system. */
    String awkwardText() {
        return pick(List.of(
                "",
                " ",
                "*/",
                "$L",
                "%s",
                "\\u000a",
                "\\",
                "\"",
                "'",
                "\n",
                "class",
                "String",
                "stage",
                "弾幕",
                "\uD83D\uDE00",
                "../a",
                ".",
                "${",
                "a#b"));
    }
}
