package dev.kiln.runtime.internal;

import dev.kiln.runtime.internal.math.Angles;
import dev.kiln.runtime.internal.math.Easing;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.store.Frames;

/**
 * A view of one bullet's keyframe state: which keyframe it is in, and for each value that keyframes change, where it eases
 * from and to. A PerUpdate script in force is one more such word, holding the script's number.
 *
 * <p>The state changes only on entering a keyframe. Values in between are worked out from it and the bullet's age.
 */
public final class Timeline {
    private static final int KEY = 0, NEXT = 1, ENTERED = 2, TICKS = 3, LOOPS = 4, WRAPS = 5, EASING = 6;
    private static final int MOVE_MODE = 7, FACING_MODE = 8, VELOCITY_MODE = 9;
    private static final int IGNORES_PLAYER = 10, IGNORES_PIXELS = 11, UNAFFECTED = 12, HEADER = 13;
    static final int NO_KEYFRAME = -1;
    private final Frames frames;
    private int frame;
    private int words;
    private int age;
    /** The eased share of the way to the goals, or NaN until it is needed. */
    private float share;
    /** Set when a value read through this view may differ in the next step, although no keyframe is entered. */
    boolean changing;

    Timeline(Frames frames) {
        this.frames = frames;
    }

    static int size(Traits traits) {
        return HEADER + 2 * traits.easedWords;
    }

    Timeline at(int frame, int words, int age) {
        this.frame = frame;
        this.words = words;
        this.age = age;
        share = Float.NaN;
        return this;
    }

    public float from(int word) {
        return frames.getFloat(frame + HEADER + word);
    }

    public float goal(int word) {
        return frames.getFloat(frame + HEADER + words + word);
    }

    public void setGoal(int word, float value) {
        frames.setFloat(frame + HEADER + words + word, value);
    }

    public void setGoal(int word, float x, float y) {
        setGoal(word, x);
        setGoal(word + 1, y);
    }

    public void setGoal(int word, float red, float green, float blue, float alpha) {
        setGoal(word, red, green);
        setGoal(word + 2, blue, alpha);
    }
    /** Makes the goals of these words the values in force at once. */
    public void arrive(int word, int count) {
        frames.copy(frame + HEADER + words + word, frame + HEADER + word, count);
    }

    public float eased(int word) {
        return blend(from(word), goal(word));
    }

    public float easedAngle(int word) {
        return blendAngle(from(word), goal(word));
    }

    public float blend(float from, float goal) {
        return from == goal || !easeOn() ? from : from + (goal - from) * share();
    }

    public float blendAngle(float from, float goal) {
        return from == goal || !easeOn() ? from : from + Angles.turn(from, goal) * share();
    }
    /**
     * The number of the PerUpdate script at the start of the ease, or 0 if a plain value is. A script whose result never
     * changes has a number below 0.
     */
    public int fromScript(int word) {
        changing |= from(word) > 0;
        return (int) from(word);
    }

    public int goalScript(int word) {
        return (int) goal(word);
    }
    /** Whether a value that may be scripted has an end to ease to, other than the script that it starts from. */
    public boolean easesFromScript(int word) {
        changing |= isEasing() && goal(word) > 0;
        return isEasing() && (from(word) != goal(word) || from(word) == 0);
    }
    /** Says that a PerUpdate script is in force. */
    public void keepChanging() {
        changing = true;
    }

    public void setDuration(float seconds) {
        frames.setInt(frame + TICKS, Ticks.of(seconds));
    }

    public void setEasingType(int easing) {
        frames.setInt(frame + EASING, easing);
    }

    public void setMoveMode(int mode) {
        frames.setInt(frame + MOVE_MODE, mode);
    }

    public void setFacingMode(int mode) {
        frames.setInt(frame + FACING_MODE, mode);
    }

    public void setVelocityMode(int mode) {
        frames.setInt(frame + VELOCITY_MODE, mode);
    }

    public void setIgnorePlayerCollision(boolean ignore) {
        frames.setBoolean(frame + IGNORES_PLAYER, ignore);
    }

    public void setIgnorePixelCollision(boolean ignore) {
        frames.setBoolean(frame + IGNORES_PIXELS, ignore);
    }

    public void setCantBeAffected(boolean unaffected) {
        frames.setBoolean(frame + UNAFFECTED, unaffected);
    }

    public void setNext(int keyframe) {
        frames.setInt(frame + NEXT, keyframe);
    }

    int key() {
        return frames.getInt(frame + KEY);
    }

    int next() {
        return frames.getInt(frame + NEXT);
    }

    int ticks() {
        return frames.getInt(frame + TICKS);
    }

    int enteredAge() {
        return frames.getInt(frame + ENTERED);
    }

    int clock() {
        return age - enteredAge();
    }

    int loops() {
        return frames.getInt(frame + LOOPS);
    }

    int moveMode() {
        return frames.getInt(frame + MOVE_MODE);
    }

    int facingMode() {
        return frames.getInt(frame + FACING_MODE);
    }

    int velocityMode() {
        return frames.getInt(frame + VELOCITY_MODE);
    }

    boolean ignoresPlayer() {
        return frames.getBoolean(frame + IGNORES_PLAYER);
    }

    boolean ignoresPixels() {
        return frames.getBoolean(frame + IGNORES_PIXELS);
    }

    boolean cantBeAffected() {
        return frames.getBoolean(frame + UNAFFECTED);
    }

    boolean isDue() {
        return next() != NO_KEYFRAME && clock() >= ticks();
    }

    float progress() {
        return ticks() == 0 ? 0 : Math.min(1, clock() / (float) ticks());
    }
    /** The eased share of the way to the goals; 0 while values hold. */
    float share() {
        if (Float.isNaN(share)) {
            share = isEasing() ? Easing.apply(frames.getInt(frame + EASING), progress()) : 0;
        }
        return share;
    }
    /** Says whether entering the successor begins a new loop. */
    void setWraps(boolean wraps) {
        frames.setBoolean(frame + WRAPS, wraps);
    }
    /** Starts a keyframe whose values are the goals, with no duration and no successor yet. */
    void begin(int keyframe) {
        arrive(0, words);
        frames.setInt(frame + LOOPS, loops() + frames.getInt(frame + WRAPS));
        frames.setInt(frame + KEY, keyframe);
        frames.setInt(frame + ENTERED, age);
        frames.setInt(frame + TICKS, 0);
        setNext(NO_KEYFRAME);
        setWraps(false);
    }
    /** Abandons the ease under way, making the values now in force the goals. Script and picture numbers stay put. */
    void hold(int angleWords, int numberWords) {
        for (int word = 0; word < words; word++) {
            setGoal(word, word < angleWords ? easedAngle(word) : word < words - numberWords ? eased(word) : from(word));
        }
        setWraps(false);
    }

    private boolean isEasing() {
        return next() != NO_KEYFRAME && ticks() > 0;
    }

    private boolean easeOn() {
        boolean easing = isEasing();
        changing |= easing;
        return easing;
    }
}
