package dev.kiln.compiler.emit.asset;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.kiln.compiler.emit.script.JavaClass;
import dev.kiln.compiler.emit.source.JavaNames;
import dev.kiln.compiler.emit.source.Output;
import dev.kiln.compiler.model.Kind;
import dev.kiln.compiler.model.Ref;
import dev.kiln.compiler.model.definition.SpriteDef;
import dev.kiln.compiler.read.StandardLibrary;
import dev.kiln.runtime.draw.Sprite;
import dev.kiln.runtime.internal.pixel.BakedAtlas;
import dev.kiln.runtime.internal.pixel.BakedPictureFile;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import javax.lang.model.element.Modifier;

/** Bakes sprites and their atlas, and writes the classes that load them. */
public final class SpriteWriter {
    private static final String PIXELS = ".pixels";

    private SpriteWriter() {}

    public static void write(SpriteDef sprite, JavaClass type, Output output) {
        String resource = output.add(type.name, PIXELS, BakedPictureFile.bake(sprite.sprite()));
        type.holder(
                Sprite.class,
                CodeBlock.of(
                        "$T.INSTANCE.sprite($S, $S)"
                                + (StandardLibrary.isSprite(sprite.ref().id()) ? ".asStencil()" : ""),
                        atlasBeside(type.name),
                        sprite.ref().id(),
                        resource));
    }

    /** Lays out the sprites among some definitions, from their baked files. The layout is all in a resource, so a new one recompiles no class. */
    public static void writeAtlas(List<Ref> refs, Output baked, JavaNames names, Output output) {
        SortedMap<String, Sprite> sprites = new TreeMap<>();
        ClassName name = null;
        for (Ref ref : refs) {
            if (ref.kind() == Kind.SPRITE) {
                ClassName own = names.of(ref);
                byte[] file = Objects.requireNonNull(baked.resources().get(Output.pathOf(own, PIXELS)));
                sprites.put(
                        own.simpleName() + PIXELS,
                        BakedPictureFile.sprite(ref.id(), file, (picture, number) -> picture));
                name = atlasBeside(own);
            }
        }
        if (name == null) {
            return;
        }
        String resource = output.add(name, ".layout", BakedAtlas.bake(sprites));
        output.add(
                name,
                TypeSpec.classBuilder(name)
                        .addModifiers(Modifier.FINAL)
                        .addJavadoc("The pages that the sprites share.\n")
                        .addField(FieldSpec.builder(BakedAtlas.class, "INSTANCE", Modifier.STATIC, Modifier.FINAL)
                                .initializer("new $T($T.class, $S)", BakedAtlas.class, name, resource)
                                .build())
                        .addMethod(MethodSpec.constructorBuilder()
                                .addModifiers(Modifier.PRIVATE)
                                .build())
                        .build(),
                "the content");
    }

    private static ClassName atlasBeside(ClassName sprite) {
        return sprite.peerClass("SpriteAtlas");
    }
}
