package dev.kiln.runtime.internal.arcade;

import dev.kiln.runtime.internal.pixel.RotatablePicture;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import dev.kiln.runtime.play.Key;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The effects that last while a key is held. Of those that do one thing to one object in one direction, only the latest
 * counts, so two keys for "left" are no faster than one.
 */
public final class HeldKeyEffects {
    /** Given in place of a variable's slot, for a push that burns no fuel. */
    public static final int FREE = -1;

    private enum Effect {
        MOVE,
        ACCELERATE,
        THRUST,
        TURN
    }

    private static final BoxSide[] SIDES = BoxSide.values();

    private static final class Hold {
        /** The key that holds it. Null if a condition began it, and it then lasts until the state changes. */
        @Nullable
        Key key;

        /** The index of the object that it acts on. */
        int object;

        Effect effect = Effect.MOVE;
        BoxSide toward = BoxSide.TOP;
        float amount;
        int burn;
    }

    private final ObjectTable objects;

    /** Oldest first. */
    private final List<Hold> holds = new ArrayList<>();

    private final List<Hold> spare = new ArrayList<>();

    /** The key whose commands are running. */
    @Nullable
    Key key;

    HeldKeyEffects(ObjectTable objects) {
        this.objects = objects;
    }

    public void move(GameObject self, BoxSide toward, float pixels) {
        begin(self, Effect.MOVE, toward, pixels, FREE);
        steer(self);
    }

    public void accelerate(GameObject self, BoxSide toward, float amount, int burn) {
        begin(self, Effect.ACCELERATE, toward, amount, burn);
    }

    public void thrust(GameObject self, float amount, int burn) {
        begin(self, Effect.THRUST, BoxSide.TOP, amount, burn);
    }

    public void turn(GameObject self, BoxSide toward, float degrees) {
        begin(self, Effect.TURN, toward, degrees, FREE);
    }

    /** Turns and pushes an object for one frame. */
    void apply(GameObject object) {
        float turn = use(object, Effect.TURN, BoxSide.RIGHT) - use(object, Effect.TURN, BoxSide.LEFT);
        object.heading = RotatablePicture.normal(object.heading + turn);
        for (BoxSide toward : SIDES) {
            float amount = use(object, Effect.ACCELERATE, toward);
            object.velocityX += toward.x * amount;
            object.velocityY += toward.y * amount;
        }
        float thrust = use(object, Effect.THRUST, BoxSide.TOP);
        if (thrust != 0) {
            object.velocityX += object.aheadX() * thrust;
            object.velocityY += object.aheadY() * thrust;
        }
    }

    /** Ends what a key began. */
    void release(Key released) {
        for (int i = holds.size() - 1; i >= 0; i--) {
            if (holds.get(i).key == released) {
                end(i);
            }
        }
    }

    void releaseAll() {
        while (!holds.isEmpty()) {
            end(holds.size() - 1);
        }
    }

    /** Forgets an object's effects, leaving its velocity as it is. */
    void drop(GameObject object) {
        for (int i = holds.size() - 1; i >= 0 && object.held; i--) {
            if (holds.get(i).object == object.index) {
                spare.add(holds.remove(i));
            }
        }
        object.held = false;
    }

    void archive(SnapshotArchive archive) {
        int count = archive.of(holds.size());
        while (holds.size() > count) {
            spare.add(holds.remove(0));
        }
        for (int i = 0; i < count; i++) {
            Hold hold = i < holds.size() ? holds.get(i) : add();
            hold.key = archive.reference(hold.key);
            hold.object = archive.of(hold.object);
            hold.effect = archive.required(hold.effect);
            hold.toward = archive.required(hold.toward);
            hold.amount = archive.of(hold.amount);
            hold.burn = archive.of(hold.burn);
            objects.all()[hold.object].held = true;
        }
    }

    private void begin(GameObject object, Effect effect, BoxSide toward, float amount, int burn) {
        for (int i = holds.size() - 1; i >= 0; i--) {
            if (holds.get(i).key == key && is(holds.get(i), object, effect, toward)) {
                spare.add(holds.remove(i));
            }
        }
        Hold hold = add();
        hold.key = key;
        hold.object = object.index;
        hold.effect = effect;
        hold.toward = toward;
        hold.amount = amount;
        hold.burn = burn;
        object.held = true;
    }

    private Hold add() {
        Hold hold = spare.isEmpty() ? new Hold() : spare.remove(spare.size() - 1);
        holds.add(hold);
        return hold;
    }

    private void end(int number) {
        Hold hold = holds.remove(number);
        spare.add(hold);
        if (hold.effect == Effect.MOVE) {
            steer(objects.all()[hold.object]);
        }
    }

    private void steer(GameObject object) {
        object.velocityX = use(object, Effect.MOVE, BoxSide.RIGHT) - use(object, Effect.MOVE, BoxSide.LEFT);
        object.velocityY = use(object, Effect.MOVE, BoxSide.BOTTOM) - use(object, Effect.MOVE, BoxSide.TOP);
    }

    /** The amount of an effect, which is paid for if it burns a variable; 0 if it is not held or cannot be paid for. */
    private float use(GameObject object, Effect effect, BoxSide toward) {
        for (int i = holds.size() - 1; i >= 0; i--) {
            Hold hold = holds.get(i);
            if (is(hold, object, effect, toward)) {
                return hold.burn == FREE || burn(object, hold.burn) ? hold.amount : 0;
            }
        }
        return 0;
    }

    private static boolean burn(GameObject object, int slot) {
        boolean fuelled = object.variables[slot] > 0;
        if (fuelled) {
            object.variables[slot]--;
        }
        return fuelled;
    }

    private static boolean is(Hold hold, GameObject object, Effect effect, BoxSide toward) {
        return hold.object == object.index && hold.effect == effect && hold.toward == toward;
    }
}
