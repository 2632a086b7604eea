package dev.kiln.sample;

import dev.kiln.runtime.content.Pattern;
import dev.kiln.runtime.draw.Screen;
import dev.kiln.runtime.play.Input;
import dev.kiln.sample.content.Patterns;
import java.util.List;

/** Pages through the patterns. The mouse moves the player that they aim at. */
final class Gallery implements Mode {
    /** A pattern, the height to start it at, and what to say of it. */
    record Exhibit(Pattern pattern, float y, String name, String caption) {}

    static final List<Exhibit> EXHIBITS = List.of(
            new Exhibit(Patterns.GALLERY_FLOWER_PATTERN, 0, "Flower", "Fans that open and close, coloured by a script"),
            new Exhibit(Patterns.GALLERY_GALAXY_PATTERN, 0, "Galaxy", "Keyframes that ease and change colour"),
            new Exhibit(Patterns.GALLERY_LATTICE_PATTERN, 0, "Lattice", "Two spirals at once, turning opposite ways"),
            new Exhibit(Patterns.GALLERY_TIDE_PATTERN, 0, "Tide", "A script places and sizes each drop"),
            new Exhibit(Patterns.GALLERY_FIREWORKS_PATTERN, 0, "Fireworks", "Bullets that fire patterns as they end"),
            new Exhibit(Patterns.GALLERY_SHOAL_PATTERN, 0, "Shoal", "They follow the mouse"),
            new Exhibit(Patterns.GALLERY_ORRERY_PATTERN, 0, "Orrery", "Patterns anchored to bullets"),
            new Exhibit(Patterns.TITLE_PATTERN, 0, "Hearth", "From the title screen"),
            new Exhibit(Patterns.BOSS_EMBERS_PATTERN, 45, "Embers", "The boss's first phase"),
            new Exhibit(Patterns.BOSS_BELLOWS_PATTERN, 45, "Bellows", "Its second, written in BulletML"),
            new Exhibit(Patterns.BOSS_MELTDOWN_PATTERN, 45, "Meltdown", "Its last"),
            new Exhibit(Patterns.GALLERY_NEBULA_PATTERN, 0, "Nebula", "It grows to 100,000 bullets"));

    private static final List<Control> CONTROLS =
            List.of(new Control("Left/Right", "turn the page"), new Control("Mouse", "move the target"));

    private final Backdrop backdrop = new Backdrop();
    private final Hud hud;
    private int page;
    private float targetX;
    private float targetY;

    Gallery(Hud hud) {
        this.hud = hud;
        turnTo(0);
    }

    int bulletCount() {
        return backdrop.world().bulletCount();
    }

    private void turnTo(int next) {
        page = Math.floorMod(next, EXHIBITS.size());
        backdrop.show(EXHIBITS.get(page).pattern(), 0, EXHIBITS.get(page).y());
    }

    @Override
    public void tick(Input input) {
        if (Arrows.pressedX(input) != 0) {
            turnTo(page + Arrows.pressedX(input));
        }
        targetX = input.pointerX(Hud.WIDTH, Hud.HEIGHT);
        targetY = input.pointerY(Hud.WIDTH, Hud.HEIGHT);
        backdrop.movePlayer(targetX, targetY);
        backdrop.tick();
    }

    @Override
    public void draw(Screen screen, float alpha) {
        backdrop.draw(screen, alpha);
        hud.ring(targetX, targetY, 9, Hud.INK);
        Exhibit exhibit = EXHIBITS.get(page);
        hud.box(0, 334, Hud.WIDTH, 52, Hud.PANEL);
        float x = hud.left(hud.text().append(page + 1).append('/').append(EXHIBITS.size()), -620, 334, 22, Hud.DIM);
        x = hud.left(exhibit.name(), x + 20, 334, 34, Hud.GOLD);
        hud.left(exhibit.caption(), x + 20, 334, 22, Hud.INK);
        hud.right(hud.text().append(bulletCount()).append(" bullets"), 620, 334, 22, Hud.FROST);
    }

    @Override
    public Outcome outcome() {
        return Outcome.OPEN;
    }

    @Override
    public List<Control> controls() {
        return CONTROLS;
    }
}
