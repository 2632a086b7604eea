package dev.kiln.maven;

import dev.kiln.compiler.Compilation;
import dev.kiln.compiler.Compiler;
import dev.kiln.compiler.OutputFolder;
import dev.kiln.compiler.diagnostic.Diagnostic;
import dev.kiln.compiler.emit.Output;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.model.Resource;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/** Compiles content to Java sources and baked assets, and adds them to the project. */
@Mojo(name = "generate", defaultPhase = LifecyclePhase.GENERATE_SOURCES, threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the fields.
public final class GenerateMojo extends ContentMojo {
    /** The Java package of the typed constants. */
    @Parameter(property = "kiln.packageName", alias = "package", defaultValue = "content")
    private String packageName;

    /** Fails the build on a warning, as on an error. */
    @Parameter(property = "kiln.failOnWarning", defaultValue = "false")
    private boolean failOnWarning;

    @Override
    void execute(List<Path> roots) throws IOException, MojoFailureException {
        Compilation compilation = new Compiler(roots).checkAll();
        for (Diagnostic diagnostic : compilation.diagnostics()) {
            if (diagnostic.isError()) {
                getLog().error(diagnostic.render());
            } else {
                getLog().warn(diagnostic.render());
            }
        }
        if (compilation.hasErrors()
                || (failOnWarning && !compilation.diagnostics().isEmpty())) {
            throw new MojoFailureException("the content has mistakes");
        }
        Output output = compilation.generate(packageName);
        Path target = Path.of(project.getBuild().getDirectory());
        Path sources = target.resolve("generated-sources/kiln");
        Path resources = target.resolve("generated-resources/kiln");
        OutputFolder.sync(sources, packageName, output.sourceFiles());
        OutputFolder.sync(resources, packageName, output.resources());
        project.addCompileSourceRoot(sources.toString());
        Resource baked = new Resource();
        baked.setDirectory(resources.toString());
        baked.addExclude("**/.*");
        project.addResource(baked);
    }
}
