package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.draw.Look;
import dev.kiln.runtime.internal.entity.Terrain;
import java.util.Arrays;

/** The brief pictures of what has no bullet to show it: beams, explosions, struck tiles and clashes. No part of the state. */
final class AttackVisuals {
    private static final int CAPACITY = 256;
    private static final float TICKS = 14;

    private enum Sort {
        BEAM,
        EXPLOSION,
        TILE,
        CLASH
    }

    private static final class Flash {
        Sort sort = Sort.TILE;
        int tick;
        float x, y, toX, toY, radius;
    }

    /** A ring, in which the newest takes the place of the oldest. */
    private final Flash[] ring = new Flash[CAPACITY];

    private long added;

    AttackVisuals() {
        Arrays.setAll(ring, i -> new Flash());
    }

    void beam(int tick, float x, float y, float toX, float toY) {
        Flash flash = add(Sort.BEAM, tick, x, y);
        flash.toX = toX;
        flash.toY = toY;
    }

    void explosion(int tick, float x, float y, float radius) {
        add(Sort.EXPLOSION, tick, x, y).radius = radius;
    }

    void tile(int tick, int column, int row) {
        add(Sort.TILE, tick, column, row);
    }

    void clash(int tick, float x, float y) {
        add(Sort.CLASH, tick, x, y).radius = 0.45f;
    }

    void clear() {
        added = 0;
    }

    void draw(Terrain terrain, DrawList list, float now) {
        for (long i = Math.max(0, added - CAPACITY); i < added; i++) {
            Flash flash = ring[(int) (i % CAPACITY)];
            float progress = Math.max(0, now - flash.tick) / TICKS;
            if (progress < 1) {
                draw(flash, terrain, list, progress).opacity = 1 - progress;
            }
        }
    }

    private static Look draw(Flash flash, Terrain terrain, DrawList list, float progress) {
        float x = terrain.worldX(flash.x);
        float y = terrain.worldY(flash.y);
        float radius = flash.radius * Terrain.TILE * Math.min(1, 0.6f + 2 * progress);
        return switch (flash.sort) {
            case BEAM ->
                list.addLine(
                        x, y, terrain.worldX(flash.toX), terrain.worldY(flash.toY), 1.2f * (1 - progress), 0xFFCFF4FF);
            case EXPLOSION -> list.addCircle(x, y, radius, 0xA0FFA83C);
            case TILE -> list.addRectangle(x, y, Terrain.TILE * 0.92f, Terrain.TILE * 0.92f, 0xB0FF7A2E);
            case CLASH -> list.addCircle(x, y, radius, 0xE0FFFFFF);
        };
    }

    private Flash add(Sort sort, int tick, float x, float y) {
        Flash flash = ring[(int) (added++ % CAPACITY)];
        flash.sort = sort;
        flash.tick = tick;
        flash.x = x;
        flash.y = y;
        return flash;
    }
}
