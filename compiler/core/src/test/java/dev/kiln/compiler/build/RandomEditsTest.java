package dev.kiln.compiler.build;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** After any edits, broken ones too, a build says what a check and a build from nothing say, and leaves the same bytes. */
class RandomEditsTest {
    private static final long SEED = Long.getLong("kiln.seed", 1);
    private static final int EDITS = Integer.getInteger("kiln.edits", 30);
    private static final String GONE = "";
    private static final String FRAMES = "'keyframes': [{ 'radius': 2, 'sprite': 'dot' }]";
    private static final String VOLLEYS = "'numVolleys': @, 'numBulletsInVolley': 2";
    private static final String HOST =
            "{ 'kind': 'host', 'name': 'game', 'values': { 'combo': '%s' }, 'methods': { 'Add': { 'params': { 'points': '%s' } } } }";
    private static final String SWEEP =
            "{ 'parameters': { 'this': 'Pattern', 'from': '%s' }, 'actions': [{ 'action': 'SetValue', 'name': 'floatVar', 'value': 'from + @' }] }";
    private static final String ZAP =
            "{ 'kind': 'card', 'color': 'red', 'actions': [{ 'projectile': 'hitscan', 'damage%s': @ }], 'chord': { 'add': { 'damage': 1 } } }";

    private static final String GLOW =
            "{ 'kind': 'card', 'color': 'red', 'actions': [{ %s 'damage': 1 }], 'data': { 'price': %s } }";

    /** The forms that each file can take. The first of each go together, and {@code @} stands for a number. */
    private static final Map<String, List<String>> FORMS = new TreeMap<>(
            Map.ofEntries(
                    Map.entry("main/dot.png", List.of("@")),
                    Map.entry(
                            "main/tuning.script",
                            List.of(
                                    "const Float GAP = @;",
                                    "const Int GAP = @;",
                                    "const Float GAP = @; const Int volleyNum = 1;")),
                    Map.entry(
                            "main/fan.json",
                            List.of("{ " + VOLLEYS + ", 'bullets': ['deep'], 'angleOffset': 'GAP * volleyNum' }")),
                    Map.entry(
                            "main/base.json",
                            List.of(
                                    "{ 'lifetime': @ }",
                                    "{ 'lifetime': @, " + FRAMES + " }",
                                    "{ '#include': 'deep' }")),
                    Map.entry("main/deep.json", List.of("{ 'lifetime': @, " + FRAMES + " }", "{ 'lifetime': @ }")),
                    Map.entry(
                            "main/shot.json",
                            List.of(
                                    "{ '#include': 'base', 'startSpeed': @, " + FRAMES + " }",
                                    "{ '#include': 'base', 'grazeSize': @, " + FRAMES + " }",
                                    "{ 'startSpeed': @, " + FRAMES + " }",
                                    "{ " + VOLLEYS + ", 'bullets': ['deep'] }")),
                    Map.entry("main/sh_ot.json", List.of(GONE, "{ 'startSpeed': @, " + FRAMES + " }")),
                    Map.entry(
                            "main/ring.json",
                            List.of(
                                    "{ " + VOLLEYS
                                            + ", 'bullets': ['shot'], 'behaviour': 'steps', 'shootDelay': 'game.combo' }",
                                    "{ " + VOLLEYS + ", 'bullets': ['shot', 'deep'], 'behaviour': 'steps' }",
                                    "{ " + VOLLEYS
                                            + ", 'bullets': ['shot'], 'behaviour': 'steps', 'shootDelay': 'game.comba' }",
                                    "{ " + VOLLEYS + ", 'bullets': ['shot'] }")),
                    Map.entry("main/slow.json", List.of("{ '#include': 'ring', 'angleOffset': @ }", GONE, "{")),
                    Map.entry(
                            "main/steps.json",
                            List.of(
                                    "{ 'only': [{ 'action': 'CallSubroutine', 'path': 'sweep', 'params': { 'from': 1 } }, { 'action': 'Wait', 'time': @ }] }",
                                    "{ 'only': [{ 'action': 'CallMethod', 'target': 'game', 'method': 'Add', 'params': { 'points': @ } }, { 'action': 'Wait', 'time': 1 }] }")),
                    Map.entry("main/sweep.json", List.of(SWEEP.formatted("Float"), SWEEP.formatted("Int"))),
                    Map.entry(
                            "main/host.json",
                            List.of(
                                    HOST.formatted("Int", "Int"),
                                    HOST.formatted("Float", "Int"),
                                    HOST.formatted("Int", "Float"))),
                    Map.entry("main/zap.json", List.of(ZAP.formatted(""), ZAP.formatted("*"), GONE)),
                    Map.entry(
                            "main/glow.json",
                            List.of(
                                    GLOW.formatted("'look': 'ghost',", "@"),
                                    GLOW.formatted("", "@"),
                                    GLOW.formatted("'look': 'ghost',", "1.5"))),
                    Map.entry(
                            "main/ghost.json", List.of("{ 'keyframes': [{ 'sprite': 'dot' }] }", "{ " + FRAMES + " }")),
                    Map.entry("main/faint.json", List.of("{ 'lifetime': @, 'keyframes': [{ 'sprite': 'dot' }] }")),
                    Map.entry(
                            "main/lively.json",
                            List.of("{ '#include': 'faint', 'onUpdate': 'log(@)' }", "{ '#include': 'faint' }", GONE)),
                    Map.entry(
                            "main/marked.json",
                            List.of(
                                    "{ 'tags': ['mine'], " + FRAMES + " }",
                                    "{ 'tags': ['mind'], " + FRAMES + " }",
                                    GONE)),
                    Map.entry(
                            "main/sweeper.json",
                            List.of(
                                    "{ 'onStart': [{ 'action': 'CallMethod', 'target': 'stage', 'method': 'DestroyBullets', 'params': { 'pos': 'patternPos', 'radius': 9, 'ignoreTag': 'mine' } }] }")),
                    Map.entry("main/blot.png", List.of("@", GONE)),
                    Map.entry("main/pair.json", List.of("{ 'one': { " + FRAMES + " } }", GONE)),
                    Map.entry("test/pair.json", List.of("{ 'two': { 'startSpeed': @, " + FRAMES + " } }", GONE)),
                    Map.entry(
                            "main/zip.json",
                            List.of(
                                    ZAP.formatted(""),
                                    ZAP.formatted("*"),
                                    ZAP.formatted("").replace("{ 'damage': 1 }", "{ 'range': 1 }"))),
                    Map.entry("main/dense.json", List.of(GONE, "{ '#include': 'ring', 'numVolleys': 9 }")),
                    Map.entry("test/dense.json", List.of("{ '#include': 'ring', 'numVolleys': 9 }", GONE)),
                    Map.entry(
                            "test/check.json",
                            List.of(
                                    "{ 'kind': 'scenario', 'steps': [{ 'action': 'CallMethod', 'target': 'stage', 'method': 'SpawnPattern', 'params': { 'path': 'dense' } }, { 'action': 'Wait', 'time': @ }] }"))));

