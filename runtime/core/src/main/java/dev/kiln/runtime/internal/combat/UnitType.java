package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.content.Card;
import dev.kiln.runtime.content.UnitKind;
import dev.kiln.runtime.draw.Sprite;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The base of every generated unit. A method named after a property or handler holds its default. */
public abstract class UnitType extends Titled implements UnitKind {
    final int propertyWords;
    final int deckSize;

    protected UnitType(String id, String site, String name, String description, int propertyWords, int deckSize) {
        super(id, site, name, description);
        this.propertyWords = propertyWords;
        this.deckSize = deckSize;
    }

    @Override
    public final Optional<Card> baseAttack() {
        return Optional.<Card>of(attack()).filter(card -> card != CardType.NONE);
    }

    /** Gives its declared properties their first values. */
    protected void declare(Fighter unit) {}

    /** Starts its behaviour. */
    protected void behave(Fighter unit) {}

    /** What it is made of, if it is more than a circle. */
    protected @Nullable BodyType body() {
        return null;
    }

    protected float pixelHp(Fighter unit) {
        return 1;
    }

    protected float angle(Fighter unit) {
        return 0;
    }

    protected CardType attack() {
        return CardType.NONE;
    }

    protected CardType deck(int index) {
        return CardType.NONE;
    }

    protected @Nullable Sprite sprite() {
        return null;
    }

    protected float pixelSize(Fighter unit) {
        return 1;
    }

    protected float hp(Fighter unit) {
        Hull hull = unit.hull();
        return hull == null ? 100 : hull.fullHealth();
    }

    protected float ap(Fighter unit) {
        return 0;
    }

    protected float apRegen(Fighter unit) {
        return 0;
    }

    protected float speed(Fighter unit) {
        return 4;
    }

    protected float defense(Fighter unit) {
        return 0;
    }

    protected float radius(Fighter unit) {
        Hull hull = unit.hull();
        return hull == null ? 0.4f : hull.blueprint.girth() / Terrain.TILE;
    }

    protected int handSize(Fighter unit) {
        return 5;
    }

    protected int maxChord(Fighter unit) {
        return 3;
    }

    protected float damageFactor(Fighter unit) {
        return 1;
    }

    protected float takenFactor(Fighter unit) {
        return 1;
    }

    protected float critChance(Fighter unit) {
        return 0;
    }

    protected float critFactor(Fighter unit) {
        return 1.5f;
    }

    protected boolean flinches(Fighter unit) {
        return true;
    }

    protected void onSpawn(Fighter unit) {}

    protected void onUpdate(Fighter unit) {}

    protected void onHit(Fighter unit, long attacker, float hitDamage) {}

    protected void onDeath(Fighter unit) {}
}
