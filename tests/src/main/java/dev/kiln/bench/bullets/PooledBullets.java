package dev.kiln.bench.bullets;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.FloatArray;
import com.badlogic.gdx.utils.Pool;

/** A workload as pooled objects in an unordered array, updated and tested in one pass. */
final class PooledBullets implements Contestant {
    private static final int FLOATS_AN_INSTANCE = 5;

    private final Pool<PooledBullet> pool = new Pool<>() {
        @Override
        protected PooledBullet newObject() {
            return new PooledBullet();
        }
    };
    private final Array<PooledBullet> live = new Array<>(false, 16);
    private final FloatArray instances = new FloatArray();
    private final Recipe[] recipes;
    private final float[] angles;
    private final int[] waits;
    private long hits;

    PooledBullets(Workload workload) {
        recipes = new Recipe[workload.emitters()];
        angles = new float[recipes.length];
        waits = new int[recipes.length];
        for (int i = 0; i < recipes.length; i++) {
            recipes[i] = workload.recipes().get(i % workload.recipes().size());
            angles[i] = Workload.startAngle(i);
        }
    }

    @Override
    public void tick() {
        for (int i = 0; i < recipes.length; i++) {
            Recipe recipe = recipes[i];
            if (--waits[i] <= 0) {
                waits[i] = recipe.delay();
                for (int spoke = 0; spoke < recipe.spokes(); spoke++) {
                    PooledBullet bullet = pool.obtain();
                    bullet.init(recipe, angles[i] + 360f * spoke / recipe.spokes());
                    live.add(bullet);
                }
            }
            angles[i] = (angles[i] + recipe.rotation() * PooledBullet.DT) % 360;
        }
        for (int i = live.size - 1; i >= 0; i--) {
            PooledBullet bullet = live.get(i);
            bullet.update();
            boolean hit = bullet.hitsPlayer();
            if (hit || bullet.isSpent()) {
                hits += hit ? 1 : 0;
                pool.free(live.removeIndex(i));
            }
        }
    }

    @Override
    public int draw() {
        float[] floats = instances.setSize(live.size * FLOATS_AN_INSTANCE);
        for (int i = 0, at = 0; i < live.size; i++, at += FLOATS_AN_INSTANCE) {
            PooledBullet bullet = live.get(i);
            floats[at] = bullet.x - bullet.velocityX * (PooledBullet.DT / 2);
            floats[at + 1] = bullet.y - bullet.velocityY * (PooledBullet.DT / 2);
            floats[at + 2] = bullet.angle;
            floats[at + 3] = bullet.radius;
            floats[at + 4] = Color.toFloatBits(1, 0.5f, 0.25f, bullet.opacity);
        }
        return live.size;
    }

    @Override
    public int bullets() {
        return live.size;
    }

    @Override
    public long hits() {
        return hits;
    }
}
