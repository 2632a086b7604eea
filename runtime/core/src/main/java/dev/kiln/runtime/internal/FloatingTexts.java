package dev.kiln.runtime.internal;

import dev.kiln.runtime.draw.Alignment;
import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.draw.Font;
import dev.kiln.runtime.draw.TextStyle;
import dev.kiln.runtime.internal.math.Angles;
import dev.kiln.runtime.internal.math.Easing;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.store.Archive;
import dev.kiln.runtime.internal.store.Frames;
import dev.kiln.runtime.internal.store.HandleList;
import dev.kiln.runtime.play.Key;
import java.util.List;
import java.util.Objects;

/** Eases and draws the text that bullets carry. Text changes nothing about a bullet, which keeps its fast path. */
public final class FloatingTexts implements Subsystem {
    /** The height of a line, for each unit of {@code fontSize}. */
    public static final float LINE_HEIGHT = 2;

    static final Key<FloatingTexts> KEY = new Key<>("floating texts", 930, FloatingTexts.class, FloatingTexts::new);

    /** The width of an outline, in lines, for each unit of {@code outlineWidth}. */
    private static final float OUTLINE = 0.2f;

    private static final List<Alignment> ALIGNMENTS = List.of(Alignment.values());

    private final Stage stage;
    private final Frames frames;
    /** The bullets that have text, and some that lately had. */
    private final HandleList bearers = new HandleList();

    private final TextStyle style = new TextStyle();

    private FloatingTexts(Stage stage) {
        this.stage = stage;
        frames = stage.frames;
    }

    /** Gives a bullet a block of zeros, in place of any text that it has. */
    int attach(Bullet bullet) {
        if (bullet.get(Records.TEXT) == 0) {
            bearers.add(bullet.handle());
        }
        frames.free(bullet.get(Records.TEXT));
        bullet.set(Records.TEXT, frames.allocate(TextWords.WORDS));
        return bullet.get(Records.TEXT);
    }

    static void detach(Bullet bullet) {
        bullet.frames.free(bullet.get(Records.TEXT));
        bullet.set(Records.TEXT, 0);
    }

    @Override
    public void afterHits() {
        bearers.retain(stage.bullets.slots);
        bearers.sort();
        int kept = 0;
        for (int i = 0, mark = stage.bullets.mark(); i < bearers.size(); i++, stage.bullets.release(mark)) {
            long handle = bearers.get(i);
            boolean repeated = kept > 0 && bearers.get(kept - 1) == handle;
            if (!repeated && step(stage.bullets.at(handle))) {
                bearers.set(kept++, handle);
            }
        }
        bearers.truncate(kept);
    }

    /** Returns whether the bullet still has text. */
    private boolean step(Bullet bullet) {
        int text = bullet.get(Records.TEXT);
        if (text == 0) {
            return false;
        }
        float speed = Scalars.clamp01(frames.getFloat(text + TextWords.LERP_SPEED));
        for (int at = text; at < text + TextWords.GOAL; at++) {
            float goal = frames.getFloat(at + TextWords.GOAL);
            frames.setFloat(at, speed == 1 ? goal : Scalars.ease(frames.getFloat(at), goal, speed));
        }
        frames.setInt(text + TextWords.AGE, frames.getInt(text + TextWords.AGE) + 1);
        int left = frames.getInt(text + TextWords.EXIT_LEFT);
        frames.setInt(text + TextWords.EXIT_LEFT, Math.max(0, left - 1));
        if (left == 1) {
            detach(bullet);
        }
        return left != 1;
    }

    @Override
    public void draw(DrawList list, int depth, float lag) {
        for (int i = 0, mark = stage.bullets.mark(); i < bearers.size(); i++, stage.bullets.release(mark)) {
            if (stage.bulletExists(bearers.get(i))) {
                Bullet bullet = stage.bullets.at(bearers.get(i));
                int text = bullet.get(Records.TEXT);
                if (text != 0 && frames.getInt(text + TextWords.DEPTH) == depth) {
                    draw(list, bullet, text, lag);
                }
            }
        }
    }

