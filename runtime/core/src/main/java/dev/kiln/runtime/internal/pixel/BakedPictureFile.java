package dev.kiln.runtime.internal.pixel;

import dev.kiln.runtime.draw.Animation;
import dev.kiln.runtime.draw.Picture;
import dev.kiln.runtime.draw.Sprite;
import dev.kiln.runtime.internal.asset.ContentResources;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.stream.Collectors;

/** The file in which the compiler keeps pictures beside a generated class: pixels, then any animations. */
public final class BakedPictureFile {
    private interface Reader<T> {
        T read(List<Picture> pictures, DataInputStream rest) throws IOException;
    }

    private interface Writer {
        void write(DataOutputStream rest) throws IOException;
    }

    private BakedPictureFile() {}

    public static byte[] bake(List<Picture> pictures) {
        return write(pictures, rest -> {});
    }

    public static List<Picture> pictures(Class<?> beside, String resource) {
        return pictures(ContentResources.read(beside, resource));
    }

    static List<Picture> pictures(byte[] baked) {
        return read(baked, (pictures, rest) -> pictures);
    }

    /** A sprite's pictures, each once, in the order that its file holds them. */
    static List<Picture> picturesOf(Sprite sprite) {
        return sprite.animations().stream()
                .flatMap(animation -> animation.frames().stream())
                .map(Animation.Frame::picture)
                .distinct()
                .collect(Collectors.toList());
    }

    public static byte[] bake(Sprite sprite) {
        List<Picture> pictures = picturesOf(sprite);
        Map<Picture, Integer> numbers = new HashMap<>();
        pictures.forEach(picture -> numbers.put(picture, numbers.size()));
        return write(pictures, out -> {
            out.writeBoolean(sprite.isCrisp());
            out.writeInt(sprite.animations().size());
            for (Animation animation : sprite.animations()) {
                out.writeUTF(animation.name());
                out.writeBoolean(animation.loops());
                out.writeInt(animation.frames().size());
                for (Animation.Frame frame : animation.frames()) {
                    out.writeInt(Objects.requireNonNull(numbers.get(frame.picture())));
                    out.writeInt(frame.ticks());
                }
            }
        });
    }

    /** Reads a sprite, whose pictures are what a function makes of each that the file holds, and of its number. */
    public static Sprite sprite(String id, byte[] baked, BiFunction<Picture, Integer, Picture> place) {
        return read(baked, (loose, in) -> {
            List<Picture> pictures = new ArrayList<>();
            loose.forEach(picture -> pictures.add(place.apply(picture, pictures.size())));
            boolean crisp = in.readBoolean();
            List<Animation> animations = new ArrayList<>();
            for (int left = in.readInt(); left > 0; left--) {
                String name = in.readUTF();
                boolean loops = in.readBoolean();
                List<Animation.Frame> frames = new ArrayList<>();
                for (int count = in.readInt(); frames.size() < count; ) {
                    frames.add(new Animation.Frame(pictures.get(in.readInt()), in.readInt()));
                }
                animations.add(new Animation(name, frames, loops));
            }
            return new Sprite(id, animations, crisp);
        });
    }

    private static byte[] write(List<Picture> pictures, Writer rest) {
        ByteArrayOutputStream baked = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(baked)) {
            out.writeInt(pictures.size());
            for (Picture picture : pictures) {
                ByteBuffer raw = ByteBuffer.allocate(Integer.BYTES * (2 + picture.pixels().length));
                raw.putInt(picture.width())
                        .putInt(picture.height())
                        .asIntBuffer()
                        .put(picture.pixels());
                out.write(raw.array());
            }
            rest.write(out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return baked.toByteArray();
    }

    private static <T> T read(byte[] baked, Reader<T> rest) {
        try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(baked))) {
            List<Picture> pictures = new ArrayList<>();
            for (int left = in.readInt(); left > 0; left--) {
                int width = in.readInt();
                int height = in.readInt();
                int[] pixels = new int[width * height];
                byte[] bytes = new byte[Integer.BYTES * pixels.length];
                in.readFully(bytes);
                ByteBuffer.wrap(bytes).asIntBuffer().get(pixels);
                pictures.add(new Picture(width, height, pixels));
            }
            return rest.read(List.copyOf(pictures), in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
