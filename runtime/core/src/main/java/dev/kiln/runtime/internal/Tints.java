package dev.kiln.runtime.internal;

import dev.kiln.runtime.draw.Look;
import dev.kiln.runtime.internal.math.Easing;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.store.Frames;

/** The script methods that recolour one bullet, over whatever its keyframes say. */
public final class Tints {
    /** Six colours, then a bit for each that is set, then a blink time that is negative until set. */
    private static final int COLORS = 0, OVERRIDDEN = 24, BLINK_TIME = 25;

    private static final int FLASH_COLOR = 26,
            FLASH_START = 30,
            FLASH_TIME = 31,
            FLASH_EASING = 32,
            FLASH_WEIGHT = 33,
            WORDS = 34;

    static final int EVERY_COLOR = 0b111111;

    private Tints() {}
    /** Overrides some of A1, A2, B1, B2, C1 and C2, given as bits from the lowest, and returns the bullet. */
    public static Bullet overrideColors(Bullet bullet, int which, float red, float green, float blue, float alpha) {
        int block = block(bullet);
        for (int left = which; left != 0; left &= left - 1) {
            setColor(bullet.frames, block + COLORS + 4 * Integer.numberOfTrailingZeros(left), red, green, blue, alpha);
        }
        bullet.frames.setInt(block + OVERRIDDEN, bullet.frames.getInt(block + OVERRIDDEN) | which);
        return bullet;
    }

    public static void overrideColorBlinkTime(Bullet bullet, float blinkTime) {
        bullet.frames.setFloat(block(bullet) + BLINK_TIME, blinkTime);
    }
    /** Turns a bullet a colour after {@code delay}, by {@code weight}, and eases it back over {@code time}. */
    public static void flash(
            Bullet bullet,
            float red,
            float green,
            float blue,
            float alpha,
            float time,
            int easing,
            float delay,
            float weight) {
        int block = block(bullet);
        Frames frames = bullet.frames;
        setColor(frames, block + FLASH_COLOR, red, green, blue, alpha);
        frames.setFloat(block + FLASH_START, bullet.time() + delay);
        frames.setFloat(block + FLASH_TIME, time);
        frames.setInt(block + FLASH_EASING, easing);
        frames.setFloat(block + FLASH_WEIGHT, weight);
    }

    static void override(Bullet bullet, Values values) {
        int block = bullet.get(Records.TINT);
        if (block == 0) {
            return;
        }
        Frames frames = bullet.frames;
        for (int which = 0, at = block + COLORS; which < values.colors.length; which++, at += 4) {
            if ((frames.getInt(block + OVERRIDDEN) & 1 << which) != 0) {
                values.colors[which].set(
                        frames.getFloat(at), frames.getFloat(at + 1), frames.getFloat(at + 2), frames.getFloat(at + 3));
            }
        }
        if (frames.getFloat(block + BLINK_TIME) >= 0) {
            values.colorBlinkTime = frames.getFloat(block + BLINK_TIME);
        }
    }

    static void flash(Bullet bullet, Look look) {
        int block = bullet.get(Records.TINT);
        Frames frames = bullet.frames;
        float progress = block == 0
                ? 1
                : (bullet.time() - frames.getFloat(block + FLASH_START)) / frames.getFloat(block + FLASH_TIME);
        if (progress >= 0 && progress < 1) {
            float weight = frames.getFloat(block + FLASH_WEIGHT)
                    * (1 - Easing.apply(frames.getInt(block + FLASH_EASING), progress));
            for (int i = 0; i < Look.COLOR_FLOATS; i++) {
                look.colors[i] = Scalars.ease(look.colors[i], frames.getFloat(block + FLASH_COLOR + i % 4), weight);
            }
        }
    }

    private static void setColor(Frames frames, int at, float red, float green, float blue, float alpha) {
        frames.setFloat(at, red);
        frames.setFloat(at + 1, green);
        frames.setFloat(at + 2, blue);
        frames.setFloat(at + 3, alpha);
    }

    private static int block(Bullet bullet) {
        if (bullet.get(Records.TINT) == 0) {
            bullet.store.unshare(bullet);
            bullet.set(Records.TINT, bullet.frames.allocate(WORDS));
            bullet.frames.setFloat(bullet.get(Records.TINT) + BLINK_TIME, -1);
        }
        return bullet.get(Records.TINT);
    }
}
