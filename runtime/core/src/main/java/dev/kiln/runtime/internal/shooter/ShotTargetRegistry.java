package dev.kiln.runtime.internal.shooter;

import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.bullet.TargetLayers;
import dev.kiln.runtime.internal.collision.Target;
import dev.kiln.runtime.internal.entity.SafeNumbers;
import dev.kiln.runtime.internal.script.RunningWorld;
import dev.kiln.runtime.internal.script.Subsystem;
import dev.kiln.runtime.internal.script.SubsystemOrder;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import dev.kiln.runtime.shooter.ShotTarget;
import java.util.ArrayList;
import java.util.List;

/** The game's own targets for the player's bullets. Like hosts, they are no part of the world's state. */
public final class ShotTargetRegistry implements Subsystem {
    private static final Key<ShotTargetRegistry> KEY =
            new Key<>(SubsystemOrder.GAME_TARGETS, ShotTargetRegistry.class, ShotTargetRegistry::new);

    private static final class Circle extends Target {
        private final ShotTarget game;

        /** Whether it has a place from the tick before to have moved from. */
        private boolean placed;

        Circle(ShotTarget game) {
            super(TargetLayers.ENEMIES);
            this.game = game;
        }

        void follow() {
            float toX = SafeNumbers.finite(game.x()), toY = SafeNumbers.finite(game.y());
            setStep(placed ? toX - x() : 0, placed ? toY - y() : 0);
            place(toX, toY, Math.max(0, SafeNumbers.finite(game.radius())));
            placed = true;
        }

        void retire() {
            setLayer(0);
        }

        @Override
        public void hit(Bullet bullet) {
            if (PlayerShotHits.hits(bullet, this)) {
                game.hit(bullet.view(), PlayerShotHits.damage(bullet));
                PlayerShotHits.spend(bullet);
            }
        }
    }

    private final RunningWorld stage;
    private final List<Circle> circles = new ArrayList<>();

    private ShotTargetRegistry(RunningWorld stage) {
        this.stage = stage;
    }

    public static ShotTargetRegistry of(RunningWorld stage) {
        return stage.system(KEY);
    }

    public void add(ShotTarget target) {
        Circle circle = new Circle(target);
        circle.follow();
        circles.add(circle);
        stage.targets.add(circle);
    }

    public void remove(ShotTarget target) {
        for (int i = circles.size() - 1; i >= 0; i--) {
            if (circles.get(i).game.equals(target)) {
                circles.get(i).retire();
                stage.targets.remove(circles.remove(i));
            }
        }
    }

    @Override
    public void afterMovement() {
        for (int i = 0; i < circles.size(); i++) {
            circles.get(i).follow();
        }
    }

    @Override
    public boolean isIdle() {
        return true;
    }

    @Override
    public void clear() {
        for (int i = 0; i < circles.size(); i++) {
            circles.get(i).placed = false;
        }
    }

    @Override
    public void archive(SnapshotArchive archive) {}
}
