package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.internal.math.CalledByGeneratedCode;
import dev.kiln.runtime.internal.store.ColumnIds;

/** The script methods that recolour one bullet, over whatever its keyframes say. */
@CalledByGeneratedCode
public final class BulletTintMethods {
    public static final int EVERY_COLOR = 0b111111;

    private BulletTintMethods() {}

    /** Overrides some of A1, A2, B1, B2, C1 and C2, given as bits from the lowest, and returns the bullet. */
    public static Bullet overrideColors(Bullet bullet, int which, float red, float green, float blue, float alpha) {
        for (int left = which; left != 0; left &= left - 1) {
            setColor(bullet, ColumnIds.COLORS + 4 * Integer.numberOfTrailingZeros(left), red, green, blue, alpha);
        }
        return bullet;
    }

    public static void overrideColorBlinkTime(Bullet bullet, float blinkTime) {
        bullet.setFloat(ColumnIds.BLINK_TIME, blinkTime >= 0 ? blinkTime : Float.NaN);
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
        setColor(bullet, ColumnIds.FLASH_COLOR, red, green, blue, alpha);
        bullet.setFloat(ColumnIds.FLASH_START, bullet.time() + delay);
        bullet.setFloat(ColumnIds.FLASH_TIME, time);
        bullet.setFloat(ColumnIds.FLASH_EASING, easing);
        bullet.setFloat(ColumnIds.FLASH_WEIGHT, weight);
    }

    private static void setColor(Bullet bullet, int column, float red, float green, float blue, float alpha) {
        bullet.setFloat(column, red);
        bullet.setFloat(column + 1, green);
        bullet.setFloat(column + 2, blue);
        bullet.setFloat(column + 3, alpha);
    }
}
