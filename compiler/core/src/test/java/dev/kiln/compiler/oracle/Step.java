package dev.kiln.compiler.oracle;

import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** An action as the compiler is given it, beside what it does. */
record Step(String json, Consumer<PlainBullet> effect) {
    static Step call(String method, Consumer<PlainBullet> effect) {
        return new Step("{ \"action\": \"CallMethod\", \"method\": \"%s\" }".formatted(method), effect);
    }

    static <T> Step call(String method, String parameter, Script<T> argument, BiConsumer<PlainBullet, T> effect) {
        return new Step(
                "{ \"action\": \"CallMethod\", \"method\": \"%s\", \"params\": { \"%s\": %s } }"
                        .formatted(method, parameter, argument.json()),
                bullet -> effect.accept(bullet, argument.on(bullet)));
    }

    static Step when(Script<Boolean> condition, Step then) {
        return new Step(
                "{ \"action\": \"Condition\", \"condition\": %s, \"true\": [%s] }"
                        .formatted(condition.json(), then.json),
                bullet -> {
                    if (condition.on(bullet)) {
                        then.effect.accept(bullet);
                    }
                });
    }

    static Step either(Script<Boolean> condition, Step then, Step otherwise) {
        return new Step(
                "{ \"action\": \"Condition\", \"condition\": %s, \"true\": [%s], \"false\": [%s] }"
                        .formatted(condition.json(), then.json, otherwise.json),
                bullet -> (condition.on(bullet) ? then : otherwise).effect.accept(bullet));
    }

    /** Logs which bullet ran a handler, so that the order of handlers is compared. */
    static Step log(Design design, String what) {
        String handler = design.id + " " + what;
        return new Step(
                "{ \"action\": \"Log\", \"message\": \"%s ${volleyNum} ${bulletNum} ${keyNum}\" }".formatted(handler),
                b -> b.world.events.add(handler + " " + b.shot.volley() + " " + b.shot.spoke() + " " + b.keys.current));
    }

    /** Shows the game the bullet's facing, to the bit. */
    static Step damagePlayer() {
        return call("DamagePlayer", PlainBullet::damagePlayer);
    }

    static Step transform(Design next, Script<Float> angle) {
        return new Step(
                "{ \"action\": \"CallMethod\", \"method\": \"Transform\", \"params\": { \"path\": \"%s\", \"angle\": %s } }"
                        .formatted(next.id, angle.json()),
                b -> {
                    float toward = angle.on(b);
                    b.disturb(() -> b.transform(next, toward));
                });
    }

    static Step addBullet(Design child, Script<Float> angle) {
        return new Step(
                "{ \"action\": \"CallMethod\", \"method\": \"AddBullet\", \"params\": { \"path\": \"%s\", \"pos\": \"bulletPos\", \"angle\": %s } }"
                        .formatted(child.id, angle.json()),
                b -> b.world.fire(
                        child,
                        new Firing(b.position.seen(), angle.on(b), Vec.ZERO, 0, 0, 1, 1, 1),
                        b.lineage.nextOfBullet(child.id)));
    }
}
