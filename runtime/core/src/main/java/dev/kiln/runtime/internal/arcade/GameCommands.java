package dev.kiln.runtime.internal.arcade;

import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.internal.pixel.PictureTransforms;

/** The commands of rules and actions that take effect at once. */
public final class GameCommands {
    private final GameContext context;
    private final ContactSequencer solver;
    private final HeldKeyEffects heldKeys;

    GameCommands(GameContext context, ContactSequencer solver, HeldKeyEffects heldKeys) {
        this.context = context;
        this.solver = solver;
        this.heldKeys = heldKeys;
    }

    /** Points the velocity away from a side. */
    public void bounce(GameObject self, BoxSide side) {
        solver.disturb(self);
        if (side.x != 0) {
            self.velocityX = -side.x * Math.abs(self.velocityX);
        } else {
            self.velocityY = -side.y * Math.abs(self.velocityY);
        }
    }

    /** Bounces off an edge of the window. At the left or right, all the objects of a lockstep definition turn and take a step back. */
    public void bounceAtEdge(GameObject self, BoxSide side) {
        if (!self.definition.lockstep || side.x == 0) {
            bounce(self, side);
            return;
        }
        for (GameObject each : self.definition.objects) {
            each.velocityX = -each.velocityX;
            each.x += each.velocityX;
        }
    }

    public void stick(GameObject self, BoxSide side) {
        switch (side) {
            case TOP -> self.y = Math.max(self.y, 0);
            case BOTTOM -> self.y = Math.min(self.y, context.height - self.height);
            case LEFT -> self.x = Math.max(self.x, 0);
            case RIGHT -> self.x = Math.min(self.x, context.width - self.width);
        }
        self.velocityX = self.velocityX * side.x > 0 ? 0 : self.velocityX;
        self.velocityY = self.velocityY * side.y > 0 ? 0 : self.velocityY;
    }

    public void wrap(GameObject self, BoxSide side) {
        boolean out = switch (side) {
            case TOP -> self.y + self.height <= 0;
            case BOTTOM -> self.y >= context.height;
            case LEFT -> self.x + self.width <= 0;
            case RIGHT -> self.x >= context.width;
        };
        if (out && (side.x == 0 ? self.motionY() * side.y : self.motionX() * side.x) > 0) {
            self.jumpTo(
                    self.x - side.x * (context.width + self.width), self.y - side.y * (context.height + self.height));
        }
    }

    public void carry(GameObject self, GameObject other) {
        solver.disturb(self);
        self.carryX = other.velocityX;
        self.carryY = other.velocityY;
    }

    public void die(GameObject self) {
        solver.disturb(self);
        self.inPlay = false;
        self.enabled = false;
    }

    public void stop(GameObject self) {
        solver.disturb(self);
        self.velocityX = 0;
        self.velocityY = 0;
        self.accelerationX = 0;
        self.accelerationY = 0;
        heldKeys.drop(self);
    }

    /** The {@code reset} of a rule, which restores only position and heading. */
    public void goBack(GameObject self) {
        solver.disturb(self);
        self.jumpTo(self.start().x, self.start().y);
        self.heading = self.start().heading;
    }

    /** The {@code move} of a rule, which shifts a whole lockstep set. */
    public void shift(GameObject self, BoxSide toward, float pixels) {
        if (!self.definition.lockstep) {
            shiftOne(self, toward, pixels);
            return;
        }
        for (GameObject each : self.definition.objects) {
            shiftOne(each, toward, pixels);
        }
    }

    public void hop(GameObject self, BoxSide toward, float pixels) {
        self.hops = true;
        self.hopX = toward.x * pixels;
        self.hopY = toward.y * pixels;
    }

    /** Launches the first object of a set that has its collisions off. */
    public void fire(GameObject self, ObjectSet shots) {
        for (GameObject shot : shots.objects) {
            if (!shot.enabled) {
                launch(self, shot);
                return;
            }
        }
    }

    public void release(GameObject self, ObjectSet pool, float count) {
        int left = PictureTransforms.round(count);
        for (int i = 0; i < pool.objects.length && left > 0; i++) {
            GameObject next = pool.objects[i];
            if (!next.inPlay && next != self) {
                enter(next, self.centerX() - next.width / 2, self.centerY() - next.height / 2);
                left--;
            }
        }
    }

    /** Puts every object of a set back as it started. */
    public void reset(ObjectSet set) {
        for (GameObject object : set.objects) {
            reset(object);
        }
    }

    /** Starts an object's animation from its first frame, if it has one of this name. */
    public void play(GameObject object, String animation) {
        int found = object.sprites.animationNamed(animation);
        if (found >= 0) {
            solver.disturb(object);
            object.animation = found;
            object.clock = 0;
        }
    }

    public void play(ObjectSet set, String animation) {
        for (GameObject object : set.objects) {
            play(object, animation);
        }
    }

    void reset(GameObject object) {
        object.reset();
        heldKeys.drop(object);
    }

    private void shiftOne(GameObject object, BoxSide toward, float pixels) {
        solver.disturb(object);
        object.jumpTo(object.x + toward.x * pixels, object.y + toward.y * pixels);
    }

    private void launch(GameObject self, GameObject shot) {
        if (!self.definition.turns) {
            enter(shot, self.centerX() - shot.width / 2, self.y);
            return;
        }
        float aheadX = self.aheadX();
        float aheadY = self.aheadY();
        float reach = Math.max(self.width, self.height) / 2;
        enter(
                shot,
                self.centerX() + aheadX * reach - shot.width / 2,
                self.centerY() + aheadY * reach - shot.height / 2);
        float speed = Vectors.dist(shot.velocityX, shot.velocityY);
        shot.velocityX = aheadX * speed;
        shot.velocityY = aheadY * speed;
    }

    private void enter(GameObject object, float x, float y) {
        solver.disturb(object);
        object.jumpTo(x, y);
        object.velocityX = object.start().velocityX;
        object.velocityY = object.start().velocityY;
        object.carryX = 0;
        object.carryY = 0;
        object.inPlay = true;
        object.enabled = true;
    }
}
