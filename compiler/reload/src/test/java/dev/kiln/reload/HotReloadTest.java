package dev.kiln.reload;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.kiln.compiler.Compiler;
import dev.kiln.compiler.Javac;
import dev.kiln.runtime.Battle;
import dev.kiln.runtime.Shooter;
import dev.kiln.runtime.World;
import dev.kiln.runtime.combat.ActiveStatus;
import dev.kiln.runtime.combat.Unit;
import dev.kiln.runtime.content.BulletKind;
import dev.kiln.runtime.content.Card;
import dev.kiln.runtime.content.ItemKind;
import dev.kiln.runtime.content.Pattern;
import dev.kiln.runtime.content.StageKind;
import dev.kiln.runtime.content.Status;
import dev.kiln.runtime.content.UnitKind;
import dev.kiln.runtime.draw.Sprite;
import dev.kiln.runtime.shooter.ShooterListener;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import javax.imageio.ImageIO;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A game that was built from some files, and is running while they are saved. */
@Timeout(120)
class HotReloadTest {
    private static final String RING =
            "{ 'numVolleys': 1, 'numBulletsInVolley': '3 + game.extra', 'bullets': ['shot'] }";
    private static final String SHOT = "{ 'startSpeed': 60, 'keyframes': [{ 'radius': 2, 'sprite': 'dot' }] }";
    private static final String HOST = "{ 'kind': 'host', 'name': 'game', 'values': { 'extra': 'Int' } }";
    private static final String DUEL = """
            {
              'mage': { 'kind': 'unit', 'hp': 100, 'deck': ['.zap'] },
              'zap': { 'kind': 'card', 'name': 'Zap', 'actions': [{ 'projectile': 'hitscan', 'damage': 16 }] },
              'slow': { 'kind': 'status', 'duration': 3, 'speedFactor': 0.5 }
            }""";

    private static final String LEVEL = """
            {
              'stage': { 'kind': 'stage', 'ship': '.ship', 'timeline': [{ 'at': 0, 'spawn': '.fairy', 'pos': [40, 0], 'count': 2 }] },
              'ship': { 'kind': 'ship', 'speed': 240, 'lives': 4 },
              'fairy': { 'kind': 'enemy', 'hp': 10, 'drops': { '.star': 1 } },
              'star': { 'kind': 'item', 'sprite': 'sprites/circle/star', 'magnet': true, 'score': 5 }
            }""";

    @TempDir
    Path root;

    @TempDir
    Path classes;

    private final BlockingQueue<String> messages = new LinkedBlockingQueue<>();

    @Test
    @SuppressWarnings("try") // The watch needs only to be closed.
    void theConstantsFollowTheFiles() throws Exception {
        save("ring.json", RING);
        save("shot.json", SHOT);
        save("host.json", HOST);
        save("duel.json", DUEL);
        save("level.json", LEVEL);
        paint(2);
        try (URLClassLoader game = build();
                HotReload reload = HotReload.start(game.loadClass("game.Patterns"), List.of(root), messages::add)) {
            Pattern ring = (Pattern) constant(game, "Patterns", "RING");
            BulletKind shot = (BulletKind) constant(game, "Bullets", "SHOT");
            assertEquals("kiln: watching the content", messages.take());
            World running = World.builder().build();
            assertEquals(3, fire(ring, running).size());

            save("ring.json", RING.replace('3', '5'));
            assertEquals("kiln: reloaded ring", messages.take());
            assertEquals(8, fire(ring, running).size());

            save("shot.json", SHOT.replace("60", "'sixty'"));
            assertTrue(messages.take().contains("no name `sixty`"));
            assertEquals("kiln: nothing is reloaded while the content has errors", messages.take());
            assertEquals(5, fire(ring, World.builder().build()).size());

            save("shot.json", SHOT.replace("60", "120"));
            assertEquals("kiln: reloaded ring, shot", messages.take());
            assertEquals(List.of(shot), fire(ring, running).stream().distinct().toList());
            World fresh = World.builder().build();
            fresh.spawn(shot, 0, 0, 0);
            fresh.tick();
            fresh.forEachBullet(bullet -> assertEquals(2, Math.hypot(bullet.x(), bullet.y()), 1e-4));

            Sprite dot = (Sprite) constant(game, "Sprites", "DOT");
            paint(7);
            assertEquals("kiln: reloaded dot, ring, shot", messages.take());
            assertEquals(7, dot.width());

            editADuel(game);
            editAStage(game);

            save("host.json", HOST.replace("'Int'", "'Int', 'more': 'Int'"));
            assertEquals("kiln: a host has changed, so build the game and start it again", messages.take());
        }
    }

