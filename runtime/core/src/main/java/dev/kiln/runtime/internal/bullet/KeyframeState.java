package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.internal.math.Angles;
import dev.kiln.runtime.internal.math.CalledByGeneratedCode;
import dev.kiln.runtime.internal.math.Easing;
import dev.kiln.runtime.internal.math.OutOfLine;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.store.Chunk;
import dev.kiln.runtime.internal.store.ColumnIds;

/**
 * A view of one bullet's keyframe state: which keyframe it is in, and for each value that keyframes change, where it eases
 * from and to. A PerUpdate script in force is one more such word, holding the script's number.
 *
 * <p>The state changes only on entering a keyframe. Values in between are worked out from it and the bullet's age.
 */
@CalledByGeneratedCode
public final class KeyframeState {
    static final int KEY = 0, NEXT = 1, TICKS = 2, LOOPS = 3, WRAPS = 4, EASING = 5;

    /** The ticks of the ease under way, or 0 while values hold. */
    static final int EASE_TICKS = 6;

    static final int MOVE_MODE = 7, FACING_MODE = 8, VELOCITY_MODE = 9;
    static final int IGNORES_PLAYER = 10, IGNORES_PIXELS = 11, UNAFFECTED = 12;

    /** The words above. After them come the starts of the eased words, and then their goals. */
    static final int HEADER = 13;

    static final int NO_KEYFRAME = -1;

    private Chunk chunk;
    private BulletTraits traits;
    private AgeTable table;
    private int index;
    private int age;

    /** Its row of the table, if its chunk is tabled. */
    private int row;

    @SuppressWarnings("NullAway.Init") // It is pointed at a bullet before each use.
    KeyframeState() {}

    static int words(BulletTraits traits) {
        return HEADER + 2 * traits.easedWords;
    }

    /** Whether a bullet keeps a word in a column even while its chunk is tabled. */
    static boolean isOwn(BulletTraits traits, int word) {
        int eased = word - HEADER;
        return traits.hasOwnGoals
                && eased >= 0
                && traits.ownEased[eased < traits.easedWords ? eased : eased - traits.easedWords];
    }

    KeyframeState at(Chunk newChunk, int newIndex, BulletTraits newTraits, AgeTable newTable, int newAge, int newRow) {
        if (chunk != newChunk || traits != newTraits) {
            chunk = newChunk;
            traits = newTraits;
            table = newTable;
        }
        index = newIndex;
        age = newAge;
        row = newRow;
        return this;
    }

    public float from(int word) {
        return get(HEADER + word);
    }

    public float goal(int word) {
        return get(HEADER + traits.easedWords + word);
    }

    public void setGoal(int word, float value) {
        // This turns -0 into 0 and an infinity into NaN, as easing from a value to itself would.
        set(HEADER + traits.easedWords + word, Float.isFinite(value) ? value + 0f : Float.NaN);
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
        for (int each = word; each < word + count; each++) {
            set(HEADER + each, goal(each));
        }
    }

    public float eased(int word) {
        return blend(from(word), goal(word));
    }

    public float easedAngle(int word) {
        return blendAngle(from(word), goal(word));
    }

    public float blend(float from, float goal) {
        return Scalars.ease(from, goal, goal - from == 0 ? 0 : share());
    }

    public float blendAngle(float from, float goal) {
        return from + Angles.turn(from, goal) * (goal - from == 0 ? 0 : share());
    }

    /** The number of the PerUpdate script at the start of the ease, from 1; or 0 if a plain value is there. */
    public int fromScript(int word) {
        return (int) from(word);
    }

    public int goalScript(int word) {
        return (int) goal(word);
    }

    /** Whether a value that may be scripted has an end to ease to, other than the script that it starts from. */
    public boolean easesFromScript(int word) {
        return get(EASE_TICKS) != 0 && (from(word) != goal(word) || from(word) == 0);
    }

    public void setDuration(float seconds) {
        set(TICKS, Ticks.of(seconds));
    }

    public void setEasingType(int easing) {
        set(EASING, easing);
    }

    public void setMoveMode(int mode) {
        set(MOVE_MODE, mode);
    }

    public void setFacingMode(int mode) {
        set(FACING_MODE, mode);
    }

    public void setVelocityMode(int mode) {
        set(VELOCITY_MODE, mode);
    }

