package dev.kiln.compiler.oracle;

import dev.kiln.runtime.internal.math.Angles;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Gives a random bullet handlers, which take it off its fast path at any moment. */
final class RandomHandlers {
    private final Dice dice;
    private final Design design;
    private final List<Design> children;

    RandomHandlers(Dice dice, Design design, List<Design> children) {
        this.dice = dice;
        this.design = design;
        this.children = children;
    }

    void fill() {
        add("onStart", 5, () -> List.of(now(3, move(Reads.DRAWS)), now(9, end())));
        add(
                "onUpdate",
                2,
                () -> List.of(now(60, move(Reads.EVERYTHING)), now(30, recolor()), now(40, jump()), now(200, end())));
        add("onHitPlayer", 4, () -> List.of(Step.damagePlayer(), move(Reads.EVERYTHING), now(3, end())));
        add(
                "onOutOfBounds",
                4,
                () -> List.of(
                        Step.log(design, "out"), dice.oneIn(2) ? backToEdge() : move(Reads.EVERYTHING), now(4, end())));
        add("onLifetimeFinished", 4, () -> List.of(Step.log(design, "old"), end()));
        add("onDespawn", 4, () -> List.of(Step.log(design, "despawn"), now(2, end())));
        add("onRemove", 4, () -> List.of(Step.log(design, "remove")));
        if (dice.oneIn(2)) {
            dice.among(design.keyframes)
                    .onKeyframe
                    .addAll(List.of(Step.log(design, "key"), now(4, move(Reads.DRAWS)), now(30, end())));
        }
    }

    /** Gives it only an {@code onUpdate} that keeps to its own bullet, with tests that all, some or none of a chunk pass. */
    void fillForColumns() {
        design.handlers.put("onUpdate", ownSteps(2));
    }

    private List<Step> ownSteps(int depth) {
        return Stream.generate(() -> depth == 0 || dice.oneIn(3)
                        ? move(dice.among(List.of(Reads.STATE, Reads.DRAWS)))
                        : test(depth - 1))
                .limit(depth == 2 ? 2 : 1)
                .toList();
    }

    private Step test(int depth) {
        Script<Boolean> condition = RandomScripts.within(
                        dice, -1, 1, dice.among(List.of(Reads.AGE, Reads.STATE, Reads.DRAWS)))
                .infix("<", Script.of(dice.between(-1.2f, 1.2f)), (a, b) -> a < b);
        Step then = dice.oneIn(6) ? now(3, flash()) : ownSteps(depth).get(0);
        return dice.oneIn(2)
                ? Step.when(condition, then)
                : Step.either(condition, then, ownSteps(depth).get(0));
    }

    private void add(String handler, int oneIn, Supplier<List<Step>> steps) {
        if (dice.oneIn(oneIn)) {
            design.handlers.put(handler, steps.get());
        }
    }

    /** Takes a step one time in so many. */
    private static Step now(int oneIn, Step step) {
        return Step.when(Script.name("rand.Chance(1f / " + oneIn + ")", b -> b.draw() < 1f / oneIn), step);
    }

    private Step move(Reads reads) {
        Script<Float> number = RandomScripts.within(dice, -110, 110, reads);
        Script<Vec> vector = Script.call("vec2", number, RandomScripts.within(dice, -110, 110, Reads.STATE), Vec::new);
        return dice.among(List.of(
                Step.call("SetPosition", "pos", vector, (b, v) -> b.disturb(() -> b.position = v)),
                Step.call("SetVelocity", "vel", vector, (b, v) -> b.disturb(() -> b.setVelocity(v))),
                Step.call("AddVelocity", "vel", vector, (b, v) -> b.disturb(() -> b.setVelocity(b.velocity.plus(v)))),
                Step.call(
                        "AddForce",
                        "force",
                        vector,
                        (b, v) -> b.disturb(() -> b.impulse =
                                b.impulse.plus(new Vec(v.x() / b.number("mass", 1), v.y() / b.number("mass", 1))))),
                Step.call("Redirect", "dir", vector, (b, v) -> b.disturb(() -> b.redirect(v))),
                Step.call("SetFacingAngle", "angle", number, (b, angle) -> b.facing = angle),
                Step.call(
                        "AddImpulseVelocity",
                        "impulse",
                        vector,
                        (b, v) -> b.disturb(() -> b.impulse = b.impulse.plus(v))),
                Step.call(
                        "SetFacingDirection",
                        "dir",
                        vector,
                        (b, v) -> b.facing = v.x() == 0 && v.y() == 0 ? b.facing : Angles.vecToAngle(v.x(), v.y())),
                Step.call("SetFloatVar", "var", number, (b, value) -> b.floatVar = value)));
    }

    private static Step backToEdge() {
        return Step.call(
                "SetPosition",
                "pos",
                Script.name("outOfBoundsPos", b -> b.crossing),
                (b, v) -> b.disturb(() -> b.position = v));
    }

    private Step recolor() {
        return dice.oneIn(2)
                ? flash()
                : Step.call(
                        "OverrideColors",
                        "colorA1",
                        RandomScripts.color(dice, Reads.STATE),
                        (b, color) -> b.firstColor = Optional.of(color));
    }

    private Step flash() {
        return Step.call("Flash", "time", Script.of(dice.between(0.05f, 0.5f)), (b, time) -> {
            b.flashStart = b.age / 60f;
            b.flashTime = time;
        });
    }

    private Step jump() {
        return Step.call(
                "SetKeyframe",
                "num",
                Script.of(dice.whole(0, design.keyframes.size() - 1)),
                (b, key) -> b.disturb(() -> b.keys.jump(key)));
    }

    /** Despawns it, transforms it, or fires a child. */
    private Step end() {
        if (children.isEmpty() || dice.oneIn(4)) {
            return Step.call("Despawn", b -> b.world.despawn(b));
        }
        Script<Float> angle = RandomScripts.within(dice, -180, 180, Reads.DRAWS);
        return dice.oneIn(2)
                ? Step.transform(dice.among(children), angle)
                : Step.addBullet(dice.among(children), angle);
    }
}
