package dev.kiln.compiler.oracle;

import static dev.kiln.runtime.internal.math.Ticks.DT;

import dev.kiln.compiler.model.Property;
import dev.kiln.compiler.vocabulary.BulletProperties;
import dev.kiln.runtime.internal.math.Angles;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Ticks;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** A bullet as one object that walks its design, by the rules of the manual and with no thought for speed. */
final class PlainBullet {
    final PlainWorld world;

    final long serial;
    final Lineage lineage;

    /** These three are replaced when it is transformed. */
    Design design;

    Firing shot;
    PlainKeyframes keys;

    Vec position;
    Vec velocity = Vec.ZERO;
    Vec impulse;

    /** What its latest step moved it. */
    Vec moved = Vec.ZERO;

    /** What its latest step turned it. */
    float turned;

    /** Where it last left the arena. */
    Vec crossing = Vec.ZERO;

    float spawnAngle;
    float facing;
    float lifetime;
    float floatVar;
    int age;
    float flashStart, flashTime;
    Optional<Rgba> firstColor = Optional.empty();
    boolean grazed;

    /** Whether it has surely hit the foe of a duel, and whether it may have. */
    boolean struck, mayHaveStruck;

    boolean outside;

    /** Once it has despawned, the step at whose end it is removed. */
    OptionalInt removal = OptionalInt.empty();

    private final Map<String, Object> properties = new HashMap<>();
    private Optional<Float> redirection = Optional.empty();
    private Optional<PlainHeading> heading = Optional.empty();

    /** What its pattern has done to it since its latest step, which its next counts as its own. */
    private Vec carried = Vec.ZERO;

    private float carriedTurn;

    PlainBullet(PlainWorld world, Design design, Firing shot, long serial, Lineage lineage) {
        this.lineage = lineage;
        this.world = world;
        this.design = design;
        this.shot = shot;
        this.serial = serial;
        position = shot.position();
        impulse = shot.impulse();
        spawnAngle = shot.angle();
        facing = shot.angle();
        keys = new PlainKeyframes(this);
    }

    void start() {
        keys.prepare();
        heading = PlainHeading.of(this);
        for (Property property : BulletProperties.TABLE.all()) {
            Optional.ofNullable(design.properties.get(property.name()))
                    .ifPresent(script -> set(property.name(), script.on(this)));
        }
        lifetime *= shot.lifetimeMultiplier();
        PlainKeyframes life = keys;
        handle("onStart");
        if (isLive() && life.equals(keys)) {
            keys.start();
        }
        if (isLive() && life.equals(keys)) {
            keys.runLiveScripts();
        }
    }

    /** Starts a new life as if it had been fired from where it is, with its old shot's counters and size. */
    void transform(Design next, float angle) {
        design = next;
        shot = new Firing(
                position.seen(), angle, impulse, shot.volley(), shot.spoke(), shot.spokes(), shot.sizeMultiplier(), 1);
        lineage.transform(next.id, shot);
        properties.clear();
        keys = new PlainKeyframes(this);
        redirection = Optional.empty();
        firstColor = Optional.empty();
        flashTime = 0;
        moved = Vec.ZERO;
        turned = 0;
        spawnAngle = angle;
        facing = angle;
        lifetime = 0;
        age = 0;
        world.transforms++;
        start();
    }

    void carryBy(Vec move, boolean swept) {
        carried = swept ? carried.plus(move) : carried;
        position = position.plus(move);
    }

    void carryTurn(float turn, boolean swept) {
        facing = wrapped(facing + turn);
        spawnAngle = wrapped(spawnAngle + turn);
        carriedTurn += swept ? turn : 0;
    }

    /** How far it had faded {@code lag} of a tick before the latest, once it has despawned. */
    float fadeProgress(float lag) {
        int ticks = Ticks.of(number("despawnTime", 0));
        return Scalars.clamp01((world.ticks - (removal.getAsInt() - ticks) - lag) / ticks);
    }

    Object property(String name, Object otherwise) {
        return properties.getOrDefault(name, otherwise);
    }

    private void set(String property, Object value) {
        properties.put(property, value);
        switch (property) {
            case "lifetime" -> lifetime = (Float) value;
            case "startMoveAngle" -> {
                spawnAngle = isAbsolute() ? (Float) value : spawnAngle + (Float) value;
                facing = spawnAngle;
            }
            case "startFacingAngle" -> facing = isAbsolute() ? (Float) value : spawnAngle + (Float) value;
            case "startSpeed" -> velocity = Vec.at(spawnAngle).times((Float) value);
            default -> {}
        }
    }

    boolean is(String property, boolean otherwise) {
        return (Boolean) properties.getOrDefault(property, otherwise);
    }

    float number(String property, float otherwise) {
        return (Float) properties.getOrDefault(property, otherwise);
    }

    String shapeType() {
        return (String) properties.getOrDefault("shapeType", "Circle");
    }

    boolean isLive() {
        return removal.isEmpty();
    }

    float draw() {
        return lineage.draw(world.seed);
    }

    float radius() {
        return keys.number(Eased.RADIUS) * shot.sizeMultiplier();
    }

    boolean hitsAsCircle() {
        return properties.containsKey("hitRadius")
                || keys.sets(Eased.HIT_RADIUS)
                || shapeType().equals("Circle");
    }