    public void setIgnorePlayerCollision(boolean ignore) {
        set(IGNORES_PLAYER, ignore ? 1 : 0);
    }

    public void setIgnorePixelCollision(boolean ignore) {
        set(IGNORES_PIXELS, ignore ? 1 : 0);
    }

    public void setCantBeAffected(boolean unaffected) {
        set(UNAFFECTED, unaffected ? 1 : 0);
    }

    public void setNext(int keyframe) {
        set(NEXT, keyframe);
    }

    public boolean ignoresPixels() {
        return get(IGNORES_PIXELS) != 0;
    }

    public boolean cantBeAffected() {
        return get(UNAFFECTED) != 0;
    }

    /** The eased share of the way to the goals; 0 while values hold. */
    @OutOfLine
    public float share() {
        float ticks = get(EASE_TICKS);
        return ticks == 0 ? 0 : Easing.apply((int) get(EASING), clock() / ticks);
    }

    float get(int word) {
        return chunk.tabled && !isOwn(traits, word)
                ? table.keys[word].at(row)
                : chunk.getFloat(traits.keyframeColumn() + word, index);
    }

    int key() {
        return (int) get(KEY);
    }

    int next() {
        return (int) get(NEXT);
    }

    int ticks() {
        return (int) get(TICKS);
    }

    int loops() {
        return (int) get(LOOPS);
    }

    int enteredAge() {
        return chunk.tabled ? (int) table.keyframeAge.at(row) : chunk.getInt(ColumnIds.KEYFRAME_AGE, index);
    }

    int clock() {
        return age - enteredAge();
    }

    /** The age at which its keyframe's duration is over. */
    int endAge() {
        return (int) Math.min(Ticks.NEVER, (long) enteredAge() + ticks());
    }

    boolean isDue() {
        return next() != NO_KEYFRAME && clock() >= ticks();
    }

    float progress() {
        return ticks() == 0 ? 0 : Math.min(1, clock() / get(TICKS));
    }

    /** Starts a keyframe whose values are the goals, with no duration and no successor yet. */
    @OutOfLine
    void begin(int keyframe) {
        arrive(0, traits.easedWords);
        set(LOOPS, get(LOOPS) + get(WRAPS));
        set(KEY, keyframe);
        set(TICKS, 0);
        chunk.setInt(ColumnIds.KEYFRAME_AGE, index, age);
        setSuccessor(NO_KEYFRAME, false);
    }

    /** Says which keyframe comes next, and whether entering it begins a new loop. */
    @OutOfLine
    void setSuccessor(int keyframe, boolean wraps) {
        setNext(keyframe);
        set(WRAPS, wraps ? 1 : 0);
        set(EASE_TICKS, keyframe == NO_KEYFRAME ? 0 : get(TICKS));
    }

    /** What {@link #begin} does to the words that a tabled bullet keeps for itself. */
    @OutOfLine
    void arriveOwn() {
        for (int word : traits.ownEasedWords) {
            arrive(word, 1);
        }
    }

    /** Abandons the ease under way, making the values now in force the goals. Script and picture numbers stay put. */
    void hold() {
        for (int word = 0, words = traits.easedWords; word < words; word++) {
            setGoal(
                    word,
                    word < traits.angleWords
                            ? easedAngle(word)
                            : word < words - traits.numberWords ? eased(word) : from(word));
        }
        set(WRAPS, 0);
    }

    /** Writes what it reads from the table into the columns of an entry, which may be its own. */
    @OutOfLine
    void copyTo(Chunk target, int targetIndex) {
        for (int word = 0; word < words(traits); word++) {
            target.setFloat(traits.keyframeColumn() + word, targetIndex, get(word));
        }
        target.setInt(ColumnIds.KEYFRAME_AGE, targetIndex, enteredAge());
        book(target, targetIndex);
    }

    /** Tells an untabled entry when it is next due to enter a keyframe. */
    @OutOfLine
    void book(Chunk target, int targetIndex) {
        int due = next() == NO_KEYFRAME ? Ticks.NEVER : endAge();
        target.setInt(ColumnIds.NEXT_KEYFRAME_AGE, targetIndex, due);
        if (due != Ticks.NEVER) {
            target.nextKeyframeStep = Math.min(target.nextKeyframeStep, target.born[targetIndex] + due);
        }
    }

    private void set(int word, float value) {
        chunk.setFloat(traits.keyframeColumn() + word, index, value);
    }
}
