package dev.kiln.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.kiln.compiler.describe.Schemas;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.SchemaFactory;
import javax.xml.validation.Validator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.xml.sax.SAXException;

/** An editor that has the schemas marks nothing in good content, and does mark a wrong key. */
class SchemasTest {
    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build();
    private static final SchemaRegistry REGISTRY = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7);
    private static final String TEXT = Schemas.files().get("kiln.schema.json");
    private static final Schema SCHEMA = REGISTRY.getSchema(TEXT);

    @Test
    void theJsonSchemaIsOne() throws IOException {
        Schema draft = REGISTRY.getSchema(SchemaLocation.of(SpecificationVersion.DRAFT_7.getDialectId()));

        assertEquals(List.of(), draft.validate(JSON.readTree(TEXT)));
    }

    @Test
    void allOurJsonIsValid() throws IOException {
        List<String> complaints = new ArrayList<>();
        for (Map.Entry<String, String> file : Project.content(".json").entrySet()) {
            SCHEMA.validate(JSON.readTree(file.getValue())).stream()
                    .limit(3)
                    .forEach(error -> complaints.add(file.getKey() + " " + error));
        }

        assertEquals("", String.join("\n", complaints));
    }

    @Test
    void theExamplesOfChippyAreValid() throws IOException {
        Path corpus = Path.of("../../shared/corpus/chippy");
        assumeTrue(Files.isDirectory(corpus), "../shared is absent");

        try (Stream<Path> files = Files.walk(corpus)) {
            for (Path file :
                    files.filter(each -> each.toString().endsWith(".json")).toList()) {
                assertEquals(List.of(), SCHEMA.validate(JSON.readTree(file.toFile())), file.toString());
            }
        }
    }

    @Test
    void allOurXmlIsValid(@TempDir Path folder) throws IOException, SAXException {
        for (Map.Entry<String, String> schema : Schemas.files().entrySet()) {
            Files.writeString(folder.resolve(schema.getKey()), schema.getValue());
        }
        Validator validator = SchemaFactory.newDefaultInstance()
                .newSchema(folder.resolve("kiln.xsd").toFile())
                .newValidator();
        List<String> complaints = new ArrayList<>();
        for (Map.Entry<String, String> file : Project.content(".xml").entrySet()) {
            try {
                validator.validate(new StreamSource(new StringReader(file.getValue())));
            } catch (SAXException e) {
                complaints.add(file.getKey() + " " + e.getMessage());
            }
        }

        assertEquals("", String.join("\n", complaints));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " | ", quoteCharacter = '`', textBlock = """
        { "bullets": ["a"], "%s": 3 } | NUMVOLLEYS | numVolley
        { "bullets": ["a"], "numVolleys": %s } | "1 + 1" | 1.5
        { "part": { "%s": 3 } } | radius | radios
        { "a": { "keyframes": [{ "radius": { "value": 1, "mode": "%s" } }] } } | perupdate | Always
        { "keyframes": [{ "colorA1": %s }] } | [1, 1, 1, 1] | [1, 1]
        { "keyframes": [], "onStart": [{ "action": "%s" }] } | yield | Yeild
        { "bullets": [], "onStart": [{ "action": "Repeat", "inner": [{ "action": "Wait", "%s": 1 }] }] } | time | count
        { "kind": "%s" } | Status | statue
        { "kind": "behaviour", "idle": %s } | [] | 1
        { "parameters": { "this": "%s" }, "actions": [] } | Pattern | Patern
        { "kind": "host", "methods": { "Score": { "%s": "Int" } } } | returns | return
        { "kind": "unit", "parts": { "core": { "%s": 1 } } } | hp | ap
        { "kind": "card", "actions": [{ "modifiers": { "%s": true } }] } | bouncy* | bounce
        { "kind": "card", "actions": [{ "action": "Condition", "true": [{ "%s": 1 }] }] } | damage | damages
        { "kind": "card", "chord": { "multiply": { "%s": 2 } } } | speed | pierce
        { "kind": "scenario", "units": { "hero": { "%s": [1, 1] } } } | at | on
        { "bulletml": "a", "%s": 2 } | scale | numVolleys
        """)
    void aMistakeIsMarked(String template, String right, String wrong) throws IOException {
        assertEquals(List.of(), SCHEMA.validate(JSON.readTree(template.formatted(right))));
        assertNotEquals(List.of(), SCHEMA.validate(JSON.readTree(template.formatted(wrong))));
    }

    @Test
    void aKeyIsDescribedWithItsDefault() throws IOException {
        JsonNode lifetime = JSON.readTree(TEXT).at("/definitions/bullet/properties/lifetime/description");

        assertEquals("Seconds until it despawns; 0 is no limit. Default: `0`.", lifetime.asText());
    }
}
