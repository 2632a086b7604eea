package dev.kiln.runtime.internal.replay;

import dev.kiln.runtime.content.ItemKind;
import dev.kiln.runtime.internal.arcade.ArcadeSubsystem;
import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.bullet.BulletSelection;
import dev.kiln.runtime.internal.bullet.BulletShape;
import dev.kiln.runtime.internal.combat.CombatSubsystem;
import dev.kiln.runtime.internal.entity.Entity;
import dev.kiln.runtime.internal.entity.EntityRegistry;
import dev.kiln.runtime.internal.script.RunningWorld;
import dev.kiln.runtime.internal.shooter.Scoreboard;

/**
 * A hash of what decides a game. It leaves out looks, sounds, bullets that can hit nothing, and all handles, counters and
 * ids, so that it outlasts an edit to those. Its arithmetic is part of the file format, and so is its own.
 */
public final class OutcomeHash {
    private long hash;

    private OutcomeHash() {}

    public static long of(RunningWorld stage) {
        OutcomeHash outcome = new OutcomeHash();
        Scoreboard board = Scoreboard.of(stage);
        outcome.add(stage.xMin(), stage.yMin(), stage.width(), stage.height(), stage.player.x(), stage.player.y());
        outcome.add((double) stage.playerTarget.hits(), (double) stage.playerTarget.grazes());
        outcome.add((double) board.score(), board.lives(), board.bombs(), board.power());
        EntityRegistry units = CombatSubsystem.of(stage).units;
        for (int i = 0; i < units.size(); i++) {
            Entity unit = units.get(i);
            if (unit.isAlive()) {
                outcome.add(unit.x(), unit.y(), unit.hp());
            }
        }
        stage.system(ArcadeSubsystem.KEY).forEachNumber(outcome::add);
        try (BulletSelection all = stage.selections.open().addAll()) {
            while (all.next()) {
                outcome.add(all.bullet());
            }
        }
        return outcome.hash;
    }

    private void add(Bullet bullet) {
        if (bullet.layers() == 0 && !(bullet.type() instanceof ItemKind)) {
            return;
        }
        add(bullet.x(), bullet.y(), bullet.velocityX(), bullet.velocityY());
        // An item's size is only that of its picture, and a circle's facing likewise.
        if (bullet.layers() != 0) {
            BulletShape shape = bullet.shape();
            add(shape.width(), shape.length(), shape.isCircle() ? 0 : bullet.facingAngle());
        }
    }

    private void add(double... numbers) {
        for (double number : numbers) {
            // Adding 0 makes one of the two zeros.
            hash = (hash ^ Double.doubleToLongBits(number + 0.0)) * 0x9E37_79B9_7F4A_7C15L + 1;
            hash ^= hash >>> 32;
        }
    }
}
