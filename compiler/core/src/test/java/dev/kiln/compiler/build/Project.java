package dev.kiln.compiler.build;

import dev.kiln.compiler.Compiler;
import dev.kiln.compiler.diagnostic.Diagnostic;
import dev.kiln.compiler.diagnostic.Span;
import dev.kiln.compiler.query.Hashes;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** A project's content under {@code main} and {@code test}, and its builds, each into a folder of its own. */
record Project(Path home) {
    /** Keeps all that a build says. */
    record Log(StringBuilder text) implements BuildLog {
        @Override
        public void info(String message) {
            text.append(message).append('\n');
        }

        @Override
        public void warn(String message) {
            info(message);
        }

        @Override
        public void report(Diagnostic diagnostic, Function<Span, Path> files) {
            text.append(diagnostic.render());
        }
    }

    /** Writes a file, with double quotes for single ones. A picture's text is its width. */
    void write(String path, String text) throws IOException {
        Path file = home.resolve(path);
        Files.createDirectories(file.getParent());
        if (path.endsWith(".png")) {
            ImageIO.write(
                    new BufferedImage(Integer.parseInt(text), 2, BufferedImage.TYPE_INT_RGB), "png", file.toFile());
        } else {
            Files.writeString(file, text.replace('\'', '"'));
        }
    }

    /** Builds, and returns what was said. Nothing of one build stays in memory for the next. */
    String build(Scope scope, String folder) throws IOException {
        Path out = home.resolve(folder).resolve(scope.name());
        Log log = new Log(new StringBuilder());
        try {
            ContentSettings content =
                    ContentSettings.of(List.of(home.resolve("main")), List.of(home.resolve("test")), false, log::warn);
            BuildFolders folders = new BuildFolders(
                    out.resolve("sources"),
                    out.resolve("internal"),
                    out.resolve("resources"),
                    out.resolve("classes"),
                    out.resolve("record"),
                    "content");
            new ContentBuild(content, scope, "p", folders, log).run(scope == Scope.MAIN);
        } catch (BuildException e) {
            log.info("failed: " + e.getMessage());
        }
        return log.text().toString().strip();
    }

    /** What a check of the game's content says. */
    String checked() {
        return new Compiler(List.of(home.resolve("main")))
                .checkAll().diagnostics().stream()
                        .map(Diagnostic::render)
                        .collect(Collectors.joining())
                        .strip();
    }

    /** The hash of each file that the builds into a folder have left, but for their records. */
    Map<String, String> files(String folder) throws IOException {
        Map<String, String> files = new TreeMap<>();
        Path top = Files.createDirectories(home.resolve(folder));
        try (Stream<Path> all = Files.walk(top)) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                if (!file.toFile().getName().startsWith("record") && Files.size(file) > 0) {
                    files.put(
                            top.relativize(file).toString().replace(File.separatorChar, '/'),
                            Hashes.of(Files.readAllBytes(file)));
                }
            }
        }
        return files;
    }
}
