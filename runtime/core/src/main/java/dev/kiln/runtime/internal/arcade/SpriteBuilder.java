package dev.kiln.runtime.internal.arcade;

import dev.kiln.runtime.draw.Mask;
import dev.kiln.runtime.draw.Picture;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.pixel.ArcadeTextFormat;
import dev.kiln.runtime.internal.pixel.LineArt;
import dev.kiln.runtime.internal.pixel.PictureTransforms;
import dev.kiln.runtime.internal.pixel.RotatablePicture;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Makes sprites as a game loads: pictures first, then any animations, and then the objects that they are assigned to.
 * A random value that the compiler would have refused as a constant is brought within its bounds.
 */
public final class SpriteBuilder {
    private final GameContext context;
    private final ObjectTable objects;
    private final List<ObjectPicture> pictures = new ArrayList<>();
    private final List<LineArt.Line> lines = new ArrayList<>();
    private final List<ObjectAnimationSet.Animation> animations = new ArrayList<>();
    private final List<Integer> frames = new ArrayList<>();
    private final List<Integer> durations = new ArrayList<>();

    /** Pixels that may yet be drawn at load, where each cell of a grid can ask for a picture of its own. */
    private long pixelsLeft = PictureTransforms.MAX_TOTAL;

    SpriteBuilder(GameContext context, ObjectTable objects) {
        this.context = context;
        this.objects = objects;
    }

    public void rectangle(float width, float height, int color) {
        pictures.add(new ObjectPicture.Block(Math.max(0, width), Math.max(0, height), color));
    }

    public void circle(float radius, int color) {
        pictures.add(new ObjectPicture.Ball(Math.max(0, radius), color));
    }

    public void words(String text, float size, int color) {
        pictures.add(new ObjectPicture.Words(text, ArcadeTextFormat.style(Math.max(0, size), color)));
    }

    public void number(float start, @Nullable VariableRef follows, float size, int color) {
        pictures.add(
                new ObjectPicture.Numeral(start, reader(follows), ArcadeTextFormat.style(Math.max(0, size), color)));
    }

    public void image(Picture picture) {
        pictures.add(new ObjectPicture.Image(picture));
    }

    /** A bitmap or lines that the compiler has drawn. */
    public void drawing(Picture picture, boolean turns) {
        pictures.add(
                turns
                        ? new ObjectPicture.Turning(RotatablePicture.of(picture))
                        : new ObjectPicture.Drawing(picture, new Mask(picture)));
    }

    public void bitmap(Picture characters, float scale, boolean turns) {
        int block = Scalars.clamp(
                PictureTransforms.round(scale),
                1,
                PictureTransforms.MAX_SIDE / Math.max(characters.width(), characters.height()));
        if (affords((long) characters.pixels().length * block * block)) {
            drawing(PictureTransforms.scaled(characters, block), turns);
        }
    }

    /** Adds a line to those that {@link #lines} will make a picture of. */
    public void line(float fromX, float fromY, float toX, float toY, float thickness, int color) {
        lines.add(new LineArt.Line(
                end(fromX),
                end(fromY),
                end(toX),
                end(toY),
                Scalars.clamp(PictureTransforms.round(thickness), 1, PictureTransforms.MAX_SIDE),
                color));
    }

    public void lines(boolean turns) {
        LineArt art = new LineArt(lines);
        lines.clear();
        if (turns) {
            pictures.add(new ObjectPicture.Turning(art));
        } else if (affords((long) art.width() * art.height())) {
            drawing(art.upright(), false);
        }
    }

    /** Adds a frame to those that {@link #animation} will make one of. */
    public void frame(int picture, float seconds) {
        frames.add(picture);
        durations.add(Math.max(1, PictureTransforms.round(seconds * context.framerate)));
    }

    public void animation(String name, boolean loops, @Nullable VariableRef driver) {
        long[] ends = new long[frames.size()];
        Arrays.setAll(ends, i -> (i == 0 ? 0 : ends[i - 1]) + durations.get(i));
        animations.add(new ObjectAnimationSet.Animation(
                name, frames.stream().mapToInt(picture -> picture).toArray(), ends, loops, reader(driver)));
        frames.clear();
        durations.clear();
    }

    public void assign(GameObject object) {
        object.setSprites(finish());
    }

    /** Gives what has been built to every cell of a grid. */
    public void assign(int grid) {
        ObjectAnimationSet sprites = finish();
        Arrays.stream(objects.cells(grid)).forEach(cell -> cell.setSprites(sprites));
    }

    /** Gives every cell of a range of grids, the last included, the sprites of the first cell of {@code model}. */
    public void share(int firstGrid, int lastGrid, int model) {
        for (int grid = firstGrid; grid <= lastGrid; grid++) {
            for (GameObject cell : objects.cells(grid)) {
                cell.setSprites(objects.object(model, 0).sprites);
            }
        }
    }

    /** The object is looked up on each read, since its grid may not have all its cells yet. */
    private @Nullable DoubleSupplier reader(@Nullable VariableRef variable) {
        return variable == null
                ? null
                : () -> objects.object(variable.grid(), variable.cell()).variables[variable.slot()];
    }

    private ObjectAnimationSet finish() {
        ObjectAnimationSet sprites = new ObjectAnimationSet(pictures, animations);
        pictures.clear();
        animations.clear();
        return sprites;
    }

    /** Charges a picture to the budget. If it does not fit, adds an empty picture in its place and returns false. */
    private boolean affords(long pixels) {
        pixelsLeft -= pixels;
        if (pixelsLeft < 0) {
            context.report("pictures of random sizes came to more than 64 million pixels, so the rest were left out");
            rectangle(0, 0, 0);
        }
        return pixelsLeft >= 0;
    }

    private static float end(float coordinate) {
        return coordinate > 0 ? Math.min(coordinate, PictureTransforms.MAX_SIDE) : 0;
    }
}
