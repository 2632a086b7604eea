package dev.kiln.compiler.emit;

import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import dev.kiln.compiler.model.SpriteDef;
import dev.kiln.runtime.draw.Picture;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.zip.DeflaterOutputStream;
import javax.lang.model.element.Modifier;

/** Bakes a picture, and writes the class that loads it. */
final class SpriteWriter {
    private SpriteWriter() {}

    static void write(SpriteDef sprite, JavaClass type, Output output) {
        String resource = output.add(type.name, ".pixels", bake(sprite.picture()));
        type.spec.addField(
                FieldSpec.builder(Picture.class, "INSTANCE", Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
                        .initializer("$T.load($T.class, $S)", Picture.class, type.name, resource)
                        .build());
        type.spec.addMethod(
                MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE).build());
    }

    /** The format that {@code Picture.load} reads. */
    static byte[] bake(Picture picture) {
        ByteBuffer raw = ByteBuffer.allocate(8 + 4 * picture.pixels().length)
                .putInt(picture.width())
                .putInt(picture.height());
        raw.asIntBuffer().put(picture.pixels());
        ByteArrayOutputStream baked = new ByteArrayOutputStream();
        try (DeflaterOutputStream out = new DeflaterOutputStream(baked)) {
            out.write(raw.array());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return baked.toByteArray();
    }
}
