package dev.kiln.runtime.internal.body;

import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.pixel.PicturePose;
import java.util.Arrays;

/** Draws a body, with the wear and the flashes of its patches. No part of a world's state. */
public final class BodyRenderer {
    private static final int HURT = 0xFFFFFF, SHIELD = 0x5CC8FF, WORN = 0x200000;
    private static final int FLASH_TICKS = 8, SHIELD_TICKS = 14;
    /** A worn patch darkens in steps, so that it is seldom painted again. */
    private static final int WEAR_STEPS = 8;

    private final BodyState state;
    private final BodyPixelTemplate layout;
    private final int[] struckAt;
    private final boolean[] shielded;
    /** A number for the way that each patch was last painted, which is 0 for its own colours. */
    private final int[] painted;

    public BodyRenderer(BodyState state) {
        this.state = state;
        layout = state.layout;
        struckAt = new int[layout.patchCount()];
        shielded = new boolean[layout.patchCount()];
        painted = new int[layout.patchCount()];
        reset();
    }

    /** For when its state have been rebuilt. */
    public void reset() {
        Arrays.fill(struckAt, -Ticks.NEVER);
        Arrays.fill(painted, 0);
    }

    /** Has a patch flash: white, or blue if it was protected. Under steady fire it pulses. */
    public void strike(int patch, boolean isProtected, int tick) {
        if (tick - struckAt[patch] >= FLASH_TICKS / 2 || shielded[patch] != isProtected) {
            struckAt[patch] = tick;
            shielded[patch] = isProtected;
        }
    }

    /** Brings the colours of a living patch, which has a share of its health, up to date. */
    public void paint(int patch, float share, int tick) {
        int ticks = shielded[patch] ? SHIELD_TICKS : FLASH_TICKS;
        int flash = Math.max(0, ticks - (tick - struckAt[patch]));
        int wear = (int) (WEAR_STEPS * (1 - share));
        int way = (shielded[patch] ? -flash : flash) * 2 * WEAR_STEPS + wear;
        if (way != painted[patch]) {
            painted[patch] = way;
            for (int cell : layout.patches[patch]) {
                int worn = blend(layout.color(cell), WORN, 0.5f * wear / WEAR_STEPS);
                state.paint(cell, blend(worn, shielded[patch] ? SHIELD : HURT, 0.9f * flash / ticks));
            }
        }
    }

    /** Draws it about a centre, and a ring round each patch whose protection has just stopped a hit. */
    public void draw(DrawList list, PicturePose pose, float x, float y, float angle, int tick) {
        float size = layout.pixelSize;
        list.addPicture(state.picture, x, y, pose.mirror * layout.width * size, layout.height * size, angle).crisp =
                true;
        for (int patch = 0; patch < struckAt.length; patch++) {
            float fade = (tick - struckAt[patch]) / (float) SHIELD_TICKS;
            if (shielded[patch] && fade < 1 && state.has(patch)) {
                float right = size * (layout.centerX(patch) - layout.width / 2f);
                float down = size * (layout.centerY(patch) - layout.height / 2f);
                float radius = size * (0.75f * Scalars.sqrt(layout.patches[patch].length) + 1 + fade);
                list.addRing(
                                        x + pose.directionX(right, down),
                                        y + pose.directionY(right, down),
                                        radius,
                                        radius / 8,
                                        0xFF000000 | SHIELD)
                                .opacity =
                        1 - fade;
            }
        }
    }

    /** A colour moved a share of the way to another. It keeps its alpha. */
    static int blend(int argb, int rgb, float share) {
        int blended = argb & 0xFF000000;
        for (int shift = 0; shift < 24; shift += 8) {
            int from = argb >> shift & 0xFF;
            blended |= (from + (int) (((rgb >> shift & 0xFF) - from) * share)) << shift;
        }
        return blended;
    }
}
