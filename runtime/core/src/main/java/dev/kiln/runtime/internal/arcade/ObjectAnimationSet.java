package dev.kiln.runtime.internal.arcade;

import dev.kiln.runtime.internal.math.AnimationTiming;
import dev.kiln.runtime.internal.math.Scalars;
import java.util.List;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/** The pictures of an object and the animations that pick among them. Any number of objects may share one. */
final class ObjectAnimationSet {
    /**
     * An animation.
     *
     * @param pictures the number of each frame's picture
     * @param ends the time at which each frame gives way to the next
     * @param driver the variable that picks the frame in place of time
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed.
    record Animation(
            String name,
            int[] pictures,
            long[] ends,
            boolean loops,
            @Nullable DoubleSupplier driver) {}

    static final ObjectAnimationSet NONE = new ObjectAnimationSet(List.of(new ObjectPicture.Block(0, 0, 0)), List.of());

    private final ObjectPicture[] pictures;
    private final Animation[] animations;
    private final float width;
    private final float height;

    ObjectAnimationSet(List<ObjectPicture> pictures, List<Animation> animations) {
        this.pictures = pictures.toArray(new ObjectPicture[0]);
        this.animations = animations.toArray(new Animation[0]);
        width = (float)
                pictures.stream().mapToDouble(ObjectPicture::width).max().getAsDouble();
        height = (float)
                pictures.stream().mapToDouble(ObjectPicture::height).max().getAsDouble();
    }

    float width() {
        return width;
    }

    float height() {
        return height;
    }

    ObjectPicture picture(int number) {
        return pictures[number];
    }

    ObjectPicture pictureAt(int number, long clock) {
        return pictures[animations.length == 0 ? 0 : animations[number].pictures[frameAt(number, clock)]];
    }

    /** The frame, from 0, that an animation shows after running for {@code clock} frames of the game. */
    int frameAt(int number, long clock) {
        if (animations.length == 0) {
            return 0;
        }
        Animation animation = animations[number];
        return animation.driver == null
                ? AnimationTiming.frameAt(animation.ends, animation.loops, clock)
                : Scalars.clamp((int) animation.driver.getAsDouble(), 0, animation.pictures.length - 1);
    }

    /** The number of an animation, or -1. */
    int animationNamed(String name) {
        int number = animations.length - 1;
        while (number >= 0 && !animations[number].name.equals(name)) {
            number--;
        }
        return number;
    }
}
