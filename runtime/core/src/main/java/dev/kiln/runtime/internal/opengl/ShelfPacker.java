package dev.kiln.runtime.internal.opengl;

import dev.kiln.runtime.internal.mipmap.PixelBox;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds room for rectangles as they come, side by side on shelves of about their own height. */
final class ShelfPacker {
    /** The part of each shelf that is still free. */
    private final List<PixelBox> shelves = new ArrayList<>();

    private int width;
    private int height;
    private int shelvedHeight;

    void reset(int newWidth, int newHeight) {
        shelves.clear();
        width = newWidth;
        height = newHeight;
        shelvedHeight = 0;
    }

    /** The place of a new rectangle, or null if there is no room. */
    @Nullable
    PixelBox pack(int columns, int rows) {
        for (PixelBox shelf : shelves) {
            if (columns <= shelf.width() && rows <= shelf.height() && shelf.height() < 2 * rows) {
                return take(shelf, columns, rows);
            }
        }
        if (columns > width || shelvedHeight + rows > height) {
            return null;
        }
        PixelBox shelf = new PixelBox().set(0, shelvedHeight, width, shelvedHeight + rows);
        shelves.add(shelf);
        shelvedHeight += rows;
        return take(shelf, columns, rows);
    }

    private static PixelBox take(PixelBox shelf, int columns, int rows) {
        shelf.left += columns;
        return new PixelBox().set(shelf.left - columns, shelf.top, shelf.left, shelf.top + rows);
    }
}
