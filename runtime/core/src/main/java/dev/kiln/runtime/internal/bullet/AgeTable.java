package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.internal.math.Ticks;
import org.jspecify.annotations.Nullable;

/**
 * All that follows from age alone for the bullets of one type, as far as its oldest bullet has lived. Row 0 is the state
 * before the first keyframe, and each age is the row after the one before.
 */
public final class AgeTable {
    /** The last age that a table reaches. */
    static final int MAX_AGE = 2047;

    /** In a list of entries: the goals become the values in force. Any other number is a keyframe whose goals are set. */
    static final int ARRIVE = -2;

    /** The age in seconds, which is the same for every type. */
    static final AgeTableColumn SECONDS = seconds();

    /** The words of the keyframe state. */
    final AgeTableColumn[] keys;

    final AgeTableColumn keyframeAge = new AgeTableColumn();

    /** The eased share of the way to the goals. */
    final AgeTableColumn share = new AgeTableColumn();

    /** {@code moveAngle} as a unit vector. */
    final AgeTableColumn moveX = new AgeTableColumn(), moveY = new AgeTableColumn();

    /** The speed that a step adds ahead of the spawn direction and to its right, and the share of the velocity that it keeps. */
    final AgeTableColumn ahead = new AgeTableColumn(), right = new AgeTableColumn(), keep = new AgeTableColumn();

    final AgeTableColumn reach = new AgeTableColumn(), boundsRadius = new AgeTableColumn();

    /** By age: what entering keyframes does to the eased words, in order; or null where none is entered. */
    int[] @Nullable [] entries = new int[0][];

    private final AgeTableColumn[] values = newSeries(BulletValueIds.COUNT);
    int lastAge = -1;

    /** Whether no keyframe is entered after the last age, so that the keyframe state holds for ever. */
    boolean keyframesAreOver;

    AgeTable(int keyframeWords) {
        keys = newSeries(keyframeWords);
    }

    public static int rowOf(int age) {
        return age + 1;
    }

    public int lastAge() {
        return lastAge;
    }

    /** One of the {@link BulletValueIds}. One that differs between bullets of an age holds its default. */
    public AgeTableColumn value(int value) {
        return values[value];
    }

    public AgeTableColumn share() {
        return share;
    }

    int @Nullable [] entriesAt(int age) {
        return age < entries.length ? entries[age] : null;
    }

    private static AgeTableColumn seconds() {
        AgeTableColumn seconds = new AgeTableColumn();
        for (int row = 0; row <= rowOf(MAX_AGE); row++) {
            seconds.set(row, Ticks.toSeconds(row - rowOf(0)));
        }
        return seconds;
    }

    private static AgeTableColumn[] newSeries(int count) {
        AgeTableColumn[] series = new AgeTableColumn[count];
        for (int i = 0; i < count; i++) {
            series[i] = new AgeTableColumn();
        }
        return series;
    }
}
