package dev.kiln.compiler.read.sheet;

import dev.kiln.compiler.diagnostic.Span;
import dev.kiln.runtime.draw.Picture;
import dev.kiln.runtime.internal.pixel.PictureTransforms;

/**
 * Where a packer put one picture, which it may have trimmed and turned.
 *
 * @param x the page's first column of it
 * @param y the page's first row of it
 * @param turns the quarter turns clockwise, from 0 to 3, that stand it upright again
 * @param kept the part of the upright picture that trimming left
 * @param width of the whole picture, before trimming
 * @param height of the whole picture, before trimming
 */
public record Region(Page page, int x, int y, int turns, Box kept, int width, int height, Span span) {
    /** A rectangle of pixels, from the top left. */
    public record Box(int x, int y, int width, int height) {
        /** Whether it lies within a picture. */
        public boolean isInside(Picture picture) {
            return Math.min(Math.min(x, y), Math.min(width, height)) >= 0
                    && width <= picture.width() - x
                    && height <= picture.height() - y;
        }
    }

    /**
     * An image that regions lie on.
     *
     * @param file its name from the folder of the file that names it, or after a slash its path from the content root
     * @param format what a message calls the file that names it
     * @param premultiplied whether its colours have been multiplied by their alpha
     */
    public record Page(String file, String format, boolean premultiplied, Span span) {}

    /** The pixels that it takes up on its page. */
    public Box onPage() {
        return turns % 2 == 0 ? new Box(x, y, kept.width(), kept.height()) : new Box(x, y, kept.height(), kept.width());
    }

    /** The same region, with clear pixels round it to make up a larger size. */
    public Region centredIn(int outerWidth, int outerHeight) {
        Box moved = new Box(
                kept.x() + (outerWidth - width) / 2,
                kept.y() + (outerHeight - height) / 2,
                kept.width(),
                kept.height());
        return new Region(page, x, y, turns, moved, outerWidth, outerHeight, span);
    }

    /** A box of its whole picture, which may reach past that. It must not have been turned. */
    Region part(Box box) {
        int left = Math.max(kept.x(), box.x()), top = Math.max(kept.y(), box.y());
        int across = Math.min(kept.x() + kept.width(), box.x() + box.width()) - left;
        int down = Math.min(kept.y() + kept.height(), box.y() + box.height()) - top;
        return across <= 0 || down <= 0
                ? new Region(page, x, y, 0, new Box(0, 0, 0, 0), box.width(), box.height(), span)
                : new Region(
                        page,
                        x + left - kept.x(),
                        y + top - kept.y(),
                        0,
                        new Box(left - box.x(), top - box.y(), across, down),
                        box.width(),
                        box.height(),
                        span);
    }

    /** The picture as it was before packing. The region must lie inside the image. */
    public Picture cut(Picture image) {
        return PictureTransforms.paint(width, height, (column, row) -> {
            int across = column - kept.x();
            int down = row - kept.y();
            if (across < 0 || down < 0 || across >= kept.width() || down >= kept.height()) {
                return 0;
            }
            int fromRight = kept.width() - 1 - across;
            int fromBottom = kept.height() - 1 - down;
            int argb = switch (turns) {
                case 0 -> PictureTransforms.at(image, x + across, y + down);
                case 1 -> PictureTransforms.at(image, x + down, y + fromRight);
                case 2 -> PictureTransforms.at(image, x + fromRight, y + fromBottom);
                default -> PictureTransforms.at(image, x + fromBottom, y + across);
            };
            return page.premultiplied() ? straight(argb) : argb;
        });
    }

    private static int straight(int argb) {
        int alpha = argb >>> 24;
        int result = alpha << 24;
        for (int shift = 0; shift < 24 && alpha > 0; shift += 8) {
            result |= Math.min(0xFF, ((argb >> shift & 0xFF) * 0xFF + alpha / 2) / alpha) << shift;
        }
        return result;
    }
}
