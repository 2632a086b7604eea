package dev.kiln.gradle;

import dev.kiln.compiler.build.Scope;
import dev.kiln.runtime.internal.script.RuntimeVersion;
import java.util.Locale;
import org.gradle.api.Plugin;
import org.gradle.api.Project;
import org.gradle.api.Task;
import org.gradle.api.artifacts.Configuration;
import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.plugins.JavaApplication;
import org.gradle.api.plugins.JavaPlugin;
import org.gradle.api.plugins.JavaPluginExtension;
import org.gradle.api.tasks.SourceSet;
import org.gradle.api.tasks.TaskProvider;
import org.gradle.api.tasks.bundling.Jar;
import org.gradle.api.tasks.testing.Test;
import org.gradle.jvm.toolchain.JavaToolchainService;

/** The plugin {@code dev.kiln}: the block {@code kiln}, and the tasks whose names start with that word. */
public final class KilnPlugin implements Plugin<Project> {
    @Override
    public void apply(Project project) {
        project.getPluginManager().apply(JavaPlugin.class);
        KilnExtension kiln = addExtension(project);
        JavaPluginExtension java = project.getExtensions().getByType(JavaPluginExtension.class);
        SourceSet tests = java.getSourceSets().getByName(SourceSet.TEST_SOURCE_SET_NAME);
        addGenerate(project, kiln, Scope.MAIN, java.getSourceSets().getByName(SourceSet.MAIN_SOURCE_SET_NAME));
        addGenerate(project, kiln, Scope.TEST, tests);
        project.getTasks().register("kilnCheck", CheckTask.class, task -> {
            describe(task, "Reports every mistake in the content.");
            giveContent(task, kiln, Scope.TEST);
        });
        project.getTasks().register("kilnTest", Test.class, task -> {
            describe(task, "Runs the scenarios, and no other test.");
            task.setTestClassesDirs(tests.getOutput().getClassesDirs());
            task.setClasspath(tests.getRuntimeClasspath());
            task.useJUnitPlatform();
            task.include("**/ScenariosTest.class");
        });
        addPreview(project, kiln);
        addBundle(project, kiln, java);
    }

    private static KilnExtension addExtension(Project project) {
        KilnExtension kiln = project.getExtensions().create("kiln", KilnExtension.class);
        kiln.getPackageName().convention("content");
        kiln.getContentRoots().from("src/main/content");
        kiln.getTestContentRoots().from("src/test/content");
        kiln.getFailOnWarning().convention(false);
        kiln.getBundleName().convention(project.getName());
        project.getPluginManager()
                .withPlugin(
                        "application",
                        applied -> kiln.getMainClass()
                                .convention(project.getExtensions()
                                        .getByType(JavaApplication.class)
                                        .getMainClass()));
        return kiln;
    }

    private static void addGenerate(Project project, KilnExtension kiln, Scope scope, SourceSet set) {
        DirectoryProperty build = project.getLayout().getBuildDirectory();
        String part = scope.name().toLowerCase(Locale.ROOT);
        TaskProvider<GenerateTask> generate = project.getTasks()
                .register(scope == Scope.MAIN ? "kilnGenerate" : "kilnGenerateTests", GenerateTask.class, task -> {
                    describe(
                            task,
                            scope == Scope.MAIN
                                    ? "Compiles the content."
                                    : "Compiles the scenarios and the tests' content.");
                    giveContent(task, kiln, scope);
                    task.getScope().set(scope);
                    task.getPackageName().set(kiln.getPackageName());

                    task.getSources().set(build.dir("generated/sources/kiln/" + part));
                    task.getInternalSources().set(build.dir("generated/sources/kiln-internal/" + part));
                    task.getResources().set(build.dir("generated/resources/kiln/" + part));
                    task.getClasses().set(build.dir("classes/kiln/" + part));
                    task.getRecords().set(build.dir("kiln/" + part));
                });
        set.getJava().srcDir(generate.flatMap(GenerateTask::getSources));
        if (scope == Scope.TEST) {
            set.getJava().srcDir(generate.flatMap(GenerateTask::getInternalSources));
        }
        set.getResources().srcDir(generate.flatMap(GenerateTask::getResources)).exclude(".kiln-*");
        // Other projects compile against these too, since a class of constants may inherit from them.
        ((ConfigurableFileCollection) set.getOutput().getClassesDirs())
                .from(generate.flatMap(GenerateTask::getClasses));
        project.getDependencies()
                .add(set.getCompileOnlyConfigurationName(), project.files(generate.flatMap(GenerateTask::getClasses)));
    }

    private static void addPreview(Project project, KilnExtension kiln) {
        // The command is fetched only when it is wanted, so that a build does not download a window system.
        Configuration command = project.getConfigurations()
                .detachedConfiguration(project.getDependencies().create("dev.kiln:kiln-cli:" + RuntimeVersion.CURRENT));
        project.getTasks().register("kilnPreview", PreviewTask.class, task -> {
            describe(task, "Shows the content in a window, and reloads it on each save.");
            task.getContentRoots().from(kiln.getContentRoots());
            task.getTestContentRoots().from(kiln.getTestContentRoots());
            task.getCommand().from(command);
        });
    }

    private static void addBundle(Project project, KilnExtension kiln, JavaPluginExtension java) {
        project.getTasks().register("kilnBundle", BundleTask.class, task -> {
            describe(task, "Makes a folder that plays with no Java installed.");
            task.getJar()
                    .set(project.getTasks()
                            .named(JavaPlugin.JAR_TASK_NAME, Jar.class)
                            .flatMap(Jar::getArchiveFile));
            task.getLibraries()
                    .from(project.getConfigurations().named(JavaPlugin.RUNTIME_CLASSPATH_CONFIGURATION_NAME));
            task.getJava()
                    .set(project.getExtensions()
                            .getByType(JavaToolchainService.class)
                            .launcherFor(java.getToolchain()));
            task.getVersion()
                    .set(project.provider(
                            () -> project.getVersion().toString().replace(Project.DEFAULT_VERSION, "1.0")));
            task.getIdentifier()
                    .set(project.provider(
                            () -> (project.getGroup() + "." + project.getName()).replaceFirst("^\\.", "")));
            task.getBundleName().set(kiln.getBundleName());
            task.getMainClass().set(kiln.getMainClass());
            task.getIcon().set(kiln.getIcon());
            task.getJavaOptions().set(kiln.getJavaOptions());
            task.getAddModules().set(kiln.getAddModules());
            task.getBundles().set(project.getLayout().getBuildDirectory().dir("bundle"));
        });
    }

    private static void giveContent(ContentTask task, KilnExtension kiln, Scope scope) {
        task.getContentRoots().from(kiln.getContentRoots());
        if (scope == Scope.TEST) {
            task.getTestContentRoots().from(kiln.getTestContentRoots());
        }
        task.getFailOnWarning().set(kiln.getFailOnWarning());
    }

    private static void describe(Task task, String description) {
        task.setGroup("kiln");
        task.setDescription(description);
    }
}
