package dev.kiln.compiler.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Diagnostic;
import dev.kiln.compiler.diagnostic.Hints;
import dev.kiln.compiler.emit.source.JavaNames;
import dev.kiln.compiler.emit.source.JavaText;
import dev.kiln.compiler.emit.source.Output;
import dev.kiln.compiler.model.Kind;
import dev.kiln.compiler.model.Ref;
import dev.kiln.compiler.model.definition.Model;
import dev.kiln.runtime.content.ArcadeGame;
import dev.kiln.runtime.content.BulletKind;
import dev.kiln.runtime.content.Card;
import dev.kiln.runtime.content.EnemyKind;
import dev.kiln.runtime.content.ItemKind;
import dev.kiln.runtime.content.Pattern;
import dev.kiln.runtime.content.ShipKind;
import dev.kiln.runtime.content.StageKind;
import dev.kiln.runtime.content.Status;
import dev.kiln.runtime.content.UnitKind;
import dev.kiln.runtime.draw.Font;
import dev.kiln.runtime.draw.Sprite;
import dev.kiln.runtime.internal.script.ContentIndex;
import dev.kiln.runtime.internal.script.RuntimeVersion;
import dev.kiln.runtime.sound.Music;
import dev.kiln.runtime.sound.Sound;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/** Writes the typed constants through which game code reaches content, so that deleting a definition breaks the build. Each class can also list its kind, and find one by id. */
public final class ConstantsWriter {
    /** The class that lists one kind, and the public type of its constants. */
    private record Listing(Kind kind, String className, Class<?> type) {}

    private static final List<Listing> LISTINGS = List.of(
            new Listing(Kind.PATTERN, "Patterns", Pattern.class),
            new Listing(Kind.BULLET, "Bullets", BulletKind.class),
            new Listing(Kind.UNIT, "Units", UnitKind.class),
            new Listing(Kind.CARD, "Cards", Card.class),
            new Listing(Kind.STATUS, "Statuses", Status.class),
            new Listing(Kind.ENEMY, "Enemies", EnemyKind.class),
            new Listing(Kind.ITEM, "Items", ItemKind.class),
            new Listing(Kind.SHIP, "Ships", ShipKind.class),
            new Listing(Kind.STAGE, "Stages", StageKind.class),
            new Listing(Kind.GAME, "Games", ArcadeGame.class),
            new Listing(Kind.SOUND, "Sounds", Sound.class),
            new Listing(Kind.MUSIC, "Tracks", Music.class),
            new Listing(Kind.FONT, "Fonts", Font.class),
            new Listing(Kind.SPRITE, "Sprites", Sprite.class));

    private static final Set<Kind> LISTED = LISTINGS.stream().map(Listing::kind).collect(Collectors.toSet());

    /** A class file has room for some 8,000, and a method for listing some 6,000. */
    private static final int CONSTANTS_A_CLASS = 4000;

    private ConstantsWriter() {}

    /** A warning for each constant that cannot have its plain name, because another definition's would be the same. */
    public static List<Diagnostic> clashes(List<Model> models) {
        Map<List<Object>, Model> firsts = new HashMap<>();
        List<Diagnostic> warnings = new ArrayList<>();
        for (Model model : models) {
            Model first = LISTED.contains(model.ref().kind())
                    ? firsts.putIfAbsent(JavaNames.constantKey(model.ref()), model)
                    : null;
            // Ids that differ only in letter case have been reported as one id.
            if (first != null && !first.ref().id().equalsIgnoreCase(model.ref().id())) {
                warnings.add(new Diagnostic(
                        Code.SUSPICIOUS,
                        model.span(),
                        Hints.quote(model.ref().id()) + " and "
                                + Hints.quote(first.ref().id()) + " would have the same constant, so theirs are "
                                + Hints.quote(JavaNames.withSuffix(model.ref())) + " and "
                                + Hints.quote(JavaNames.withSuffix(first.ref())),
                        "rename one of them",
                        first.span()));
            }
        }
        return warnings;
    }

