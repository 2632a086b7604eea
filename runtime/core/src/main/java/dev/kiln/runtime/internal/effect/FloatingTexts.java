package dev.kiln.runtime.internal.effect;

import dev.kiln.runtime.draw.Alignment;
import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.draw.Font;
import dev.kiln.runtime.draw.TextLayout;
import dev.kiln.runtime.draw.TextStyle;
import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.bullet.BulletEndingRules;
import dev.kiln.runtime.internal.math.Angles;
import dev.kiln.runtime.internal.math.Easing;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.render.DrawListMemoryLimit;
import dev.kiln.runtime.internal.script.RunningWorld;
import dev.kiln.runtime.internal.script.Subsystem;
import dev.kiln.runtime.internal.script.SubsystemOrder;
import dev.kiln.runtime.internal.state.HandleList;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import dev.kiln.runtime.internal.state.WordHeap;
import dev.kiln.runtime.internal.store.ColumnIds;
import dev.kiln.runtime.play.Key;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Eases and draws the text that bullets carry. Text changes nothing about a bullet, which keeps its fast path. */
public final class FloatingTexts implements Subsystem {
    /** The height of a line, for each unit of {@code fontSize}. */
    public static final float LINE_HEIGHT = 2;

    static final Key<FloatingTexts> KEY =
            new Key<>(SubsystemOrder.FLOATING_TEXTS, FloatingTexts.class, FloatingTexts::new);

    /** The work of drawing a character, in steps of a script. It counts in the tick, since drawing changes nothing. */
    private static final int STEPS_A_GLYPH = 8;

    private static final int MUCH_TEXT = 100_000;

    /** The width of an outline, in lines, for each unit of {@code outlineWidth}. */
    private static final float OUTLINE = 0.2f;

    private static final List<Alignment> ALIGNMENTS = List.of(Alignment.values());

    private final RunningWorld stage;
    private final WordHeap heap;
    /** The bullets that have text, and some that lately had. */
    private final HandleList bearers = new HandleList();

    private final TextStyle style = new TextStyle();

    /** By a text's block, divided by a block's length. A layout checks itself against its text, so none need be dropped. */
    private @Nullable TextLayout[] layouts = {};

    /** A bit for each depth level that has text in the frame under way, found while its lowest level is drawn. */
    private int depthsInUse;

    /** The characters of the latest tick; and their sum, over the ticks with much text, since the layouts were dropped. */
    private long characters, sinceDropped;

    private FloatingTexts(RunningWorld stage) {
        this.stage = stage;
        heap = stage.heap;
    }

    /** Gives a bullet a block of zeros, in place of any text that it has. */
    int attach(Bullet bullet) {
        if (bullet.getInt(ColumnIds.TEXT) == 0) {
            bearers.add(bullet.handle());
        }
        heap.free(bullet.getInt(ColumnIds.TEXT));
        bullet.setInt(ColumnIds.TEXT, heap.allocate(FloatingTextBlockLayout.WORDS));
        return bullet.getInt(ColumnIds.TEXT);
    }

    static void detach(Bullet bullet) {
        bullet.heap.free(bullet.getInt(ColumnIds.TEXT));
        bullet.setInt(ColumnIds.TEXT, 0);
    }

    @Override
    public void afterHits() {

        characters = 0;
        bearers.sort();
        int kept = 0;
        for (int i = 0, mark = stage.bullets.mark(); i < bearers.size(); i++, stage.bullets.release(mark)) {
            long handle = bearers.get(i);
            boolean repeated = kept > 0 && bearers.get(kept - 1) == handle;
            if (!repeated && stage.bulletExists(handle) && step(stage.bullets.at(handle))) {
                bearers.set(kept++, handle);
            }
        }
        bearers.truncate(kept);
    }

    /** Returns whether the bullet still has text. */
    private boolean step(Bullet bullet) {
        int text = bullet.getInt(ColumnIds.TEXT);
        if (text == 0) {
            return false;
        }
        int length = Math.max(
                1, heap.getString(text + FloatingTextBlockLayout.MESSAGE).length());
        stage.guard.charge(STEPS_A_GLYPH * length, bullet);
        characters += length;
        float speed = Scalars.clamp01(heap.getFloat(text + FloatingTextBlockLayout.LERP_SPEED));
        for (int at = text; at < text + FloatingTextBlockLayout.GOAL; at++) {
            float goal = heap.getFloat(at + FloatingTextBlockLayout.GOAL);
            heap.setFloat(at, speed == 1 ? goal : Scalars.ease(heap.getFloat(at), goal, speed));
        }
        heap.setInt(text + FloatingTextBlockLayout.AGE, heap.getInt(text + FloatingTextBlockLayout.AGE) + 1);
        int left = heap.getInt(text + FloatingTextBlockLayout.EXIT_LEFT);
        heap.setInt(text + FloatingTextBlockLayout.EXIT_LEFT, Math.max(0, left - 1));
        if (left == 1) {
            detach(bullet);
        }
        return left != 1;
    }

    @Override
    public void draw(DrawList list, int depth, float lag) {
        if (depth == 0) {
            depthsInUse = 0;
        } else if ((depthsInUse & 1 << depth) == 0) {
            return;
        }
        for (int i = 0, mark = stage.bullets.mark(); i < bearers.size(); i++, stage.bullets.release(mark)) {
            if (stage.bulletExists(bearers.get(i))) {
                Bullet bullet = stage.bullets.at(bearers.get(i));
                int text = bullet.getInt(ColumnIds.TEXT);
                if (text != 0 && !bullet.group().hidden) {
                    int level = heap.getInt(text + FloatingTextBlockLayout.DEPTH);
                    depthsInUse |= 1 << level;
                    if (level == depth && !DrawListMemoryLimit.isReached(list)) {
                        draw(list, bullet, text, lag);
                    }
                }
            }
        }
    }

