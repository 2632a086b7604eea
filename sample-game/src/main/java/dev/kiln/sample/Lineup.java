package dev.kiln.sample;

import dev.kiln.runtime.Battle;
import dev.kiln.runtime.World;
import dev.kiln.runtime.combat.Unit;
import dev.kiln.runtime.content.Card;
import dev.kiln.runtime.content.UnitKind;
import dev.kiln.runtime.draw.Screen;
import dev.kiln.runtime.play.Input;
import dev.kiln.runtime.play.Key;
import dev.kiln.runtime.sound.Audio;
import dev.kiln.sample.content.Sounds;
import dev.kiln.sample.content.Units;
import java.util.ArrayList;
import java.util.List;

/** The five characters in a row, from which the player picks one to be and one to fight. */
final class Lineup {
    static final List<Control> CONTROLS = List.of(
            new Control("Left/Right", "your character"),
            new Control("Up/Down", "your rival"),
            new Control("Enter or click", "fight"));

    /** A character as the player steers it, and as the computer does. */
    private record Duellist(UnitKind player, UnitKind rival) {}

    private static final List<Duellist> CAST = List.of(
            new Duellist(Units.DUEL_MARISA_UNIT, Units.DUEL_MARISA_RIVAL),
            new Duellist(Units.DUEL_REIMU_UNIT, Units.DUEL_REIMU_RIVAL),
            new Duellist(Units.DUEL_NAZRIN_UNIT, Units.DUEL_NAZRIN_RIVAL),
            new Duellist(Units.DUEL_SUWAKO_UNIT, Units.DUEL_SUWAKO_RIVAL),
            new Duellist(Units.DUEL_ORIN_UNIT, Units.DUEL_ORIN_RIVAL));

    /** HUD pixels from one character to the next, who stands two tiles on. */
    private static final float SPACING = 244;

    private static final float PORTRAIT_Y = 130;

    private final Audio audio;
    private final Hud hud;
    /** A world that never ticks, in which the characters stand to be drawn and measured. */
    private final World stand = World.builder().build();

    private final List<Unit> models = new ArrayList<>();
    private final Camera camera = new Camera(SPACING / (2 * Battle.TILE), PORTRAIT_Y);
    private int player;
    private int rival = 1;

    Lineup(Audio audio, Hud hud) {
        this.audio = audio;
        this.hud = hud;
        Battle battle = new Battle(stand);
        battle.setArena(2 * CAST.size() - 1, 1, false);
        CAST.forEach(duellist -> models.add(battle.spawn(duellist.player(), 0, 2 * models.size(), 0)));
    }

    UnitKind player() {
        return CAST.get(player).player();
    }

    UnitKind rival() {
        return CAST.get(rival).rival();
    }

    /** Follows the keys and the mouse for a tick, and returns whether the choice is made. */
    boolean choose(Input input) {
        boolean clicked = input.wasPressed(Key.MOUSE_LEFT);
        int pointed = Math.round(input.pointerX(Hud.WIDTH, Hud.HEIGHT) / SPACING) + CAST.size() / 2;
        int next = clicked || input.pointerMoved()
                ? Math.max(0, Math.min(CAST.size() - 1, pointed))
                : Math.floorMod(player + Arrows.pressedX(input), CAST.size());
        if (next != player || Arrows.pressedY(input) != 0) {
            audio.play(Sounds.SOUNDS_SELECT);
        }
        player = next;
        rival = Math.floorMod(rival - Arrows.pressedY(input), CAST.size());
        return clicked || input.wasPressed(Key.ENTER);
    }

    void draw(Screen screen) {
        camera.draw(stand, screen, 1);
        hud.centre("Choose your character", 0, 300, 48, Hud.INK);
        for (int i = 0; i < models.size(); i++) {
            Unit unit = models.get(i);
            float x = (i - CAST.size() / 2) * SPACING;
            hud.frame(x, -20, SPACING - 24, 120, i == player ? Hud.GOLD : i == rival ? Hud.ROSE : Hud.TROUGH);
            hud.centre(unit.kind().name(), x, 10, 36, i == player ? Hud.GOLD : Hud.INK);
            hud.centre(hud.text().append(Math.round(unit.maxHp())).append(" HP"), x, -26, 22, Hud.MINT);
            hud.centre(hud.text().append(Math.round(unit.maxAp())).append(" AP"), x, -52, 22, Hud.FROST);
            hud.centre(i == player ? "you" : "", x, 226, 26, Hud.GOLD);
            hud.centre(i == rival ? "rival" : "", x, -104, 26, Hud.ROSE);
        }
        Card attack = player().baseAttack().orElseThrow();
        hud.centre(hud.text().append(attack.name()).append(": ").append(attack.description()), 0, -190, 26, Hud.INK);
        hud.centre(player().description(), 0, -236, 26, Hud.DIM);
    }
}
