package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.combat.Unit;
import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.entity.ContactDamage;
import dev.kiln.runtime.internal.entity.Entity;
import dev.kiln.runtime.internal.entity.ScriptInvoker;
import dev.kiln.runtime.internal.state.Handles;
import dev.kiln.runtime.internal.state.SnapshotArchive;

/** An entity with action points and a deck, which plays cards by the rules and is hit by their projectiles. */
public class UnitInstance extends Caster {
    final UnitType unitType;
    final CardPlay plays;
    final DeckPiles deck;
    /** False only if it has no action points to regain, as most enemies have not. Their turns then need not look. */
    boolean hasAp;

    private final ContactDamage contact = new ContactDamage(this);
    private final ActionScheduler actions;
    private final ProjectileHits projectiles;

    protected UnitInstance(UnitDependencies services, UnitType type, long handle, int team) {
        super(services.context, services.registry, type, handle, team);
        actions = services.actions;
        projectiles = services.projectiles;
        unitType = type;
        plays = new CardPlay(this, actions);
        deck = new DeckPiles(this, plays.cooldowns);
    }

    @Override
    protected void begin(float x, float y) {
        super.begin(x, y);
        plays.begin();
        deck.begin(unitType, (int) value((type, self, none) -> type.handSize(self)));
    }

    @Override
    protected void takeTurn() {
        if (hasAp && isAlive()) {
            plays.regenerate();
        }
        super.takeTurn();
        actions.performDue(this);
    }

    @Override
    protected void hurtByContact() {
        contact.takeTurn();
    }

    @Override
    protected void interrupt() {
        plays.flinch();
    }

    @Override
    protected void leftPlay() {
        plays.abandon();
    }

    @Override
    boolean holdActing(int play) {
        return plays.hold(play);
    }

    @Override
    void releaseActing(int play) {
        plays.release(play);
    }

    @Override
    protected void release() {
        super.release();
        actions.forget(this);
        deck.release();
    }

    @Override
    protected void archive(SnapshotArchive archive) {
        super.archive(archive);
        contact.archive(archive);
        plays.archive(archive);
        deck.archive(archive);
        actions.archive(archive, this);
    }

    @Override
    protected boolean takeHit(Bullet bullet) {
        return projectiles.touch(bullet, this);
    }

    @Override
    protected Unit makeView() {
        return new UnitAdapter(this);
    }

    /** One of its definition's values. */
    float value(ScriptInvoker.Getter<UnitType, Entity> getter) {
        return context.invoker.read(getter, unitType, this, Handles.NONE);
    }

    @Override
    public boolean isActing() {
        return plays.isActing();
    }
}
