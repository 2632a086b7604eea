package dev.kiln.runtime.internal.collision;

import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.bullet.BulletArcSweep;
import dev.kiln.runtime.internal.bullet.BulletEndingRules;
import dev.kiln.runtime.internal.bullet.BulletFlags;
import dev.kiln.runtime.internal.bullet.BulletHandler;
import dev.kiln.runtime.internal.bullet.BulletStore;
import dev.kiln.runtime.internal.bullet.BulletTraits;
import dev.kiln.runtime.internal.bullet.BulletType;
import dev.kiln.runtime.internal.bullet.BulletValueIds;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.state.HandleList;
import dev.kiln.runtime.internal.state.Player;
import dev.kiln.runtime.internal.state.ScriptGuard;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import dev.kiln.runtime.internal.store.ColumnIds;
import dev.kiln.runtime.sound.Sound;

/** The world's player as something to hit and graze. */
public final class PlayerTarget extends Target {
    private final Player player;
    private final BulletStore store;
    private final ScriptGuard guard;
    private final BulletEndingRules endings;
    private final boolean ghost;
    private long hits;
    private long grazes;
    private boolean shielded, intangible;
    private Runnable hurt = () -> {};

    /** Takes whether touches are only counted, and have no effect. */
    public PlayerTarget(BulletStore store, ScriptGuard guard, BulletEndingRules endings, boolean ghost) {
        super(PLAYER);
        player = store.root.player;
        this.store = store;
        this.guard = guard;
        this.endings = endings;
        this.ghost = ghost;
    }

    public long hits() {
        return hits;
    }

    public long grazes() {
        return grazes;
    }

    /** Sets what follows from the player's being hurt, before the game is told. */
    public void whenHurt(Runnable rule) {
        hurt = rule;
    }

    /** Nothing hits or grazes a shielded player. Whoever sets this keeps it in the world's state. */
    public void setShielded(boolean isShielded) {
        shielded = isShielded;
    }

    public boolean isShielded() {
        return shielded;
    }

    /** Nothing touches an intangible player either. It is for tools that look ahead, and is no part of the world's state. */
    public void setIntangible(boolean isIntangible) {
        intangible = isIntangible;
    }

    /** Whether anything can hit the player now. */
    public boolean isExposed() {
        return !player.isDead() && !shielded && !intangible;
    }

    /** Whether a touch by a bullet with no {@code grazeSize} would be counted, and would do nothing else. */
    boolean onlyCountsTouches() {
        return ghost && isExposed() && player.grazeDistance() == 0;
    }

    /** Counts such touches by the bullets at some places, of those that are still live. */
    void count(HandleList places) {
        for (int i = 0; i < places.size(); i++) {
            hits += store.isLiveAt((int) places.get(i)) ? 1 : 0;
        }
    }

    /** Counts a hit by something that is no bullet, and returns whether it hurt. */
    public boolean strikeByTouch() {
        hits++;
        if (!ghost) {
            hurt.run();
        }
        return !ghost;
    }

    /** Changes whenever a script has run, or the player has been moved or resized. */
    int version() {
        return guard.entries() + player.changes();
    }

    /** Goes to where the player now is. */
    void follow() {
        setLayer(player.isDead() ? 0 : PLAYER);
        place(player.x(), player.y(), player.radius() + player.grazeDistance());
        setStep(player.x() - player.lastX(), player.y() - player.lastY());
    }

    /** Whether a bullet's latest step touched its group's player. */
    public boolean isHitBy(Bullet bullet) {
        Player hunted = bullet.group().player.observed();
        return !hunted.isDead()
                && BulletArcSweep.sweeps(
                        bullet, hunted.lastX(), hunted.lastY(), hunted.x(), hunted.y(), hunted.radius());
    }

    @Override
    public boolean isTouchedBy(Bullet bullet) {
        float graze = hasJustGrazed(bullet)
                ? 0
                : player.grazeDistance() + Math.max(0, bullet.value(BulletValueIds.GRAZE_SIZE));
        return isExposed()
                && BulletArcSweep.sweeps(
                        bullet, player.lastX(), player.lastY(), player.x(), player.y(), player.radius() + graze)
                && bullet.collideWithPlayer();
    }

    @Override
    public void hit(Bullet bullet) {
        boolean canGraze = player.grazeDistance() > 0 || bullet.value(BulletValueIds.GRAZE_SIZE) > 0;
        if (!canGraze || isHitBy(bullet)) {
            strike(bullet);
        } else {
            graze(bullet);
        }
    }

    private void graze(Bullet bullet) {
        bullet.setFlag(BulletFlags.GRAZED, true);
        if (bullet.value(BulletValueIds.GRAZE_EVERY) > 0) {
            bullet.setInt(ColumnIds.GRAZE_STEP, bullet.group().step);
        }
        grazes++;
        store.hooks.listener().playerGrazed(bullet.view());
        if (bullet.traits().has(BulletTraits.ON_GRAZE) && !bullet.isDespawning()) {
            guard.run(BulletHandler.GRAZE, bullet);
        }
    }

    /** Whether a bullet has grazed, and cannot yet do so again. */
    private static boolean hasJustGrazed(Bullet bullet) {
        if (!bullet.has(BulletFlags.GRAZED)) {
            return false;
        }
        float every = bullet.value(BulletValueIds.GRAZE_EVERY);
        return !(every > 0) || bullet.group().step - bullet.getInt(ColumnIds.GRAZE_STEP) < Ticks.of(every);
    }

    /** Does what a touch does, whether or not there is one. */
    public void strike(Bullet bullet) {
        hits += bullet.group() == store.root ? 1 : 0;
        if (isHurtBy(bullet)) {
            land(bullet);
        }
    }

    /** Does to a bullet what hitting the player does, also when it has hit something that stands for the player. */
    public void land(Bullet bullet) {
        BulletType type = bullet.type();
        Sound sound = type.sfxHitPlayer(bullet);
        if (sound != null) {
            store.hooks.playSound(sound, bullet.x(), bullet.y(), 1, 1, 0);
        }
        int age = bullet.age();
        if (type.traits.has(BulletTraits.ON_HIT_PLAYER)) {
            guard.run(BulletHandler.HIT_PLAYER, bullet);
        } else {
            damage(bullet);
        }
        // Unless the handler has transformed it, which starts a new life.
        if (bullet.type() == type && bullet.age() == age && type.despawnOnPlayerHit(bullet)) {
            endings.despawn(bullet);
        }
    }

    /** Tells the game that a bullet has hurt the player. */
    public void damage(Bullet bullet) {
        if (isHurtBy(bullet) && !shielded) {
            hurt.run();
            store.hooks.listener().playerHit(bullet.view());
        }
    }

    public void clear() {
        hits = 0;
        grazes = 0;
    }

    public void archive(SnapshotArchive archive) {
        hits = archive.of(hits);
        grazes = archive.of(grazes);
    }

    /** The bullets of an XML game hit its objects, and never the world's player. */
    private boolean isHurtBy(Bullet bullet) {
        return !ghost && bullet.group() == store.root;
    }
}
