package dev.kiln.compiler.oracle;

import static dev.kiln.compiler.oracle.Script.call;
import static dev.kiln.compiler.oracle.Script.name;

import dev.kiln.compiler.vocabulary.Types;
import dev.kiln.runtime.internal.math.Scalars;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Makes random bullets that are meant for one of the store's loops. */
final class RandomDesigns {
    private final Dice dice;
    private final Motion motion;

    /** Whether it may have what takes single bullets off their path, or splits a pool. */
    private final boolean wild;

    private final Design design;

    /** The most that its timeline may read, and the most that its PerUpdate scripts and its properties may. */
    private final Reads timeline;

    private final Reads scripts;

    private RandomDesigns(Dice dice, Motion motion, boolean wild, String id) {
        this.dice = dice;
        this.motion = motion;
        this.wild = wild;
        design = new Design(id);
        timeline = motion.isByAge() || dice.oneIn(2) ? upTo(Reads.AGE) : upTo(Reads.DRAWS);
        scripts = dice.oneIn(2) ? upTo(Reads.AGE) : upTo(Reads.DRAWS);
    }

    /** A bullet that stays on a path for long enough to make a crowd. */
    static Design tame(Dice dice, Motion motion, boolean turns, String id) {
        RandomDesigns maker = new RandomDesigns(dice, motion, false, id);
        maker.fill(turns);
        return maker.design;
    }

    /** A bullet whose tint shows the bits of four PerUpdate scripts. Only terms hoisted from those give it work at spawn. */
    static Design tinted(Dice dice, String id) {
        Reads reads = dice.among(List.of(Reads.SPAWN, Reads.STATE));
        return tinted(
                dice,
                id,
                reads,
                Stream.generate(() -> new RandomScripts(dice, reads, dice.whole(1, 3)).columnNumber())
                        .limit(4));
    }

    /** The same for scripts that draw random numbers. */
    static Design tintedByDraws(Dice dice, String id) {
        return tinted(
                dice,
                id,
                Reads.DRAWS,
                Stream.of(
                        RandomScripts.branchingDraws(dice),
                        new RandomScripts(dice, Reads.DRAWS, 2).columnNumber(),
                        RandomScripts.leaf(dice, Reads.DRAWS),
                        Script.of(1f)));
    }

    private static Design tinted(Dice dice, String id, Reads reads, Stream<Script<Float>> parts) {
        Design design = new Design(id);
        design.properties.put("lifetime", Script.of(dice.between(0.5f, 2)));
        design.properties.put("startSpeed", Script.of(dice.between(0, 100)));
        design.properties.put("despawnOnPlayerHit", Script.of(false));
        Design.Keyframe keyframe = new Design.Keyframe();
        keyframe.eased.put(Eased.RADIUS, new Design.Setting(Script.of(1f), false, Reads.NOTHING));
        keyframe.eased.put(Eased.TINT, new Design.Setting(Rgba.of(parts.toList()), true, reads));
        design.keyframes.add(keyframe);
        return design;
    }

    /** A bullet that starts on a path, with anything else that a bullet can have. Its handlers may fire the children. */
    static Design wild(Dice dice, Motion motion, List<Design> children, String id) {
        RandomDesigns maker = new RandomDesigns(dice, motion, true, id);
        maker.fill(dice.oneIn(2));
        new RandomHandlers(dice, maker.design, children).fill();
        return maker.design;
    }

    private void fill(boolean turns) {
        boolean aims =
                motion == Motion.HOMING || (wild && !motion.isByAge() && motion != Motion.HEADING && dice.oneIn(6));
        String shape = dice.among(List.of("Circle", "Circle", "Diamond", "Rect"));
        for (int key = dice.whole(1, 4); key > 0; key--) {
            design.keyframes.add(new Design.Keyframe());
        }
        properties(aims, shape);
        design.keyframes.forEach(keyframe -> schedule(keyframe, aims));
        motion(aims);
        if (turns) {
            set(Eased.FACING_SPEED, 0.02f, 0.6f, scripts);
            set(Eased.ROTATION_SPEED, -400, 400, scripts);
            maybe(2, () -> set(Eased.TARGET_FACING, -400, 400, scripts));
            mode("facingMode", List.of("Velocity", "MoveAngle", "Position", "AutoRotate", "Target"));
        }
        shape(shape);
        maybe(2, () -> set(Eased.OPACITY, -0.2f, 1.2f, scripts));
        if (!design.properties.containsKey("hitRadius")) {
            maybe(6, () -> set(Eased.HIT_RADIUS, 0, 6, scripts));
        }
        looks();
    }