    private void draw(DrawList list, Bullet bullet, int text, float lag) {
        float angle = heap.getBoolean(text + FloatingTextBlockLayout.USE_ANGLE) ? bullet.facingAngle() : 0;
        float fading = bullet.isDespawning() ? BulletEndingRules.fadeProgress(bullet, lag) : 0;
        shape(text)
                .angle(angle)
                .opacity(heap.getFloat(text + FloatingTextBlockLayout.OPACITY) * (1 - exit(text)) * (1 - fading));
        paint(text);

        String message = heap.getString(text + FloatingTextBlockLayout.MESSAGE);
        int from = skip(message, 0, heap.getInt(text + FloatingTextBlockLayout.START_CHAR));
        int shown = heap.getInt(text + FloatingTextBlockLayout.NUM_CHARS);
        float back = bullet.isDespawning() ? 0 : lag;
        float right = heap.getFloat(text + FloatingTextBlockLayout.OFFSET);
        float up = heap.getFloat(text + FloatingTextBlockLayout.OFFSET + 1);
        float upX = Angles.angleToVecX(angle);
        float upY = Angles.angleToVecY(angle);
        style.draw(
                list,
                layoutOf(text),
                message,
                from,
                shown < 0 ? message.length() : skip(message, from, shown),
                bullet.x() - bullet.stepX() * back + right * upY + up * upX,
                bullet.y() - bullet.stepY() * back - right * upX + up * upY);
    }

    private TextLayout layoutOf(int text) {
        int index = text / FloatingTextBlockLayout.WORDS;
        if (index >= layouts.length) {
            layouts = Arrays.copyOf(layouts, 2 * index + 16);
        }
        TextLayout layout = layouts[index];
        if (layout == null) {
            layout = new TextLayout();
            layouts[index] = layout;
        }
        return layout;
    }

    /** The style, set to measure a text block. */
    TextStyle shape(int text) {
        float exit = exit(text);
        return style.font((Font) Objects.requireNonNull(heap.getReference(text + FloatingTextBlockLayout.FONT)))
                .size(lineHeight(text))
                .scale(
                        mix(text + FloatingTextBlockLayout.SCALE, text + FloatingTextBlockLayout.EXIT_SCALE, exit),
                        mix(
                                text + FloatingTextBlockLayout.SCALE + 1,
                                text + FloatingTextBlockLayout.EXIT_SCALE + 1,
                                exit))
                .spacing(
                        heap.getFloat(text + FloatingTextBlockLayout.CHARACTER_SPACING),
                        heap.getFloat(text + FloatingTextBlockLayout.WORD_SPACING),
                        heap.getFloat(text + FloatingTextBlockLayout.LINE_SPACING))
                .align(ALIGNMENTS.get(Scalars.clamp(
                        heap.getInt(text + FloatingTextBlockLayout.ALIGNMENT), 0, ALIGNMENTS.size() - 1)));
    }

    private void paint(int text) {
        float blinkTime = heap.getFloat(text + FloatingTextBlockLayout.BLINK_TIME);
        float phase =
                blinkTime > 0 ? Ticks.toSeconds(heap.getInt(text + FloatingTextBlockLayout.AGE)) / blinkTime % 2 : 0;
        float blink = Easing.apply(Easing.QUAD_IN_OUT, 1 - Math.abs(phase - 1));
        int a = text + FloatingTextBlockLayout.COLOR_A;
        int b = text + FloatingTextBlockLayout.COLOR_B;
        int edge = text + FloatingTextBlockLayout.OUTLINE_COLOR;
        style.color(mix(a, b, blink), mix(a + 1, b + 1, blink), mix(a + 2, b + 2, blink), mix(a + 3, b + 3, blink))
                .outline(
                        heap.getFloat(text + FloatingTextBlockLayout.OUTLINE_WIDTH) * OUTLINE * lineHeight(text),
                        heap.getFloat(edge),
                        heap.getFloat(edge + 1),
                        heap.getFloat(edge + 2),
                        heap.getFloat(edge + 3));
    }

    private float lineHeight(int text) {
        return Math.max(0, heap.getFloat(text + FloatingTextBlockLayout.SIZE)) * LINE_HEIGHT;
    }

    /** How far it has gone in leaving, from 0 to 1. */
    private float exit(int text) {
        int ticks = heap.getInt(text + FloatingTextBlockLayout.EXIT_TICKS);
        return ticks == 0
                ? 0
                : Easing.apply(
                        heap.getInt(text + FloatingTextBlockLayout.EXIT_EASING),
                        1 - (float) heap.getInt(text + FloatingTextBlockLayout.EXIT_LEFT) / ticks);
    }

    private float mix(int from, int to, float share) {
        return Scalars.ease(heap.getFloat(from), heap.getFloat(to), share);
    }

    /** The index that lies some characters after another, or the end. */
    private static int skip(String message, int from, int characters) {
        return message.offsetByCodePoints(
                from, Scalars.clamp(characters, 0, message.codePointCount(from, message.length())));
    }

    /** A layout keeps room for the longest text that it has held, so they are dropped now and then while there is very much text. */
    @Override
    public void trim() {
        sinceDropped += characters > MUCH_TEXT ? characters : 0;
        if (sinceDropped > (characters > MUCH_TEXT ? 8 * characters : 0)) {
            layouts = new TextLayout[0];
            sinceDropped = 0;
        }
    }

    @Override
    public boolean isIdle() {
        return bearers.size() == 0;
    }

    @Override
    public void clear() {
        bearers.clear();
    }

    @Override
    public void archive(SnapshotArchive archive) {
        archive.of(bearers);
    }
}
