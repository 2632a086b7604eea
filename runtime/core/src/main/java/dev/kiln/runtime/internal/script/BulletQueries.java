package dev.kiln.runtime.internal.script;

import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.bullet.BulletSelection;
import dev.kiln.runtime.internal.bullet.BulletStore;
import dev.kiln.runtime.internal.bullet.BulletTintMethods;
import dev.kiln.runtime.internal.bullet.BulletType;
import dev.kiln.runtime.internal.collision.BulletAreaQueries;
import dev.kiln.runtime.internal.math.CalledByGeneratedCode;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.pattern.PatternInstance;
import dev.kiln.runtime.internal.state.HandleList;
import dev.kiln.runtime.internal.state.Handles;
import dev.kiln.runtime.internal.state.ScriptFault;
import org.jspecify.annotations.Nullable;

/** The script methods that find bullets. Those that find many count that against the script's steps. */
@CalledByGeneratedCode
public final class BulletQueries {
    private static final int BULLETS_A_STEP = 16;

    /** The oldest bullet of a type is found chunk by chunk. */
    private static final int LOOKED_THROUGH_A_STEP = 1024;

    private BulletQueries() {}

    /** The bullets in a circle that actions may affect; with {@code forced}, also those that set {@code cantBeAffected}. */
    public static BulletSelection inRadius(
            RunningWorld stage, float x, float y, float radius, boolean forced, String site) {
        return affectable(stage, charged(stage, stage.areas.inCircle(x, y, radius), site), forced, site);
    }

    public static BulletSelection touching(
            Bullet bullet, boolean asCircles, boolean forced, boolean swept, String site) {
        RunningWorld stage = RunningWorld.of(bullet);
        return affectable(stage, charged(stage, stage.areas.touching(bullet, asCircles, swept), site), forced, site);
    }

    public static BulletSelection firedBy(PatternInstance pattern, String site) {
        RunningWorld stage = RunningWorld.of(pattern);
        HandleList bullets = stage.patterns.registry.bulletsOf(pattern);
        BulletSelection fired = stage.selections.open();
        for (int i = 0; i < bullets.size(); i++) {
            if (stage.bullets.moveToLive(fired.bullet(), bullets.get(i))) {
                fired.add(fired.bullet().reference());
            }
        }
        return affectable(stage, fired, false, site);
    }

    public static void destroy(
            RunningWorld stage, float x, float y, float radius, long spared, String sparedTag, String site) {
        try (BulletSelection found = charged(stage, stage.areas.inCircle(x, y, radius), site)) {
            spend(stage, found.size(), site);
            while (found.next()) {
                if (BulletAreaQueries.isDestructible(found.bullet(), spared, sparedTag)) {
                    stage.guard.check(1, site);
                    stage.areas.destroy(found.bullet(), x, y, radius);
                }
            }
        }
    }

    /** Like {@link #destroy}, but the bullets fade in one colour. */
    public static void destroyInColor(
            RunningWorld stage,
            float x,
            float y,
            float radius,
            long spared,
            String sparedTag,
            float red,
            float green,
            float blue,
            float alpha,
            String site) {
        try (BulletSelection found = charged(stage, stage.areas.inCircle(x, y, radius), site)) {
            spend(stage, found.size(), site);
            while (found.next()) {
                if (BulletAreaQueries.isDestructible(found.bullet(), spared, sparedTag)
                        && !found.bullet().cut(x, y, radius)) {
                    stage.guard.check(1, site);
                    stage.endings.despawn(BulletTintMethods.overrideColors(
                            found.bullet(), BulletTintMethods.EVERY_COLOR, red, green, blue, alpha));
                }
            }
        }
    }

    public static BulletSelection tagged(RunningWorld stage, String tag, boolean forced, String site) {
        return affectable(stage, stage.selections.open().addTagged(tag), forced, site);
    }

    public static int countTagged(RunningWorld stage, String tag) {
        return stage.bullets.countTagged(tag);
    }

    public static void despawnTagged(RunningWorld stage, String tag, String site) {
        despawn(stage, tagged(stage, tag, true, site), site);
    }

    public static void despawnAll(RunningWorld stage, BulletType type, String site) {
        despawn(stage, affectable(stage, stage.selections.open().addAllOf(type, false), true, site), site);
    }

    private static void despawn(RunningWorld stage, BulletSelection found, String site) {
        try (found) {
            while (found.next()) {
                stage.guard.check(1, site);
                stage.endings.despawn(found.bullet());
            }
        }
    }

    public static int count(RunningWorld stage, BulletType type, String site) {
        stage.guard.spend(0, site);
        return stage.bullets.countOf(type);
    }

