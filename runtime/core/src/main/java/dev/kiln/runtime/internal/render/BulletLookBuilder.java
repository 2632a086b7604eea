package dev.kiln.runtime.internal.render;

import dev.kiln.runtime.draw.Look;
import dev.kiln.runtime.draw.Sprite;
import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.bullet.BulletType;
import dev.kiln.runtime.internal.bullet.BulletValueIds;
import dev.kiln.runtime.internal.bullet.ContentEnums;
import dev.kiln.runtime.internal.bullet.ShapeColumns;
import dev.kiln.runtime.internal.math.Easing;
import dev.kiln.runtime.internal.math.OutOfLine;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.store.ColumnIds;

/** Works out one look from one set of {@link BulletValueIds}: its quad, its pictures, and its blinking and glowing colours. */
final class BulletLookBuilder {
    /** How much larger a bullet that grows from its centre gets as it fades. */
    static final float GROWTH = 0.75f;

    /** Adding and then subtracting this rounds a number to a whole one. */
    static final float ROUNDER = 0x1.8p23f;

    private BulletLookBuilder() {}

    /** Takes every value by its number, and the eased share of the way to the next keyframe. */
    @OutOfLine
    static void describe(BulletType type, int shape, float[] values, int age, float share, Look look) {
        float diameter = shape == ContentEnums.ShapeType.CIRCLE ? 2 : 1;
        look.width = values[ShapeColumns.widthValue(shape)]
                * diameter
                * values[BulletValueIds.SPRITE_SCALE]
                * (1 - 2 * values[BulletValueIds.FLIP_X]);
        look.length = values[ShapeColumns.lengthValue(shape)]
                * diameter
                * values[BulletValueIds.SPRITE_SCALE + 1]
                * (1 - 2 * values[BulletValueIds.FLIP_Y]);
        look.forward = values[BulletValueIds.SPRITE_FORWARD_OFFSET];
        look.cross =
                shape == ContentEnums.ShapeType.DIAMOND ? Scalars.clamp01(values[BulletValueIds.CROSS_DISTANCE]) : 0.5f;
        look.backScale = shape == ContentEnums.ShapeType.RECT ? values[BulletValueIds.RECT_WIDTH_MODS] : 1;
        look.frontScale = shape == ContentEnums.ShapeType.RECT ? values[BulletValueIds.RECT_WIDTH_MODS + 1] : 1;
        look.opacity = Scalars.clamp01(values[BulletValueIds.OPACITY]);
        setPictures(type, (int) values[BulletValueIds.SPRITE], (int) values[BulletValueIds.NEXT_SPRITE], age, look);
        look.fade = look.nextPicture == null ? 0 : Scalars.clamp01(share);
        float blink = blink(values, age);
        for (int i = 0; i < Look.COLOR_FLOATS; i++) {
            int first = firstColorValue(i);
            look.colors[i] = Scalars.ease(values[first], values[first + 4], blink)
                    * values[BulletValueIds.GLOW_A + i / 4]
                    * values[BulletValueIds.TINT + i % 4];
        }
    }

    @OutOfLine
    static void setPictures(BulletType type, int sprite, int nextSprite, int age, Look look) {
        Sprite worn = type.sprite(sprite);
        look.picture = worn.pictureAt(age);
        look.crisp = worn.isCrisp();
        look.ownColors = type.traits.showsOwnColors(sprite);
        look.additive = type.traits.isAdditive();
        look.nextPicture = nextSprite == sprite ? null : type.sprite(nextSprite).pictureAt(age);
    }

    /** The value that one of {@link Look#colors} blinks from. The one that it blinks to is four further on. */
    static int firstColorValue(int index) {
        return BulletValueIds.COLOR_A1 + index / 4 * 8 + index % 4;
    }

    /** How far the colours are from the first of each pair to the second. */
    @OutOfLine
    static float blink(float[] values, int age) {
        float blinkTime = values[BulletValueIds.COLOR_BLINK_TIME];
        if (!(blinkTime > 0)) {
            return 0;
        }
        float cycles = (Ticks.toSeconds(age) + values[BulletValueIds.COLOR_BLINK_START_TIME]) / blinkTime * 0.5f;
        return Easing.apply(
                (int) values[BulletValueIds.COLOR_BLINK_EASING_TYPE],
                Math.abs(cycles - ((cycles + ROUNDER) - ROUNDER)) * 2);
    }

    /** Turns a look toward the colour of its bullet's flash, if one is under way. */
    static void flash(Bullet bullet, Look look) {
        float progress =
                (bullet.time() - bullet.getFloat(ColumnIds.FLASH_START)) / bullet.getFloat(ColumnIds.FLASH_TIME);
        if (progress >= 0 && progress < 1) {
            float weight = bullet.getFloat(ColumnIds.FLASH_WEIGHT)
                    * (1 - Easing.apply((int) bullet.getFloat(ColumnIds.FLASH_EASING), progress));
            for (int i = 0; i < Look.COLOR_FLOATS; i++) {
                look.colors[i] = Scalars.ease(look.colors[i], bullet.getFloat(ColumnIds.FLASH_COLOR + i % 4), weight);
            }
        }
    }

    /** Changes a look to that of a bullet which has faded some of the way. */
    static void fade(Look look, int style, float progress) {
        float scale = 1 + progress * growthOf(style);
        look.forward +=
                style == ContentEnums.DespawnStyle.SHRINK_TO_FRONT ? Math.abs(look.length) * progress * 0.5f : 0;
        look.width *= scale;
        look.length *= scale;
        look.opacity *= 1 - progress;
    }

    /** The share of its size that a bullet has gained by the time that it has faded. */
    static float growthOf(int style) {
        return style == ContentEnums.DespawnStyle.GROW_FROM_CENTER
                ? GROWTH
                : style == ContentEnums.DespawnStyle.SHRINK_TO_FRONT ? -1 : 0;
    }
}
