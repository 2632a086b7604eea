package dev.kiln.compiler.read.sheet;

import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Diagnostics;
import dev.kiln.compiler.diagnostic.Hints;
import dev.kiln.compiler.read.Json;
import dev.kiln.compiler.read.sheet.Exports.Malformed;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the JSON of TexturePacker and of Aseprite, which is TexturePacker's with times and tags. */
public final class JsonAtlasReader {
    private record NamedFrame(Json.Text name, Clip.Frame frame) {}

    private static final double MILLISECONDS = 1000;

    /** Aseprite's usual name for a frame. One with a {@code #} is numbered within its tag. */
    private static final Pattern NUMBERED = Pattern.compile("[^#]* (\\d{1,9})\\.ase(?:prite)?");

    private final Json.Obj root;
    private final Json.Obj meta;
    private final boolean aseprite;
    private final String format;

    private JsonAtlasReader(Json.Obj root, Json.Obj meta) {
        this.root = root;
        this.meta = meta;
        aseprite = meta.has("frameTags")
                || (meta.get("app") instanceof Json.Text app && app.value().matches("(?i).*(aseprite|libresprite).*"));
        format = aseprite ? "Aseprite file" : "TexturePacker file";
    }

    /** A reader for a file's value, if it is of one of these formats. */
    public static Optional<JsonAtlasReader> of(Json json) {
        return json instanceof Json.Obj root
                        && (root.has("frames") || root.has("textures"))
                        && root.get("meta") instanceof Json.Obj meta
                        && (meta.has("app") || meta.has("image"))
                ? Optional.of(new JsonAtlasReader(root, meta))
                : Optional.empty();
    }

    /** The file's sprites; or empty, with a diagnostic. */
    public Optional<List<SheetEntry>> read(Diagnostics diagnostics) {
        try {
            List<NamedFrame> frames = new ArrayList<>();
            Json pages = root.get("textures");
            if (pages == null) {
                frames.addAll(frames(root, meta));
            } else {
                for (Json page : Exports.items(pages)) {
                    frames.addAll(frames(Exports.object(page), Exports.object(page)));
                }
            }
            if (frames.isEmpty()) {
                throw new Malformed(root.span(), "it lists no frames");
            }
            return Optional.of(aseprite ? tagsAndSlices(frames, diagnostics) : regions(frames));
        } catch (Malformed e) {
            diagnostics.report(
                    Code.SYNTAX, e.span, "this " + format + " cannot be used: " + e.getMessage(), "export it again");
            return Optional.empty();
        }
    }

    private List<SheetEntry> tagsAndSlices(List<NamedFrame> named, Diagnostics diagnostics) throws Malformed {
        List<Clip.Frame> frames = named.stream().map(NamedFrame::frame).toList();
        List<SheetEntry> entries = AsepriteTags.entries(meta, frames, root.span());
        AsepriteSlices.addTo(entries, meta, frames, diagnostics);
        if (entries.size() > 1) {
            requireEveryFrameOnce(named);
        }
        return entries;
    }

    /** Tags and slices count frames by their places, so the numbers in the frames' names must go up one by one. */
    private static void requireEveryFrameOnce(List<NamedFrame> frames) throws Malformed {
        int expected = -1;
        for (NamedFrame frame : frames) {
            Matcher name = NUMBERED.matcher(frame.name().value());
            if (!name.matches()) {
                return;
            }
            int number = Integer.parseInt(name.group(1));
            if (expected < 0 ? number > 1 : number != expected) {
                throw new Malformed(
                        frame.name().span(),
                        "frame " + number + " is out of its place, as happens with Ignore Empty or Split Layers");
            }
            expected = number + 1;
        }
    }

    /** The frames of one page. The hash form keys them by name, and the array form lists them with a {@code filename}. */
    private List<NamedFrame> frames(Json.Obj holder, Json.Obj pageFacts) throws Malformed {
        Json.Text image = Exports.text(Exports.required(pageFacts, "image"));
        Region.Page page = new Region.Page(image.value(), format, false, image.span());
        Json listed = Exports.required(holder, "frames");
        List<NamedFrame> frames = new ArrayList<>();
        if (listed instanceof Json.Obj hash) {
            for (Json.Member member : hash.members()) {
                frames.add(frame(member.key(), Exports.object(member.value()), page));
            }
        } else {
            for (Json item : Exports.items(listed)) {
                Json.Obj frame = Exports.object(item);
                frames.add(frame(Exports.text(Exports.required(frame, "filename")), frame, page));
            }
        }
        return frames;
    }

    /** A rotated frame lies a quarter turn clockwise on its page, and its {@code w} and {@code h} are those before the turn. */
    private static NamedFrame frame(Json.Text name, Json.Obj frame, Region.Page page) throws Malformed {
        Json.Obj box = Exports.object(Exports.required(frame, "frame"));
        Json.@Nullable Obj offset = frame.get("spriteSourceSize") instanceof Json.Obj given ? given : null;
        Json.Obj whole = frame.get("sourceSize") instanceof Json.Obj given ? given : box;
        Region region = new Region(
                page,
                Exports.number(box, "x"),
                Exports.number(box, "y"),
                frame.get("rotated") instanceof Json.Bool rotated && rotated.value() ? 3 : 0,
                new Region.Box(
                        offset == null ? 0 : Exports.number(offset, "x"),
                        offset == null ? 0 : Exports.number(offset, "y"),
                        Exports.number(box, "w"),
                        Exports.number(box, "h")),
                Exports.number(whole, "w"),
                Exports.number(whole, "h"),
                name.span());
        double seconds =
                frame.has("duration") ? Exports.number(frame, "duration") / MILLISECONDS : Clip.DEFAULT_SECONDS;
        return new NamedFrame(name, new Clip.Frame(region, seconds));
    }

    /** A sprite for each frame, and one for each of the {@code animations} that TexturePacker finds among their names. */
    private List<SheetEntry> regions(List<NamedFrame> frames) throws Malformed {
        List<SheetEntry> entries = new ArrayList<>();
        Map<String, Clip.Frame> byName = new HashMap<>();
        for (NamedFrame named : frames) {
            byName.put(named.name().value(), named.frame());
            entries.add(entry(named.name(), List.of(named.frame())));
        }
        if (root.get("animations") instanceof Json.Obj animations) {
            for (Json.Member animation : animations.members()) {
                List<Clip.Frame> shown = new ArrayList<>();
                for (Json item : Exports.items(animation.value())) {
                    String name = Exports.text(item).value();
                    if (!byName.containsKey(name)) {
                        throw new Malformed(item.span(), "it has no frame " + Hints.quote(name));
                    }
                    shown.add(byName.get(name));
                }
                if (!shown.isEmpty()) {
                    entries.add(entry(animation.key(), shown));
                }
            }
        }
        return entries;
    }

    private static SheetEntry entry(Json.Text name, List<Clip.Frame> frames) {
        return new SheetEntry.Exported(
                name.value().replaceFirst("(?i)(?<=.)\\.(png|gif|bmp|jpe?g|psd|tga|tiff?|svg|webp)$", ""),
                name.span(),
                List.of(new Clip("", frames, true)),
                false);
    }
}
