package dev.kiln.runtime.internal.effect;

import dev.kiln.runtime.draw.Font;
import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.bullet.ContentEnums;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.script.RunningWorld;
import dev.kiln.runtime.internal.state.WordHeap;
import dev.kiln.runtime.internal.store.ColumnIds;

/** The script methods that give a bullet text and change it. On a bullet with no text, a change does nothing. */
public final class FloatingTextMethods {
    private FloatingTextMethods() {}

    public static void addText(
            Bullet bullet,
            String message,
            float redA,
            float greenA,
            float blueA,
            float alphaA,
            float redB,
            float greenB,
            float blueB,
            float alphaB,
            Font font,
            float scaleX,
            float scaleY,
            float outlineRed,
            float outlineGreen,
            float outlineBlue,
            float outlineAlpha,
            float offsetX,
            float offsetY,
            float colorBlinkTime,
            float fontSize,
            float outlineWidth,
            float opacity,
            int alignment,
            boolean useAngle,
            float lerpSpeed,
            int depth) {
        int text = RunningWorld.of(bullet).system(FloatingTexts.KEY).attach(bullet);
        setTextMessage(bullet, message);
        setTextColorA(bullet, redA, greenA, blueA, alphaA);
        setTextColorB(bullet, redB, greenB, blueB, alphaB);
        setTextScale(bullet, scaleX, scaleY);
        setTextOutlineColor(bullet, outlineRed, outlineGreen, outlineBlue, outlineAlpha);
        setTextOffset(bullet, offsetX, offsetY);
        setTextColorBlinkTime(bullet, colorBlinkTime);
        setTextSize(bullet, fontSize);
        setTextOutlineWidth(bullet, outlineWidth);
        setTextOpacity(bullet, opacity);
        setTextAlignment(bullet, alignment);
        setTextLerpSpeed(bullet, lerpSpeed);
        setTextNumChars(bullet, -1);
        WordHeap heap = bullet.heap;
        heap.setReference(text + FloatingTextBlockLayout.FONT, font);
        heap.setBoolean(text + FloatingTextBlockLayout.USE_ANGLE, useAngle);
        heap.setInt(text + FloatingTextBlockLayout.DEPTH, Scalars.clamp(depth, 0, ContentEnums.DepthLevel.FOREGROUND));
        heap.copy(text + FloatingTextBlockLayout.GOAL, text, FloatingTextBlockLayout.GOAL);
    }

    public static void despawnText(Bullet bullet, float scaleX, float scaleY, float time, int easing) {
        int text = bullet.getInt(ColumnIds.TEXT);
        if (Ticks.of(time) == 0) {
            FloatingTexts.detach(bullet);
        } else if (text != 0 && bullet.heap.getInt(text + FloatingTextBlockLayout.EXIT_TICKS) == 0) {
            setInt(bullet, FloatingTextBlockLayout.EXIT_TICKS, Ticks.of(time));
            setInt(bullet, FloatingTextBlockLayout.EXIT_LEFT, Ticks.of(time));
            setInt(bullet, FloatingTextBlockLayout.EXIT_EASING, easing);
            setFloat(bullet, FloatingTextBlockLayout.EXIT_SCALE, scaleX);
            setFloat(bullet, FloatingTextBlockLayout.EXIT_SCALE + 1, scaleY);
        }
    }

    public static float textWidth(Bullet bullet) {
        int text = bullet.getInt(ColumnIds.TEXT);
        return text == 0
                ? 0
                : RunningWorld.of(bullet)
                        .system(FloatingTexts.KEY)
                        .shape(text)
                        .width(bullet.heap.getString(text + FloatingTextBlockLayout.MESSAGE));
    }

    public static float textHeight(Bullet bullet) {
        int text = bullet.getInt(ColumnIds.TEXT);
        return text == 0
                ? 0
                : RunningWorld.of(bullet)
                        .system(FloatingTexts.KEY)
                        .shape(text)
                        .height(bullet.heap.getString(text + FloatingTextBlockLayout.MESSAGE));
    }

