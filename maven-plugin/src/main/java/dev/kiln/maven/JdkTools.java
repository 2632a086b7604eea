package dev.kiln.maven;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.spi.ToolProvider;
import org.apache.maven.plugin.MojoFailureException;

/** Runs the tools of the JDK that Maven runs on, in this process. */
final class JdkTools {
    private JdkTools() {}

    /** The JDK modules that some jars' classes name. */
    static List<String> modulesUsedBy(List<Path> jars) throws MojoFailureException {
        List<String> options = new ArrayList<>(List.of(
                "--print-module-deps",
                "--ignore-missing-deps",
                "--multi-release",
                Integer.toString(Runtime.version().feature())));
        jars.forEach(jar -> options.add(jar.toString()));
        return List.of(run("jdeps", options).strip().split(","));
    }

    /** Makes a Java runtime of some modules. */
    static void link(Set<String> modules, Path runtime) throws MojoFailureException {
        run(
                "jlink",
                List.of(
                        "--add-modules",
                        String.join(",", modules),
                        "--strip-debug",
                        "--no-header-files",
                        "--no-man-pages",
                        "--strip-native-commands",
                        "--output",
                        runtime.toString()));
    }

    /** Returns what the tool printed. Two modules of a parallel build take turns, since jlink and jpackage keep static state. */
    static synchronized String run(String name, List<String> options) throws MojoFailureException {
        ToolProvider tool = ToolProvider.findFirst(name)
                .orElseThrow(() -> new MojoFailureException("this Java has no " + name + ": run Maven on a whole JDK"));
        StringWriter printed = new StringWriter();
        PrintWriter out = new PrintWriter(printed);
        if (tool.run(out, out, options.toArray(String[]::new)) != 0) {
            throw new MojoFailureException(
                    name + " failed: " + printed.toString().strip());
        }
        return printed.toString();
    }
}
