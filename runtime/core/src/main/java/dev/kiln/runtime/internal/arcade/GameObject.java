package dev.kiln.runtime.internal.arcade;

import dev.kiln.runtime.event.ObjectView;
import dev.kiln.runtime.internal.math.Angles;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.internal.pixel.RotatablePicture;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import org.jspecify.annotations.Nullable;

/** One object of a running game. */
public final class GameObject implements ObjectView {
    /** The most objects in one game. */
    public static final int MAX_COUNT = 100_000;

    /** What a reset goes back to. */
    static final class Start {
        float x, y, velocityX, velocityY, accelerationX, accelerationY, heading, number;
        float[] variables = {};
    }

    private static final float[] NO_VARIABLES = {};

    final ObjectDefinition definition;
    int index = -1;
    float x, y, width, height, velocityX, velocityY, accelerationX, accelerationY, carryX, carryY, drag;
    boolean inPlay, enabled;

    /** Whether the top state lists it. */
    boolean listed;

    /** Whether a held key may be pushing or turning it. */
    boolean held;

    /** Whether it has a hop to make. */
    boolean hops;

    /** Whether it tried a hop in this frame, and so counts as moving. */
    boolean hopped;

    /** Frames that its animation has run. */
    long clock;

    /** Its position in the frame before, for drawing between frames. */
    float lastX, lastY;

    /** The share of the frame that its position stands at, during the swept move. */
    double time;

    private final GameContext context;
    final ObjectFormation grid;
    final int cell;
    final float[] variables;
    ObjectAnimationSet sprites = ObjectAnimationSet.NONE;
    int animation;
    float heading, hopX, hopY;

    /** What it shows, if it is a number that follows no variable. */
    float number;

    /** Its picture at its heading, if it turns. */
    @Nullable
    TurnedPicture turned;

    /** Its text, if it shows a number. */
    @Nullable
    NumberText numberText;

    /** Made on first use, so that the objects of a grid lie close together in memory. */
    private @Nullable Start start;

    GameObject(GameContext context, ObjectFormation grid, int cell) {
        this.context = context;
        this.grid = grid;
        this.cell = cell;
        definition = grid.definition;
        variables = definition.variables.isEmpty() ? NO_VARIABLES : new float[definition.variables.size()];
    }

    Start start() {
        if (start == null) {
            start = new Start();
            start.variables = variables.length == 0 ? NO_VARIABLES : variables.clone();
        }
        return start;
    }

    /** A random number from 0 up to 1, which is always the same for one object and one {@code draw}. */
    public float random(int draw) {
        return context.random((grid.number + 1L) * MAX_COUNT + cell, draw);
    }

    /** Sets its start position from the top left of its grid, and moves it there along any axis on which that has changed. */
    public void startAt(float left, float top) {
        Start from = start();
        float newX = left + grid.offsetX(cell);
        float newY = top + grid.offsetY(cell);
        if (newX != from.x || newY != from.y) {
            jumpTo(newX == from.x ? x : newX, newY == from.y ? y : newY);
            from.x = newX;
            from.y = newY;
        }
    }

    public void startVelocity(float right, float down) {
        start().velocityX = right;
        start().velocityY = down;
    }

    public void startAcceleration(float right, float down) {
        start().accelerationX = right;
        start().accelerationY = down;
    }

    public void startHeading(float degrees) {
        start().heading = RotatablePicture.normal(degrees);
    }

    public void startVariable(int slot, float value) {
        start().variables[slot] = value;
    }

    public void setDrag(float share) {
        drag = Scalars.clamp01(share);
    }

    public void add(int slot, float amount) {
        variables[slot] += amount;
    }

    public void addToNumber(float amount) {
        number += amount;
    }

    void setSprites(ObjectAnimationSet given) {
        sprites = given;
        width = given.width();
        height = given.height();
        if (given.picture(0) instanceof ObjectPicture.Numeral numeral) {
            start().number = numeral.start();
            numberText = new NumberText(this, numeral);
        }
        if (cell == 0) {
            grid.space();
        }
    }

    void reset() {
        Start from = start();
        jumpTo(from.x, from.y);
        velocityX = from.velocityX;
        velocityY = from.velocityY;
        accelerationX = from.accelerationX;
        accelerationY = from.accelerationY;
        heading = from.heading;
        number = from.number;
        System.arraycopy(from.variables, 0, variables, 0, variables.length);
        carryX = 0;
        carryY = 0;
        inPlay = !definition.hidden;
        enabled = definition.enabled;
        hops = false;
        animation = 0;
        clock = 0;
    }

    /** Puts it somewhere, without its being drawn on the way there. */
    void jumpTo(float left, float top) {
        x = left;
        y = top;
        lastX = left;
        lastY = top;
    }

    float motionX() {
        return velocityX + carryX;
    }

    float motionY() {
        return velocityY + carryY;
    }

    boolean hasMotion() {
        return motionX() != 0 || motionY() != 0;
    }

    float speed() {
        return Vectors.dist(motionX(), motionY());
    }

    /** The x of the unit vector along its heading. */
    float aheadX() {
        return Angles.angleToVecX(-heading);
    }

    /** The y of the unit vector along its heading, where y is down. */
    float aheadY() {
        return -Angles.angleToVecY(-heading);
    }

    float centerX() {
        return x + width / 2;
    }

    float centerY() {
        return y + height / 2;
    }

    /** The x of its centre on a stage, whose origin is the middle of the window. */
    float stageX() {
        return centerX() - context.width / 2f;
    }

    /** The y of its centre on a stage, where y is up. */
    float stageY() {
        return context.height / 2f - centerY();
    }

    boolean collides() {
        return inPlay && listed && enabled;
    }

    ObjectPicture currentPicture() {
        return sprites.pictureAt(animation, clock);
    }

    void archive(SnapshotArchive archive) {
        x = archive.of(x);
        y = archive.of(y);
        start().x = archive.of(start().x);
        start().y = archive.of(start().y);
        velocityX = archive.of(velocityX);
        velocityY = archive.of(velocityY);
        accelerationX = archive.of(accelerationX);
        accelerationY = archive.of(accelerationY);
        carryX = archive.of(carryX);
        carryY = archive.of(carryY);
        heading = archive.of(heading);
        number = archive.of(number);
        inPlay = archive.of(inPlay);
        enabled = archive.of(enabled);
        hops = archive.of(hops);
        hopX = archive.of(hops ? hopX : 0);
        hopY = archive.of(hops ? hopY : 0);
        animation = archive.of(animation);
        clock = archive.of(clock);
        for (int slot = 0; slot < variables.length; slot++) {
            variables[slot] = archive.of(variables[slot]);
        }
        if (archive.isLoading()) {
            jumpTo(x, y);
        }
    }

    @Override
    public String name() {
        return grid.nameOf(cell);
    }

    @Override
    public float x() {
        return x;
    }

    @Override
    public float y() {
        return y;
    }

    @Override
    public float width() {
        return width;
    }

    @Override
    public float height() {
        return height;
    }

    @Override
    public float velocityX() {
        return velocityX;
    }

    @Override
    public float velocityY() {
        return velocityY;
    }

    @Override
    public float heading() {
        return heading;
    }

    @Override
    public int picture() {
        return sprites.frameAt(animation, clock) + 1;
    }

    @Override
    public boolean isInPlay() {
        return inPlay;
    }

    @Override
    public boolean isShown() {
        return inPlay && listed;
    }

    @Override
    public float variable(String name) {
        return variables[definition.slotOf(name)];
    }
}
