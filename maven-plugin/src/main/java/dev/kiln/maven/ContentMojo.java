package dev.kiln.maven;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;

/** The base of the goals that read content. */
@SuppressWarnings("NullAway.Init") // Maven sets the fields.
abstract class ContentMojo extends AbstractMojo {
    /** The folders that hold content. An id is a path under any one of them. */
    @Parameter(property = "kiln.contentRoots", defaultValue = "${project.basedir}/src/main/content")
    private List<File> contentRoots;

    /** Skips the goal. */
    @Parameter(property = "kiln.skip", defaultValue = "false")
    private boolean skip;

    @Parameter(defaultValue = "${project}", readonly = true, required = true)
    MavenProject project;

    @Override
    public final void execute() throws MojoExecutionException, MojoFailureException {
        if (skip) {
            getLog().info("Skipped");
            return;
        }
        List<Path> roots = new ArrayList<>();
        for (File root : contentRoots) {
            if (root.isDirectory()) {
                roots.add(root.toPath());
            } else if (root.exists()) {
                throw new MojoFailureException("the content root " + root + " is a file, not a folder");
            } else if (!project.getPackaging().equals("pom")) {
                getLog().warn("The content root " + root + " does not exist");
            }
        }
        try {
            execute(roots);
        } catch (IOException e) {
            throw new MojoExecutionException("cannot read or write " + e.getMessage(), e);
        }
    }

    /** Does the goal's work on those content roots that exist. */
    abstract void execute(List<Path> roots) throws IOException, MojoExecutionException, MojoFailureException;
}
