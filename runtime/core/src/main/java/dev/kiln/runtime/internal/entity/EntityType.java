package dev.kiln.runtime.internal.entity;

import dev.kiln.runtime.content.UnitKind;
import dev.kiln.runtime.draw.Sprite;
import org.jspecify.annotations.Nullable;

/** A kind of entity, as generated code defines it. A method named after a property or handler holds its default. */
public abstract class EntityType extends NamedContent implements UnitKind {
    final int propertyWords;

    protected EntityType(String id, String site, String name, String description, int propertyWords) {
        super(id, site, name, description);
        this.propertyWords = propertyWords;
    }

    /** Gives its declared properties their first values. */
    protected void declare(Entity unit) {}

    /** Starts its behaviour. */
    protected void behave(Entity unit) {}

    /** How many of the lengths in its own properties make a tile. */
    protected float lengthsPerTile() {
        return 1;
    }

    /** The way that it faces at first: 1 for +x, or -1. */
    protected int facing(int team) {
        return team % 2 == 0 ? 1 : -1;
    }

    /** The ticks for which it is drawn as hurt. */
    protected int hurtTicks() {
        return 6;
    }

    /** What it is made of, if it is more than a circle. */
    protected @Nullable BodyType body() {
        return null;
    }

    protected float pixelHp(Entity unit) {
        return 1;
    }

    protected float angle(Entity unit) {
        return 0;
    }

    protected @Nullable Sprite sprite() {
        return null;
    }

    protected float pixelSize(Entity unit) {
        return 1;
    }

    protected float hp(Entity unit) {
        DestructibleBody body = unit.pixels();
        return body == null ? 100 : body.fullHealth();
    }

    protected float speed(Entity unit) {
        return 4;
    }

    protected float defense(Entity unit) {
        return 0;
    }

    protected float radius(Entity unit) {
        DestructibleBody body = unit.pixels();
        return body == null ? 0.4f : body.layout.girth() / Terrain.TILE;
    }

    protected float damageFactor(Entity unit) {
        return 1;
    }

    protected float takenFactor(Entity unit) {
        return 1;
    }

    protected float critChance(Entity unit) {
        return 0;
    }

    protected float critFactor(Entity unit) {
        return 1.5f;
    }

    protected boolean flinches(Entity unit) {
        return true;
    }

    /** Whether it faces the way that it last walked or aimed. */
    protected boolean turns() {
        return false;
    }

    /** Whether it has an {@link #animation} to ask after each turn. */
    protected boolean choosesAnimation() {
        return false;
    }

    protected String animation(Entity unit) {
        return "";
    }

    /** Whether it has a {@link #contactDamage}, and so must look for what it touches. */
    protected boolean hurtsByContact() {
        return false;
    }

    protected float contactDamage(Entity unit) {
        return 0;
    }

    protected float contactInterval(Entity unit) {
        return 0.5f;
    }

    protected void onSpawn(Entity unit) {}

    /** Whether it has an {@link #onUpdate} to run in each turn. */
    protected boolean updates() {
        return false;
    }

    protected void onUpdate(Entity unit) {}

    protected void onHit(Entity unit, long attacker, float hitDamage) {}

    protected void onDeath(Entity unit) {}

    protected boolean immuneTo(StatusType status) {
        return false;
    }
}
