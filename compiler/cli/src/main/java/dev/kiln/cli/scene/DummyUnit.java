package dev.kiln.cli.scene;

import dev.kiln.runtime.internal.combat.UnitType;
import dev.kiln.runtime.internal.entity.Entity;
import dev.kiln.runtime.internal.entity.UnitMethods;

/** The unit that a scene supplies to play a card or to be hit by one. It can pay for anything, and gets up when it falls. */
public final class DummyUnit extends UnitType {
    public static final DummyUnit INSTANCE = new DummyUnit();

    private static final float PLENTY = 1e6f;

    private DummyUnit() {
        super("stand-in", "the stand-in", "Stand-in", "", 0, 0);
    }

    @Override
    protected float ap(Entity unit) {
        return PLENTY;
    }

    @Override
    protected float apRegen(Entity unit) {
        return PLENTY;
    }

    @Override
    protected int maxChord(Entity unit) {
        return (int) PLENTY;
    }

    @Override
    protected void onDeath(Entity unit) {
        UnitMethods.revive(unit, unit.maxHp());
    }
}
