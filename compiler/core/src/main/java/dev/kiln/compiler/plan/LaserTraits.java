package dev.kiln.compiler.plan;

import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Fields;
import dev.kiln.compiler.model.Property;
import dev.kiln.compiler.model.Ref;
import dev.kiln.compiler.model.definition.BulletDef;
import dev.kiln.compiler.read.StandardLibrary;
import dev.kiln.compiler.vocabulary.BulletProperties;
import dev.kiln.compiler.vocabulary.KeyframeProperties;
import dev.kiln.compiler.vocabulary.Types;
import dev.kiln.runtime.internal.bullet.ContentEnums;
import java.util.List;

/** How a laser looks where its definition does not say: it is a blue light, which narrows away at its end. */
final class LaserTraits {
    private static final Expr BLUE = Expr.color(0.2f, 0.55f, 1, 1);
    private static final Expr DESPAWN_SECONDS = Expr.of(0.2f);

    private LaserTraits() {}

    static void addTo(TraitList traits, BulletDef bullet, List<Ref> sprites) {
        Fields fields = bullet.fields();
        if (!BulletProperties.isLaser(fields)) {
            return;
        }
        addDefault(traits, fields, "despawnTime", DESPAWN_SECONDS);
        addDefault(
                traits,
                fields,
                "despawnStyle",
                new Expr.Literal(Types.DESPAWN_STYLE, ContentEnums.DespawnStyle.SHRINK_TO_FRONT));
        if (sprites.stream().allMatch(sprite -> StandardLibrary.isSprite(sprite.id()))) {
            traits.add("laserPicture");
            if (!fields.has(BulletProperties.TINT)
                    && bullet.keyframes().stream().noneMatch(LaserTraits::isColored)) {
                traits.constant(ValueName.of(KeyframeProperties.COLORS.get(0)).orElseThrow(), BLUE);
            }
        }
    }

    private static void addDefault(TraitList traits, Fields fields, String name, Expr value) {
        Property property = BulletProperties.TABLE.find(name).orElseThrow();
        if (!fields.has(property)) {
            traits.constant(ValueName.of(property).orElseThrow(), value);
        }
    }

    private static boolean isColored(Fields keyframe) {
        return keyframe.has(KeyframeProperties.TINT)
                || KeyframeProperties.COLORS.stream().anyMatch(keyframe::has);
    }
}
