package dev.kiln.bench.bullets;

import com.badlogic.gdx.math.MathUtils;

/** A bullet as a libGDX game would have it: plain fields, table trigonometry, and no allocation. */
final class PooledBullet {
    static final float DT = 1 / 60f;

    /** A bullet is removed this many radii outside the arena. */
    private static final float MARGIN = 4;

    float x, y, velocityX, velocityY, angle, radius, opacity;
    private Recipe.Style style = Recipe.Style.STEADY;
    private float aheadX, aheadY, acceleration, friction, baseRadius;
    private int age, lifetime;

    void init(Recipe recipe, float degrees) {
        style = recipe.style();
        angle = degrees;
        aheadX = -MathUtils.sinDeg(degrees);
        aheadY = MathUtils.cosDeg(degrees);
        x = 0;
        y = 0;
        velocityX = aheadX * recipe.speed();
        velocityY = aheadY * recipe.speed();
        acceleration =
                recipe.acceleration() * (style == Recipe.Style.HOMING ? MathUtils.random(Recipe.LEAST_KEENNESS, 1) : 1);
        friction = recipe.friction();
        baseRadius = recipe.radius();
        radius = baseRadius;
        opacity = 1;
        age = 0;
        lifetime = recipe.lifetime();
    }

    void update() {
        age++;
        if (style == Recipe.Style.STEADY) {
            cruise();
        } else if (style == Recipe.Style.WOBBLING) {
            wobble();
        } else {
            float wayX = Workload.PLAYER_X - x, wayY = Workload.PLAYER_Y - y;
            move(wayX, wayY, acceleration / (float) Math.sqrt(wayX * wayX + wayY * wayY), friction);
        }
    }

    private void cruise() {
        if (age > Recipe.BRAKING_TICKS) {
            move(aheadX, aheadY, acceleration, friction);
        } else {
            float time = age * (1f / Recipe.BRAKING_TICKS);
            opacity = time * (2 - time);
            move(aheadX, aheadY, acceleration * opacity, MathUtils.lerp(Recipe.BRAKING, friction, opacity));
        }
    }

    private void wobble() {
        float phase = age % (2 * Recipe.SWING_TICKS) * (1f / Recipe.SWING_TICKS);
        float swing = Recipe.SWING * (2 * Math.abs(phase - 1) - 1);
        float ahead = MathUtils.cosDeg(swing), left = MathUtils.sinDeg(swing);
        radius = baseRadius + MathUtils.sin(age * (DT * Recipe.PULSE_RATE)) * Recipe.PULSE;
        move(aheadX * ahead - aheadY * left, aheadY * ahead + aheadX * left, acceleration, friction);
    }

    private void move(float wayX, float wayY, float push, float lost) {
        velocityX = (velocityX + wayX * push * DT) * (1 - lost);
        velocityY = (velocityY + wayY * push * DT) * (1 - lost);
        x += velocityX * DT;
        y += velocityY * DT;
    }

    /** Whether its latest step touched the player. A box test spares most bullets the exact one. */
    boolean hitsPlayer() {
        float offX = x - Workload.PLAYER_X, offY = y - Workload.PLAYER_Y;
        float stepX = velocityX * DT, stepY = velocityY * DT;
        float reach = radius + Workload.PLAYER_RADIUS;
        if (Math.max(Math.abs(offX) - Math.abs(stepX), Math.abs(offY) - Math.abs(stepY)) > reach) {
            return false;
        }
        float back = MathUtils.clamp((offX * stepX + offY * stepY) / (stepX * stepX + stepY * stepY), 0, 1);
        offX -= stepX * back;
        offY -= stepY * back;
        return offX * offX + offY * offY <= reach * reach;
    }

    boolean isSpent() {
        return age >= lifetime
                || Math.abs(x) > Workload.WIDTH / 2 + MARGIN * radius
                || Math.abs(y) > Workload.HEIGHT / 2 + MARGIN * radius;
    }
}