    static void write(List<Ref> refs, JavaNames names, Output output) {
        for (Listing listing : LISTINGS) {
            List<Ref> listed =
                    refs.stream().filter(ref -> ref.kind() == listing.kind()).toList();
            // Where there are too many for one class, it inherits the rest from a chain of others.
            TypeName base = ClassName.OBJECT;
            for (int from = 0; from < listed.size(); from += CONSTANTS_A_CLASS) {
                int to = Math.min(listed.size(), from + CONSTANTS_A_CLASS);
                boolean last = to == listed.size();
                ClassName name = names.api(listing.className() + (last ? "" : "From" + from));
                TypeSpec.Builder type = constants(name, listing, listed.subList(from, to), names)
                        .superclass(base)
                        .addMethod(indexer(listing, listed.subList(from, to), base, names));
                if (last) {
                    addLookups(type, name, listing);
                    type.addModifiers(Modifier.PUBLIC, Modifier.FINAL)
                            .addJavadoc("Every $L of the content.\n", listing.kind())
                            .addMethod(MethodSpec.constructorBuilder()
                                    .addModifiers(Modifier.PRIVATE)
                                    .build());
                }
                output.add(name, type.build(), "the content");
                base = name;
            }
        }
    }

    /** A method that adds the constants of one class, after those that it inherits, to an index. */
    private static MethodSpec indexer(Listing listing, List<Ref> refs, TypeName base, JavaNames names) {
        TypeName index = ParameterizedTypeName.get(ContentIndex.class, listing.type());
        MethodSpec.Builder method = MethodSpec.methodBuilder("fill")
                .addModifiers(Modifier.STATIC)
                .addParameter(index, "index")
                .returns(index);
        if (!base.equals(ClassName.OBJECT)) {
            method.addStatement("$T.fill(index)", base);
        }
        refs.forEach(ref -> method.addStatement("index.add($S, $L)", ref.id(), names.constant(ref)));
        return method.addStatement("return index").build();
    }

    /** The index is in a class of its own, so that a game which never asks for it does not pay for it. */
    private static void addLookups(TypeSpec.Builder type, ClassName name, Listing listing) {
        ClassName holder = name.nestedClass("Index");
        type.addType(TypeSpec.classBuilder(holder)
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                .addField(FieldSpec.builder(
                                ParameterizedTypeName.get(ContentIndex.class, listing.type()),
                                "INSTANCE",
                                Modifier.STATIC,
                                Modifier.FINAL)
                        .initializer("fill(new $T<>())", ContentIndex.class)
                        .build())
                .build());
        type.addMethod(MethodSpec.methodBuilder("all")
                .addJavadoc("Every $L, in order of id.\n", listing.kind())
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
                .returns(ParameterizedTypeName.get(List.class, listing.type()))
                .addStatement("return $T.INSTANCE.all()", holder)
                .build());
        type.addMethod(MethodSpec.methodBuilder("byId")
                .addJavadoc("The $L of an id, whatever its letter case; or null if there is none.\n", listing.kind())
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
                .addParameter(String.class, "id")
                .returns(listing.type())
                .addStatement("return $T.INSTANCE.find(id)", holder)
                .build());
    }

    private static TypeSpec.Builder constants(ClassName name, Listing listing, List<Ref> refs, JavaNames names) {
        TypeSpec.Builder type = TypeSpec.classBuilder(name)
                .addStaticBlock(CodeBlock.of("$T.require($S);\n", RuntimeVersion.class, RuntimeVersion.CURRENT));
        for (Ref ref : refs) {
            type.addField(FieldSpec.builder(
                            listing.type(), names.constant(ref), Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
                    .addJavadoc("$L\n", JavaText.comment(ref.id()))
                    .initializer("$T.INSTANCE", names.of(ref))
                    .build());
        }
        return type;
    }
}
