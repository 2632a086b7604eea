package dev.kiln.compiler.read.sheet;

import dev.kiln.compiler.diagnostic.Hints;
import dev.kiln.compiler.diagnostic.Span;
import dev.kiln.compiler.read.Json;
import dev.kiln.compiler.read.Limits;
import dev.kiln.compiler.read.sheet.Exports.Malformed;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Makes animations of the tags of an Aseprite file. */
final class AsepriteTags {
    private static final List<String> DIRECTIONS = List.of("forward", "reverse", "pingpong", "pingpong_reverse");

    private AsepriteTags() {}

    /** A sprite for each tag, and one under the file's own id with every tag as an animation, or else with every frame. */
    static List<SheetEntry> entries(Json.Obj meta, List<Clip.Frame> frames, Span file) throws Malformed {
        List<SheetEntry> entries = new ArrayList<>();
        List<Clip> clips = new ArrayList<>();
        Json tags = meta.get("frameTags");
        long listed = 0;
        for (Json item : tags == null ? List.<Json>of() : Exports.items(tags)) {
            Json.Obj tag = Exports.object(item);
            Json.Text name = Exports.text(Exports.required(tag, "name"));
            Clip clip = clip(name.value(), tag, frames);
            listed += clip.frames().size();
            requireFew(listed, tag);
            clips.add(clip);
            entries.add(new SheetEntry.Exported(name.value(), name.span(), List.of(clip), true));
        }
        entries.add(
                new SheetEntry.Exported("", file, clips.isEmpty() ? List.of(new Clip("", frames, true)) : clips, true));
        return entries;
    }

    private static Clip clip(String name, Json.Obj tag, List<Clip.Frame> frames) throws Malformed {
        int from = Exports.number(tag, "from");
        int to = Exports.number(tag, "to");
        if (from < 0 || to < from || to >= frames.size()) {
            throw new Malformed(
                    tag.span(),
                    "the tag " + Hints.quote(name) + " runs from frame " + from + " to " + to
                            + ", but the frames are 0 to " + (frames.size() - 1)
                            + ", as happens when empty frames are ignored");
        }
        String direction = tag.get("direction") instanceof Json.Text given ? given.value() : "forward";
        if (!DIRECTIONS.contains(direction)) {
            throw new Malformed(tag.keySpan("direction"), "there is no direction " + Hints.quote(direction));
        }
        List<Clip.Frame> pass = new ArrayList<>(frames.subList(from, to + 1));
        if (direction.endsWith("reverse")) {
            Collections.reverse(pass);
        }
        boolean bounces = direction.startsWith("pingpong") && pass.size() > 1;
        int repeat = tag.has("repeat") ? Exports.number(tag, "repeat") : 0;
        boolean loops = repeat <= 0;
        int passes = !loops ? repeat : bounces ? 2 : 1;
        requireFew((long) passes * pass.size(), tag);
        // A ping-pong counts each way as one repeat, and shows the frame at which it turns only once.
        List<Clip.Frame> shown = new ArrayList<>(pass);
        for (int done = 1; done < passes; done++) {
            if (bounces) {
                Collections.reverse(pass);
            }
            shown.addAll(bounces ? pass.subList(1, pass.size() - (loops ? 1 : 0)) : pass);
        }
        return new Clip(name, shown, loops);
    }

    static void requireFew(long frames, Json.Obj tag) throws Malformed {
        if (frames > Limits.ANIMATION_FRAMES) {
            throw new Malformed(tag.span(), "its tags and slices come to more than the limit of 100,000 frames");
        }
    }
}
