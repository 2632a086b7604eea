package dev.kiln.compiler.check.arcade;

import dev.kiln.compiler.diagnostic.Span;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Ref;
import dev.kiln.compiler.model.arcade.ObjectSpritesDef;
import dev.kiln.compiler.model.arcade.ObjectVariable;
import dev.kiln.compiler.model.arcade.Shape;
import dev.kiln.compiler.model.definition.SpriteDef;
import dev.kiln.compiler.read.Xml;
import dev.kiln.runtime.draw.Animation;
import dev.kiln.runtime.draw.Picture;
import dev.kiln.runtime.draw.Sprite;
import dev.kiln.runtime.internal.math.CounterBasedRandom;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.pixel.PictureTransforms;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** Checks a sprite that stands outside any game, and bakes its pictures. */
public final class SpriteChecker {
    /** Such a sprite has no variables. Every world shares it, so its random numbers are drawn now, from its id. */
    private static final class Alone implements ValueScope {
        private final String id;
        private int draws;

        Alone(String id) {
            this.id = id;
        }

        @Override
        public Optional<Expr> value(String name, Span span) {
            return Optional.empty();
        }

        @Override
        public Collection<String> names() {
            return List.of("pi");
        }

        @Override
        public Expr draw(Span span) {
            return Expr.of(CounterBasedRandom.draw(0, id.hashCode(), draws++));
        }

        @Override
        public Optional<ObjectVariable> counter(String name) {
            return Optional.empty();
        }
    }

    private SpriteChecker() {}

    /** Takes a {@code <sprite>}, or an {@code <object>} of a file of sprites. Empty if it has a mistake. */
    public static Optional<SpriteDef> check(Xml element, Ref ref, Span span, ContentLookup surroundings) {
        Reporter reporter = new Reporter(element, surroundings.diagnostics());
        List<Xml> sprites = element.name().equals("sprite") ? List.of(element) : element.children("sprite");
        return new ObjectSpritesChecker(new ValueReader(reporter, new Alone(ref.id())), surroundings, Ticks.PER_SECOND)
                .read(sprites, element.children("animation"), false)
                .filter(SpriteChecker::isWhole)
                .flatMap(spritesDef -> pictures(spritesDef, element, reporter)
                        .map(pictures -> define(ref, span, spritesDef, pictures)));
    }

    private static boolean isWhole(ObjectSpritesDef spritesDef) {
        return spritesDef.shapes().stream().allMatch(Shape::isConstant)
                && spritesDef.gridSize().values().stream().allMatch(Expr.Literal.class::isInstance)
                && spritesDef.animations().stream()
                        .allMatch(animation -> !animation.frames().isEmpty()
                                && animation.frames().stream()
                                        .allMatch(frame -> frame.seconds() instanceof Expr.Literal));
    }

    private static Optional<List<Picture>> pictures(ObjectSpritesDef spritesDef, Xml element, Reporter reporter) {
        ObjectSpritesDef.GridSize gridSize = spritesDef.gridSize();
        List<Picture> pictures = new ArrayList<>();
        for (Shape shape :
                spritesDef.shapes().stream().map(ShapeRasterizer::settled).toList()) {
            Size size = Size.of(shape, false).orElseThrow();
            int width = Math.max(1, PictureTransforms.round(size.width()));
            int height = Math.max(1, PictureTransforms.round(size.height()));
            double across = ShapeRasterizer.extent(width, gridSize.columns(), gridSize.paddingX());
            double down = ShapeRasterizer.extent(height, gridSize.rows(), gridSize.paddingY());
            if (!Shapes.fits(element, across, down, reporter) || !reporter.affords(element, across * down)) {
                return Optional.empty();
            }
            pictures.add(ShapeRasterizer.tiled(ShapeRasterizer.bake(shape, width, height), gridSize));
        }
        return Optional.of(pictures);
    }

    private static SpriteDef define(Ref ref, Span span, ObjectSpritesDef spritesDef, List<Picture> pictures) {
        List<Animation> animations = spritesDef.animations().stream()
                .map(sequence -> new Animation(
                        sequence.name(),
                        sequence.frames().stream()
                                .map(frame -> new Animation.Frame(
                                        pictures.get(frame.shape()),
                                        Math.max(
                                                1,
                                                PictureTransforms.round(
                                                        Shape.constant(frame.seconds()) * Ticks.PER_SECOND))))
                                .toList(),
                        sequence.loops()))
                .toList();
        Shape first = spritesDef
                .shapes()
                .get(
                        animations.isEmpty()
                                ? 0
                                : spritesDef.animations().get(0).frames().get(0).shape());
        boolean crisp =
                first instanceof Shape.Bitmap || first instanceof Shape.Lines || first instanceof Shape.Rectangle;
        return new SpriteDef(
                ref,
                span,
                animations.isEmpty()
                        ? Sprite.still(ref.id(), pictures.get(0), crisp)
                        : new Sprite(ref.id(), animations, crisp),
                first instanceof Shape.Bitmap bitmap
                        ? Optional.of(ShapeRasterizer.tiled(
                                PictureTransforms.scaled(bitmap.keys(), bitmap.block()), spritesDef.gridSize()))
                        : Optional.empty());
    }
}
