package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.content.Card;
import dev.kiln.runtime.internal.entity.Entity;
import dev.kiln.runtime.internal.entity.EntityType;
import java.util.Optional;

/** The base of every generated unit: a kind of entity that has action points and cards. */
public abstract class UnitType extends EntityType {
    /** What a cooldown belongs to. */
    public static final class CooldownBy {
        public static final int CARD = 0, SLOT = 1;

        private CooldownBy() {}
    }

    final int deckSize;

    protected UnitType(String id, String site, String name, String description, int propertyWords, int deckSize) {
        super(id, site, name, description, propertyWords);
        this.deckSize = deckSize;
    }

    @Override
    public final Optional<Card> baseAttack() {
        return Optional.<Card>of(attack()).filter(card -> card != CardType.NONE);
    }

    /** Makes one, which is not yet in play. */
    protected UnitInstance create(UnitDependencies services, long handle, int team) {
        return new UnitInstance(services, this, handle, team);
    }

    protected CardType attack() {
        return CardType.NONE;
    }

    protected CardType deck(int index) {
        return CardType.NONE;
    }

    protected float ap(Entity unit) {
        return 0;
    }

    protected float apRegen(Entity unit) {
        return 0;
    }

    protected int handSize(Entity unit) {
        return 5;
    }

    protected int cooldownBy() {
        return CooldownBy.CARD;
    }

    protected int maxChord(Entity unit) {
        return 3;
    }
}