    /** The setting that holds from the start is also evaluated before the bullet's properties, so it reads only its shot. */
    private void color(Eased property) {
        set(property, scripts, reads -> RandomScripts.color(dice, reads));
        design.keyframes.stream()
                .filter(keyframe -> keyframe.eased.containsKey(property))
                .limit(1)
                .forEach(keyframe -> {
                    Reads reads = upTo(Reads.SPAWN);
                    if (!keyframe.eased.get(property).perUpdate()) {
                        keyframe.eased.put(
                                property, new Design.Setting(RandomScripts.color(dice, reads), false, reads));
                    }
                });
    }

    private void looks() {
        for (Eased color : List.of(Eased.COLOR_A1, Eased.COLOR_A2, Eased.COLOR_B1, Eased.TINT)) {
            maybe(4, () -> color(color));
        }
        maybe(5, () -> set(Eased.GLOW_A, 0, 3, scripts));
        maybe(5, () -> set(Eased.GLOW_C, 0, 3, scripts));
        maybe(3, () -> set(Eased.BLINK_TIME, -0.1f, 0.5f, scripts));
        design.keyframes.forEach(keyframe -> maybe(5, () -> keyframe.sprite = "sprites/diamond/simple"));
        Map<String, Script<?>> properties = design.properties;
        maybe(5, () -> properties.put("colorBlinkStartTime", number(0, 1, upTo(scripts))));
        maybe(6, () -> properties.put("flipX", truth(scripts)));
        maybe(6, () -> properties.put("flipY", truth(scripts)));
        maybe(
                5,
                () -> properties.put(
                        "spriteScale",
                        call("vec2", number(0.5f, 2, upTo(scripts)), number(0.5f, 2, Reads.NOTHING), Vec::new)));
        maybe(5, () -> properties.put("spriteForwardOffset", number(-2, 2, upTo(scripts))));
        maybe(2, () -> properties.put("despawnStyle", oneOf(List.of("ShrinkToFront", "Fade"), scripts)));
    }

    private void properties(boolean aims, String shape) {
        Map<String, Script<?>> properties = design.properties;
        if (aims || (motion != Motion.THRUST && dice.oneIn(4))) {
            properties.put("useAbsoluteAngles", Script.of(true));
        }
        if (!dice.oneIn(4)) {
            properties.put("lifetime", number(wild ? 0.01f : 0.8f, wild ? 3 : 1.6f, upTo(scripts)));
        }
        maybe(5, () -> properties.put("startMoveAngle", number(-200, 200, upTo(Reads.DRAWS))));
        maybe(5, () -> properties.put("startFacingAngle", number(-200, 200, upTo(Reads.DRAWS))));
        properties.put(
                "startSpeed",
                motion == Motion.HEADING
                        ? firstSpeed()
                        : number(0, wild && dice.oneIn(5) ? 2000 : 110, upTo(Reads.DRAWS)));
        properties.put("shapeType", Script.quoted(shape));
        maybe(3, () -> properties.put("outOfBoundsRadiusFactor", number(0, 6, upTo(scripts))));
        rarely(10, () -> properties.put("dontCheckBounds", truth(scripts)));
        rarely(6, () -> properties.put("clampToBounds", truth(scripts)));
        maybe(5, () -> properties.put("hitRadius", number(0, 6, upTo(scripts))));
        maybe(5, () -> properties.put("grazeSize", number(0, 4, upTo(scripts))));
        maybe(2, () -> properties.put("shouldLoop", truth(timeline == Reads.AGE ? Reads.NOTHING : timeline)));
        rarely(5, () -> properties.put("despawnAfterKeyframes", Script.of(true)));
        if (motion == Motion.GENERAL) {
            maybe(4, () -> properties.put("anchored", truth(Reads.DRAWS)));
        }
        rarely(8, () -> properties.put("ignorePlayerCollision", truth(scripts)));
        rarely(4, () -> properties.put("depthLevel", oneOf(List.of("BulletTop", "BulletBottom"), scripts)));
        maybe(3, () -> properties.put("mass", number(0.5f, 3, upTo(scripts))));
        maybe(3, () -> properties.put("impulseFrictionPercent", number(0, 0.9f, upTo(scripts))));
        maybe(3, () -> properties.put("despawnTime", number(0, 0.3f, upTo(scripts))));
        maybe(4, () -> properties.put("despawnOnPlayerHit", truth(scripts)));
        rarely(3, () -> properties.put("clampToBoundsVelocityDamping", number(0, 2, upTo(scripts))));
    }