    private void draw(DrawList list, Bullet bullet, int text, float lag) {
        float angle = frames.getBoolean(text + TextWords.USE_ANGLE) ? bullet.facingAngle() : 0;
        float fading = bullet.isDespawning() ? Looks.despawnProgress(bullet, lag) : 0;
        shape(text).angle(angle).opacity(frames.getFloat(text + TextWords.OPACITY) * (1 - exit(text)) * (1 - fading));
        paint(text);

        String message = frames.getString(text + TextWords.MESSAGE);
        int from = skip(message, 0, frames.getInt(text + TextWords.START_CHAR));
        int shown = frames.getInt(text + TextWords.NUM_CHARS);
        float back = bullet.isDespawning() ? 0 : lag;
        float right = frames.getFloat(text + TextWords.OFFSET);
        float up = frames.getFloat(text + TextWords.OFFSET + 1);
        float upX = Angles.angleToVecX(angle);
        float upY = Angles.angleToVecY(angle);
        style.draw(
                list,
                message,
                from,
                shown < 0 ? message.length() : skip(message, from, shown),
                bullet.x() - bullet.stepX() * back + right * upY + up * upX,
                bullet.y() - bullet.stepY() * back - right * upX + up * upY);
    }

    /** The style, set to measure a text block. */
    TextStyle shape(int text) {
        float exit = exit(text);
        return style.font((Font) Objects.requireNonNull(frames.getReference(text + TextWords.FONT)))
                .size(lineHeight(text))
                .scale(
                        mix(text + TextWords.SCALE, text + TextWords.EXIT_SCALE, exit),
                        mix(text + TextWords.SCALE + 1, text + TextWords.EXIT_SCALE + 1, exit))
                .spacing(
                        frames.getFloat(text + TextWords.CHARACTER_SPACING),
                        frames.getFloat(text + TextWords.WORD_SPACING),
                        frames.getFloat(text + TextWords.LINE_SPACING))
                .align(ALIGNMENTS.get(
                        Scalars.clamp(frames.getInt(text + TextWords.ALIGNMENT), 0, ALIGNMENTS.size() - 1)));
    }

    private void paint(int text) {
        float blinkTime = frames.getFloat(text + TextWords.BLINK_TIME);
        float phase = blinkTime > 0 ? Ticks.toSeconds(frames.getInt(text + TextWords.AGE)) / blinkTime % 2 : 0;
        float blink = Easing.apply(Easing.QUAD_IN_OUT, 1 - Math.abs(phase - 1));
        int a = text + TextWords.COLOR_A;
        int b = text + TextWords.COLOR_B;
        int edge = text + TextWords.OUTLINE_COLOR;
        style.color(mix(a, b, blink), mix(a + 1, b + 1, blink), mix(a + 2, b + 2, blink), mix(a + 3, b + 3, blink))
                .outline(
                        frames.getFloat(text + TextWords.OUTLINE_WIDTH) * OUTLINE * lineHeight(text),
                        frames.getFloat(edge),
                        frames.getFloat(edge + 1),
                        frames.getFloat(edge + 2),
                        frames.getFloat(edge + 3));
    }

    private float lineHeight(int text) {
        return Math.max(0, frames.getFloat(text + TextWords.SIZE)) * LINE_HEIGHT;
    }

    /** How far it has gone in leaving, from 0 to 1. */
    private float exit(int text) {
        int ticks = frames.getInt(text + TextWords.EXIT_TICKS);
        return ticks == 0
                ? 0
                : Easing.apply(
                        frames.getInt(text + TextWords.EXIT_EASING),
                        1 - (float) frames.getInt(text + TextWords.EXIT_LEFT) / ticks);
    }

    private float mix(int from, int to, float share) {
        return Scalars.ease(frames.getFloat(from), frames.getFloat(to), share);
    }

    /** The index that lies some characters after another, or the end. */
    private static int skip(String message, int from, int characters) {
        return message.offsetByCodePoints(
                from, Scalars.clamp(characters, 0, message.codePointCount(from, message.length())));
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
    public void archive(Archive archive) {
        archive.of(bearers);
    }
}
