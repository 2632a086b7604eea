package dev.kiln.cli.scene;

import dev.kiln.runtime.World;
import dev.kiln.runtime.internal.combat.CardType;
import dev.kiln.runtime.internal.combat.UnitAdapter;
import dev.kiln.runtime.internal.combat.UnitCardMethods;
import dev.kiln.runtime.internal.entity.Entity;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.script.TextTemplates;
import dev.kiln.runtime.play.Key;

/** A card, played at the pointer each second and at each click, among some enemies. Its charges come in turn. */
final class CardScene extends BattleScene {
    private static final int[][] ENEMIES = {{-3, 1}, {1, 0}, {2, 1}, {2, -1}, {3, 0}, {0, 4}, {0, -4}};

    private final CardType card;
    private final Entity caster;

    CardScene(Previewable act, World world) {
        super(world);
        card = act.program().get(act.model().ref(), CardType.class);
        caster = UnitAdapter.entityOf(spawn(DummyUnit.INSTANCE, 0, -5, 0));
        for (int[] enemy : ENEMIES) {
            spawn(DummyUnit.INSTANCE, 1, enemy[0], enemy[1]);
        }
        world.teleportPlayer(caster.x(), caster.y());
    }

    @Override
    public void follow(InputFrame previous, InputFrame cue) {
        boolean clicked =
                cue.keys().contains(Key.MOUSE_LEFT) && !previous.keys().contains(Key.MOUSE_LEFT);
        if (clicked || world.ticks() % Ticks.PER_SECOND == 0) {
            int levels = card.chargeLevels();
            UnitCardMethods.playChosen(
                    UnitCardMethods.with(UnitCardMethods.choose(caster), card),
                    cue.hasPointer() ? battle.tileX(cue.x()) : battle.columns() / 2f + 1,
                    cue.hasPointer() ? battle.tileY(cue.y()) : caster.positionY(),
                    levels == 0 ? 0 : caster.view().chargeTime(card, world.ticks() / Ticks.PER_SECOND % levels));
        }
        world.teleportPlayer(caster.x(), caster.y());
    }

    @Override
    public String status() {
        return super.status() + "  cooldown "
                + TextTemplates.format(caster.view().cooldown(card));
    }
}
