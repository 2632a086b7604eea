package dev.kiln.compiler.arcade;

import static org.junit.jupiter.api.Assertions.*;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.kiln.compiler.Sandbox;
import dev.kiln.compiler.model.definition.SpriteDef;
import dev.kiln.runtime.World;
import dev.kiln.runtime.content.BulletKind;
import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.draw.Mask;
import dev.kiln.runtime.draw.Picture;
import dev.kiln.runtime.draw.Sprite;
import dev.kiln.runtime.internal.pixel.LineArt;
import dev.kiln.runtime.internal.pixel.PictureTransforms;
import dev.kiln.runtime.internal.pixel.RotatablePicture;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpritesTest {
    private static final Sandbox CONTENT = new Sandbox()
            .write("checks.xml", "<sprite><bitmap><row>*.</row><row>.*</row><scale>3</scale></bitmap></sprite>")
            .write("art.xml", """
                    <sprites>
                      <object name="thick"><sprite>%s</sprite></object>
                      <object name="rounded"><sprite>%s</sprite></object>
                      <object name="painted"><sprite><bitmap>
                        <row>o*.</row><row>é..</row>
                        <palette><color key="o">color.orange</color><color key="é">#10203040</color></palette>
                        <flip>horizontal</flip><color>#00ff00</color>
                      </bitmap></sprite></object>
                      <object name="tiles"><sprite><grid>
                        <columns>3</columns><rows>2</rows><padding><x>1</x><y>2</y></padding>
                        <rectangle><width>2</width><height>1</height></rectangle>
                      </grid></sprite></object>
                      <object name="disc"><sprite><circle><radius>2</radius></circle></sprite></object>
                      <object name="word"><sprite><text><content>HI</content><size>20</size></text></sprite></object>
                      <object name="flap">
                        <sprite name="a"><bitmap><row>*.</row></bitmap></sprite>
                        <sprite name="b"><bitmap><row>.*</row></bitmap></sprite>
                        <animation name="fly"><interval>0.5</interval><frame sprite="a"/><frame sprite="b"/></animation>
                        <animation name="fall"><interval>0.001</interval><loop>false</loop>
                          <frame sprite="b">0.25</frame><frame sprite="a"/>
                        </animation>
                      </object>
                    </sprites>
                    """.formatted(line(2, 2, 6, 2, 3), line(0.4, 0, 2.6, 0, 1)))
            .write("moth.json", """
                    { "lifetime": 9, "keyframes": [{ "sprite": "art.flap", "radius": 2, "opacity": 1 }] }
                    """);

    @AfterAll
    static void removeContent() {
        CONTENT.close();
    }

    static String line(double fromX, double fromY, double toX, double toY, int thickness) {
        return "<line><from><x>%s</x><y>%s</y></from><to><x>%s</x><y>%s</y></to><thickness>%s</thickness></line>"
                .formatted(fromX, fromY, toX, toY, thickness);
    }

    /** A picture's rows, with a slash between them. */
    static String rows(Picture picture) {
        Mask mask = new Mask(picture);
        return IntStream.range(0, picture.height())
                .mapToObj(y -> IntStream.range(0, picture.width())
                        .mapToObj(x -> mask.isSolid(x, y) ? "*" : ".")
                        .collect(Collectors.joining()))
                .collect(Collectors.joining("/"));
    }

    private static Sprite sprite(String id) {
        return CONTENT.get(id, Sprite.class);
    }

    @ParameterizedTest
    @CsvSource({
        "checks, ***.../***.../***.../...***/...***/...***",
        "art.thick, ........./........./..*******/..*******/..*******",
        "art.rounded, ****",
        "art.tiles, **.**.**/......../......../**.**.**",
        "art.disc, .**./****/****/.**."
    })
    void shapesAreBakedToPixels(String id, String expected) {
        assertEquals(expected, rows(sprite(id).picture()));
    }

    @Test
    void aPaletteColoursEachPixelAndAFlipMirrorsThemWithTheirKeys() {
        assertArrayEquals(
                new int[] {0, 0xFF00FF00, 0xFFFFA500, 0, 0, 0x40102030},
                sprite("art.painted").picture().pixels());
        SpriteDef checked = (SpriteDef) CONTENT.check().find("art.painted").get(0);
        assertArrayEquals(
                ".*o..é".chars().toArray(), checked.keys().orElseThrow().pixels());
    }

    @Test
    void textIsBakedAtItsSize() {
        Picture word = sprite("art.word").picture();
        assertEquals(List.of(18, 20), List.of(word.width(), word.height()));
        int inked = new Mask(word).count();
        assertTrue(inked > 60 && inked < 240, () -> rows(word));
    }

    @Test
    void anAnimationLoopsOrHoldsItsLastPicture() {
        Sprite flap = sprite("art.flap");
        assertEquals(
                List.of("*.", ".*", "*."),
                Stream.of(29, 30, 60).map(tick -> rows(flap.pictureAt(tick))).toList());
        assertEquals(
                List.of(0, 1, 1),
                Stream.of(14, 15, 1000).map(flap.animation("fall")::frameAt).toList());
        assertEquals(16, flap.animation("fall").ticks());
        assertThrows(IllegalArgumentException.class, () -> flap.animation("swim"));
    }

    @Test
    void aBulletWearsAnAnimationByItsAge() {
        World world = World.builder().build();
        world.spawn(CONTENT.get("moth", BulletKind.class), 0, 0, 0);
        DrawList list = new DrawList();
        for (String expected : List.of("*.", ".*", ".*", "*.")) {
            Sandbox.tick(world, 18).draw(list, 1);
            assertEquals(expected, rows(Objects.requireNonNull(list.look(0).picture)));
            assertTrue(list.look(0).crisp);
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 1, 1", "90, 3, 1", "180, 3, 3", "270, 1, 3"})
    void aBitmapTurnsByNearestPixel(int degrees, int x, int y) {
        RotatablePicture corner =
                RotatablePicture.of(PictureTransforms.paint(3, 3, (column, row) -> column + row == 0 ? -1 : 0));
        int[] square = new int[25];
        corner.turn(degrees, square);
        assertEquals(5, corner.side());
        assertArrayEquals(
                PictureTransforms.paint(5, 5, (column, row) -> column == x && row == y ? -1 : 0)
                        .pixels(),
                square);
        assertEquals(69, RotatablePicture.sideFor(55, 40));
    }

    @ParameterizedTest
    @CsvSource({"405, 45", "-90, 270", "10.4, 10", "10.6, 11", "359.6, 0", "-1e-9, 0"})
    void aHeadingIsDrawnAtItsWholeDegree(float heading, int degrees) {
        assertEquals(degrees, RotatablePicture.degreesOf(heading));
    }

    @ParameterizedTest
    @CsvSource({"1, false", "2, true"})
    void crossingLinesShareAPixelOnlyWhenThick(int thickness, boolean shared) {
        Mask down = new Mask(new LineArt(List.of(new LineArt.Line(0, 0, 5, 5, thickness, -1))).upright());
        Mask up = new Mask(new LineArt(List.of(new LineArt.Line(0, 5, 5, 0, thickness, -1))).upright());
        assertEquals(shared, down.overlaps(up, 0, 0));
    }

    @Test
    void turnedLinesStayInsideTheirSquareAtEveryHeading() {
        LineArt art = new LineArt(List.of(new LineArt.Line(0, 0, 0, 8, 1, -1), new LineArt.Line(0, 0, 6, 0, 2, -1)));
        assertEquals(15, art.side());
        int[] square = new int[15 * 15];
        for (int degrees = 359; degrees >= 90; degrees--) {
            art.turn(degrees, square);
        }
        Mask turned = new Mask(new Picture(15, 15, square));
        assertTrue(turned.isSolid(3, 4) && turned.isSolid(12, 11) && !turned.isSolid(3, 10));
        assertEquals(8 + 2 * 8, turned.count());
    }
}
