package dev.kiln.runtime.internal.arcade;

/** Moves a game's objects through one frame, and sets off their rules for the window's edges and for each other. */
final class ObjectMover {
    private final float width;
    private final float height;
    private final HeldKeyEffects heldKeys;
    private final ContactSequencer solver;
    private final ObjectContactListener reactions;

    ObjectMover(
            GameContext context, HeldKeyEffects heldKeys, ContactSequencer solver, ObjectContactListener reactions) {
        width = context.width;
        height = context.height;
        this.heldKeys = heldKeys;
        this.solver = solver;
        this.reactions = reactions;
    }

    /** Takes the objects that the top state lists, in object order. */
    void step(GameObject[] listed) {
        runEdgeRules(listed, accelerateAll(listed));
        move(listed);
    }

    /** Accelerates every object, and returns the index of the first that is at an edge. No edge rule can run before that one. */
    private int accelerateAll(GameObject[] listed) {
        int firstAtEdge = listed.length;
        for (int i = listed.length - 1; i >= 0; i--) {
            GameObject object = listed[i];
            if (object.inPlay) {
                accelerate(object);
                firstAtEdge = object.enabled && isAtEdge(object) ? i : firstAtEdge;
            }
        }
        return firstAtEdge;
    }

    private void runEdgeRules(GameObject[] listed, int first) {
        for (int i = first; i < listed.length; i++) {
            if (listed[i].collides() && listed[i].hasMotion()) {
                meetEdges(listed[i], false);
            }
        }
    }

    private void move(GameObject[] listed) {
        for (GameObject object : listed) {
            prepare(object);
            solver.enter(object);
        }
        solver.settle();
        for (GameObject object : listed) {
            if (object.inPlay) {
                ContactSequencer.finish(object);
                if (object.enabled && isAtEdge(object)) {
                    meetEdges(object, true);
                }
            }
        }
        solver.end();
    }

    private boolean isAtEdge(GameObject object) {
        return object.y < 0 || object.y > height - object.height || object.x < 0 || object.x > width - object.width - 1;
    }

    private void accelerate(GameObject object) {
        object.clock++;
        object.velocityX += object.accelerationX;
        object.velocityY += object.accelerationY;
        if (object.held) {
            heldKeys.apply(object);
        }
        object.velocityX *= 1 - object.drag;
        object.velocityY *= 1 - object.drag;
    }

    private void meetEdges(GameObject object, boolean onlyStick) {
        if (object.y < 0) {
            meet(object, BoxSide.TOP, onlyStick);
        }
        if (object.y > height - object.height) {
            meet(object, BoxSide.BOTTOM, onlyStick);
        }
        if (object.x < 0) {
            meet(object, BoxSide.LEFT, onlyStick);
        }
        if (object.x > width - object.width - 1) {
            meet(object, BoxSide.RIGHT, onlyStick);
        }
    }

    private void meet(GameObject object, BoxSide edge, boolean onlyStick) {
        if (onlyStick) {
            reactions.stick(object, edge);
        } else {
            reactions.atEdge(object, edge);
        }
    }

    /** Clears an object's carry, and makes its hop unless that would leave the window. */
    private void prepare(GameObject object) {
        object.carryX = 0;
        object.carryY = 0;
        object.hopped = object.hops && object.inPlay;
        object.hops = false;
        if (object.hopped) {
            float x = object.x + object.hopX;
            float y = object.y + object.hopY;
            if (x >= 0 && y >= 0 && x + object.width <= width && y + object.height <= height) {
                object.jumpTo(x, y);
            }
        }
        object.lastX = object.x;
        object.lastY = object.y;
    }
}
