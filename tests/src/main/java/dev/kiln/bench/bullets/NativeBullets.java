package dev.kiln.bench.bullets;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.stream.Stream;

/** Builds and runs the C driver. */
final class NativeBullets {
    private static final String SOURCE = "tests/src/main/c/bullets.c";
    private static final String PROGRAM = "tests/target/bullets";

    /** How far the driver's number of live bullets may be from the others'. */
    private static final double TOLERANCE = 0.01;

    NativeBullets() throws IOException, InterruptedException {
        run("cc", "-O3", "-march=native", "-fno-math-errno", "-ffp-contract=off", "-o", PROGRAM, SOURCE, "-lm");
    }

    /** Nanoseconds for a bullet in a tick, on a workload of one recipe. */
    double time(Workload workload) throws IOException, InterruptedException {
        Recipe recipe = workload.recipes().get(0);
        String[] figures = run(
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

    private static String run(Object... command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(
                        Stream.of(command).map(String::valueOf).toList())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(command[0] + " failed");
        }
        return output;
    }
}
