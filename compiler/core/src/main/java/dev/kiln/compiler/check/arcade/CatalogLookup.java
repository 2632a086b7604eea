package dev.kiln.compiler.check.arcade;

import dev.kiln.compiler.check.asset.ImageSprites;
import dev.kiln.compiler.check.context.Context;
import dev.kiln.compiler.check.context.Kinds;
import dev.kiln.compiler.diagnostic.Diagnostics;
import dev.kiln.compiler.link.Catalog;
import dev.kiln.compiler.link.Definition;
import dev.kiln.compiler.model.Kind;
import dev.kiln.compiler.model.Ref;
import dev.kiln.compiler.model.definition.SpriteDef;
import dev.kiln.compiler.read.ContentFile;
import dev.kiln.compiler.read.Format;
import dev.kiln.compiler.read.PictureReader;
import dev.kiln.compiler.read.Xml;
import dev.kiln.runtime.draw.Picture;
import dev.kiln.runtime.draw.Sprite;
import java.util.Optional;

/** Joins the checkers of sprites and games to the rest of the content. */
public final class CatalogLookup implements ContentLookup {
    private final Context context;

    public CatalogLookup(Context context) {
        this.context = context;
    }

    /** The sprite that a reference names, baked; or empty, with a diagnostic. */
    public Optional<SpriteDef> sprite(Ref ref) {
        return context.catalog.find(ref.id()).stream()
                .filter(definition -> Kinds.canServe(definition, Kind.SPRITE, context))
                .findFirst()
                .flatMap(definition -> sprite(definition, ref));
    }

    /** Any sprite, baked; or empty, with a diagnostic. */
    public Optional<SpriteDef> sprite(Definition definition, Ref ref) {
        return definition.xml() != null
                ? SpriteChecker.check(definition.xml(), ref, definition.span(), this)
                : ImageSprites.check(definition, context)
                        .map(sprite -> new SpriteDef(ref, definition.span(), sprite, Optional.empty()));
    }

    @Override
    public Diagnostics diagnostics() {
        return context.diagnostics;
    }

    @Override
    public boolean hasPicture(String path) {
        return file(path).or(() -> ImageSprites.entryNamed(path, context)).isPresent();
    }

    @Override
    public Optional<Picture> picture(String path) {
        Optional<Definition> file = file(path);
        return file.isPresent()
                ? PictureReader.read(file.get().file(), context.diagnostics)
                : ImageSprites.entryNamed(path, context)
                        .flatMap(entry -> ImageSprites.check(entry, context))
                        .map(Sprite::picture);
    }

    private Optional<Definition> file(String path) {
        return Format.of(path).filter(Format.PICTURE::equals).stream()
                .flatMap(format -> context.catalog.find(ContentFile.idOf(path)).stream())
                .filter(definition -> Catalog.fold(definition.file().path()).equals(Catalog.fold(path)))
                .findFirst();
    }

    @Override
    public Optional<Ref> pattern(Xml.Text id) {
        return context.resolve(id.value(), id.span(), Kind.PATTERN);
    }
}
