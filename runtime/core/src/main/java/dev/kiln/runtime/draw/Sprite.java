package dev.kiln.runtime.draw;

import dev.kiln.runtime.content.Card;
import dev.kiln.runtime.content.Content;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * A compiled sprite: a picture, or animations whose pictures are all of one size. Its animations count 60 ticks to a second.
 *
 * <pre>{@code
 * Sprites.ALIENS_SQUID.draw(list, x, y, 0.5f, world.ticks());
 * }</pre>
 */
public final class Sprite implements Content {
    private final String id;
    private final List<Animation> animations;
    private final boolean crisp, stencil;

    /**
     * Makes a sprite of one animation or more. A still picture is an animation of one frame.
     *
     * @param crisp whether its pixels are drawn as hard squares
     */
    public Sprite(String id, List<Animation> animations, boolean crisp) {
        this(id, animations, crisp, false);
    }

    private Sprite(String id, List<Animation> animations, boolean crisp, boolean stencil) {
        if (animations.isEmpty()) {
            throw new IllegalArgumentException("a sprite needs an animation");
        }
        this.id = id;
        this.animations = List.copyOf(animations);
        this.crisp = crisp;
        this.stencil = stencil;
    }

    /** The same sprite as a stencil, which the standard sprites are: its red, green and blue stand for a {@link Look}'s three colours. */
    public Sprite asStencil() {
        return new Sprite(id, animations, crisp, true);
    }

    /** Makes a sprite of one picture. */
    public static Sprite still(String id, Picture picture, boolean crisp) {
        return new Sprite(id, List.of(new Animation("", List.of(new Animation.Frame(picture, 1)), true)), crisp);
    }

    @Override
    public String id() {
        return id;
    }

    /** Pixels across. */
    public int width() {
        return picture().width();
    }

    /** Pixels down. */
    public int height() {
        return picture().height();
    }

    /** Whether its pixels are drawn as hard squares, as those of a bitmap are. */
    public boolean isCrisp() {
        return crisp;
    }

    /** Its first picture. */
    public Picture picture() {
        return pictureAt(0);
    }

    /** The picture that its first animation shows some ticks after its start. */
    public Picture pictureAt(long tick) {
        return animations.get(0).pictureAt(tick);
    }

    /** Its animations, in the order written. */
    public List<Animation> animations() {
        return animations;
    }

    /** The animation of a name, which it must have. */
    public Animation animation(String name) {
        for (int i = 0; i < animations.size(); i++) {
            if (animations.get(i).name().equals(name)) {
                return animations.get(i);
            }
        }
        throw new IllegalArgumentException(id + " has no animation `" + name + "`, only "
                + animations.stream().map(Animation::name).collect(Collectors.toList()));
    }

    /**
     * Adds it to a list, upright and in its own colours, and returns its look. A stencil is white until the look is given colours.
     *
     * @param x where its centre goes
     * @param y where its centre goes
     * @param pixelSize the list's units to one of its pixels
     * @param tick how long its first animation has run
     */
    public Look draw(DrawList list, float x, float y, float pixelSize, long tick) {
        return draw(list, animations.get(0), x, y, pixelSize, tick);
    }

    /** Adds it to a list as one of its animations shows it, and returns its look. */
    public Look draw(DrawList list, Animation animation, float x, float y, float pixelSize, long tick) {
        Picture shown = animation.pictureAt(tick);
        Look look = list.addPicture(shown, x, y, shown.width() * pixelSize, shown.height() * pixelSize, 0);
        look.crisp = crisp;
        look.ownColors = !stencil;
        return look;
    }

    /** The sprite that a card's {@code art} names. */
    public static Optional<Sprite> artOf(Card card) {
        return card instanceof Illustrated illustrated ? illustrated.art() : Optional.empty();
    }

    /** Content that can have a sprite as its art. */
    public interface Illustrated {
        Optional<Sprite> art();
    }
}
