package dev.kiln.compiler.read.sheet;

import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Diagnostics;
import dev.kiln.compiler.diagnostic.Hints;
import dev.kiln.compiler.read.Json;
import dev.kiln.compiler.read.sheet.Exports.Malformed;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Makes sprites of the slices of an Aseprite file. A slice is a named box, which each of its keys moves from some frame on. */
final class AsepriteSlices {
    private AsepriteSlices() {}

    /** Adds a sprite for each slice, which shows what lies in its box in each frame that it is in. */
    static void addTo(List<SheetEntry> entries, Json.Obj meta, List<Clip.Frame> frames, Diagnostics diagnostics)
            throws Malformed {
        Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        entries.forEach(entry -> taken.add(entry.name()));
        Json slices = meta.get("slices");
        long listed = 0;
        for (Json item : slices == null ? List.<Json>of() : Exports.items(slices)) {
            Json.Obj slice = Exports.object(item);
            Json.Text name = Exports.text(Exports.required(slice, "name"));
            listed += frames.size();
            AsepriteTags.requireFew(listed, slice);
            List<Clip.Frame> shown = cut(slice, frames);
            if (!shown.isEmpty() && taken.add(name.value())) {
                entries.add(
                        new SheetEntry.Exported(name.value(), name.span(), List.of(new Clip("", shown, true)), true));
            } else if (!shown.isEmpty()) {
                diagnostics.report(
                        Code.NO_EFFECT,
                        name.span(),
                        "this slice is no sprite, since a tag or another slice is also called "
                                + Hints.quote(name.value()),
                        "rename it in Aseprite");
            }
        }
    }

    private static List<Clip.Frame> cut(Json.Obj slice, List<Clip.Frame> frames) throws Malformed {
        Map<Integer, Region.Box> keys = new TreeMap<>();
        for (Json item : Exports.items(Exports.required(slice, "keys"))) {
            Json.Obj key = Exports.object(item);
            Json.Obj box = Exports.object(Exports.required(key, "bounds"));
            keys.put(
                    Exports.number(key, "frame"),
                    new Region.Box(
                            Exports.number(box, "x"),
                            Exports.number(box, "y"),
                            Exports.number(box, "w"),
                            Exports.number(box, "h")));
        }
        List<Clip.Frame> shown = new ArrayList<>();
        Region.Box box = new Region.Box(0, 0, 0, 0);
        for (int frame = 0; frame < frames.size(); frame++) {
            box = keys.getOrDefault(frame, box);
            if (box.width() > 0 && box.height() > 0) {
                shown.add(new Clip.Frame(
                        frames.get(frame).region().part(box), frames.get(frame).seconds()));
            }
        }
        return shown;
    }
}
