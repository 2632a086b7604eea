package dev.kiln.maven;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.file.StandardDeleteOption;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.jspecify.annotations.Nullable;

/**
 * Makes a folder that plays the game on this kind of machine with no Java installed: a launcher, the jars, LWJGL's native
 * libraries, and as much of this JDK as they use. Run it after the jar is built: <code>mvn package kiln:bundle</code>.
 */
@Mojo(
        name = "bundle",
        defaultPhase = LifecyclePhase.PACKAGE,
        requiresDependencyResolution = ResolutionScope.RUNTIME,
        threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the fields.
public final class BundleMojo extends KilnMojo {
    /** The class that starts the game. By default, the one that the jar's manifest names. */
    @Parameter(property = "kiln.mainClass")
    private @Nullable String mainClass;

    /** The name of the launcher and of its folder. */
    @Parameter(property = "kiln.bundleName", defaultValue = "${project.artifactId}")
    private String bundleName;

    /** The launcher's icon: a .png on Linux, an .ico on Windows, an .icns on macOS. */
    @Parameter(property = "kiln.icon")
    private @Nullable File icon;

    /** Options for the game's Java, such as <code>-Xmx1g</code>. */
    @Parameter(property = "kiln.javaOptions")
    private List<String> javaOptions = new ArrayList<>();

    /** JDK modules to add to those that the classes name, for what is reached only by reflection or as a service. */
    @Parameter(property = "kiln.addModules")
    private List<String> addModules = new ArrayList<>();

    @Override
    void run() throws IOException, MojoFailureException {
        if (project.getPackaging().equals("pom")) {
            getLog().info("No game to bundle");
            return;
        }
        File jar = project.getArtifact().getFile();
        if (jar == null || !jar.isFile()) {
            throw new MojoFailureException("the game's jar is not built yet: run `mvn package kiln:bundle`");
        }
        if (!bundleName.matches("[^./\\\\][^/\\\\]*")) {
            throw new MojoFailureException("bundleName is `" + bundleName + "`, which cannot be the name of a folder");
        }
        String main = mainClass(jar);
        // The bundle is made aside and moved into place, so that a killed build leaves no half of one.
        Path work = target().resolve("kiln/bundle");
        delete(work);
        Path input = Files.createDirectories(work.resolve("input"));
        List<Path> jars = new ArrayList<>(List.of(Files.copy(jar.toPath(), input.resolve(jar.getName()))));
        for (Artifact library : libraries()) {
            jars.add(Files.copy(
                    library.getFile().toPath(),
                    input.resolve(library.getGroupId() + "." + library.getFile().getName())));
        }
        Path runtime = work.resolve("runtime");
        Set<String> modules = new TreeSet<>(addModules);
        modules.addAll(JdkTools.modulesUsedBy(jars));
        getLog().info("Linking a Java runtime of " + String.join(", ", modules));
        JdkTools.link(modules, runtime);

        List<String> options = new ArrayList<>(List.of(
                "--type",
                "app-image",
                "--name",
                bundleName,
                "--input",
                input.toString(),
                "--main-jar",
                jar.getName(),
                "--main-class",
                main,
                "--runtime-image",
                runtime.toString(),
                "--dest",
                work.resolve("image").toString()));
        Stream.concat(Platform.current().javaOptions().stream(), javaOptions.stream())
                .forEach(option -> options.addAll(List.of("--java-options", quoted(option))));
        if (icon != null) {
            options.addAll(List.of("--icon", icon.getPath()));
        }
        JdkTools.run("jpackage", options);

        Path made = work.resolve("image")
                .resolve(Platform.current().system().equals("macos") ? bundleName + ".app" : bundleName);
        Path bundle = Files.createDirectories(target().resolve("bundle")).resolve(made.getFileName());
        if (Files.exists(bundle)) {
            Files.move(bundle, work.resolve("previous"));
        }
        Files.move(made, bundle);
        delete(work);
        getLog().info("Bundled the game in " + bundle + " (" + (PathUtils.sizeOfDirectory(bundle) >> 20) + " MB)");
    }

    private String mainClass(File jar) throws IOException, MojoFailureException {
        if (mainClass != null) {
            return mainClass;
        }
        try (JarFile file = new JarFile(jar)) {
            return Optional.ofNullable(file.getManifest())
                    .map(manifest -> manifest.getMainAttributes().getValue(Attributes.Name.MAIN_CLASS))
                    .orElseThrow(() -> new MojoFailureException("set mainClass to the class that starts the game"));
        }
    }

    /** The game's dependencies, without LWJGL's libraries for other machines. */
    private List<Artifact> libraries() throws MojoFailureException {
        String natives = Platform.current().natives();
        List<Artifact> all = project.getArtifacts().stream()
                .filter(artifact -> artifact.getArtifactHandler().isAddedToClasspath())
                .toList();
        List<Artifact> kept = all.stream()
                .filter(artifact ->
                        !isNative(artifact) || artifact.getClassifier().equals(natives))
                .toList();
        if (all.stream().anyMatch(BundleMojo::isNative) && kept.stream().noneMatch(BundleMojo::isNative)) {
            throw new MojoFailureException(
                    "the game has no LWJGL libraries for this machine: add its org.lwjgl dependencies with the classifier "
                            + natives);
        }
        for (Artifact library : kept) {
            if (!library.getFile().isFile()) {
                throw new MojoFailureException(library + " is not packaged yet: run `mvn package kiln:bundle`");
            }
        }
        return kept;
    }

    private static boolean isNative(Artifact artifact) {
        return artifact.getGroupId().equals("org.lwjgl")
                && artifact.hasClassifier()
                && artifact.getClassifier().startsWith("natives-");
    }

    /** jpackage splits an option at its spaces unless it is in quotes. */
    private static String quoted(String option) {
        return option.contains(" ") ? "'" + option + "'" : option;
    }

    private static void delete(Path folder) throws IOException {
        if (Files.exists(folder)) {
            PathUtils.deleteDirectory(folder, StandardDeleteOption.OVERRIDE_READ_ONLY);
        }
    }
}
