package dev.kiln.runtime.internal.entity;

import dev.kiln.runtime.combat.Unit;
import dev.kiln.runtime.internal.bullet.ContentEnums;
import dev.kiln.runtime.internal.collision.Target;
import dev.kiln.runtime.internal.pattern.PatternMounts;
import dev.kiln.runtime.internal.pattern.PatternType;
import dev.kiln.runtime.internal.state.Handles;
import dev.kiln.runtime.internal.state.ScriptOwner;

/** Joins an entity to any body that it has, and to the patterns that are anchored to its centre and its patches. */
final class EntityBodyAndPatternLink implements PatternMounts.Carrier, BodyOwner {
    /** The place of the entity itself. Patches count from 0. */
    static final int CENTER = -1;

    private final Entity unit;

    EntityBodyAndPatternLink(Entity unit) {
        this.unit = unit;
    }

    @Override
    public long handle() {
        return unit.handle();
    }

    @Override
    public boolean holds(int place) {
        DestructibleBody body = unit.pixels();
        return (body == null || place == CENTER) ? unit.isAlive() : body.isAlive(place);
    }

    @Override
    public float placeX(int place) {
        DestructibleBody body = unit.pixels();
        return (body == null || place == CENTER) ? unit.x() : body.patchX(place);
    }

    @Override
    public float placeY(int place) {
        DestructibleBody body = unit.pixels();
        return (body == null || place == CENTER) ? unit.y() : body.patchY(place);
    }

    @Override
    public float angle() {
        DestructibleBody body = unit.pixels();
        return body == null ? 0 : body.angle();
    }

    @Override
    public Unit unit() {
        return unit.view();
    }

    @Override
    public ScriptOwner payer() {
        return unit;
    }

    @Override
    public Target target() {
        return unit.hitbox;
    }

    @Override
    public PatternMounts mounts() {
        return unit.mounts;
    }

    @Override
    public float takenFactor() {
        return unit.health.takenFactor();
    }

    @Override
    public void lose(float amount) {
        unit.health.lose(amount, null, false, null);
        unit.health.settle();
    }

    @Override
    public void regain(float amount) {
        unit.health.regain(amount);
    }

    @Override
    public float partHp(PartLayout part) {
        return unit.context.invoker.read((type, self, none) -> type.hp(self), (PartType) part, unit, Handles.NONE);
    }

    @Override
    public void arm(PartLayout part, int patch) {
        unit.context.invoker.run(EntityBodyAndPatternLink::startPattern, (PartType) part, unit, patch, Handles.NONE);
    }

    private static void startPattern(PartType part, Entity unit, int patch, long none) {
        PatternType pattern = part.pattern(unit);
        if (pattern != null) {
            unit.mounts.add(patch, pattern, 0, ContentEnums.MirrorMode.NONE, 1, 0);
        }
    }

    @Override
    public void destroyed(PartLayout part, long patch) {
        unit.context.invoker.run(
                (type, self, unused, handle) -> type.onDestroyed(self, handle), (PartType) part, unit, 0, patch);
    }
}