    /** Says whether a keyframe plays, for how long, and what follows. */
    private void schedule(Design.Keyframe keyframe, boolean aims) {
        if (design.keyframes.indexOf(keyframe) > 0 || (wild && !aims)) {
            maybe(6, () -> keyframe.filters.put("loopStart", Script.of(dice.whole(0, 2))));
            maybe(6, () -> keyframe.filters.put("loopEnd", Script.of(dice.whole(0, 3))));
            maybe(6, () -> keyframe.filters.put("loopModulus", Script.of(dice.whole(0, 3))));
            if (timeline == Reads.DRAWS) {
                maybe(2, () -> keyframe.filters.put("chance", number(0.1f, 0.9f, upTo(timeline))));
            }
        }
        if (motion.isByAge() || !dice.oneIn(6)) {
            keyframe.onEntry.put("duration", number(0, 0.5f, upTo(timeline)));
        }
        maybe(
                6,
                () -> keyframe.onEntry.put(
                        "next", call("floorToInt", number(-1, 5, upTo(timeline)), Scalars::floorToInt)));
        maybe(2, () -> keyframe.onEntry.put("easingType", Script.quoted(dice.among(Types.EASING.values()))));
        maybe(6, () -> keyframe.onEntry.put("ignorePlayerCollision", Script.of(dice.oneIn(2))));
    }

    private void motion(boolean aims) {
        Reads reads = motion.isByAge() ? Reads.AGE : scripts;
        if (motion == Motion.HEADING) {
            heading();
            return;
        }
        if (motion != Motion.DRIFT) {
            set(Eased.ACCELERATION, -40, wild && dice.oneIn(4) ? 3000 : 160, reads);
            maybe(2, () -> set(Eased.FRICTION, 0, wild && dice.oneIn(4) ? 0.9f : 0.05f, reads));
        }
        if (aims) {
            aim();
        } else if (motion == Motion.CURVE || (motion != Motion.THRUST && dice.oneIn(2))) {
            set(Eased.MOVE_ANGLE, -270, 270, reads);
        }
        if (motion == Motion.STEERED && dice.oneIn(4)) {
            mode("velocityMode", List.of("FacingAngle", "MoveAngle"));
        } else if (motion == Motion.STEERED) {
            Reads own = dice.among(List.of(Reads.SPAWN, Reads.STATE, Reads.DRAWS));
            first().eased.put(Eased.ACCELERATION, new Design.Setting(number(0, 160, own), dice.oneIn(2), own));
        }
        if (motion == Motion.GENERAL) {
            mode("moveMode", List.of("All", "Target", "Velocity"));
            set(Eased.POS_LERP_SPEED, 0, 0.1f, scripts);
            maybe(2, () -> setVector(Eased.TARGET_POS, -120, 120));
        }
    }

    private Script<Float> firstSpeed() {
        float least = dice.whole(10, 90);
        if (dice.oneIn(2)) {
            design.firstSpeed = least;
            return Script.of(least);
        }
        Script<Float> bySpoke = name("(" + least + "f + bulletNum % 7)", b -> least + b.shot.spoke() % 7);
        design.firstSpeed = bySpoke;
        return bySpoke;
    }

    private void heading() {
        int which = dice.whole(0, 3);
        if (which != 0) {
            set(Eased.SPEED, -30, wild && dice.oneIn(4) ? 2000 : 120, scripts);
        }
        if (which != 1) {
            set(Eased.TURN_RATE, -400, 400, scripts);
        }
    }

