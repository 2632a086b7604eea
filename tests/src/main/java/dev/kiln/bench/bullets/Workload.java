package dev.kiln.bench.bullets;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Emitters at the centre of one stage, which take the recipes in turn.
 */
record Workload(List<Recipe> recipes, int emitters) {
    static final float WIDTH = 256, HEIGHT = 192, PLAYER_X = 0, PLAYER_Y = -60, PLAYER_RADIUS = 1;

    /** After this many ticks as many bullets go as come. */
    static final int SETTLING = 600;

    private static final int TYPES = 200;

    /** A style's name or {@code many-types}, with about this many bullets live once it has settled. */
    static Workload of(String name, int bullets) {
        List<Recipe> recipes = switch (name) {
            case "steady" -> List.of(new Recipe(Recipe.Style.STEADY, 4, 6, -40, 110, 360, 70, 0.05f, 2));
            case "wobbling" -> List.of(new Recipe(Recipe.Style.WOBBLING, 4, 6, 65, 55, 360, 160, 0.1f, 2));
            case "homing" -> List.of(new Recipe(Recipe.Style.HOMING, 4, 6, 95, 85, 360, 60, 0.01f, 2));
            case "many-types" -> manyTypes();
            default -> throw new IllegalArgumentException("there is no workload called " + name);
        };
        Workload sample = new Workload(recipes, TYPES);
        return new Workload(recipes, (int) Math.round(TYPES * bullets / new PooledBullets(sample).settle()));
    }

    /** Each with about fifty bullets live. */
    private static List<Recipe> manyTypes() {
        Random random = new Random(1);
        List<Recipe.Style> styles = List.of(Recipe.Style.values());
        return IntStream.range(0, TYPES)
                .mapToObj(type -> {
                    Recipe.Style style = styles.get(type % styles.size());
                    int spokes = random.nextInt(1, 6);
                    int lifetime = random.nextInt(120, 480);
                    boolean homes = style == Recipe.Style.HOMING;
                    return new Recipe(
                            style,
                            spokes,
                            spokes * lifetime / 60,
                            random.nextInt(-120, 120),
                            random.nextInt(40, 120),
                            lifetime,
                            random.nextInt(40, homes ? 80 : 160),
                            random.nextInt(homes ? 5 : 50, homes ? 20 : 150) / 1000f,
                            random.nextInt(10, 40) / 10f);
                })
                .toList();
    }

    /** Spreads the emitters evenly, however many there are. */
    static float startAngle(int emitter) {
        return (float) (emitter * 137.50776 % 360);
    }
}
