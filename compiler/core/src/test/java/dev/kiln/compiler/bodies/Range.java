package dev.kiln.compiler.bodies;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.kiln.compiler.Compilation;
import dev.kiln.compiler.Compiler;
import dev.kiln.compiler.Program;
import dev.kiln.compiler.Sandbox;
import dev.kiln.compiler.diagnostic.Diagnostic;
import dev.kiln.runtime.Battle;
import dev.kiln.runtime.World;
import dev.kiln.runtime.WorldBuilder;
import dev.kiln.runtime.combat.BattleListener;
import dev.kiln.runtime.combat.Body;
import dev.kiln.runtime.combat.Part;
import dev.kiln.runtime.combat.Unit;
import dev.kiln.runtime.content.BulletKind;
import dev.kiln.runtime.content.UnitKind;
import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.draw.Look;
import dev.kiln.runtime.event.Fault;
import dev.kiln.runtime.event.WorldListener;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A world with one unit at the origin, and the content of the body tests, which is compiled once. */
final class Range implements BattleListener {
    private static final Compilation COMPILED = new Compiler(List.of(Path.of("src/test/content/bodies"))).checkAll();
    private static final Program PROGRAM = load();

    final World world;
    final Battle battle;
    /** What scripts have logged and faulted, and what the battle's listener has heard of bodies. */
    final List<String> logs = new ArrayList<>(), heard = new ArrayList<>();

    final Unit unit;
    final Body body;

    Range(String kind) {
        this(kind, 0);
    }

    Range(String kind, int team) {
        this(kind, team, World.builder());
    }

    Range(String kind, int team, WorldBuilder settings) {
        world = settings.player(90, -90).build();
        battle = new Battle(world);
        world.setListener(new WorldListener() {
            @Override
            public void log(String message) {
                logs.add(message);
            }

            @Override
            public void fault(Fault fault) {
                logs.add(fault.toString());
            }
        });
        battle.setListener(this);
        unit = spawn(kind, team, 0, 0);
        body = unit.body().orElseThrow();
    }

    private static Program load() {
        assertEquals("", COMPILED.diagnostics().stream().map(Diagnostic::render).collect(Collectors.joining()));
        return COMPILED.load();
    }

    static <T> T get(String id, Class<T> type) {
        return PROGRAM.get(COMPILED.find(id).get(0).ref(), type);
    }

    Unit spawn(String kind, int team, float x, float y) {
        return battle.spawn(get("units." + kind, UnitKind.class), team, battle.tileX(x), battle.tileY(y));
    }

    /** Fires a bullet from a point of the world, and runs for half a second. */
    long shoot(String bullet, float x, float y, float angle) {
        long handle = world.spawn(get("shots." + bullet, BulletKind.class), x, y, angle);
        tick(30);
        return handle;
    }

    void tick(int ticks) {
        Sandbox.tick(world, ticks);
    }

    boolean isSolidAt(float x, float y) {
        return body.isSolidAt(battle.tileX(x), battle.tileY(y));
    }

    /** What is solid at whole world units within a distance of the origin, as rows from the top. */
    String map(int acrossBy, int upBy) {
        StringBuilder map = new StringBuilder();
        for (int y = upBy; y >= -upBy; y--) {
            for (int x = -acrossBy; x <= acrossBy; x++) {
                map.append(isSolidAt(x, y) ? '#' : '.');
            }
            map.append('\n');
        }
        return map.toString();
    }

    /** The body's own picture, as the world draws it now. */
    Look look() {
        DrawList list = new DrawList();
        world.draw(list, 1);
        return IntStream.range(0, list.lookCount())
                .mapToObj(list::look)
                .filter(look -> look.crisp)
                .findFirst()
                .orElseThrow();
    }

    private String at(float x, float y) {
        return String.format(
                Locale.ROOT,
                "%.1f,%.1f",
                Math.round(battle.worldX(x) * 10) / 10f,
                Math.round(battle.worldY(y) * 10) / 10f);
    }

    @Override
    public void partDamaged(Part part, float amount, float x, float y) {
        heard.add(part.name() + " -" + amount + " at " + at(x, y));
    }

    @Override
    public void partShielded(Part part, float x, float y) {
        heard.add(part.name() + " shielded at " + at(x, y));
    }

    @Override
    public void partDestroyed(Part part) {
        heard.add(part.name() + " destroyed");
    }

    @Override
    public void died(Unit dead) {
        heard.add("died");
    }
}
