package dev.kiln.cli;

import dev.kiln.runtime.internal.script.RuntimeVersion;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The kinds of project that {@code new} writes. All hold the same game. */
enum Starter {
    MAVEN(List.of("maven", "lwjgl"), "mvn package\n  java -jar target/@name@.jar"),
    GRADLE(List.of("gradle", "lwjgl", "gradle-lwjgl"), "gradle run"),
    GDX(List.of("gradle", "gdx"), "gradle run");

    /**
     * The files under {@code starter/}. The first folder of each is the part that it belongs to. Maven leaves dot-files out of
     * a jar, so there a leading dot is spelt out.
     */
    static final List<String> FILES = List.of(
            "project/dot-gitattributes",
            "project/dot-github/kiln-matcher.json",
            "project/dot-gitignore",
            "project/dot-vscode/settings.json",
            "game/src/main/content/shots.json",
            "game/src/main/content/tests/rings.json",
            "game/src/main/content/waves/hunter.json",
            "game/src/main/content/waves/rings.json",
            "game/src/main/content/waves/spiral.json",
            "game/src/main/java/game/Dodge.java",
            "game/src/main/java/game/Ship.java",
            "game/src/test/java/game/DodgeTest.java",
            "lwjgl/src/main/java/game/Main.java",
            "maven/README.md",
            "maven/dot-github/workflows/build.yml",
            "maven/pom.xml",
            "gradle/README.md",
            "gradle/dot-github/workflows/build.yml",
            "gradle/gradle.properties",
            "gradle/settings.gradle",
            "gradle-lwjgl/build.gradle",
            "gdx/build.gradle",
            "gdx/core/build.gradle",
            "gdx/core/src/main/java/game/Main.java",
            "gdx/lwjgl3/build.gradle",
            "gdx/lwjgl3/src/main/java/game/lwjgl3/Launcher.java");

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> parts;

    private final String commands;

    Starter(List<String> ownParts, String commands) {
        parts = Stream.concat(Stream.of("project", "game"), ownParts.stream()).toList();
        this.commands = commands;
    }

    /** The text of each file of a game of a name, by path. */
    Map<String, String> files(String name) throws IOException {
        Map<String, String> files = new TreeMap<>();
        for (String file : FILES) {
            String[] partAndPath = file.split("/", 2);
            if (parts.contains(partAndPath[0])) {
                String folder = partAndPath[0].equals("game") ? fill("@game@", name) : "";
                files.put(folder + partAndPath[1].replaceFirst("^dot-", "."), fill(template(file), name));
            }
        }
        return files;
    }

    /** What to type to play it. */
    String commands(String name) {
        return fill(commands, name);
    }

    /** A libGDX project keeps the game in one module, and has a launcher for each platform in another. */
    private String fill(String text, String name) {
        return text.replace("@name@", name)
                .replace("@version@", RuntimeVersion.CURRENT)
                .replace("@game@", this == GDX ? "core/" : "")
                .replace("@launcher@", this == GDX ? "lwjgl3/" : "")
                .replace("@modules@\n", this == GDX ? "include 'core', 'lwjgl3'\n" : "");
    }

    private static String template(String path) throws IOException {
        try (InputStream in = Objects.requireNonNull(Starter.class.getResourceAsStream("starter/" + path), path)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
