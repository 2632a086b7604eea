package dev.kiln.maven;

import java.io.IOException;
import java.nio.file.Path;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;

/**
 * Compiles the content's scenarios to JUnit 5 tests, and adds them to the project's tests. It needs the same content
 * roots and package as the {@code generate} that it goes with.
 */
@Mojo(name = "generate-tests", defaultPhase = LifecyclePhase.GENERATE_TEST_SOURCES, threadSafe = true)
public final class GenerateTestsMojo extends GeneratingMojo {
    @Override
    boolean showsWarnings() {
        return false;
    }

    @Override
    void run() throws IOException, MojoFailureException {
        GeneratedFolders folders = new GeneratedFolders(
                target().resolve("generated-test-sources/kiln"),
                target().resolve("generated-test-resources/kiln"),
                Path.of(project.getBuild().getTestOutputDirectory()));
        project.addTestCompileSourceRoot(folders.sources().toString());
        generate(roots(), folders, (compilation, cache) -> compilation.generateTests(packageName, cache));
    }
}
