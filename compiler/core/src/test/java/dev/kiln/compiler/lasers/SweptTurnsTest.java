package dev.kiln.compiler.lasers;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.kiln.compiler.Sandbox;
import dev.kiln.runtime.Arcade;
import dev.kiln.runtime.Battle;
import dev.kiln.runtime.World;
import dev.kiln.runtime.combat.Body;
import dev.kiln.runtime.content.ArcadeGame;
import dev.kiln.runtime.content.BulletKind;
import dev.kiln.runtime.content.UnitKind;
import dev.kiln.runtime.play.Key;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Touches that begin and end within one tick, between bullets, and against bodies and an XML game's objects. */
class SweptTurnsTest {
    private static final String GAME = """
            <game><window name="w"><width>200</width><height>200</height><background>#000000</background>
            <fullscreen>false</fullscreen><framerate>60</framerate></window><objects>
            <object name="gun"><sprite><rectangle><width>2</width><height>2</height></rectangle></sprite>
              <position><x>99</x><y>99</y></position><velocity><x>0</x><y>0</y></velocity><collisions><enabled>false</enabled></collisions>
              <actions><action name="go"><fire pattern="a.%s"/></action></actions></object>
            <object name="box"><sprite><rectangle><width>2</width><height>2</height></rectangle></sprite>
              <position><x>69</x><y>69</y></position><velocity><x>%d</x><y>0</y></velocity>
              <collisions><enabled>true</enabled><collision class="bullet"><die/></collision></collisions></object>
            </objects><states><state name="s"><shows><show object="gun"/><show object="box"/></shows>
            <inputs><input button="space"><trigger object="gun" action="go"/></input></inputs></state></states></game>
            """;

    /** The blade turns from up to left in its first tick. The dot and the chip lie still, and the arm's one pixel is 20 to its right. */
    private static final Sandbox CONTENT = new Sandbox()
            .write("a.json", """
                    { "beam": { "shapeType": "Laser", "collideWithPixels": true, "keyframes": [{ "length": 60, "width": 0.5 }] },
                      "blade": { "#include": ".beam", "keyframes": [{ "length": 60, "width": 0.5, "turnRate": 5400 }] },
                      "snake": { "shapeType": "Trail", "trailTime": 2, "collideWithPixels": true, "keyframes": [{ "width": 2, "speed": 60 }] },
                      "dot": { "collideWithPixels": true, "keyframes": [{ "sprite": "sprites/circle/simple", "radius": 1 }],
                        "onUpdate": "foreach (var b in TouchingBullets()) log('touch');" },
                      "chip": { "#include": ".dot", "shapeType": "Rect", "keyframes": [{ "sprite": "sprites/rect/simple", "rectSize": [1, 2] }] },
                      "feeler": { "#include": ".blade", "onUpdate": "foreach (var b in TouchingBullets()) log('felt');" },
                      "arm": { "kind": "unit", "sprite": "arm", "pixelHp": 0.5 },
                      "blades": { "bullets": [".blade"] }, "beams": { "bullets": [".beam"] } }
                    """)
            .write("arm.xml", "<sprite><bitmap><row>" + ".".repeat(40) + "*</row></bitmap></sprite>")
            .write("swung.xml", GAME.formatted("blades", 0))
            .write("crossed.xml", GAME.formatted("beams", 60))
            .write("spared.xml", GAME.formatted("beams", -30));

    private final World world = CONTENT.world(World.builder());

    @AfterAll
    static void deleteContent() {
        CONTENT.close();
    }

    private void fire(String bullet, float x, float y) {
        world.spawn(CONTENT.get("a." + bullet, BulletKind.class), x, y, 0);
    }

    /** An arm whose pixel is at a point. */
    private Body arm(float x, float y) {
        Battle battle = new Battle(world);
        return battle.spawn(CONTENT.get("a.arm", UnitKind.class), 0, battle.tileX(x - 20), battle.tileY(y))
                .body()
                .orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({"dot, -30, 30, 2", "chip, -30, 30, 2", "dot, 30, 30, 0", "chip, -45, 45, 0"})
    void aTurningBulletAndOneThatItPassesEachFindTheOther(String still, float x, float y, int finds) {
        CONTENT.logs.clear();
        fire("feeler", 0, 0);
        fire(still, x, y);
        world.tick();
        assertEquals(List.of("felt", "touch").subList(0, finds), CONTENT.logs);
    }

    @ParameterizedTest
    @CsvSource({"-30, 0", "30, 1"})
    void aTurningBeamChipsThePixelsThatItPasses(float x, int left) {
        Body body = arm(x, 30);
        fire("blade", 0, 0);
        world.tick();
        assertEquals(left, body.pixelCount());
    }

    @ParameterizedTest
    @CsvSource({"90, 0", "-90, 1"})
    void aTurningBodyMeetsTheBulletsThatItPassesAlsoAfterARestore(float degrees, int left) {
        Body body = arm(20, 0);
        fire("dot", 14.1f, 14.1f);
        world.tick();
        body.setAngle(degrees);
        world.restore(world.snapshot());
        world.tick();
        assertEquals(left, body.pixelCount());
    }

    @Test
    void theMiddleOfATrailChipsABody() {
        fire("snake", 0, 0);
        Sandbox.tick(world, 60);
        Body body = arm(0, 30);
        world.tick();
        assertEquals(0, body.pixelCount());
    }

    @ParameterizedTest
    @CsvSource({"swung, false", "crossed, false", "spared, true"})
    void anObjectIsHitByWhatSwingsOverItAndByWhatItCrosses(String game, boolean lives) {
        Arcade arcade = new Arcade(CONTENT.get(game, ArcadeGame.class));
        arcade.press(Key.SPACE);
        arcade.tick();
        assertEquals(lives, arcade.object("box").isInPlay());
    }
}