    float hitRadius() {
        if (keys.sets(Eased.HIT_RADIUS)) {
            return keys.number(Eased.HIT_RADIUS) * shot.sizeMultiplier();
        }
        return properties.containsKey("hitRadius") ? number("hitRadius", 0) * shot.sizeMultiplier() : radius();
    }

    /** Its width and length. */
    Vec extent() {
        return switch (shapeType()) {
            case "Circle" -> new Vec(2 * radius(), 2 * radius());
            case "Diamond" ->
                new Vec(keys.number(Eased.CROSS_WIDTH), keys.number(Eased.LENGTH)).times(shot.sizeMultiplier());
            default -> keys.vector(Eased.RECT_SIZE).times(shot.sizeMultiplier());
        };
    }

    void handle(String handler) {
        run(design.handlers.getOrDefault(handler, List.of()));
    }

    void run(List<Step> steps) {
        steps.forEach(step -> step.effect().accept(this));
    }

    void damagePlayer() {
        world.events.add("hit " + serial + " " + (facing + 0f));
    }

    /** Runs a method that moves it, which does nothing once it has despawned. */
    void disturb(Runnable move) {
        if (isLive()) {
            move.run();
        }
    }

    void setVelocity(Vec wanted) {
        heading.ifPresent(each -> each.follow(wanted));
        velocity = wanted;
    }

    void redirect(Vec direction) {
        if (heading.isPresent()) {
            heading.get().redirect(direction);
            return;
        }
        velocity = Vec.at(direction.angle()).times(velocity.length());
        redirection = Optional.of(direction.angle());
    }

    void moveAndFace() {
        keys.runLiveScripts();
        heading.ifPresent(PlainHeading::steer);
        float direction = heading.map(PlainHeading::angle).orElseGet(this::moveDirection);
        Object mode = is("anchored", false) ? "Anchored" : keys.inForce("moveMode", "Velocity");
        boolean flies = mode.equals("Velocity") || mode.equals("All");
        Vec push = push();
        if (world.ticks % 64 == 63) {
            velocity = heading.isPresent() ? velocity : flushed(velocity);
            impulse = flushed(impulse);
        }
        moved = Vec.ZERO;
        if (flies) {
            velocity = velocity.plus(push).times(1 - keys.number(Eased.FRICTION));
            moved = velocity.plus(impulse).times(DT);
            position = position.plus(moved);
            impulse = impulse.times(1 - number("impulseFrictionPercent", 0.05f));
        }
        if (mode.equals("Target") || mode.equals("All")) {
            Vec pulled = keys.vector(Eased.TARGET_POS).minus(position).times(keys.number(Eased.POS_LERP_SPEED));
            position = position.plus(pulled);
            moved = moved.plus(pulled);
        }
        boolean facesHeading = heading.filter(PlainHeading::isFaced).isPresent();
        turned = facesHeading
                ? keys.number(Eased.TURN_RATE) * DT
                : switch ((String) keys.inForce("facingMode", "Velocity")) {
                    case "AutoRotate" -> keys.number(Eased.ROTATION_SPEED) * DT;
                    case "Velocity" -> turnAlong(velocity);
                    case "Position" -> turnAlong(moved);
                    case "MoveAngle" -> turnTo(direction);
                    default -> turnTo(absolute(Eased.TARGET_FACING));
                };
        facing += facesHeading ? 0 : turned;
        if (world.ticks % 64 == 63 && keys.sets(Eased.FACING_SPEED)) {
            facing = wrapped(facing);
        }
        moved = moved.plus(carried);
        turned += carriedTurn;
        carried = Vec.ZERO;
        carriedTurn = 0;
    }

    /** The velocity that it gains in this step. */
    private Vec push() {
        float gain = keys.number(Eased.ACCELERATION) * DT;
        if (keys.inForce("velocityMode", "MoveAngle").equals("FacingAngle")) {
            return Vec.at(facing).times(gain);
        }
        if (redirection.isPresent()) {
            return Vec.at(redirection.get()).times(gain);
        }
        if (design.aim.isPresent()) {
            Vec way = design.aim.get().on(this).plus(new Vec(0, 1e-18f));
            return way.times(gain / way.length());
        }
        Vec ahead = isAbsolute() && keys.sets(Eased.MOVE_ANGLE) ? new Vec(0, 1) : Vec.at(spawnAngle);
        Vec turned = Vec.at(keys.number(Eased.MOVE_ANGLE)).times(gain);
        return ahead.times(turned.y()).plus(ahead.left().times(-turned.x()));
    }

    private float moveDirection() {
        return redirection.orElseGet(() -> absolute(Eased.MOVE_ANGLE));
    }

    private float absolute(Eased angle) {
        return isAbsolute() && keys.sets(angle) ? keys.number(angle) : spawnAngle + keys.number(angle);
    }

    private boolean isAbsolute() {
        return is("useAbsoluteAngles", false);
    }

    private float turnTo(float wanted) {
        return keys.number(Eased.FACING_SPEED) * Angles.turn(facing, wanted);
    }

    /** A vector too short to have a direction turns nothing. */
    private float turnAlong(Vec way) {
        return turnTo(way.angle()) * Angles.directionWeight(way.x(), way.y());
    }

    private static float wrapped(float angle) {
        return Math.abs(angle) > 720 ? angle % 360 : angle;
    }

    private static Vec flushed(Vec v) {
        return Math.abs(v.x()) + Math.abs(v.y()) < 1e-20f ? Vec.ZERO : v;
    }
}
