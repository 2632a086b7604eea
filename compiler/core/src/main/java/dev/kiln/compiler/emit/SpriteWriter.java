package dev.kiln.compiler.emit;

import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import dev.kiln.compiler.model.SpriteDef;
import dev.kiln.runtime.draw.Sprite;
import dev.kiln.runtime.internal.pixel.Baked;
import javax.lang.model.element.Modifier;

/** Bakes a sprite, and writes the class that loads it. */
final class SpriteWriter {
    private SpriteWriter() {}

    static void write(SpriteDef sprite, JavaClass type, Output output) {
        String resource = output.add(type.name, ".pixels", Baked.bake(sprite.sprite()));
        type.spec.addField(FieldSpec.builder(Sprite.class, "INSTANCE", Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
                .initializer(
                        "$T.sprite($S, $T.class, $S)", Baked.class, sprite.ref().id(), type.name, resource)
                .build());
        type.spec.addMethod(
                MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE).build());
    }
}