    public static void setTextMessage(Bullet bullet, String message) {
        if (bullet.getInt(ColumnIds.TEXT) != 0) {
            bullet.heap.setString(bullet.getInt(ColumnIds.TEXT) + FloatingTextBlockLayout.MESSAGE, message);
        }
    }

    public static void setTextSize(Bullet bullet, float size) {
        aim(bullet, FloatingTextBlockLayout.SIZE, size);
    }

    public static void setTextScale(Bullet bullet, float x, float y) {
        aim(bullet, FloatingTextBlockLayout.SCALE, x);
        aim(bullet, FloatingTextBlockLayout.SCALE + 1, y);
    }

    public static void setTextOffset(Bullet bullet, float x, float y) {
        aim(bullet, FloatingTextBlockLayout.OFFSET, x);
        aim(bullet, FloatingTextBlockLayout.OFFSET + 1, y);
    }

    public static void setTextOpacity(Bullet bullet, float opacity) {
        aim(bullet, FloatingTextBlockLayout.OPACITY, opacity);
    }

    public static void setTextColor(Bullet bullet, float red, float green, float blue, float alpha) {
        setTextColorA(bullet, red, green, blue, alpha);
        setTextColorB(bullet, red, green, blue, alpha);
    }

    public static void setTextColorA(Bullet bullet, float red, float green, float blue, float alpha) {
        aimColor(bullet, FloatingTextBlockLayout.COLOR_A, red, green, blue, alpha);
    }

    public static void setTextColorB(Bullet bullet, float red, float green, float blue, float alpha) {
        aimColor(bullet, FloatingTextBlockLayout.COLOR_B, red, green, blue, alpha);
    }

    public static void setTextOutlineColor(Bullet bullet, float red, float green, float blue, float alpha) {
        aimColor(bullet, FloatingTextBlockLayout.OUTLINE_COLOR, red, green, blue, alpha);
    }

    public static void setTextOutlineWidth(Bullet bullet, float width) {
        aim(bullet, FloatingTextBlockLayout.OUTLINE_WIDTH, width);
    }

    public static void setTextCharacterSpacing(Bullet bullet, float spacing) {
        aim(bullet, FloatingTextBlockLayout.CHARACTER_SPACING, spacing);
    }

    public static void setTextWordSpacing(Bullet bullet, float spacing) {
        aim(bullet, FloatingTextBlockLayout.WORD_SPACING, spacing);
    }

    public static void setTextLineSpacing(Bullet bullet, float spacing) {
        aim(bullet, FloatingTextBlockLayout.LINE_SPACING, spacing);
    }

    public static void setTextLerpSpeed(Bullet bullet, float lerpSpeed) {
        setFloat(bullet, FloatingTextBlockLayout.LERP_SPEED, lerpSpeed);
    }

    public static void setTextColorBlinkTime(Bullet bullet, float time) {
        setFloat(bullet, FloatingTextBlockLayout.BLINK_TIME, time);
    }

    public static void setTextNumChars(Bullet bullet, int numChars) {
        setInt(bullet, FloatingTextBlockLayout.NUM_CHARS, numChars);
    }

    public static void setTextStartChars(Bullet bullet, int startChar) {
        setInt(bullet, FloatingTextBlockLayout.START_CHAR, startChar);
    }

    public static void setTextAlignment(Bullet bullet, int alignment) {
        setInt(bullet, FloatingTextBlockLayout.ALIGNMENT, alignment);
    }

    private static void aimColor(Bullet bullet, int word, float red, float green, float blue, float alpha) {
        aim(bullet, word, red);
        aim(bullet, word + 1, green);
        aim(bullet, word + 2, blue);
        aim(bullet, word + 3, alpha);
    }

    private static void aim(Bullet bullet, int word, float goal) {
        setFloat(bullet, word + FloatingTextBlockLayout.GOAL, goal);
    }

    private static void setFloat(Bullet bullet, int word, float value) {
        setInt(bullet, word, Float.floatToIntBits(value));
    }

    private static void setInt(Bullet bullet, int word, int value) {
        if (bullet.getInt(ColumnIds.TEXT) != 0) {
            bullet.heap.setInt(bullet.getInt(ColumnIds.TEXT) + word, value);
        }
    }
}
