package dev.kiln.runtime.internal.tick;

import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.draw.Picture;
import dev.kiln.runtime.draw.Sprite;
import dev.kiln.runtime.internal.bullet.BulletTraits;
import dev.kiln.runtime.internal.bullet.BulletType;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.pattern.PatternType;
import dev.kiln.runtime.internal.pixel.BakedAtlas;
import dev.kiln.runtime.internal.pixel.BakedPictureFile;
import dev.kiln.runtime.internal.script.RunningWorld;
import dev.kiln.runtime.internal.state.WorldSettings;
import dev.kiln.runtime.sound.Sound;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Plays a second of made-up bullets in a world of its own, once in a JVM. That loads the classes of a frame and
 * has its loops compiled, which would otherwise take several frames' time out of a game's first.
 */
public final class WarmUp {
    private static final int TICKS = 66;

    static {
        openAResource();
        play(bakedSprite());
    }

    private WarmUp() {}

    /** Warms the JVM up, if that has yet to be done. */
    public static void ensure() {}

    private static void play(Sprite sprite) {
        Simulation simulation =
                new Simulation(new WorldSettings(0, Float.NaN, 0, 60, 60, 0, -10, 1, 1, 10_000, false, true));
        RunningWorld stage = simulation.stage;
        DrawList list = new DrawList();
        for (WarmUpBullet bullet : WarmUpBullet.all(sprite)) {
            stage.patterns.launch(stage.patterns.create(new Spiral(bullet), 0, 0, 0));
        }
        simulation.playSound(new Sound("", Sound.Encoding.WAV, () -> new byte[0]), 0, 0, 1, 1, 0);
        for (int tick = 0; tick < TICKS; tick++) {
            simulation.tick();
            simulation.draw(list, 0.5f);
        }
    }

    /** The first resource that is opened in a jar loads some thirty classes of the JDK. */
    private static void openAResource() {
        try (InputStream in = WarmUp.class.getResourceAsStream("WarmUp.class")) {
            if (in != null) {
                in.read();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A sprite that has been through the code that loads content's. */
    private static Sprite bakedSprite() {
        Sprite dot = Sprite.still("dot", new Picture(1, 1, new int[1]), false);
        SortedMap<String, Sprite> sprites = new TreeMap<>();
        sprites.put("dot", dot);
        return new BakedAtlas(BakedAtlas.bake(sprites), file -> BakedPictureFile.bake(dot)).sprite("dot", "dot");
    }

    private static final class Spiral extends PatternType {
        private final BulletType bullet;

        Spiral(BulletType bullet) {
            super(bullet.id(), "", HANDLERS | CARRIES | (bullet.traits.turns() ? ADJUSTS : 0), 0);
            this.bullet = bullet;
            numVolleys = TICKS - 10;
            numBulletsInVolley = bullet.traits.turns() ? 3 : 10;
            shootDelay = Ticks.DT;
            rotationSpeed = 100;
            rotateBullets = bullet.traits.has(BulletTraits.ON_UPDATE);
            rotateBulletAngles = rotateBullets;
        }

        @Override
        public BulletType bullets(int index) {
            return bullet;
        }
    }
}
