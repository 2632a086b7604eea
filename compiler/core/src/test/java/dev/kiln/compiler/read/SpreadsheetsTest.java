package dev.kiln.compiler.read;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.kiln.compiler.Sandbox;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SpreadsheetsTest {
    private static final String CLEAN = """
            id,kind,name,color,cooldown,damage,count,chord.add.damage,actions[1].damage
            bolt,card,Blitzé,red,0.05,1.5,1*,2,
            hail,card,007,blue,6,3,6,,1.125
            """;
    private static final String AS_JSON = """
            { "bolt": { "kind": "card", "name": "Blitzé", "color": "red", "cooldown": 0.05,
                        "actions": [{ "damage": 1.5, "count": "1*" }], "chord": { "add": { "damage": 2 } } },
              "hail": { "kind": "card", "name": "007", "color": "blue", "cooldown": 6,
                        "actions": [{ "damage": 3, "count": 6 }, { "damage": 1.125 }] } }
            """;

    @RegisterExtension
    final Sandbox content = new Sandbox();

    static Stream<Arguments> savedForms() {
        String semicolons = CLEAN.replace(',', ';').replaceAll("(\\d)\\.(\\d)", "$1,$2");
        String workbook = Workbooks.rows(CLEAN.replace("007", "<c t='inlineStr'><is><t>007</t></is></c>")
                .replace(",6,3,6,", ",<c s='3'><v>6</v></c>,<c><f>1+2</f><v>3</v></c>,6.000000000000001,"));
        return Stream.of(
                saved("n.csv", CLEAN),
                saved("n.csv", "\uFEFF" + CLEAN.replace("\n", "\r\n")),
                saved("n.csv", semicolons),
                saved("n.tsv", semicolons.replace(';', '\t')),
                saved("n.csv", "sep=|\n" + CLEAN.replace(',', '|')),
                saved("n.csv", "Cards; by cost, \"v2\"\n\n" + CLEAN.replace("\nhail", "\n,,,\n# old,card,x\nhail")),
                saved("n.csv", CLEAN.replace("id,kind,name,color,cooldown", " ID ,Kind,\"Name\", Color,Cool Down")),
                saved("n.csv", CLEAN.replace("0.05", "5%")),
                saved("n.csv", CLEAN.replaceAll("(?m)^id", "# why,id").replaceAll("(?m)^[bh]", "\"a,\n\"\"b\",$0")),
                Arguments.of("n.csv", CLEAN.replace(',', '\t').getBytes(StandardCharsets.UTF_16)),
                Arguments.of("n.xlsx", Workbooks.of("Notes", Workbooks.rows("Read me"), "Cards", workbook)));
    }

    private static Arguments saved(String name, String text) {
        return Arguments.of(name, text.getBytes(StandardCharsets.UTF_8));
    }

    @ParameterizedTest
    @MethodSource("savedForms")
    void everySavedFormGivesTheJavaOfTheSameCardsInJson(String name, byte[] bytes) {
        assertSameAs(AS_JSON, content.write(name, bytes));
    }

    @Test
    void aRowWithoutAKindMergesPathByPath() {
        content.write("n.csv", """
                id,cooldown,damage,count,chord.add.damage,inflicts,offset,bouncy
                bolt,2,7,3,1,".burn; .burn","[1, 2]",TRUE
                """).write("n.json", """
                { "base": { "cooldown": 9, "color": "red" }, "burn": { "kind": "status" },
                  "bolt": { "kind": "card", "#include": [".bolt", ".base"], "chord": { "add": { "speed": 1 } },
                            "actions": [{ "speed": 4 }] } }
                """);
        assertSameAs("""
                { "burn": { "kind": "status" },
                  "bolt": { "kind": "card", "cooldown": 2, "color": "red", "chord": { "add": { "speed": 1, "damage": 1 } },
                            "actions": [{ "speed": 4, "damage": 7, "count": 3, "inflicts": [".burn", ".burn"],
                                          "offset": [1, 2], "modifiers": { "bouncy": true } }] } }
                """, content);
    }

    @Test
    void aFieldThatARowAndItsJsonBothSetShowsBothPlaces() {
        content.write("numbers.csv", "id,damage\nbolt,7\n").write("bolt.json", """
                        { "kind": "card", "#include": "numbers.bolt", "actions": [{ "damage*": 4 }] }""");
        assertEquals("""
                numbers.csv:2:6: error[conflict]: `actions[0].damage` is set twice (row 2, column `damage`)
                    2 | bolt,7
                      |      ^
                      = the other is at bolt.json:1:72
                    1 | { "kind": "card", "#include": "numbers.bolt", "actions": [{ "damage*": 4 }] }
                      |                                                                        ^
                      = help: keep it in one place, so that an edit to it is never ignored
                """, content.report());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '\'', textBlock = """
            id,kind,damage/a,card,05-Jan            | a date
            id;kind;damage/a;card;01. Mai           | a date
            id,kind,damage/a,card,2024-01-05        | a date
            id,kind,damage/a,card,"1,5"             | decimals or thousands
            id;kind;damage/a;card;1.500             | write `1.5000` or `1500` (row 2, column `damage`)
            id;kind;damage/a;card;1.234,5           | thousands separator
            id,kind,damage/a,card,(5)               | negative
            id,kind,damage/a,card,=A1*2             | a formula
            id,kind,name/a,card,#REF!               | has failed
            id,kind,damage/a,card,1,5               | no name (row 2, column D)
            id,kind,damge/a,card,1/b,card,2         | no property `damge` (row 2, column `damge`)
            id,kind,damage/a,card,1 +               | ends too soon (row 2, column `damage`)
            id,kind,damage,Damage/a,card,1,         | two columns
            id,kind,damage,actions[0].damage/a,card,1,2 | set twice
            id,kind,actions[2].damage/a,card,1      | a gap
            id,kind,damage/a,card,1/A,card,2        | two rows
            id,kind,damage/,card,1                  | no `id`
            id,kind,damage/a,,1                     | nothing includes it
            id,kind,name/a,card,"open               | never closed
            id,kind/a,host                          | cannot define a host
            name,kind/a,card                        | no header
            """)
    void aMistakeGetsOneMessageThatNamesItsCause(String lines, String cause) {
        content.write("n.csv", lines.replace('/', '\n'));
        assertEquals(1, content.problems().size(), content::report);
        assertTrue(content.report().contains(cause), content::report);
    }

    @Test
    void aWorkbookNamesSheetsInIdsAndCellsInMessages() {
        content.write(
                "n.xlsx",
                Workbooks.of(
                        "Red",
                        Workbooks.rows("id,kind,damage\na,card,<c s='1'><v>45413</v></c>\nb,card,<c><f>A1</f></c>"),
                        "Blue",
                        Workbooks.rows("id,kind,cost\na,card,<c s='2'><v>45413</v></c>")));
        assertEquals(
                List.of("n.xlsx:2:3 bad-value", "n.xlsx:2:3 bad-value", "n.xlsx:3:3 bad-value"), content.problems());
        assertTrue(content.report().contains("type it again (cell Blue!C2, column `cost`)"), content::report);
        assertEquals(1, content.check().find("n.blue.a").size());
    }

    @Test
    void aMergedCellIsAMistakeOnlyAmongTheRowsOfItsOwnSheet() {
        String rows = Workbooks.rows("Title\nid,kind,cost\na,card,<c r='C3'><v>1</v></c>\nb,card,");
        content.write(
                "n.xlsx",
                Workbooks.of(
                        "Red",
                        rows + "<mergeCells><mergeCell ref='A1:C1'/></mergeCells>",
                        "Blue",
                        rows + "<mergeCells><mergeCell ref='C3:C4'/></mergeCells>"));
        assertEquals(1, content.problems().size(), content::report);
        assertTrue(content.report().contains("fill each (cell Blue!C3"), content::report);
    }

    @Test
    void besideDecimalCommasAWorkbooksPointIsInDoubtOnlyInText() {
        String rows = Workbooks.rows("id,kind,cooldown,cost\na,card,COMMA,COST").replace("COMMA", "4,5");
        String asText = "<c t='inlineStr'><is><t>COST</t></is></c>";
        content.write("n.xlsx", Workbooks.of("Cards", rows.replace(asText, "<c><v>1.125</v></c>")));
        assertEquals(List.of(), content.problems());
        content.write("n.xlsx", Workbooks.of("Cards", rows.replace("COST", "1.200")));
        assertTrue(content.report().contains("may mark decimals or thousands"), content::report);
    }

    @Test
    void aFormulaThatWasNeverCalculatedIsNotAnEmptyCell() {
        content.write(
                "n.xlsx", Workbooks.of("Cards", Workbooks.rows("id,kind,cost\na,card,<c t='str'><f>A9</f><v/></c>")));
        assertEquals(List.of(), content.problems());
        content.write("n.xlsx", Workbooks.of("Cards", Workbooks.rows("id,kind,cost\na,card,<c><f>1+1</f><v/></c>")));
        assertTrue(content.report().contains("saved without its value"), content::report);
    }

    @Test
    void aTableThatIsNotContentIsPassedOverUntilSomethingRefersToIt() {
        byte[] latin = "id,text\na,café\n".getBytes(StandardCharsets.ISO_8859_1);
        content.write("words.csv", latin)
                .write("log.csv", "id,t,t\n,1,2,3\n")
                .write("credits.tsv", "\"open")
                .write("~$n.xlsx", "locked");
        assertEquals(List.of(), content.problems());
        content.write("a.json", "{ \"kind\": \"card\", \"#include\": \"words.a\" }");
        assertTrue(content.report().contains("UTF-8"), content::report);
        assertEquals(1, content.problems().size(), content::report);
    }

    @Test
    void aTableOfDefinitionsInAnotherEncodingIsAnError() {
        content.write("n.csv", CLEAN.getBytes(StandardCharsets.ISO_8859_1));
        assertTrue(content.report().contains("UTF-8"), content::report);
    }

    static Stream<Arguments> tooLarge() {
        return Stream.of(
                Arguments.of(" ".repeat(33 << 20), "32 MB"),
                Arguments.of("<row>" + "<c/>".repeat(20_000) + "</row>", "16,384 columns"),
                Arguments.of("<row><c r='ZZZZZZ1'/></row>", "16,384 columns"),
                Arguments.of("<row><c r='XFD1'/></row>".repeat(400), "5,000,000 cells"),
                Arguments.of(Workbooks.rows("1,2,3,4,5\n").repeat(40_001), "200,000 filled cells"),
                Arguments.of("<row><c t='s'><v>2000000000</v></c></row>", "damaged"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("tooLarge")
    void aWorkbookPastALimitIsRefused(String rows, String limit) {
        content.write("n.xlsx", Workbooks.of("Cards", rows));
        assertTrue(content.check().hasErrors() && content.report().contains(limit), content::report);
    }

    private static void assertSameAs(String json, Sandbox table) {
        try (Sandbox twin = new Sandbox()) {
            assertFalse(table.check().hasErrors(), table::report);
            assertEquals(javaOf(twin.write("n.json", json)), javaOf(table));
        }
    }

    private static String javaOf(Sandbox content) {
        return String.join("", content.check().generate("game").sources().values())
                .replaceAll("n\\.(json|csv|tsv|xlsx)(:\\d+)?", "");
    }
}
