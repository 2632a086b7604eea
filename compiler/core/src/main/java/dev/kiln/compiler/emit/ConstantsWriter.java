package dev.kiln.compiler.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.kiln.compiler.emit.source.JavaNames;
import dev.kiln.compiler.emit.source.JavaText;
import dev.kiln.compiler.emit.source.Output;
import dev.kiln.compiler.model.Kind;
import dev.kiln.compiler.model.Ref;
import dev.kiln.compiler.query.Hashes;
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
import java.util.EnumMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/**
 * Writes the typed constants through which game code reaches content, so that deleting a definition breaks the build. Each class
 * can also list its kind, and find one by id.
 *
 * <p>In a large project each class inherits its constants from internal interfaces, about a hundred from each. A new definition then
 * changes one of those, and nothing else need be written or compiled again.
 */
final class ConstantsWriter {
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

    /** A project with more constants than this is large. */
    private static final int MOST_DECLARED = 512;

    private static final int MOST_IN_A_PART = 128;

    private ConstantsWriter() {}

    static boolean lists(Kind kind) {
        return LISTED.contains(kind);
    }

    /** Takes the definitions in order of id. */
    static List<LazyOutput> write(List<Ref> refs, JavaNames names) {
        Map<Kind, List<Ref>> byKind = new EnumMap<>(Kind.class);
        refs.forEach(ref ->
                byKind.computeIfAbsent(ref.kind(), kind -> new ArrayList<>()).add(ref));
        boolean isLarge = LISTED.stream()
                        .mapToInt(kind -> byKind.getOrDefault(kind, List.of()).size())
                        .sum()
                > MOST_DECLARED;
        List<LazyOutput> files = new ArrayList<>();
        for (Listing listing : LISTINGS) {
            List<Ref> listed = byKind.getOrDefault(listing.kind(), List.of());
            ClassName name = names.api(listing.className());
            if (listed.isEmpty()) {
                continue;
            }
            if (!isLarge) {
                files.add(file(keyOf(name, listed, names), name, () -> declaring(name, listing, listed, names)));
                continue;
            }
            List<ClassName> parts = new ArrayList<>();
            for (List<Ref> part : split(listed)) {
                // The first is not named after its first id, so that a new one before that leaves the class as it is.
                ClassName partName = names.internal(listing.className()
                        + (parts.isEmpty() ? "0" : HexFormat.of().toHexDigits(JavaNames.hashOf(part.get(0)))));
                files.add(file(keyOf(partName, part, names), partName, () -> part(partName, listing, part, names)));
                parts.add(partName);
            }
            files.add(file(Hashes.of(parts.toString()), name, () -> inheriting(name, listing, parts)));
        }
        return files;
    }

    /** Cuts before the id with the least hash, and so on in each half. Unlike a count, that keeps the cuts still as ids come and go. */
    private static List<List<Ref>> split(List<Ref> refs) {
        List<List<Ref>> parts = new ArrayList<>();
        split(refs, refs.stream().mapToLong(JavaNames::hashOf).toArray(), 0, refs.size(), parts);
        return parts;
    }

    private static void split(List<Ref> refs, long[] hashes, int from, int to, List<List<Ref>> parts) {
        if (to - from <= MOST_IN_A_PART) {
            parts.add(refs.subList(from, to));
            return;
        }
        int cut = from + 1;
        for (int at = cut; at < to; at++) {
            cut = hashes[at] < hashes[cut] ? at : cut;
        }
        split(refs, hashes, from, cut, parts);
        split(refs, hashes, cut, to, parts);
    }

    private static String keyOf(ClassName name, List<Ref> refs, JavaNames names) {
        StringBuilder all = new StringBuilder(name.simpleName());
        refs.forEach(ref -> all.append('\n')
                .append(names.variant(ref))
                .append(ref.id().length())
                .append(':')
                .append(ref.id()));
        return Hashes.of(all.toString());
    }

    private static LazyOutput file(String key, ClassName name, Supplier<TypeSpec.Builder> type) {
        return new LazyOutput(key, () -> {
            Output output = new Output();
            output.add(name, type.get().build(), "the content");
            return output;
        });
    }

    /** The class of a kind, with its constants in it. */
    private static TypeSpec.Builder declaring(ClassName name, Listing listing, List<Ref> refs, JavaNames names) {
        TypeSpec.Builder type = TypeSpec.classBuilder(name).addStaticBlock(versionCheck());
        refs.forEach(ref -> type.addField(constant(listing, ref, names)
                .initializer("$T.INSTANCE", names.of(ref))
                .build()));
        return withLookups(type.addMethod(indexing(listing, refs, names).build()), name, listing);
    }

    /** The class of a kind, with its constants in its parts. */
    private static TypeSpec.Builder inheriting(ClassName name, Listing listing, List<ClassName> parts) {
        MethodSpec.Builder fill = filler(listing);
        parts.forEach(part -> fill.addStatement("$T.fill(index)", part));

        return withLookups(
                TypeSpec.classBuilder(name)
                        .addSuperinterfaces(parts)
                        .addMethod(fill.addStatement("return index").build()),
                name,
                listing);
    }

    /** An interface has no static block, so its first constant checks the runtime's version. */
    private static TypeSpec.Builder part(ClassName name, Listing listing, List<Ref> refs, JavaNames names) {
        TypeSpec.Builder type = TypeSpec.interfaceBuilder(name)
                .addModifiers(Modifier.PUBLIC)
                .addJavadoc(
                        "Some of the constants of $L.\n",
                        names.api(listing.className()).simpleName());
        type.addField(
                constant(listing, refs.get(0), names).initializer("first()").build());
        refs.subList(1, refs.size())
                .forEach(ref -> type.addField(constant(listing, ref, names)
                        .initializer("$T.INSTANCE", names.of(ref))
                        .build()));
        return type.addMethod(MethodSpec.methodBuilder("first")
                        .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
                        .returns(listing.type())
                        .addCode(versionCheck())
                        .addStatement("return $T.INSTANCE", names.of(refs.get(0)))
                        .build())
                .addMethod(indexing(listing, refs, names)
                        .addModifiers(Modifier.PUBLIC)
                        .build());
    }

    private static CodeBlock versionCheck() {
        return CodeBlock.of("$T.require($S);\n", RuntimeVersion.class, RuntimeVersion.CURRENT);
    }

    private static FieldSpec.Builder constant(Listing listing, Ref ref, JavaNames names) {
        return FieldSpec.builder(listing.type(), names.constant(ref), Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
                .addJavadoc("$L\n", JavaText.comment(ref.id()));
    }

    /** A method that adds some constants to an index. */
    private static MethodSpec.Builder indexing(Listing listing, List<Ref> refs, JavaNames names) {
        MethodSpec.Builder method = filler(listing);
        refs.forEach(ref -> method.addStatement("index.add($S, $L)", ref.id(), names.constant(ref)));
        return method.addStatement("return index");
    }

    private static MethodSpec.Builder filler(Listing listing) {
        TypeName index = ParameterizedTypeName.get(ContentIndex.class, listing.type());
        return MethodSpec.methodBuilder("fill")
                .addModifiers(Modifier.STATIC)
                .addParameter(index, "index")
                .returns(index);
    }

    /** The index is in a class of its own, so that a game which never asks for it does not pay for it. */
    private static TypeSpec.Builder withLookups(TypeSpec.Builder type, ClassName name, Listing listing) {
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
        return type.addModifiers(Modifier.PUBLIC, Modifier.FINAL)
                .addJavadoc("Every $L of the content.\n", listing.kind())
                .addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(Modifier.PRIVATE)
                        .build());
    }
}
