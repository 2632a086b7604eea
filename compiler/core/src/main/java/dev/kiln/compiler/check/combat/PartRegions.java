package dev.kiln.compiler.check.combat;

import dev.kiln.compiler.model.definition.SpriteDef;
import dev.kiln.runtime.draw.Picture;
import dev.kiln.runtime.internal.body.BodyPixelTemplate;
import dev.kiln.runtime.internal.body.FloodFill;
import dev.kiln.runtime.internal.pixel.PictureTransforms;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Divides the solid pixels of a sprite into the connected patches of its parts. */
final class PartRegions {
    private static final java.util.regex.Pattern COLOR = java.util.regex.Pattern.compile("#\\p{XDigit}{6}");

    private final SpriteDef sprite;
    private final int width;
    private final Picture plan;
    private int count;

    PartRegions(SpriteDef sprite) {
        this.sprite = sprite;
        Picture picture = sprite.picture();
        width = picture.width();
        plan = PictureTransforms.paint(
                width,
                picture.height(),
                (x, y) -> PictureTransforms.at(picture, x, y) >>> 24 == 0
                        ? BodyPixelTemplate.EMPTY
                        : BodyPixelTemplate.PLAIN);
    }

    /** Each pixel's patch, as a {@link BodyPixelTemplate} takes them. */
    Picture plan() {
        return plan;
    }

    int count() {
        return count;
    }

    boolean isEmpty() {
        return solid().findAny().isEmpty();
    }

    /** Whether any pixel of a key is in a patch already. */
    boolean isTaken(String key) {
        return solid().filter(matcher(key)).anyMatch(pixel -> plan.pixels()[pixel] != BodyPixelTemplate.PLAIN);
    }

    /** Numbers the patches of a key, from the top left. */
    void add(String key) {
        BitSet cells = new BitSet();
        solid().filter(matcher(key)).forEach(pixel -> cells.set(pixel + pixel / width));
        FloodFill flood = new FloodFill((BitSet) cells.clone(), width + 1);
        for (int seed = cells.nextSetBit(0); seed >= 0; seed = cells.nextSetBit(seed)) {
            int patch = count++;
            flood.clear(cells, seed);
            flood.forEachCleared(cell -> plan.pixels()[cell - cell / (width + 1)] = patch);
        }
    }

    /** The keys that would find some pixels: a bitmap's characters, or else a picture's colours. */
    List<String> keys() {
        return sprite.keys()
                .map(keys ->
                        solid().map(pixel -> keys.pixels()[pixel]).distinct().mapToObj(Character::toString))
                .orElseGet(() -> solid().map(this::rgb).distinct().mapToObj("#%06x"::formatted))
                .toList();
    }

    private IntPredicate matcher(String key) {
        if (COLOR.matcher(key).matches()) {
            int rgb = Integer.parseInt(key.substring(1), 16);
            return pixel -> rgb(pixel) == rgb;
        }
        int[] keys = sprite.keys()
                .filter(any -> key.codePoints().count() == 1)
                .map(Picture::pixels)
                .orElse(null);
        return pixel -> keys != null && keys[pixel] == key.codePointAt(0);
    }

    private int rgb(int pixel) {
        return sprite.picture().pixels()[pixel] & 0xFFFFFF;
    }

    private IntStream solid() {
        return IntStream.range(0, plan.pixels().length)
                .filter(pixel -> plan.pixels()[pixel] != BodyPixelTemplate.EMPTY);
    }
}
