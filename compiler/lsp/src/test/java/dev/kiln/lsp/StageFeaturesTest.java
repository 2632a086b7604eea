package dev.kiln.lsp;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.RenameParams;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An editor's features on stages, enemies, items and ships. {@code ‸} is the cursor and {@code ~} a double quote. */
class StageFeaturesTest {
    private static final String FILE = "level.json";
    private static final String TEXT = """
            { ~stage~: { ~kind~: ~stage~, ~ship~: ~.ship~, ~layers~: [{ ~sprite~: ~sprites/circle/ring~ }], ~timeline~: [{ ~at~: 1, ~spawn~: ~.fairy~, ~pos~: ~vec2(spawnNum, 0)~ }, { ~at~: 2, ~spawn~: ~.witch~, ~pos~: [0, 0] }] },
              ~ship~: { ~kind~: ~ship~, ~guns~: [~.gun~], ~bomb~: ~.gun~, ~onHit~: ~stage.SpawnItem('.star', playerPos)~ },
              ~fairy~: { ~kind~: ~enemy~, ~drops~: { ~.star~: 2 }, ~path~: { ~through~: [[0, 0], [9, 9]], ~time~: 1, ~easingType~: ~QuadIn~ } },
              ~witch~: { ~kind~: ~enemy~, ~phases~: [{ ~hp~: 9, ~patterns~: [~.gun~], ~cancelInto~: ~.star~, ~onStart~: ~stage.SpawnEnemy('.fairy', position)~ }] },
              ~star~: { ~kind~: ~item~, ~sprite~: ~sprites/circle/star~, ~magnet~: ~bulletTime > 1~ },
              ~gun~: { ~bullets~: [~.shot~] },
              ~shot~: { ~isPlayerBullet~: true, ~keyframes~: [{ ~sprite~: ~sprites/circle/simple~, ~radius~: 2 }] } }""";

    private static Session session;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        session = new Session(folder, Files.writeString(folder.resolve(FILE), TEXT.replace('~', '"')));
    }

    @AfterAll
    static void stop() throws IOException {
        assertEquals(List.of(), session.logged);
        session.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ~kind~: ~stage~        | ~kind~: ~stag‸~          | stage
            ~ship~: ~.ship~        | ~ship~: ~.‸~             | .ship
            ~spawn~: ~.fairy~      | ~spawn~: ~.‸~            | .fairy .witch
            ~guns~: [~.gun~]       | ~guns~: [~.‸~]           | .gun
            ~drops~: { ~.star~: 2  | ~drops~: { ~.‸~: 2       | .star
            ~drops~: { ~.star~: 2  | ~drops~: { ~.‸~          | .star
            ~cancelInto~: ~.star~  | ~cancelInto~: ~.‸~       | .star
            SpawnItem('.star'      | SpawnItem('.‸'           | .star
            SpawnEnemy('.fairy'    | SpawnEnemy('.‸'          | .fairy .witch
            ~pos~:                 | ~mir‸~: true, ~pos~:     | mirror
            ~layers~: [{           | ~layers~: [{ ~scr‸~: 1,  | scroll
            ~through~:             | ~bez‸~:                  | bezier
            ~QuadIn~               | ~QuadInO‸~               | QuadInOut
            ~hp~: 9                | ~invul‸~: 9              | invulnerable
            ~magnet~:              | ~magnetS‸~:              | magnetSpeed
            ~bomb~:                | ~focus‸~:                | focusSpeed
            spawnNum               | spawnN‸                  | spawnNum
            """)
    void halfTypedTextIsCompleted(String old, String typed, String offered) {
        String prefix = typed.replaceAll(".*?([\\w.]*)‸.*", "$1");
        assertEquals(
                offered,
                session
                        .service
                        .completion(new CompletionParams(session.file(FILE), type(old, typed)))
                        .join()
                        .getRight()
                        .getItems()
                        .stream()
                        .map(CompletionItem::getLabel)
                        .filter(label -> label.startsWith(prefix))
                        .sorted()
                        .collect(Collectors.joining(" ")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ~.sh‸ip~            | 1 | 2
            ~.fa‸iry~           | 2 | 3
            { ~.st‸ar~          | 4 | 4
            Into~: ~.st‸ar~     | 4 | 4
            ~bomb~: ~.g‸un~     | 5 | 4
            """)
    void anIdLeadsToItsDefinitionAndIsRenamedEverywhere(String piece, int line, int mentions) {
        Position at = type(piece.replace("‸", ""), piece);

        assertEquals(
                line,
                session.service
                        .definition(new DefinitionParams(session.file(FILE), at))
                        .join()
                        .getLeft()
                        .get(0)
                        .getRange()
                        .getStart()
                        .getLine());
        assertEquals(
                mentions,
                session.service
                        .rename(new RenameParams(session.file(FILE), at, "other"))
                        .join()
                        .getChanges()
                        .get(session.file(FILE).getUri())
                        .size());
    }

    @ParameterizedTest
    @CsvSource({
        "~time‸line~, timeline",
        "~a‸t~: 1, at",
        "~dro‸ps~, drops",
        "~thro‸ugh~, through",
        "~cancel‸Into~, cancelInto",
        "~mag‸net~, magnet",
        "~gu‸ns~, guns"
    })
    void aKeyIsDescribed(String piece, String key) {
        String hover = session.service
                .hover(new HoverParams(session.file(FILE), type(piece.replace("‸", ""), piece)))
                .join()
                .getContents()
                .getRight()
                .getValue();

        assertTrue(hover.matches("(?s)```kiln\n" + key + "\\b.*```\n\\w.*"), hover);
    }

    @Test
    void aMistakeIsReportedAsItIsTyped() throws InterruptedException {
        type("~drops~", "~drop~");

        session.awaitDiagnostics(
                List.of(
                        "level.json:2:30 unknown-property an enemy has no property `drop`\nhelp: did you mean `drops`?"),
                "");
    }

    private static Position type(String old, String typed) {
        assertTrue(TEXT.contains(old), old);
        return session.type(FILE, TEXT.replace(old, typed).replace('~', '"'));
    }
}
