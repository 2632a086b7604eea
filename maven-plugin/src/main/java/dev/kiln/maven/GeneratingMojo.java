package dev.kiln.maven;

import dev.kiln.compiler.Compilation;
import dev.kiln.compiler.OutputFolder;
import dev.kiln.compiler.emit.Output;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import javax.lang.model.SourceVersion;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;

/** The base of the goals that write Java. They do nothing while the content and their own output are as they left them. */
@SuppressWarnings("NullAway.Init") // Maven sets the fields.
abstract class GeneratingMojo extends CheckingMojo {
    /** The Java package of the generated classes. Each execution needs its own. */
    @Parameter(property = "kiln.packageName", alias = "package", defaultValue = "content")
    String packageName;

    @Parameter(defaultValue = "${mojoExecution}", readonly = true, required = true)
    private MojoExecution execution;

    /** Brings this execution's files up to date with the content. */
    final void generate(List<Path> roots, GeneratedFolders folders, Function<Compilation, Output> generator)
            throws IOException, MojoFailureException {
        claimPackage();
        String owner = execution.getExecutionId();
        List<String> declared = execution.getPlugin().getExecutions().stream()
                .filter(other -> other.getGoals().contains(execution.getGoal()))
                .map(PluginExecution::getId)
                .toList();
        // A goal named on the command line does not know whose work it repeats, so it takes nothing over.
        if (declared.contains(owner)) {
            folders.adoptAllBut(owner, declared);
        }
        Path stampFile = target().resolve("kiln")
                .resolve(URLEncoder.encode(execution.getGoal() + "-" + owner, StandardCharsets.UTF_8) + ".sha256");
        String inputs = Fingerprint.ofInputs(packageName, kilnItself(), roots);
        if (Files.exists(stampFile)
                && Arrays.equals(Files.readAllBytes(stampFile), Fingerprint.stamp(inputs, folders.files(owner)))) {
            getLog().info("Nothing to generate: the content is unchanged");
            return;
        }
        Files.deleteIfExists(stampFile);
        Compilation compilation = check(roots);
        Output output = generator.apply(compilation);
        List<Path> changed = folders.sync(owner, output);
        changed.forEach(file -> getLog().debug("Changed " + file));
        folders.all().forEach(folder -> ide.refresh(folder.toFile()));
        getLog().info("Generated "
                + count(output.sources().size() + output.resources().size(), "file") + " in package " + packageName
                + "; " + changed.size() + " written or deleted");
        // Warnings are repeated until they are mended, and a file saved during the build is looked at again.
        if (compilation.diagnostics().isEmpty()
                && inputs.equals(Fingerprint.ofInputs(packageName, kilnItself(), roots))) {
            OutputFolder.replace(stampFile, Fingerprint.stamp(inputs, folders.files(owner)));
        }
    }

    private void claimPackage() throws MojoFailureException {
        if (!SourceVersion.isName(packageName)) {
            throw new MojoFailureException("packageName is `" + packageName + "`, which is not a Java package name");
        }
        if (execution.getSource() == MojoExecution.Source.CLI) {
            return;
        }
        String key = "kiln:" + execution.getGoal() + ":" + packageName;
        Object first = project.getContextValue(key);
        if (first != null && !first.equals(execution.getExecutionId())) {
            throw new MojoFailureException("the executions " + first + " and " + execution.getExecutionId()
                    + " both write the package " + packageName
                    + ": give each its own packageName, or list all the contentRoots in one");
        }
        project.setContextValue(key, execution.getExecutionId());
    }

    private List<Path> kilnItself() {
        return execution.getMojoDescriptor().getPluginDescriptor().getArtifacts().stream()
                .filter(artifact -> artifact.getGroupId().equals(execution.getGroupId()))
                .map(artifact -> artifact.getFile().toPath())
                .toList();
    }
}
