package dev.kiln.cli.stage;

import dev.kiln.runtime.internal.combat.Fighter;
import dev.kiln.runtime.internal.combat.UnitType;

/** The unit that a scene supplies to play a card or to be hit by one. It can pay for anything, and gets up when it falls. */
final class StandIn extends UnitType {
    static final StandIn INSTANCE = new StandIn();

    private static final float PLENTY = 1e6f;

    private StandIn() {
        super("stand-in", "the stand-in", "Stand-in", "", 0, 0);
    }

    @Override
    protected float ap(Fighter unit) {
        return PLENTY;
    }

    @Override
    protected float apRegen(Fighter unit) {
        return PLENTY;
    }

    @Override
    protected void onDeath(Fighter unit) {
        unit.revive(unit.maxHp());
    }
}
