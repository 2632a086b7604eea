package dev.kiln.compiler.acting;

import dev.kiln.runtime.World;
import dev.kiln.runtime.content.Pattern;
import dev.kiln.runtime.event.BulletView;
import dev.kiln.runtime.internal.math.CounterBasedRandom;

/** Runs the storm and prints two hashes. It needs only the runtime, so that any JVM can start it quickly. */
final class Replay {
    private static final int TICKS = 300;

    private long bullets;

    private Replay() {}

    public static void main(String[] arguments) throws ReflectiveOperationException {
        Replay replay = new Replay();
        long states = 0;
        World world = World.builder().seed(7).playerSize(1, 4).build();
        world.spawn(
                (Pattern)
                        Class.forName("content.Patterns").getField("STORM_ALL").get(null),
                0,
                0,
                0);
        while (world.ticks() < TICKS) {
            world.movePlayer(world.ticks() % 60 - 30, -30);
            world.tick();
            if (world.ticks() % 10 == 0) {
                world.forEachBullet(replay::add);
                states = CounterBasedRandom.mix(states, world.hash());
            }
        }
        System.out.printf("bullets %016x, states %016x", replay.bullets, states);
    }

    private void add(BulletView bullet) {
        for (float number : new float[] {
            bullet.x(),
            bullet.y(),
            bullet.velocityX(),
            bullet.velocityY(),
            bullet.facingAngle(),
            bullet.size(),
            bullet.opacity()
        }) {
            bullets = CounterBasedRandom.mix(bullets, Float.floatToIntBits(number));
        }
    }
}
