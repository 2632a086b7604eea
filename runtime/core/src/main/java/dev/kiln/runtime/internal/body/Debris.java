package dev.kiln.runtime.internal.body;

import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.internal.math.CounterBasedRandom;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.pixel.PicturePose;
import java.util.BitSet;
import java.util.stream.Stream;

/** The pixels that have left their bodies, as they fall and fade. They hit nothing, and are no part of a world's state. */
public final class Debris {
    private static final int CAPACITY = 4096;
    private static final int LIFE = 50;
    /** In pixels and ticks. */
    private static final float GRAVITY = 0.012f, SPREAD = 0.35f;

    private static final class Crumb {
        float x, y, speedX, speedY, size, angle;
        int color, born;
    }

    /** A ring, oldest first. When it is full the oldest give way. */
    private Crumb[] crumbs = {};

    private int oldest, count;

    /** Makes its room, which a world with no bodies never needs. */
    public void prepare() {
        if (crumbs.length == 0) {
            crumbs = Stream.generate(Crumb::new).limit(CAPACITY).toArray(Crumb[]::new);
        }
    }

    /** Adds a pixel that a hit has knocked out along a direction of the world. */
    public void knock(BodyPixelTemplate layout, int cell, PicturePose pose, float towardX, float towardY, int tick) {
        Crumb crumb = add(layout, cell, pose, tick);
        crumb.speedX += towardX * SPREAD * crumb.size;
        crumb.speedY += towardY * SPREAD * crumb.size;
    }

    /** Adds some pixels. Of very many it takes a sample, in larger crumbs. */
    void scatter(BodyPixelTemplate layout, BitSet cells, PicturePose pose, int tick) {
        int every = 1 + cells.cardinality() / (CAPACITY / 2);
        for (int cell = cells.nextSetBit(0); cell >= 0; cell = cells.nextSetBit(cell + 1)) {
            if (CounterBasedRandom.draw(tick, cell, 3) * every < 1) {
                add(layout, cell, pose, tick).size *= Scalars.sqrt(every);
            }
        }
    }

    private Crumb add(BodyPixelTemplate layout, int cell, PicturePose pose, int tick) {
        Crumb crumb = crumbs[(oldest + count) % CAPACITY];
        if (count < CAPACITY) {
            count++;
        } else {
            oldest = (oldest + 1) % CAPACITY;
        }
        float x = layout.column(cell) + 0.5f;
        float y = layout.row(cell) + 0.5f;
        crumb.x = pose.worldX(x, y);
        crumb.y = pose.worldY(x, y);
        crumb.size = pose.pixelSize;
        crumb.angle = pose.angle();
        crumb.speedX = (CounterBasedRandom.draw(tick, cell, 1) - 0.5f) * SPREAD * crumb.size;
        crumb.speedY = (CounterBasedRandom.draw(tick, cell, 2) - 0.5f) * SPREAD * crumb.size;
        crumb.color = layout.color(cell);
        crumb.born = tick;
        return crumb;
    }

    /** Draws them as they are {@code lag} of a tick before a tick. */
    public void draw(DrawList list, int tick, float lag) {
        while (count > 0 && tick - crumbs[oldest].born > LIFE) {
            oldest = (oldest + 1) % CAPACITY;
            count--;
        }
        for (int i = 0; i < count; i++) {
            Crumb crumb = crumbs[(oldest + i) % CAPACITY];
            float age = Math.max(0, tick - crumb.born - lag);
            list.addLook().size(crumb.size, crumb.size).color(crumb.color).opacity = 1 - age * age / (LIFE * LIFE);
            list.add(
                    crumb.x + crumb.speedX * age,
                    crumb.y + (crumb.speedY - GRAVITY * crumb.size * age / 2) * age,
                    crumb.angle);
        }
    }

    public void clear() {
        count = 0;
    }
}
