package dev.kiln.compiler.check.pattern;

import dev.kiln.compiler.check.context.Context;
import dev.kiln.compiler.check.context.Ranges;
import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.model.Fields;
import dev.kiln.compiler.model.Property;
import dev.kiln.compiler.read.Json;
import dev.kiln.compiler.vocabulary.BulletProperties;
import dev.kiln.compiler.vocabulary.KeyframeProperties;
import dev.kiln.runtime.internal.bullet.ContentEnums;
import dev.kiln.runtime.internal.bullet.LaserTrail;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Checks what is particular to a bullet whose shape is a Laser or a Trail. */
final class LaserChecker {
    /** What it wears where it is not drawn as a laser, such as on a card. */
    private static final String SPRITE = "sprites/rect/beam";

    private LaserChecker() {}

    /** A laser's first keyframe, with a standard sprite if it names none. */
    static Json.Obj withSprite(Json.Obj keyframe, Fields bullet) {
        String name = KeyframeProperties.SPRITE.name();
        if (!BulletProperties.isLaser(bullet)
                || keyframe.has(name)
                || keyframe.has(KeyframeProperties.SPRITES.name())) {
            return keyframe;
        }
        Map<String, Json.Member> members = new LinkedHashMap<>(keyframe.byKey());
        members.put(
                name, new Json.Member(new Json.Text(name, keyframe.span()), new Json.Text(SPRITE, keyframe.span())));
        return new Json.Obj(members, keyframe.span());
    }

    /** Takes whether it is whole, and not a part for other definitions to include. */
    static void check(Fields bullet, List<Fields> keyframes, boolean isWhole, Context context) {
        Ranges.atLeast(0, bullet, BulletProperties.WARN_TIME, context);
        Ranges.require(
                seconds -> seconds > 0 && seconds <= LaserTrail.MAX_SECONDS,
                "above 0 and at most " + LaserTrail.MAX_SECONDS,
                bullet,
                BulletProperties.TRAIL_TIME,
                context);
        if (!BulletProperties.isLaser(bullet)) {
            return;
        }
        Stream.concat(
                        Stream.ofNullable(bullet.values().get(BulletProperties.HIT_RADIUS)),
                        keyframes.stream()
                                .flatMap(each -> Stream.ofNullable(each.values().get(KeyframeProperties.HIT_RADIUS))))
                .findFirst()
                .ifPresent(field -> context.diagnostics.report(
                        Code.CONFLICT,
                        field.span(),
                        "a laser hits along its whole length, so it cannot have a `hitRadius`",
                        "to draw it wider than it hits, give it a `spriteScale`"));
        boolean isBeam = bullet.get(BulletProperties.SHAPE).is(ContentEnums.ShapeType.LASER);
        for (Property size : isBeam
                ? List.of(KeyframeProperties.LENGTH, KeyframeProperties.WIDTH)
                : List.of(KeyframeProperties.WIDTH)) {
            if (isWhole && !keyframes.isEmpty() && keyframes.stream().noneMatch(keyframe -> keyframe.has(size))) {
                context.diagnostics.report(
                        Code.MISSING_PROPERTY,
                        keyframes.get(0).span(),
                        "a " + (isBeam ? "Laser" : "Trail") + " needs a `" + size + "` in one of its keyframes");
            }
        }
    }
}
