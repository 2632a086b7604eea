package dev.kiln.bench.bullets;

import java.util.List;

/**
 * The numbers of one spiral and its bullets, from which every contestant builds them.
 *
 * @param delay ticks between volleys
 * @param rotation degrees a second
 * @param lifetime ticks
 * @param friction the share of velocity lost in a tick
 */
record Recipe(
        Style style,
        int spokes,
        int delay,
        float rotation,
        float speed,
        int lifetime,
        float acceleration,
        float friction,
        float radius) {
    /** A steady bullet eases from this friction and no acceleration to its own, over so many ticks. */
    static final float BRAKING = 0.2f;

    static final int BRAKING_TICKS = 24;

    /** A wobbling bullet swings this many degrees to each side, in so many ticks, and its radius pulses. */
    static final float SWING = 40;

    static final int SWING_TICKS = 60;
    static final float PULSE = 0.5f, PULSE_RATE = 7;

    /** A homing bullet's acceleration is drawn from between this share of the recipe's and all of it. */
    static final float LEAST_KEENNESS = 0.25f;

    enum Style {
        STEADY,
        WOBBLING,
        HOMING;

        /** As the C driver knows it. */
        int number() {
            return List.of(values()).indexOf(this);
        }
    }

    /** A content file that holds it as {@code pattern}. */
    String json() {
        return """
                {
                  "pattern": {
                    "numVolleys": 0, "numBulletsInVolley": %s, "shootDelay": "%s / 60f", "rotationSpeed": %s,
                    "bullets": [".bullet"]
                  },
                  "bullet": {"shapeType": "Circle", "startSpeed": %s, "lifetime": "%s / 60f", %s}
                }
                """.formatted(spokes, delay, rotation, speed, lifetime, motion());
    }

    private String motion() {
        String look = "\"sprite\": \"sprites/circle/simple\", \"colorA1\": \"#ff8040\"";
        return switch (style) {
            case STEADY -> """
                    "keyframes": [
                      {"duration": "%s / 60f", "easingType": "QuadOut", "frictionPercent": %s, "radius": %s, "opacity": 0, %s},
                      {"acceleration": %s, "frictionPercent": %s, "opacity": 1}
                    ]""".formatted(BRAKING_TICKS, BRAKING, radius, look, acceleration, friction);
            case WOBBLING -> """
                    "shouldLoop": true,
                    "keyframes": [
                      {
                        "duration": "%1$s / 60f", "moveAngle": %2$s, "acceleration": %3$s, "frictionPercent": %4$s, %8$s,
                        "radius": {"mode": "PerUpdate", "value": "%5$sf + fastSin(bulletTime * %6$sf) * %7$sf"}
                      },
                      {"duration": "%1$s / 60f", "moveAngle": -%2$s}
                    ]""".formatted(SWING_TICKS, SWING, acceleration, friction, radius, PULSE_RATE, PULSE, look);
            case HOMING -> """
                    "useAbsoluteAngles": true,
                    "keyframes": [{
                      "moveAngle": {"mode": "PerUpdate", "value": "vecToAngle(playerPos - bulletPos)"},
                      "acceleration": "rand.Float(%sf, %sf)", "frictionPercent": %s, "radius": %s, %s
                    }]""".formatted(acceleration * LEAST_KEENNESS, acceleration, friction, radius, look);
        };
    }
}