    private void aim() {
        Script<Vec> point = dice.among(List.of(
                name("playerPos", b -> b.world.player),
                name(
                        "playerPos + playerVel * 0.1f",
                        b -> b.world.player.plus(b.world.playerVelocity().times(0.1f))),
                motion == Motion.HOMING
                        ? name("vec2(0, 0)", b -> Vec.ZERO)
                        : name("spawnPos", b -> b.shot.position())));
        Script<Vec> way = (wild ? point : name("playerPos", b -> b.world.player))
                .infix("-", name("bulletPos", b -> b.position.seen()), Vec::minus);
        design.aim = Optional.of(way);
        first().eased.put(Eased.MOVE_ANGLE, new Design.Setting(call("vecToAngle", way, Vec::angle), true, Reads.STATE));
    }

    private void shape(String shape) {
        float most = dice.oneIn(5) ? 12 : 3;
        switch (shape) {
            case "Circle" -> set(Eased.RADIUS, 0.2f, most, scripts);
            case "Diamond" -> {
                set(Eased.LENGTH, 0.5f, 3 * most, scripts);
                set(Eased.CROSS_WIDTH, 0.2f, most, scripts);
                maybe(2, () -> set(Eased.CROSS_DISTANCE, 0, 1, scripts));
            }
            default -> {
                setVector(Eased.RECT_SIZE, 0.2f, 2 * most);
                maybe(2, () -> setVector(Eased.RECT_WIDTH_MODS, 0.1f, 2));
            }
        }
    }

    /** Sets an enum in some keyframes, and in one of them to its first value. */
    private void mode(String property, List<String> values) {
        design.keyframes.forEach(keyframe ->
                maybe(2, () -> keyframe.onEntry.put(property, Script.quoted(dice.among(values)))));
        if (!property.equals("facingMode")) {
            dice.among(design.keyframes).onEntry.put(property, Script.quoted(values.get(0)));
        }
    }

    private void set(Eased property, float least, float most, Reads limit) {
        set(property, limit, reads -> number(least, most, reads));
    }

    private void setVector(Eased property, float least, float most) {
        set(
                property,
                scripts,
                reads -> call("vec2", number(least, most, reads), number(least, most, upTo(reads)), Vec::new));
    }

    /** Sets a property in one keyframe or more, most often the first among them. */
    private void set(Eased property, Reads limit, Function<Reads, Script<?>> maker) {
        Design.Keyframe surely =
                (wild || !property.isAngle()) && dice.oneIn(5) ? dice.among(design.keyframes) : first();
        for (Design.Keyframe keyframe : design.keyframes) {
            if (keyframe.equals(surely) || dice.oneIn(3)) {
                boolean perUpdate = dice.oneIn(4);
                Reads reads = upTo(
                        perUpdate || (!motion.isByAge() && dice.oneIn(3)) || timeline.allows(limit) ? limit : timeline);
                keyframe.eased.put(
                        property, new Design.Setting(maker.apply(reads), perUpdate && reads != Reads.NOTHING, reads));
            }
        }
    }

    private Script<Float> number(float least, float most, Reads reads) {
        return RandomScripts.within(dice, least, most, reads);
    }

    private Script<Boolean> truth(Reads limit) {
        Reads reads = upTo(limit);
        return reads == Reads.NOTHING
                ? Script.of(true)
                : number(0, 1, reads).infix("<", Script.of(0.5f), (a, b) -> a < b);
    }

    private Script<String> oneOf(List<String> values, Reads limit) {
        return Script.choice(truth(limit), Script.quoted(values.get(0)), Script.quoted(values.get(1)));
    }

    private Reads upTo(Reads limit) {
        return dice.among(List.copyOf(EnumSet.range(Reads.NOTHING, limit)));
    }

    private Design.Keyframe first() {
        return design.keyframes.get(0);
    }

    private void maybe(int oneIn, Runnable feature) {
        if (dice.oneIn(oneIn)) {
            feature.run();
        }
    }

    private void rarely(int oneIn, Runnable feature) {
        if (wild) {
            maybe(oneIn, feature);
        }
    }
}
