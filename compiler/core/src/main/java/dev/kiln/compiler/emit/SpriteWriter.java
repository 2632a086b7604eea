package dev.kiln.compiler.emit;

import com.palantir.javapoet.CodeBlock;
import dev.kiln.compiler.model.SpriteDef;
import dev.kiln.runtime.draw.Sprite;
import dev.kiln.runtime.internal.pixel.Baked;

/** Bakes a sprite, and writes the class that loads it. */
final class SpriteWriter {
    private SpriteWriter() {}

    static void write(SpriteDef sprite, JavaClass type, Output output) {
        String resource = output.add(type.name, ".pixels", Baked.bake(sprite.sprite()));
        type.holder(
                Sprite.class,
                CodeBlock.of(
                        "$T.sprite($S, $T.class, $S)", Baked.class, sprite.ref().id(), type.name, resource));
    }
}
