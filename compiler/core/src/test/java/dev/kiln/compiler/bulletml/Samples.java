package dev.kiln.compiler.bulletml;

import dev.kiln.compiler.Compilation;
import dev.kiln.compiler.Compiler;
import dev.kiln.compiler.Program;
import dev.kiln.compiler.Sandbox;
import dev.kiln.runtime.World;
import dev.kiln.runtime.WorldBuilder;
import dev.kiln.runtime.content.Pattern;
import dev.kiln.runtime.event.Fault;
import dev.kiln.runtime.event.WorldListener;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.List;

/** The files under {@code src/test/content/bulletml}, compiled once. */
final class Samples {
    /** The player is this far to the right of the origin, so a shot aimed from there has direction 90. */
    private static final float PLAYER_X = 100;

    private static final Compilation COMPILED = new Compiler(List.of(Path.of("src/test/content/bulletml"))).checkAll();
    private static final Program PROGRAM = COMPILED.load();

    private Samples() {}

    static WorldBuilder stage() {
        return World.builder().arena(320, 480).player(PLAYER_X, 0).ghost(true);
    }

    static Pattern pattern(String id) {
        return PROGRAM.get(COMPILED.find(id).get(0).ref(), Pattern.class);
    }

    /** A world in which a file has started at the origin and run for some ticks. */
    static World run(String id, int ticks) {
        return run(id, ticks, stage());
    }

    static World run(String id, int ticks, WorldBuilder settings) {
        World world = settings.build();
        world.setListener(new WorldListener() {
            @Override
            public void fault(Fault fault) {
                throw new AssertionError(fault.toString());
            }
        });
        world.spawn(pattern(id), 0, 0, 0);
        return Sandbox.tick(world, ticks);
    }

    /** A file's warnings, each as {@code line code}. */
    static List<String> warnings(String id) {
        return COMPILED.diagnostics().stream()
                .filter(found -> found.span().toString().startsWith(id + ".xml:"))
                .map(found -> found.span().toString().split(":", -1)[1] + " " + found.code())
                .toList();
    }

    /** How the bullets move, in spawn order and BulletML's units, each as {@code DIRECTION at SPEED}. */
    static List<String> courses(World world) {
        return Sandbox.bullets(world).stream()
                .map(seen -> rounded((Math.toDegrees(Math.atan2(seen.velocityX(), seen.velocityY())) + 360.0001) % 360)
                        + " at " + rounded(Math.hypot(seen.velocityX(), seen.velocityY()) / 60))
                .toList();
    }

    /** Where the bullets are, in spawn order, each as {@code X,Y}. */
    static List<String> places(World world) {
        return Sandbox.bullets(world).stream()
                .map(seen -> rounded(seen.x()) + "," + rounded(seen.y()))
                .toList();
    }

    private static String rounded(double value) {
        return BigDecimal.valueOf(value)
                .setScale(2, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }
}
