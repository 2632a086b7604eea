package dev.kiln.runtime.internal.shooter;

import dev.kiln.runtime.internal.bullet.ContentEnums;
import dev.kiln.runtime.internal.entity.BodyMethods;
import dev.kiln.runtime.internal.entity.Entity;
import dev.kiln.runtime.internal.math.CalledByGeneratedCode;
import dev.kiln.runtime.internal.pattern.PatternType;

/** What scripts and generated code ask of an enemy. To a script it is a unit, and any other unit has no phases. */
@CalledByGeneratedCode
public final class EnemyMethods {
    /** The most sideways speed of an item that is one of several, and the most that an enemy drops of one kind. */
    private static final int SCATTER = 120, MAX_DROPS = 10_000;

    private EnemyMethods() {}

    public static void addPathPoint(Entity unit, float x, float y) {
        ((EnemyInstance) unit).addPathPoint(x, y);
    }

    public static void followPath(Entity unit, boolean through, float seconds, int easing) {
        ((EnemyInstance) unit).followPath(through, seconds, easing);
    }

    /** Anchors a pattern to it, reflected if it is a twin. */
    public static void carry(Entity unit, PatternType pattern) {
        BodyMethods.addPattern(
                unit, pattern, 0, isMirrored(unit) ? ContentEnums.MirrorMode.BOTH : ContentEnums.MirrorMode.NONE, 1, 0);
    }

    /** Drops items in an even fan, so that they do not hide each other. */
    public static void drop(Entity unit, ItemType item, int count) {
        int dropped = Math.min(count, MAX_DROPS);
        unit.stage.guard.charge(Math.max(0, dropped), item.traits.site);
        for (int i = 0; i < dropped; i++) {
            item.spawn(unit.stage, unit.x(), unit.y(), SCATTER * (2f * i + 1 - dropped) / (dropped + 2));
        }
    }

    public static void moveTo(Entity unit, float x, float y, float seconds, int easing, String site) {
        if (!(unit instanceof EnemyInstance enemy)) {
            throw unit.stage.guard.fault(site, "`MoveTo` is for an enemy, and `" + unit.type.id() + "` is a unit");
        }
        enemy.moveTo(x, y, seconds, easing);
    }

    public static int phase(Entity unit) {
        return unit instanceof EnemyInstance enemy ? enemy.phase() : 0;
    }

    public static float timeLeft(Entity unit) {
        return unit instanceof EnemyInstance enemy ? enemy.timeLeft() : 0;
    }

    public static boolean isMirrored(Entity unit) {
        return unit instanceof EnemyInstance enemy && enemy.isMirrored();
    }
}
