package dev.kiln.maven;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;

/** The base of the goals that read content. */
@SuppressWarnings("NullAway.Init") // Maven sets the fields.
abstract class ContentMojo extends KilnMojo {
    /** The folders that hold content. An id is a path under any one of them. */
    @Parameter(property = "kiln.contentRoots", defaultValue = "${project.basedir}/src/main/content")
    private List<File> contentRoots;

    /** Those content roots that exist. */
    final List<Path> roots() throws MojoFailureException {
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
        return roots;
    }
}
