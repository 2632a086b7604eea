package dev.kiln.runtime.internal.shooter;

import dev.kiln.runtime.content.EnemyKind;
import dev.kiln.runtime.internal.asset.ReloadableContent;
import dev.kiln.runtime.internal.combat.UnitAdapter;
import dev.kiln.runtime.shooter.Enemy;

/** An enemy as a game sees it. */
final class EnemyAdapter extends UnitAdapter implements Enemy {
    private final EnemyInstance enemy;

    EnemyAdapter(EnemyInstance enemy) {
        super(enemy);
        this.enemy = enemy;
    }

    @Override
    public float x() {
        return enemy.x();
    }

    @Override
    public float y() {
        return enemy.y();
    }

    @Override
    public float reach() {
        return enemy.hitbox.reach();
    }

    @Override
    public EnemyKind enemyKind() {
        return ReloadableContent.constant(enemy.enemyType);
    }

    @Override
    public int phaseCount() {
        return enemy.phaseCount();
    }

    @Override
    public int phase() {
        return enemy.phase();
    }

    @Override
    public String phaseName() {
        return phaseCount() == 0 ? "" : enemy.phases().name();
    }

    @Override
    public float timeLeft() {
        return enemy.timeLeft();
    }

    @Override
    public void skipPhase() {
        if (phaseCount() > 0 && isAlive()) {
            enemy.phases().timeUp();
        }
    }
}
