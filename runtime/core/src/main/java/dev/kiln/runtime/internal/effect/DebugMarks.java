package dev.kiln.runtime.internal.effect;

import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.draw.TextStyle;
import dev.kiln.runtime.internal.bullet.ContentEnums;
import dev.kiln.runtime.internal.math.Angles;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.script.RunningWorld;
import dev.kiln.runtime.internal.script.Subsystem;
import dev.kiln.runtime.internal.script.SubsystemOrder;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import dev.kiln.runtime.play.Key;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The lines and text that content draws to show its workings. They are no part of the world's state. */
public final class DebugMarks implements Subsystem {
    public static final Key<DebugMarks> KEY = new Key<>(SubsystemOrder.DEBUG_MARKS, DebugMarks.class, DebugMarks::new);

    /** Marks past this many, or past this much text, are left out. */
    private static final int MOST = 1 << 16, MOST_CHARACTERS = 1 << 17;

    private static final int MOST_SEGMENTS = 360;

    /** A line, or text if it has any. */
    private static final class Mark {
        @Nullable
        String text;

        float x;
        float y;
        float toX;
        float toY;
        /** A line's width, or the height of a line of text. */
        float size;

        int argb;
        int ticksLeft;
    }

    /** The first {@link #count} are showing; the rest wait to be used again. */
    private final List<Mark> marks = new ArrayList<>();

    private int count, characters;

    private @Nullable TextStyle style;

    private final RunningWorld stage;

    private DebugMarks(RunningWorld stage) {
        this.stage = stage;
    }

    public static void drawDebugLine(
            RunningWorld stage,
            float x,
            float y,
            float toX,
            float toY,
            float red,
            float green,
            float blue,
            float alpha,
            float width,
            float opacity,
            float time) {
        if (stage.showsDebugMarks) {
            stage.system(KEY).add(null, x, y, toX, toY, width, argb(red, green, blue, alpha, opacity), time);
        }
    }

    public static void drawDebugText(
            RunningWorld stage,
            float x,
            float y,
            String text,
            float red,
            float green,
            float blue,
            float alpha,
            float fontSize,
            float time) {
        if (stage.showsDebugMarks) {
            stage.system(KEY)
                    .add(
                            text,
                            x,
                            y,
                            x,
                            y,
                            fontSize * FloatingTexts.LINE_HEIGHT,
                            argb(red, green, blue, alpha, 1),
                            time);
        }
    }

    public static void drawDebugCircle(
            RunningWorld stage,
            float x,
            float y,
            float radius,
            float red,
            float green,
            float blue,
            float alpha,
            int numSegments,
            float width,
            float angle,
            float time) {
        if (!stage.showsDebugMarks) {
            return;
        }
        DebugMarks marks = stage.system(KEY);
        int sides = Scalars.clamp(numSegments, 3, MOST_SEGMENTS);
        for (int side = 0; side < sides; side++) {
            float from = angle + 360f * side / sides;
            float to = from + 360f / sides;
            marks.add(
                    null,
                    x + radius * Angles.angleToVecX(from),
                    y + radius * Angles.angleToVecY(from),
                    x + radius * Angles.angleToVecX(to),
                    y + radius * Angles.angleToVecY(to),
                    width,
                    argb(red, green, blue, alpha, 1),
                    time);
        }
    }

    public void show(boolean on) {
        stage.showsDebugMarks = on;
        count = on ? count : 0;
    }

    private void add(@Nullable String text, float x, float y, float toX, float toY, float size, int argb, float time) {
        if (count == MOST || characters > MOST_CHARACTERS) {
            return;
        }
        characters += text == null ? 0 : text.length();
        if (count == marks.size()) {
            marks.add(new Mark());
        }
        Mark mark = marks.get(count++);
        mark.text = text;
        mark.x = x;
        mark.y = y;
        mark.toX = toX;
        mark.toY = toY;
        mark.size = size;
        mark.argb = argb;
        mark.ticksLeft = Ticks.of(time);
    }

    private static int argb(float red, float green, float blue, float alpha, float opacity) {
        return toByte(Scalars.clamp01(alpha) * opacity) << 24 | toByte(red) << 16 | toByte(green) << 8 | toByte(blue);
    }

    private static int toByte(float component) {
        return Math.round(255 * Scalars.clamp01(component));
    }

    @Override
    public void beforePatterns() {
        int kept = 0;
        characters = 0;
        for (int i = 0; i < count; i++) {
            Mark mark = marks.get(i);
            if (--mark.ticksLeft > 0) {
                characters += mark.text == null ? 0 : mark.text.length();
                Collections.swap(marks, kept++, i);
            } else {
                mark.text = null;
            }
        }
        count = kept;
    }

    @Override
    public void draw(DrawList list, int depth, float lag) {
        for (int i = 0; i < count && depth == ContentEnums.DepthLevel.FOREGROUND; i++) {
            Mark mark = marks.get(i);
            if (mark.text == null) {
                list.addLine(mark.x, mark.y, mark.toX, mark.toY, mark.size, mark.argb);
            } else {
                style = style == null ? new TextStyle() : style;
                style.size(mark.size)
                        .color(mark.argb)
                        .outline(mark.size / 20, mark.argb & 0xFF000000)
                        .draw(list, mark.text, mark.x, mark.y);
            }
        }
    }

    @Override
    public boolean isIdle() {
        return true;
    }

    @Override
    public void clear() {
        count = 0;
    }

    @Override
    public void archive(SnapshotArchive archive) {}
}
