package dev.kiln.sample;

import dev.kiln.runtime.Battle;
import dev.kiln.runtime.World;
import dev.kiln.runtime.combat.BattleListener;
import dev.kiln.runtime.combat.Unit;
import dev.kiln.runtime.content.Card;
import dev.kiln.runtime.content.UnitKind;
import dev.kiln.runtime.draw.Screen;
import dev.kiln.runtime.event.BulletView;
import dev.kiln.runtime.play.Input;
import dev.kiln.runtime.play.Key;
import dev.kiln.runtime.sound.Audio;
import dev.kiln.sample.content.Sounds;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Two characters fighting on the grid. The rival's wits are a behaviour in its content. */
final class Bout implements Mode, BattleListener {
    private static final int COLUMNS = 8;
    private static final int ROWS = 3;

    private static final List<Key> SKILL_KEYS = List.of(Key.NUM1, Key.NUM2, Key.NUM3);
    private static final List<String> SKILL_LABELS = List.of("1", "2", "3");
    private static final List<Control> CONTROLS = List.of(
            new Control("WASD or arrows", "step"),
            new Control("Space", "attack: hold it to charge"),
            new Control("1-2", "skills"));

    final Unit player;
    final Unit rival;

    private final World world = World.builder().build();
    private final Battle battle = new Battle(world);
    private final Audio audio;
    private final Hud hud;
    private final Card attack;
    private final Card rivalAttack;
    private final Popups popups = new Popups();
    private final Camera camera = new Camera(13, 22);
    private final Consumer<BulletView> priorityLabel = this::labelPriority;
    private Outcome outcome = Outcome.OPEN;

    Bout(UnitKind playerKind, UnitKind rivalKind, Audio audio, Hud hud) {
        this.audio = audio;
        this.hud = hud;
        attack = playerKind.baseAttack().orElseThrow();
        rivalAttack = rivalKind.baseAttack().orElseThrow();
        battle.setArena(COLUMNS, ROWS, true);
        player = battle.spawn(playerKind, 0, 1, 1);
        rival = battle.spawn(rivalKind, 1, COLUMNS - 2, 1);
        battle.setListener(this);
    }

    @Override
    public void tick(Input input) {
        if (outcome == Outcome.OPEN) {
            command(input);
        }
        world.tick();
        popups.tick();
    }

    private void command(Input input) {
        int up = Arrows.heldY(input);
        player.step(up == 0 ? Arrows.heldX(input) : 0, up);
        if (attack.chargeLevels() > 0 && input.isDown(Key.SPACE)) {
            player.startCharging();
        }
        if (attack.chargeLevels() > 0 ? input.wasReleased(Key.SPACE) : input.isDown(Key.SPACE)) {
            play(attack);
            player.stopCharging();
        }
        for (int i = 0; i < player.hand().size(); i++) {
            if (input.wasPressed(SKILL_KEYS.get(i))) {
                play(player.hand().get(i));
            }
        }
    }

    private void play(Card card) {
        player.play(card, player.positionX() + 1, player.positionY());
    }

    @Override
    public void played(Unit unit, Card card) {
        audio.play(unit.cost(card) > 1 ? Sounds.SOUNDS_CAST : Sounds.SOUNDS_SHOT);
    }

    @Override
    public void damaged(Unit victim, @Nullable Unit attacker, float amount, boolean critical) {
        popup(victim.positionX(), victim.positionY(), critical ? Hud.GOLD : Hud.ROSE)
                .append(-Math.round(amount))
                .append(critical ? "!" : "");
        audio.play(victim.equals(player) ? Sounds.SOUNDS_HURT : Sounds.SOUNDS_CHIP);
    }

    @Override
    public void healed(Unit unit, float amount) {
        popup(unit.positionX(), unit.positionY(), Hud.MINT).append('+').append(Math.round(amount));
    }

    @Override
    public void clashed(float x, float y) {
        popup(x, y, Hud.INK).append("clash");
        audio.play(Sounds.SOUNDS_CLASH);
    }

    @Override
    public void died(Unit unit) {
        if (outcome == Outcome.OPEN && (unit.equals(player) || unit.equals(rival))) {
            outcome = unit.equals(player) ? Outcome.LOST : Outcome.WON;
        }
    }

    private StringBuilder popup(float tileX, float tileY, int color) {
        return popups.add(camera.hudX(battle.worldX(tileX)), camera.hudY(battle.worldY(tileY)) + 30, 36, color);
    }

    @Override
    public void draw(Screen screen, float alpha) {
        camera.draw(world, screen, alpha);
        world.forEachBullet(priorityLabel);
        drawCharge(player, attack);
        drawCharge(rival, rivalAttack);

        drawBars(player, -320, Hud.GOLD);
        drawBars(rival, 320, Hud.ROSE);
        for (int i = 0; i < player.hand().size(); i++) {
            CardFace.draw(
                    hud,
                    player,
                    player.hand().get(i),
                    SKILL_LABELS.get(i),
                    -412 + i * (CardFace.WIDTH + 20),
                    -248,
                    false);
        }
        hud.right(
                "The number on a shot is its priority.\nShots that meet take it from each other.",
                518,
                -248,
                22,
                Hud.DIM);
        popups.draw(hud);
    }

    private void labelPriority(BulletView bullet) {
        int priority = battle.priority(bullet);
        if (priority > 0) {
            hud.outlined(
                    hud.text().append(priority), camera.hudX(bullet.x()), camera.hudY(bullet.y()) + 38, 26, Hud.INK, 1);
        }
    }

    /** A bar under a unit whose attack can be charged, with a colour for each level. */
    private void drawCharge(Unit unit, Card card) {
        if (unit.isAlive() && card.chargeLevels() > 0) {
            int level = unit.chargeLevel(card);
            float share = unit.charge() / unit.chargeTime(card, card.chargeLevels() - 1);
            float y = camera.hudY(battle.worldY(unit.positionY())) - 65;
            hud.bar(
                    camera.hudX(battle.worldX(unit.positionX())),
                    y,
                    110,
                    10,
                    share,
                    level == 0 ? Hud.INK : level == 1 ? Hud.GOLD : Hud.EMBER);
        }
    }

    private void drawBars(Unit unit, float x, int color) {
        hud.left(unit.kind().name(), x - 200, 326, 36, color);
        hud.bar(x - 50, 286, 300, 20, unit.hp() / unit.maxHp(), Hud.MINT);
        hud.right(hud.text().append((int) Math.ceil(unit.hp())).append(" HP"), x + 200, 286, 26, Hud.MINT);
        hud.bar(x - 50, 254, 300, 12, unit.ap() / unit.maxAp(), Hud.FROST);
        hud.right(hud.text().append((int) unit.ap()).append(" AP"), x + 200, 254, 26, Hud.FROST);
    }

    @Override
    public Outcome outcome() {
        return outcome;
    }

    @Override
    public List<Control> controls() {
        return CONTROLS;
    }
}
