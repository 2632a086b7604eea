package dev.kiln.runtime.internal.entity;

import dev.kiln.runtime.draw.Picture;
import dev.kiln.runtime.internal.body.BodyPixelTemplate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The body of a kind of unit: its pixels, and its parts in the order written. */
public final class BodyType {
    final BodyPixelTemplate layout;

    /** The size of its picture, clear pixels included. */
    final int cells;

    final List<PartLayout> parts;
    final @Nullable PartLayout core;

    /** Takes its picture and its plan, as a {@link BodyPixelTemplate} does. */
    public BodyType(List<Picture> pictures, float pixelSize, PartLayout... parts) {
        this.parts = List.of(parts);
        cells = pictures.get(0).width() * pictures.get(0).height();
        core = this.parts.stream()
                .filter(part -> part.id().equalsIgnoreCase(PartLayout.CORE))
                .findFirst()
                .orElse(null);
        layout = new BodyPixelTemplate(
                pictures.get(0),
                pictures.get(1),
                pixelSize,
                core == null ? 0 : core.firstPatch,
                core == null ? 0 : core.endPatch);
    }
}