    /** The oldest live bullet of a type, or none. */
    public static long oldest(RunningWorld stage, BulletType type, String site) {
        stage.guard.spend(0, site);
        stage.guard.charge(stage.bullets.countOf(type) / LOOKED_THROUGH_A_STEP, site);
        try (BulletSelection found = stage.selections.open().addAllOf(type, true)) {
            return found.next() ? found.bullet().handle() : Handles.NONE;
        }
    }

    /** A pattern's oldest live bullet, or none. */
    public static long first(PatternInstance pattern) {
        return firstOf(pattern, null);
    }

    /** A pattern's oldest live bullet of a type, or of any if that is null; or none. */
    public static long firstOf(PatternInstance pattern, @Nullable BulletType type) {
        BulletStore store = pattern.store;
        HandleList bullets = RunningWorld.of(pattern).patterns.registry.bulletsOf(pattern);
        int mark = store.mark();
        Bullet bullet = store.cursor();
        int at = 0, passed = 0;
        for (; at < bullets.size(); at++) {
            if (store.moveToLive(bullet, bullets.get(at))) {
                if (type == null || bullet.type().isOf(type)) {
                    break;
                }
                passed++;
            }
        }
        store.release(mark);
        // The list may hold dead bullets, which are no part of the world, so only the live ones are charged for.
        RunningWorld.of(pattern).guard.chargeScript(passed / 2);
        return at < bullets.size() ? bullets.get(at) : Handles.NONE;
    }

    /**
     * The bullet of the same volley, and the same place in a fan and a row, on another spoke; or none if that is gone. A
     * newborn stands in for the spokes after its own, since its scripts run before those are fired.
     */
    public static long volleyBullet(Bullet bullet, int number) {
        int spoke = Scalars.wrap(number, Math.max(1, bullet.numBullets()));
        int ahead = spoke - bullet.bulletNum();
        if (ahead == 0) {
            return bullet.handle();
        }
        PatternInstance pattern = PatternInstance.of(bullet);
        int own = RunningWorld.of(bullet).patterns.registry.bulletsOf(pattern).indexOf(bullet.serial());
        int mark = bullet.store.mark();
        long found = own < 0 ? Handles.NONE : search(bullet, pattern, own, ahead);
        bullet.store.release(mark);
        return found == Handles.NONE && ahead > 0 && bullet.age() == 0 ? bullet.handle() : found;
    }

    /** Looks first where the spoke would be in a whole and plain volley, and then outward from the bullet. */
    private static long search(Bullet bullet, PatternInstance pattern, int own, int ahead) {
        HandleList fired = pattern.bullets;
        int spoke = bullet.bulletNum() + ahead;
        int guess = own + ahead;
        if (guess >= 0 && guess < fired.size() && isOnSpoke(fired.get(guess), bullet, spoke)) {
            return fired.get(guess);
        }
        for (int way = Integer.signum(ahead), at = own + way;
                at >= 0 && at < fired.size() && pattern.volleys.get(at) == bullet.volleyNum();
                at += way) {
            if (isOnSpoke(fired.get(at), bullet, spoke)) {
                return fired.get(at);
            }
        }
        return Handles.NONE;
    }

    private static boolean isOnSpoke(long handle, Bullet bullet, int spoke) {
        if (!bullet.store.exists(handle)) {
            return false;
        }
        int mark = bullet.store.mark();
        Bullet other = bullet.store.at(handle);
        bullet.store.release(mark);
        return other.bulletNum() == spoke
                && other.volleyNum() == bullet.volleyNum()
                && other.fanNum() == bullet.fanNum()
                && other.parallelNum() == bullet.parallelNum()
                && other.stackNum() == bullet.stackNum();
    }

    private static BulletSelection charged(RunningWorld stage, BulletSelection nearby, String site) {
        stage.guard.charge(stage.areas.latestSteps(), site);
        return nearby;
    }

    /** Keeps those that actions may affect, and counts the work. If that stops the script, the selection is closed. */
    private static BulletSelection affectable(RunningWorld stage, BulletSelection found, boolean forced, String site) {
        try {
            spend(stage, found.size(), site);
        } catch (ScriptFault fault) {
            found.close();
            throw fault;
        }
        while (found.next()) {
            Bullet bullet = found.bullet();
            if (bullet.type().isStrictlyVisual() || (!forced && bullet.keys().cantBeAffected())) {
                found.drop();
            }
        }
        return found.restart();
    }

    /** One script may go through every bullet of a full world, but to the tick each is a whole step. */
    private static void spend(RunningWorld stage, int bullets, String site) {
        stage.guard.charge(bullets, site);
        stage.guard.spend(bullets / BULLETS_A_STEP, site);
    }
}
