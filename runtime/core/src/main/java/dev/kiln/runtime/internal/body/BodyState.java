package dev.kiln.runtime.internal.body;

import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.draw.Picture;
import dev.kiln.runtime.internal.pixel.PicturePose;
import dev.kiln.runtime.internal.pixel.SweptPixels;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.Stream;

/** What is left of one body: its pixels, their health, and the picture of them. */
public final class BodyState {
    /** How much darker a pixel is drawn when it has next to no health. */
    private static final float SCORCH = 0.5f;

    final BodyPixelTemplate layout;
    final BitSet solid;
    final Picture picture;

    /** The damage that each plain pixel has taken. */
    private final float[] wounds;

    private final BitSet loose;
    private final FloodFill flood;
    private float pixelHp;
    private int count;

    public BodyState(BodyPixelTemplate layout) {
        this.layout = layout;
        solid = new BitSet(layout.cellCount());
        loose = new BitSet(layout.cellCount());
        wounds = new float[layout.cellCount()];
        flood = new FloodFill(solid, layout.stride);
        picture = new Picture(layout.width, layout.height, new int[layout.width * layout.height]);
    }

    /** Makes it whole, with some health to each plain pixel. */
    public void rebuild(float pixelHp) {
        this.pixelHp = pixelHp;
        solid.or(layout.solid);
        count = solid.cardinality();
        Arrays.fill(wounds, 0);
        System.arraycopy(layout.picture.pixels(), 0, picture.pixels(), 0, picture.pixels().length);
        picture.changed(0, 0, layout.width, layout.height);
    }

    public float pixelHp() {
        return pixelHp;
    }

    public int count() {
        return count;
    }

    /** The health of all its plain pixels when they are whole. */
    public float plainHealth() {
        return pixelHp
                * (layout.pixelCount()
                        - Stream.of(layout.patches)
                                .mapToInt(cells -> cells.length)
                                .sum());
    }

    /** The first cell, from one on, that has a pixel; or -1. */
    public int nextSolid(int cell) {
        return solid.nextSetBit(cell);
    }

    public boolean isSolid(int cell) {
        return solid.get(cell);
    }

    /** Whether there is a pixel at a column and row, which may lie outside the picture. */
    public boolean isSolid(int column, int row) {
        return column >= 0
                && column < layout.width
                && row >= 0
                && row < layout.height
                && solid.get(row * layout.stride + column);
    }

    /** Whether a pixel covers a point of the world. */
    public boolean covers(PicturePose pose, float x, float y) {
        float column = pose.pixelX(x, y);
        float row = pose.pixelY(x, y);
        return column >= 0 && row >= 0 && isSolid((int) column, (int) row);
    }

    /** Whether any pixel lies in a swept shape. */
    public boolean meets(SweptPixels swept) {
        int left = swept.left();
        int right = swept.right(layout.width);
        for (int row = swept.top(), bottom = swept.bottom(layout.height); row <= bottom; row++) {
            if (isSolidBetween(row, left, right)) {
                swept.cut(row);
                if (isSolidBetween(row, swept.firstColumn(), swept.lastColumn(layout.width))) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean isSolidBetween(int row, int first, int last) {
        int start = row * layout.stride;
        int cell = first <= last ? solid.nextSetBit(start + first) : -1;
        return cell >= 0 && cell <= start + last;
    }

    /** The health of a plain pixel. */
    public float health(int cell) {
        return solid.get(cell) ? pixelHp - wounds[cell] : 0;
    }

    /** Damages a plain pixel, and returns how much of the damage it took. */
    public float chip(int cell, float damage) {
        float health = health(cell);
        if (damage >= health || wounds[cell] + damage >= pixelHp) {
            remove(cell);
            return Math.min(damage, health);
        }
        wound(cell, wounds[cell] + damage);
        return damage;
    }

    private void wound(int cell, float wound) {
        wounds[cell] = wound;
        paint(cell, BodyRenderer.blend(layout.color(cell), 0, SCORCH * wound / pixelHp));
    }

    private void remove(int cell) {
        solid.clear(cell);
        count--;
        paint(cell, 0);
    }

    void paint(int cell, int argb) {
        int row = layout.row(cell);
        picture.pixels()[cell - row] = argb;
        picture.changed(cell - row * layout.stride, row, 1, 1);
    }

    /** Starts to choose pixels to {@link #drop}: every one. */
    public void loosenAll() {
        loose.clear();
        loose.or(solid);
    }

    /** Starts to choose pixels to {@link #drop}: those of a patch. */
    public void loosen(int patch) {
        loose.clear();
        for (int cell : layout.patches[patch]) {
            loose.set(cell, solid.get(cell));
        }
    }

    /** Spares the pixels that are joined to a patch, and those that were never joined to a core. */
    public void holdBy(int patch) {
        loose.andNot(layout.adrift);
        flood.clear(loose, layout.patches[patch][0]);
    }

    /** Whether a patch is still there. */
    public boolean has(int patch) {
        return solid.get(layout.patches[patch][0]);
    }

    /** Removes the chosen pixels, which become debris, and returns how many they were. */
    public int drop(Debris debris, PicturePose pose, int tick) {
        int dropped = loose.cardinality();
        debris.scatter(layout, loose, pose, tick);
        for (int cell = loose.nextSetBit(0); cell >= 0; cell = loose.nextSetBit(cell + 1)) {
            remove(cell);
        }
        loose.clear();
        return dropped;
    }

    /** Draws each edge that has a pixel on just one side. */
    public void outline(PicturePose pose, DrawList list, float thickness, int argb) {
        for (int row = 0; row <= layout.height; row++) {
            for (int column = 0; column <= layout.width; column++) {
                float x = pose.worldX(column, row);
                float y = pose.worldY(column, row);
                if (isSolid(column, row) != isSolid(column, row - 1)) {
                    list.addLine(x, y, pose.worldX(column + 1, row), pose.worldY(column + 1, row), thickness, argb);
                }
                if (isSolid(column, row) != isSolid(column - 1, row)) {
                    list.addLine(x, y, pose.worldX(column, row + 1), pose.worldY(column, row + 1), thickness, argb);
                }
            }
        }
    }

    /** Passes only the pixels that have been harmed. One that is gone has a wound of -1. */
    public void archive(SnapshotArchive archive) {
        float health = archive.of(pixelHp);
        if (archive.isLoading()) {
            rebuild(health);
            for (int cell = archive.of(0); cell >= 0; cell = archive.of(0)) {
                float wound = archive.of(0f);
                if (wound < 0) {
                    remove(cell);
                } else {
                    wound(cell, wound);
                }
            }
            return;
        }
        for (int cell = 0; cell < wounds.length; cell++) {
            if (layout.patchAt(cell) != BodyPixelTemplate.EMPTY && (wounds[cell] > 0 || !solid.get(cell))) {
                archive.of(cell);
                archive.of(solid.get(cell) ? wounds[cell] : -1);
            }
        }
        archive.of(-1);
    }
}
