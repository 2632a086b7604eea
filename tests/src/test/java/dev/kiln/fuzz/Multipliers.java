package dev.kiln.fuzz;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Makes content that multiplies without end. An XML file sets itself off, and any other has a definition `go` that does. */
final class Multipliers {
    /** One way to run away, as definitions in which the words in capitals are still to be filled in. */
    record Multiplier(String name, String template) {
        boolean isXml() {
            return template.startsWith("<");
        }

        String file() {
            return name + (isXml() ? ".xml" : ".json");
        }

        /** The id of what sets it off. */
        String id() {
            return isXml() ? name : name + ".go";
        }
    }

    static final List<Multiplier> ALL = List.of(
            new Multiplier("bullets", """
                    "go": { "bullets": [".cell"] },
                    "cell": { LOOK, "lifetime": SOON, "onLifetimeFinished": "FAN AddBullet('.cell', angle: i);" }
                    """),
            new Multiplier("plain", """
                    "go": { MANUAL, "onUpdate": "for (var i = 0; i < 400000; i++) AddBullet(path: '.dot', angle: i);" },
                    "dot": { LOOK }
                    """),
            new Multiplier("patterns", """
                    "go": { MANUAL, "onUpdate": "FAN stage.SpawnPattern('.go');" }
                    """),
            new Multiplier("anchors", """
                    "go": { "bullets": [".host"] },
                    "host": { LOOK, "onUpdate": "for (var i = 0; i < 100000; i++) AddPattern('.idle');" },
                    "idle": { MANUAL }
                    """),
            new Multiplier("text", """
                    "go": { MANUAL, "properties": { "s": { "type": "String", "value": "x" } }, "onUpdate": "FAN s = '${s}${s}';" }
                    """),
            new Multiplier("texts", """
                    "go": { "bullets": [".note"], "numVolleys": 0, "shootDelay": SOON, "numBulletsInVolley": 20000 },
                    "note": { LOOK, "properties": { "s": "String" }, "onStart": "s = 'ab${bulletNum}'; for (var i = 0; i < 11; i++) s = '${s}${s}';" }
                    """),
            new Multiplier("labels", """
                    "go": { "bullets": [".sign"], "numVolleys": 0, "shootDelay": SOON, "numBulletsInVolley": 300 },
                    "sign": { LOOK, "onStart": "var s = 'abc'; for (var i = 0; i < 10; i++) s = '${s}${s}'; AddText('${s}');" }
                    """),
            new Multiplier("coroutines", """
                    "go": { MANUAL, "onStart": [{ "action": "CallSubroutine", "path": ".fork", "coroutine": true }] },
                    "fork": { "parameters": { "this": "Pattern" }, "actions": ["yield;", { "action": "Repeat", "count": MANY, "inner": [
                      { "action": "CallSubroutine", "path": ".fork", "coroutine": true }] }] }
                    """),
            new Multiplier("queries", """
                    "go": { "bullets": [".probe"], "numBulletsInVolley": 30000 },
                    "probe": { LOOK, "onUpdate": "foreach (var b in stage.BulletsInRadius(bulletPos, 50)) intVar++;" }
                    """),
            new Multiplier("tags", """
                    "go": { "bullets": [".kin"], "numBulletsInVolley": 30000 },
                    "kin": { LOOK, "tags": ["kin"], "onUpdate": "foreach (var b in stage.BulletsWithTag('kin')) break;" }
                    """),
            new Multiplier("faults", """
                    "go": { "bullets": [".wrong"], "numBulletsInVolley": 500000 },
                    "wrong": { LOOK, "onUpdate": "intVar = 1 / intVar;" }
                    """),
            new Multiplier("properties", """
                    "go": { "bullets": [".heavy"], "numVolleys": 0, "shootDelay": SOON, "numBulletsInVolley": 200000 },
                    "heavy": { LOOK, "properties": { PROPERTIES } }
                    """),
            new Multiplier("trails", """
                    "go": { "bullets": [".snake"], "numVolleys": 0, "shootDelay": SOON, "numBulletsInVolley": 100000 },
                    "snake": { "keyframes": [{ "width": 1 }], "shapeType": "Trail", "trailTime": 10 }
                    """),
            new Multiplier("units", """
                    "go": { "kind": "unit", "onUpdate": "FAN Summon('.go'); for (var i = 0; i < 100; i++) Summon('.mayfly');" },
                    "mayfly": { "kind": "unit", "onUpdate": "Replace('.mayfly');" }
                    """),
            new Multiplier("statuses", """
                    "go": { "kind": "unit", "onSpawn": "Inflict('.plague'); Summon('.go');" },
                    "plague": { "kind": "status", "stacking": "stack", "duration": 100, "interval": SOON, "onTick": "FAN Inflict('.plague');" }
                    """),
            new Multiplier("cards", """
                    "go": { "kind": "unit", "onUpdate": "Play('.burst');" },
                    "burst": { "kind": "card", "actions": [{ "count": 100, "lifetime": SOON, "onEnd": [
                      { "count": 100, "lifetime": SOON, "onEnd": [{ "count": 100, "lifetime": SOON }] }] }] }
                    """),
            new Multiplier("decks", """
                    "go": { "kind": "unit", "onUpdate": "while (AddCard('.blank')) { } while (true) Shuffle();" },
                    "blank": { "kind": "card", "actions": [{ "damage": 1 }] }
                    """),
            new Multiplier("enemies", """
                    "go": { MANUAL, "onStart": "stage.SpawnEnemy('.imp', vec2(0, 0));" },
                    "imp": { "kind": "enemy", "onUpdate": "FAN stage.SpawnEnemy('.imp', vec2(i, 0));" }
                    """),
            new Multiplier("items", """
                    "go": { MANUAL, "onUpdate": "for (var i = 0; i < 400000; i++) stage.SpawnItem('.coin', vec2(0, 50));" },
                    "coin": { "kind": "item", "sprite": "sprites/circle/simple" }
                    """),
            new Multiplier("colours", """
                "go": { MANUAL, "behaviour": ".paint" },
                "paint": { "on": ["for (var i = 0; i < 25; i++) { stage.SpawnPattern('.field'); yield; } yield;",
                  "stage.DestroyBullets(vec2(0, 0), 500, color: color(1, 0, 0)); wait();"] },
                "field": { "bullets": [".dot"], "numBulletsInVolley": 100000 },
                "dot": { LOOK, "despawnTime": 100 }
                """),
            new Multiplier("shades", """
                "go": { "bullets": [".dot"], "numVolleys": 0, "shootDelay": 0.01, "numBulletsInVolley": 100000 },
                "dot": { LOOK, "onStart": "var c = color(rand.Float(), rand.Float(), rand.Float(), rand.Float()); OverrideColors(c, c, c);" }
                """),
            new Multiplier("misses", """
                "go": { "bullets": [".dot"], "numBulletsInVolley": 200000,
                  "onFinish": "stage.SpawnPattern('.seeker');" },
                "seeker": { MANUAL, "onUpdate": "for (var i = 0; i < 100000; i++) stage.DestroyBullets(vec2(0.9 + i % MANY, 0.9), 0.1);" },
                "dot": { LOOK }
                """),
            new Multiplier("flock", """
                "go": { "bullets": [".bird", ".giant"], "bulletIndex": "bulletNum % 1000 == 0 ? 1 : 0", "numBulletsInVolley": 300000,
                  "positionOffset": "rand.PointInRect(stageBounds)" },
                "bird": { LOOK, "onUpdate": "SetPosition(bulletPos * 0.99); foreach (var b in stage.BulletsInRadius(bulletPos * 9, 0)) { }" },
                "giant": { "#include": ".bird", "onStart": "SetKeyframe(1);", "keyframes": [
                  { "sprite": "sprites/circle/simple", "radius": 1 }, { "radius": 50 }] }
                """),
            new Multiplier("searches", """
                "go": { "bullets": [".dot"], "numBulletsInVolley": 500000, "waitForBulletsToDespawn": true,
                  "onUpdate": "for (var i = 0; i < 100000; i++) if (GetBullet('.other') != null) intVar++;" },
                "dot": { LOOK }, "other": { LOOK }
                """),
            new Multiplier("sums", """
                "go": { MANUAL, "onUpdate": "FAN stage.SpawnPattern('.adder');" },
                "adder": { MANUAL, "onUpdate": "for (var i = 0; i < 500000; i++) floatVar = SUM;" }
                """),
            new Multiplier("sounds", """
                "go": { MANUAL, "onUpdate": "for (var i = 0; i < 500000; i++) stage.PlaySfx('beep');" }
                """),
            new Multiplier("piercing", """
                "go": { "bullets": [".shot"], "numVolleys": 0, "shootDelay": SOON, "numBulletsInVolley": 30000, "onStart": "PILE" },
                "shot": { LOOK, "isPlayerBullet": true, "pierce": true, "damage": 0 }, POST
                """),
            new Multiplier("grazing", """
                "go": { "bullets": [".shot"], "numVolleys": 0, "shootDelay": SOON, "numBulletsInVolley": 30000, "onStart": "PILE",
                  "positionOffset": [8.5, 8.5] },
                "shot": { LOOK, "isPlayerBullet": true }, POST
                """),
            new Multiplier("lasers", """
                "go": { "bullets": [".snake"], "numVolleys": 0, "shootDelay": SOON, "numBulletsInVolley": 100, "onStart": "PILE" },
                "snake": { "shapeType": "Trail", "trailTime": 10, "isPlayerBullet": true, "damage": 0,
                  "keyframes": [{ "width": 1, "speed": 100, "turnRate": 400 }] }, POST
                """),
            new Multiplier("homing", """
                "go": { "kind": "unit", "onSpawn": "PILE", "onUpdate": "Play('.swarm');" },
                "swarm": { "kind": "card", "actions": [{ "count": 20000, "speed": 0, "offset": [5, 0], "homingTime": 9, "lifetime": 9 }] }, POST
                """),
            new Multiplier("contact", """
                "go": { "kind": "unit", "onSpawn": "PILE", "onUpdate": "for (var i = 0; i < 400; i++) { Summon('.bully'); Teleport(position + vec2(i % 2, 0)); }" },
                "bully": { "kind": "unit", "radius": 200, "contactDamage": 0.001, "contactInterval": 0.01 }, POST
                """),
            new Multiplier("clashes", """
                "go": { "kind": "unit", "onSpawn": "stage.SpawnEnemy('.rival', vec2(0, 0));", "onUpdate": "Play('.ward');" },
                "rival": { "kind": "enemy", "onUpdate": "Play('.ward');" },
                "ward": { "kind": "card", "actions": [{ "count": 20000, "speed": 0, "at": [9, 9], "lifetime": 9, "modifiers": { "shield": true } }] }
                """),
            new Multiplier("sight", """
                "go": { "kind": "unit", "onUpdate": "for (var i = 0; i < 500000; i++) if (!CanSee(vec2(0, i % 500))) break;" }
                """),
            new Multiplier("pixels", """
                "go": { "bullets": [".drill"], "numVolleys": 0, "shootDelay": 0.01, "numBulletsInVolley": 300,
                  "onStart": "stage.SpawnEnemy('.slab', vec2(0, 0));" },
                "drill": { "keyframes": [{ "sprite": "sprites/circle/simple", "radius": 900 }], "lifetime": SOON, "ignorePlayerCollision": true,
                  "collideWithPixels": true, "totalPixelDamage": 1e9 },
                "slab": { "kind": "enemy", "sprite": "slab", "pixelHp": 1, "hp": 1e9, "onDeath": "Revive(1e9);" }
                """),
            new Multiplier("revivals", """
                "go": { "kind": "unit", "sprite": "slab", "pixelHp": 1, "onDeath": "Revive(1);", "onUpdate": "while (true) Damage(1e9);" }
                """),
            new Multiplier("waves", """
                "go": { "kind": "stage", "timeline": [{ "at": 0, "spawn": ".imp", "pos": [0, 0], "count": 1000000, "every": 0.00001 }] },
                "imp": { "kind": "enemy", "patterns": [".gun"] },
                "gun": { "bullets": [".dot"], "numVolleys": 0, "shootDelay": SOON, "numBulletsInVolley": MANY }, "dot": { LOOK }
                """),
            new Multiplier("bulletml", """
                <bulletml><action label="top"><fire><bulletRef label="cell"/></fire></action>
                <bullet label="cell"><speed>0.01</speed><action><repeat><times>99999</times><action>
                <wait>1</wait><repeat><times>MANY</times><action><fire><bulletRef label="cell"/></fire></action></repeat>
                </action></repeat></action></bullet></bulletml>
                """),
            new Multiplier("game", """
                <game><window name="w"><width>200</width><height>200</height><background>#000000</background><fullscreen>false</fullscreen>
                <framerate>60</framerate></window><objects><object name="gun">
                <sprite><grid><columns>150</columns><rows>150</rows><padding><x>-3</x><y>-3</y></padding>
                <rectangle><width>4</width><height>4</height></rectangle></grid></sprite>
                <position><x>-99</x><y>0</y></position><velocity><x>0.001</x><y>0</y></velocity>
                <collisions><enabled>true</enabled><collision edge="left"><fire pattern="game_guns.ring"/></collision></collisions></object>
                <object name="wall"><sprite><grid><columns>100</columns><rows>100</rows><padding><x>-19</x><y>-19</y></padding>
                <rectangle><width>20</width><height>20</height></rectangle></grid></sprite>
                <position><x>0</x><y>0</y></position><velocity><x>0</x><y>0</y></velocity>
                <collisions><enabled>true</enabled><collision class="bullet"><bounce/></collision></collisions></object></objects>
                <states><state name="s"><shows><show object="gun"/><show object="wall"/></shows></state></states></game>
                """));

    private Multipliers() {}

    /** A content file, with its rates chosen at random. */
    static String write(Multiplier multiplier, Dice dice) {
        String properties = IntStream.range(0, 300 + dice.below(600))
                .mapToObj(i -> "\"v" + i + "\": \"Vector2\"")
                .collect(Collectors.joining(", "));
        String text = multiplier
                .template()
                .replace("LOOK", "\"keyframes\": [{ \"sprite\": \"sprites/circle/simple\", \"radius\": 1 }]")
                .replace("MANUAL", "\"patternShape\": \"Manual\"")
                .replace("PROPERTIES", properties)
                .replace("PILE", "for (var k = 0; k < 20000; k++) stage.SpawnEnemy('.post', vec2(0, 0));")
                .replace("POST", "\"post\": { \"kind\": \"enemy\", \"hp\": 1e9 }")
                .replace("SUM", "sin(floatVar) + ".repeat(200) + "i")
                .replace("FAN", "for (var i = 0; i < MANY; i++)")
                .replace("MANY", dice.word("2 3 7 40"))
                .replace("SOON", dice.word("0.01 0.02 0.05"));
        return multiplier.isXml() ? text : "{\n" + text + "}\n";
    }
}
