package dev.kiln.compiler.combat;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;

import dev.kiln.compiler.Sandbox;
import dev.kiln.runtime.Battle;
import dev.kiln.runtime.Shooter;
import dev.kiln.runtime.World;
import dev.kiln.runtime.content.Card;
import dev.kiln.runtime.content.StageKind;
import dev.kiln.runtime.content.UnitKind;
import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.draw.Look;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

/** How shots, units and layers look when their content says little. */
class LooksTest {
    private static final Sandbox CONTENT = new Sandbox().write("a.json", """
            { "star": { "kind": "unit", "sprite": "sprites/circle/star" },
              "sky": { "kind": "stage", "layers": [{ "sprite": "sprites/circle/star" }] },
              "long": { "kind": "card", "actions": [{ "size": 0.5, "length": 3 }] },
              "plank": { "kind": "card", "actions": [{ "shape": "square", "size": 0.5, "length": 3 }] } }
            """);

    @AfterAll
    static void deleteContent() {
        CONTENT.close();
    }

    /** The look of what is drawn last. */
    private static Look topLook(World world) {
        DrawList list = new DrawList();
        Sandbox.tick(world, 2).draw(list, 1);
        return list.look(list.looks()[list.size() - 1]);
    }

    private static Look shotOf(String card) {
        World world = World.builder().build();
        new Battle(world)
                .spawn(CONTENT.get("a.star", UnitKind.class), 0, 5, 5)
                .play(CONTENT.get(card, Card.class), 9, 5);
        return topLook(world);
    }

    @Test
    void aLongCircularShotIsDrawnAsTheRectangleThatItHitsAs() {
        Look look = shotOf("a.long");
        assertEquals(List.of(5f, 30f), List.of(look.width, look.length));
        assertSame(shotOf("a.plank").picture, look.picture);
    }

    @Test
    void aStandardSpriteNeverShowsItsChannels() {
        World battle = World.builder().build(), stage = World.builder().build();
        new Battle(battle).spawn(CONTENT.get("a.star", UnitKind.class), 0, 5, 5);
        new Shooter(stage).start(CONTENT.get("a.sky", StageKind.class));
        assertFalse(topLook(battle).ownColors);
        assertFalse(topLook(stage).ownColors);
    }

    @Test
    void bothArmsOfAChoiceOfAnimationsAreChecked() {
        try (Sandbox content = new Sandbox()) {
            content.write("art.xml", """
                    <sprites><object name="imp"><sprite name="a"><bitmap><row>*</row></bitmap></sprite>
                    <animation name="walk"><interval>1</interval><frame sprite="a"/></animation></object></sprites>
                    """).write("imp.json", """
                    { "kind": "unit", "sprite": "art.imp", "animation": "${isMoving ? 'walk' : 'wakl'}", "onSpawn": "Animate('walk')" }
                    """);
            assertEquals(List.of("imp.json:1:53 unknown-name"), content.problems(), content::report);
        }
    }
}
