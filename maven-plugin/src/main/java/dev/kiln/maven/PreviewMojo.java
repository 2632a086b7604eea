package dev.kiln.maven;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import javax.inject.Inject;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.descriptor.PluginDescriptor;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.RepositorySystemSession;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.collection.CollectRequest;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.resolution.DependencyRequest;
import org.eclipse.aether.resolution.DependencyResolutionException;
import org.jspecify.annotations.Nullable;

/** Opens a window that plays the content and reloads it whenever a file is saved. It ends when the window is closed. */
@Mojo(name = "preview", threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the fields.
public final class PreviewMojo extends ContentMojo {
    /** The definition to show first. */
    @Parameter(property = "kiln.id")
    private @Nullable String id;

    /** More arguments for the command <code>kiln preview</code>, such as <code>--difficulty=1</code>. */
    @Parameter(property = "kiln.arguments")
    private List<String> arguments = new ArrayList<>();

    @Parameter(defaultValue = "${plugin}", readonly = true, required = true)
    private PluginDescriptor plugin;

    @Parameter(defaultValue = "${repositorySystemSession}", readonly = true, required = true)
    private RepositorySystemSession session;

    private final RepositorySystem repositories;

    @Inject
    public PreviewMojo(RepositorySystem repositories) {
        this.repositories = repositories;
    }

    @Override
    void run() throws IOException, MojoExecutionException, MojoFailureException {
        List<Path> roots = roots();
        if (roots.isEmpty()) {
            getLog().info("No content to preview");
            return;
        }
        // A process of its own, since a window needs the first thread on macOS.
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(Platform.current().javaOptions());
        command.addAll(List.of("-cp", commandClassPath(), "dev.kiln.cli.Kiln", "preview"));
        roots.stream().skip(1).forEach(root -> command.add("--root=" + root));
        command.addAll(arguments);
        command.addAll(List.of("--", roots.get(0).toString()));
        if (id != null) {
            command.add(id);
        }
        Process preview = new ProcessBuilder(command)
                .directory(project.getBasedir())
                .inheritIO()
                .start();
        if (preview.onExit().join().exitValue() != 0) {
            throw new MojoFailureException("the preview failed, for the reason shown above");
        }
    }

    /** The command is fetched only when it is wanted, so that a build does not download a window system. */
    private String commandClassPath() throws MojoExecutionException {
        Dependency command = new Dependency(
                new DefaultArtifact(plugin.getGroupId(), "kiln-cli", "jar", plugin.getVersion()), "runtime");
        CollectRequest request = new CollectRequest(List.of(command), List.of(), project.getRemotePluginRepositories());
        try {
            return repositories
                    .resolveDependencies(session, new DependencyRequest(request, null))
                    .getArtifactResults()
                    .stream()
                    .map(result -> result.getArtifact().getFile().getPath())
                    .collect(Collectors.joining(File.pathSeparator));
        } catch (DependencyResolutionException e) {
            throw new MojoExecutionException("cannot fetch the kiln command: " + e.getMessage(), e);
        }
    }
}