    /** A unit from before the edit keeps its health, its hand and its status, and plays the new card. */
    private void editADuel(ClassLoader game) throws Exception {
        UnitKind mage = (UnitKind) constant(game, "Units", "DUEL_MAGE");
        Card zap = (Card) constant(game, "Cards", "DUEL_ZAP");
        Status slow = (Status) constant(game, "Statuses", "DUEL_SLOW");
        World world = World.builder().build();
        Battle battle = new Battle(world);
        Unit old = battle.spawn(mage, 0, 1, 1);
        old.inflict(slow);

        save(
                "duel.json",
                DUEL.replace("100", "50")
                        .replace("16", "20")
                        .replace("'Zap'", "'Bolt'")
                        .replace("3,", "9,"));
        assertEquals("kiln: reloaded duel.mage, duel.slow, duel.zap", messages.take());
        Unit young = battle.spawn(mage, 1, 5, 1);
        young.inflict(slow);
        assertEquals(List.of(new ActiveStatus(slow, 1, 9)), young.statuses());
        old.playSlots(List.of(0), 5, 1);
        world.tick();

        assertEquals(List.of(100f, 30f), List.of(old.hp(), young.hp()));
        assertTrue(old.hasStatus(slow));
        assertSame(mage, young.kind());
        assertEquals(List.of(zap), young.hand());
        assertEquals("Bolt", zap.name());
    }

    /** A stage that is started again has the new ship, enemies and items, and the lives that were left. An old enemy drops the old item. */
    private void editAStage(ClassLoader game) throws Exception {
        StageKind stage = (StageKind) constant(game, "Stages", "LEVEL_STAGE");
        Object fairy = constant(game, "Enemies", "LEVEL_FAIRY"), star = constant(game, "Items", "LEVEL_STAR");
        World world = World.builder().build();
        Shooter shooter = new Shooter(world);
        List<Object> collected = new ArrayList<>();
        shooter.setListener(new ShooterListener() {
            @Override
            public void itemCollected(ItemKind item, float x, float y) {
                collected.add(item);
            }
        });
        shooter.start(stage);
        world.tick();
        shooter.setLives(2);

        save(
                "level.json",
                LEVEL.replace("240", "90")
                        .replace("10", "30")
                        .replace("5", "700")
                        .replace("'count': 2", "'count': 1"));
        assertEquals("kiln: reloaded level.fairy, level.ship, level.stage, level.star", messages.take());
        shooter.start(stage);
        world.tick();
        List<Float> healths = new ArrayList<>();
        shooter.forEachEnemy(enemy -> {
            assertSame(fairy, enemy.enemyKind());
            healths.add(enemy.hp());
            enemy.setHp(0);
        });
        while (shooter.itemCount() > 0) {
            world.tick();
        }

        assertEquals(List.of(10f, 10f, 30f), healths);
        assertEquals(List.of(star, star, star), collected);
        assertEquals(710, shooter.score());
        assertEquals(90, shooter.shipSpeed(false));
        assertEquals(2, shooter.lives());
    }

    /** The kind of each bullet that there is once a pattern has fired. */
    private static List<BulletKind> fire(Pattern pattern, World world) {
        world.setHostsOptional(true);
        world.spawn(pattern, 0, 0, 0);
        world.tick();
        List<BulletKind> kinds = new ArrayList<>();
        world.forEachBullet(bullet -> kinds.add(bullet.kind()));
        return kinds;
    }

    private URLClassLoader build() throws IOException {
        for (Map.Entry<String, byte[]> file : Javac.compile(
                        new Compiler(List.of(root)).checkAll().generate("game"))
                .entrySet()) {
            FileUtils.writeByteArrayToFile(classes.resolve(file.getKey()).toFile(), file.getValue());
        }
        return new URLClassLoader(
                new URL[] {classes.toUri().toURL()}, getClass().getClassLoader());
    }

    private static Object constant(ClassLoader game, String type, String name) throws ReflectiveOperationException {
        return game.loadClass("game." + type).getField(name).get(null);
    }

    private void paint(int width) throws IOException {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(width, 2, BufferedImage.TYPE_INT_RGB), "png", png);
        save("dot.png", png.toByteArray());
    }

    private void save(String path, String json) throws IOException {
        save(path, json.replace('\'', '"').getBytes(StandardCharsets.UTF_8));
    }

    /** In one step, so that the watch never sees half of a file. */
    private void save(String path, byte[] bytes) throws IOException {
        Files.move(Files.write(root.resolve(".draft"), bytes), root.resolve(path), StandardCopyOption.ATOMIC_MOVE);
    }
}
