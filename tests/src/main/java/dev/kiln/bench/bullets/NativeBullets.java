package dev.kiln.bench.bullets;

import dev.kiln.bench.Programs;
import java.io.IOException;

/** Builds and runs the C driver. */
final class NativeBullets {
    private static final String SOURCE = "tests/src/main/c/bullets.c";
    private static final String PROGRAM = "tests/target/bullets";

    /** How far the driver's number of live bullets may be from the others'. */
    private static final double TOLERANCE = 0.01;

    NativeBullets() throws IOException, InterruptedException {
        Programs.run(
                "cc", "-O3", "-march=native", "-fno-math-errno", "-ffp-contract=off", "-o", PROGRAM, SOURCE, "-lm");
    }

    /** Nanoseconds for a bullet in a tick, on a workload of one recipe. */
    double time(Workload workload) throws IOException, InterruptedException {
        Recipe recipe = workload.recipes().get(0);
        String[] figures = Programs.run(
                        PROGRAM,
                        recipe.style().number(),
                        workload.emitters(),
                        recipe.spokes(),
                        recipe.delay(),
                        recipe.rotation(),
                        recipe.speed(),
                        recipe.lifetime(),
                        recipe.acceleration(),
                        recipe.friction(),
                        recipe.radius())
                .split(" ", 2);
        double expected = new KilnBullets(workload).settle();
        if (Math.abs(Double.parseDouble(figures[0]) / expected - 1) > TOLERANCE) {
            throw new IllegalStateException("C keeps " + figures[0] + " bullets live, and Kiln " + expected);
        }
        return Double.parseDouble(figures[1]);
    }
}
