package dev.kiln.compiler;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.kiln.compiler.emit.source.Output;
import dev.kiln.compiler.emit.source.PackageNames;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class ConstantsTest {
    @RegisterExtension
    final Sandbox content = new Sandbox();

    @TempDir
    Path classes;

    @Test
    void aConstantIsItsIdInCapitalsInAnyScript() throws Exception {
        statuses(Stream.of("ice_wall", "icewall", "火", "ガス", "カス", "огонь", "éclair", "독"));

        assertEquals(List.of(), content.problems());
        assertEquals(
                "s.ice_wall s.icewall s.火 s.ガス s.カス s.огонь s.éclair s.독",
                evaluate("java.util.stream.Stream.of(S_ICE_WALL, S_ICEWALL, S_火, S_ガス, S_カス, S_ОГОНЬ, S_ECLAIR, S_독)"
                        + ".map(s -> s.id()).collect(java.util.stream.Collectors.joining(\" \"))"));
    }

    @Test
    void onlyConstantsThatClashGetASuffixAndAWarning() {
        statuses(Stream.of("ice_wall", "ice-wall", "icewall"));

        assertEquals(1, content.problems().size());
        assertTrue(content.report().contains("warning[suspicious]"), content::report);
        String java = content.check().generate("game").sources().get("game/Statuses.java");
        assertTrue(java.contains(" S_ICEWALL =") && java.contains(" S_ICE_WALL__") && !java.contains("S_ICE_WALL ="));
    }

    @Test
    void moreDefinitionsThanOneFileHoldsAreListedAndFoundById() throws Exception {
        statuses(IntStream.range(1000, 1602).mapToObj(i -> "n" + i));

        assertEquals(
                "602 s.n1000 true true null",
                evaluate("all().size() + \" \" + all().get(0).id() + \" \" + (byId(\"S.N1000\") == S_N1000) + \" \""
                        + " + (byId(\"s.n1601\") == all().get(601)) + \" \" + byId(\"s.gone\")"));
    }

    @Test
    void aPackageThatCouldNotBeLoadedIsRefused() {
        for (String name : List.of("java", "java.game", "javax.tools", "dev.kiln.runtime", "my.class", "")) {
            assertTrue(PackageNames.objection(name).isPresent(), name);
        }
        for (String name : List.of("javagame", "my.java", "javax.game", "dev.kiln.sample")) {
            assertTrue(PackageNames.objection(name).isEmpty(), name);
        }
    }

    private void statuses(Stream<String> keys) {
        content.write(
                "s.json",
                keys.map(key -> "\"" + key + "\": { \"kind\": \"status\" }")
                        .collect(Collectors.joining(",", "{", "}")));
    }

    /** Compiles an expression as a game would, in another package, and runs it. */
    private Object evaluate(String expression) throws IOException, ReflectiveOperationException {
        Output output = content.check().generate("game");
        output.sources().put("Use.java", """
                import static game.Statuses.*;
                public class Use implements java.util.function.Supplier<Object> {
                    public Object get() { return %s; }
                }
                """.formatted(expression));
        for (Map.Entry<String, byte[]> file : Javac.compile(output).entrySet()) {
            Files.createDirectories(classes.resolve(file.getKey()).getParent());
            Files.write(classes.resolve(file.getKey()), file.getValue());
        }
        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {classes.toUri().toURL()}, getClass().getClassLoader())) {
            return ((Supplier<?>) loader.loadClass("Use").getConstructor().newInstance()).get();
        }
    }
}
