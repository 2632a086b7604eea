package dev.kiln.runtime.internal.pixel;

import dev.kiln.runtime.draw.Picture;
import dev.kiln.runtime.draw.Sprite;
import dev.kiln.runtime.internal.asset.AtlasLayout;
import dev.kiln.runtime.internal.asset.AtlasLayout.Size;
import dev.kiln.runtime.internal.asset.AtlasLayout.Slot;
import dev.kiln.runtime.internal.asset.ContentResources;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/**
 * The atlas of some content. Its file holds only the layout, and the pixels stay in each sprite's own file, so editing a
 * sprite rewrites little. A page is painted when a renderer first asks for it, and a world that is never drawn has none.
 */
public final class BakedAtlas {
    /** Equal for pictures that look the same, which share a slot. */
    private record Image(Size size, IntBuffer pixels) {
        static Image of(Picture picture) {
            return new Image(new Size(picture.width(), picture.height()), IntBuffer.wrap(picture.pixels()));
        }
    }

    private final Function<String, byte[]> files;
    private final List<Size> pageSizes = new ArrayList<>();
    private final Map<Integer, Picture> pages = new ConcurrentHashMap<>();
    /** By a sprite's file, and then by the number of a picture in it. A picture that is too large has none. */
    private final Map<String, Map<Integer, Slot>> slots = new HashMap<>();

    /** Reads the layout that {@link #bake} wrote. The sprites' files lie beside the same class. */
    public BakedAtlas(Class<?> beside, String resource) {
        this(ContentResources.read(beside, resource), file -> ContentResources.read(beside, file));
    }

    /** Takes what {@link #bake} gave, and what gives the bytes of a baked sprite by its name. */
    public BakedAtlas(byte[] baked, Function<String, byte[]> files) {
        this.files = files;
        try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(baked))) {
            for (int left = in.readInt(); left > 0; left--) {
                pageSizes.add(new Size(in.readInt(), in.readInt()));
            }
            while (in.available() > 0) {
                slots.computeIfAbsent(in.readUTF(), file -> new HashMap<>())
                        .put(
                                in.readInt(),
                                new Slot(
                                        in.readInt(),
                                        in.readInt(),
                                        in.readInt(),
                                        new Size(in.readInt(), in.readInt())));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Lays out some sprites, each given under the name of its file. */
    public static byte[] bake(SortedMap<String, Sprite> sprites) {
        Map<Image, Integer> numbers = new LinkedHashMap<>();
        Map<Picture, Integer> slotNumbers = new HashMap<>();
        for (Sprite sprite : sprites.values()) {
            for (Picture picture : BakedPictureFile.picturesOf(sprite)) {
                Image image = Image.of(picture);
                if (AtlasLayout.takes(image.size())) {
                    slotNumbers.put(picture, numbers.computeIfAbsent(image, first -> numbers.size()));
                }
            }
        }
        List<Size> sizes = new ArrayList<>();
        numbers.keySet().forEach(image -> sizes.add(image.size()));
        AtlasLayout layout = AtlasLayout.of(sizes);

        ByteArrayOutputStream baked = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(baked)) {
            out.writeInt(layout.pages().size());
            for (Size page : layout.pages()) {
                write(out, page.width(), page.height());
            }
            for (Map.Entry<String, Sprite> sprite : sprites.entrySet()) {
                List<Picture> pictures = BakedPictureFile.picturesOf(sprite.getValue());
                for (int i = 0; i < pictures.size(); i++) {
                    Integer number = slotNumbers.get(pictures.get(i));
                    if (number != null) {
                        Slot slot = layout.slots().get(number);
                        out.writeUTF(sprite.getKey());
                        write(
                                out,
                                i,
                                slot.page(),
                                slot.cellX(),
                                slot.cellY(),
                                slot.size().width(),
                                slot.size().height());
                    }
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return baked.toByteArray();
    }

    /** Reads a sprite's file, and puts its pictures on their pages. */
    public Sprite sprite(String id, String resource) {
        Map<Integer, Slot> placed = slots.getOrDefault(resource, new HashMap<>());
        return BakedPictureFile.sprite(id, files.apply(resource), (picture, number) -> {
            Slot slot = placed.get(number);
            return slot == null
                    ? picture
                    : picture.onPage(() -> page(slot.page()), slot.x(), slot.y(), slot.mipLevel());
        });
    }

    private Picture page(int number) {
        Picture page = pages.get(number);
        return page != null ? page : Objects.requireNonNull(pages.computeIfAbsent(number, this::paint));
    }

    private Picture paint(int number) {
        Size size = pageSizes.get(number);
        int[] pixels = new int[size.width() * size.height()];
        slots.forEach((resource, placed) -> {
            if (placed.values().stream().anyMatch(slot -> slot.page() == number)) {
                List<Picture> pictures = BakedPictureFile.pictures(files.apply(resource));
                placed.forEach((picture, slot) -> {
                    if (slot.page() == number) {
                        slot.paint(pictures.get(picture).pixels(), pixels, size.width());
                    }
                });
            }
        });
        return new Picture(size.width(), size.height(), pixels);
    }

    private static void write(DataOutputStream out, int... words) throws IOException {
        for (int word : words) {
            out.writeInt(word);
        }
    }
}
