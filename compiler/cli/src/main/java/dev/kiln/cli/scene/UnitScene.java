package dev.kiln.cli.scene;

import dev.kiln.runtime.World;
import dev.kiln.runtime.combat.Unit;
import dev.kiln.runtime.content.UnitKind;
import dev.kiln.runtime.internal.combat.UnitAdapter;
import dev.kiln.runtime.internal.entity.BodyMethods;
import dev.kiln.runtime.internal.entity.Entity;
import dev.kiln.runtime.internal.script.TextTemplates;
import dev.kiln.runtime.play.Key;

/** A unit on team 1, against an enemy that follows the pointer together with the player. Holding the button hurts it. */
final class UnitScene extends BattleScene {
    /** The button takes as much as the unit's whole health in this many ticks. */
    private static final int TICKS_TO_KILL = 180;

    private final Entity unit;
    private final Unit enemy;

    UnitScene(Previewable act, World world) {
        super(world);
        unit = UnitAdapter.entityOf(spawn(act.program().get(act.model().ref(), UnitKind.class), 1, 0, 0));
        enemy = spawn(DummyUnit.INSTANCE, 0, -6, 0);
        world.teleportPlayer(battle.worldX(enemy.positionX()), battle.worldY(enemy.positionY()));
    }

    @Override
    public void follow(InputFrame previous, InputFrame cue) {
        if (cue.hasPointer()) {
            enemy.teleport(battle.tileX(cue.x()), battle.tileY(cue.y()));
            if (cue.keys().contains(Key.MOUSE_LEFT)) {
                BodyMethods.damageNear(unit, unit.maxHp() / TICKS_TO_KILL, cue.x(), cue.y());
            }
        }
        world.movePlayer(battle.worldX(enemy.positionX()), battle.worldY(enemy.positionY()));
    }

    @Override
    public boolean isOver() {
        return !unit.isAlive() && world.bulletCount() == 0;
    }

    @Override
    public String status() {
        return super.status() + "  hp " + TextTemplates.format(unit.hp()) + "  ap "
                + TextTemplates.format(unit.view().ap());
    }
}
