package dev.kiln.compiler.oracle;

import dev.kiln.runtime.internal.math.Ticks;
import java.util.List;
import java.util.stream.Collectors;

/** A pattern of constants: rings whose spokes take turns among some bullets. */
record Gun(
        String id,
        Vec position,
        List<Design> bullets,
        int volleys,
        int spokes,
        int ticksApart,
        float rotationSpeed,
        Vec impulse,
        float sizeMultiplier,
        float lifetimeMultiplier) {

    String json() {
        return """
                { "bullets": [%s], "bulletIndex": "bulletNum", "numVolleys": %s, "numBulletsInVolley": %s,
                  "shootDelay": %s, "rotationSpeed": %s%s }
                """.formatted(
                        bullets.stream().map(bullet -> '"' + bullet.id + '"').collect(Collectors.joining(", ")),
                        volleys,
                        spokes,
                        ticksApart / 60f,
                        rotationSpeed,
                        adjustments());
    }

    private String adjustments() {
        return (impulse.isZero() ? "" : ", \"impulseVelocity\": \"vec2(%s, %s)\"".formatted(impulse.x(), impulse.y()))
                + (sizeMultiplier == 1 ? "" : ", \"bulletSizeMultiplier\": " + sizeMultiplier)
                + (lifetimeMultiplier == 1 ? "" : ", \"bulletLifetimeMultiplier\": " + lifetimeMultiplier);
    }

    /** Fires whatever is due in a world's coming tick. */
    void run(PlainWorld world) {
        int volley = world.ticks / ticksApart;
        if (world.ticks % ticksApart != 0 || volley >= volleys) {
            return;
        }
        float angle = 0;
        for (int tick = 0; tick < world.ticks; tick++) {
            angle += rotationSpeed * Ticks.DT;
        }
        for (int spoke = 0; spoke < spokes; spoke++) {
            world.fire(
                    bullets.get(spoke % bullets.size()),
                    new Firing(
                            position,
                            angle + 360f * spoke / spokes,
                            impulse,
                            volley,
                            spoke,
                            sizeMultiplier,
                            lifetimeMultiplier));
        }
    }
}