    private final Random random = new Random(SEED);

    @TempDir
    Path home;

    @Test
    void anIncrementalBuildIsACleanOne() throws IOException {
        Project project = new Project(home);
        for (String path : FORMS.keySet()) {
            give(project, path, 0);
        }
        assertEquals("", buildBothWays(project, "the start", 0));
        List<String> paths = List.copyOf(FORMS.keySet());
        int broken = 0;
        for (int edit = 1; edit <= EDITS; edit++) {
            String path = paths.get(random.nextInt(paths.size()));
            give(project, path, random.nextInt(FORMS.get(path).size()));
            if (random.nextInt(8) == 0) {
                damageAFile(project);
            }
            if (buildBothWays(project, path, edit).contains("failed:")) {
                broken++;
                // A build that fails keeps nothing, so the run must not linger there.
                for (String each : paths) {
                    give(project, each, 0);
                }
                project.build(Scope.MAIN, "kept");
                project.build(Scope.TEST, "kept");
            }
        }
        assertTrue(broken > 0 && broken < EDITS * 2 / 3, broken + " edits made a mistake");
    }

    /** Returns the mistakes that the builds reported. */
    private static String buildBothWays(Project project, String after, int edit) throws IOException {
        StringBuilder mistakes = new StringBuilder();
        for (Scope scope : Scope.values()) {
            String where = scope + " after " + after + ", edit " + edit + " of seed " + SEED;
            Map<String, String> before = project.files("kept/" + scope);
            String said = mistakesIn(project.build(scope, "kept"));
            assertEquals(mistakesIn(project.build(scope, "clean" + edit)), said, where);
            assertEquals(
                    said.contains("failed:") ? before : project.files("clean" + edit + "/" + scope),
                    project.files("kept/" + scope),
                    where);
            if (scope == Scope.MAIN) {
                assertEquals(
                        project.checked(), said.replaceFirst("failed:.*$", "").strip(), where);
            }
            mistakes.append(said);
        }
        return mistakes.toString();
    }

    private static String mistakesIn(String log) {
        return log.replaceFirst("(Generated|Nothing to generate).*$", "");
    }

    private void give(Project project, String path, int form) throws IOException {
        String text = FORMS.get(path).get(form);
        if (text.equals(GONE)) {
            Files.deleteIfExists(home.resolve(path));
        } else {
            project.write(path, text.replace("@", Integer.toString(1 + random.nextInt(9))));
        }
    }

    private void damageAFile(Project project) throws IOException {
        List<String> outputs = project.files("kept").keySet().stream()
                .filter(path -> !path.contains("/.kiln-"))
                .toList();
        Path file = home.resolve("kept")
                .resolve(
                        random.nextInt(3) == 0
                                ? "MAIN/record" + (random.nextBoolean() ? "" : ".changes")
                                : outputs.get(random.nextInt(outputs.size())));
        Files.writeString(file, "damaged");
    }
}
