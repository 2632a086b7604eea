package dev.kiln.cli.stage;

import dev.kiln.runtime.World;
import dev.kiln.runtime.combat.Unit;
import dev.kiln.runtime.content.UnitKind;
import dev.kiln.runtime.internal.Texts;

/** A unit on team 1, against an enemy that follows the pointer together with the player. */
final class UnitScene extends BattleScene {
    private final Unit unit;
    private final Unit enemy;

    UnitScene(Act act, World world) {
        super(world);
        unit = spawn(act.program().get(act.model().ref(), UnitKind.class), 1, 0, 0);
        enemy = spawn(StandIn.INSTANCE, 0, -6, 0);
        world.teleportPlayer(battle.worldX(enemy.positionX()), battle.worldY(enemy.positionY()));
    }

    @Override
    public void follow(Cue previous, Cue cue) {
        if (cue.hasPointer()) {
            enemy.teleport(battle.tileX(cue.x()), battle.tileY(cue.y()));
        }
        world.movePlayer(battle.worldX(enemy.positionX()), battle.worldY(enemy.positionY()));
    }

    @Override
    public boolean isOver() {
        return !unit.isAlive() && world.bulletCount() == 0;
    }

    @Override
    public String status() {
        return super.status() + "  hp " + Texts.format(unit.hp()) + "  ap " + Texts.format(unit.ap());
    }
}
