package dev.kiln.compiler.effects;

import dev.kiln.runtime.World;
import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.draw.Look;
import dev.kiln.runtime.draw.Picture;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One instance of a draw list, with the parts of its look that tests compare. The colour is slot A, as {@code 0xAARRGGBB}. */
record Drawn(
        float x,
        float y,
        float angle,
        float width,
        float length,
        int argb,
        float opacity,
        @Nullable Picture picture) {
    /** What a world draws at the end of its latest tick. */
    static List<Drawn> by(World world) {
        DrawList list = new DrawList();
        world.draw(list, 1);
        return in(list);
    }

    static List<Drawn> in(DrawList list) {
        return IntStream.range(0, list.size())
                .mapToObj(i -> {
                    Look look = list.look(list.looks()[i]);
                    int argb = 0;
                    for (int component : new int[] {3, 0, 1, 2}) {
                        argb = argb << 8 | Math.round(255 * Math.min(look.colors[component], 1));
                    }
                    return new Drawn(
                            round(list.x()[i]),
                            round(list.y()[i]),
                            round(list.angle()[i]),
                            round(look.width),
                            round(look.length),
                            argb,
                            round(look.opacity),
                            look.picture);
                })
                .toList();
    }

    private static float round(float number) {
        return Math.round(number * 100) / 100f;
    }
}
