package dev.kiln.maven;

import java.io.IOException;
import java.nio.file.Path;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;

/** Compiles content to Java sources and baked assets, and adds them to the project. */
@Mojo(name = "generate", defaultPhase = LifecyclePhase.GENERATE_SOURCES, threadSafe = true)
public final class GenerateMojo extends GeneratingMojo {
    @Override
    void run() throws IOException, MojoFailureException {
        GeneratedFolders folders = new GeneratedFolders(
                target().resolve("generated-sources/kiln"),
                target().resolve("generated-resources/kiln"),
                Path.of(project.getBuild().getOutputDirectory()));
        // Added first, so that an IDE knows the folders even while the content has mistakes.
        project.addCompileSourceRoot(folders.sources().toString());
        project.addResource(folders.asResource());
        generate(roots(), folders, (compilation, cache) -> compilation.generate(packageName, cache));
    }
}
