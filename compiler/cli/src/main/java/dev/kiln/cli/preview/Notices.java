package dev.kiln.cli.preview;

import dev.kiln.runtime.event.Fault;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What is wrong: the messages of the latest build, and the faults of the run. Each also goes to the console, once. */
final class Notices {
    private final PrintWriter console;
    private final Set<String> faults = new LinkedHashSet<>();
    private List<String> messages = List.of();
    private boolean failed;
    private boolean showWarnings;

    Notices(PrintWriter console) {
        this.console = console;
    }

    void built(Build build) {
        build.messages().stream().filter(message -> !messages.contains(message)).forEach(console::println);
        messages = build.messages();
        failed = build.act() == null;
        if (!failed) {
            faults.clear();
        }
    }

    void fault(Fault fault) {
        if (faults.add(fault.toString())) {
            console.println(fault);
        }
    }

    void toggleWarnings() {
        showWarnings = !showWarnings;
    }

    /** Empty if the build had nothing to say. */
    String status() {
        int count = messages.size();
        return count == 0
                ? ""
                : count + (failed ? " error" : " warning") + (count == 1 ? "" : "s") + (failed ? "" : " (W)");
    }

    /** Draws over the foot of the scene, and leaves at least its top half clear. */
    void draw(Overlay overlay) {
        List<String> shown = new ArrayList<>(failed ? messages : faults);
        if (!failed && showWarnings) {
            shown.addAll(messages);
        }
        int room = overlay.rows() / 2;
        List<Line> lines = shown.stream()
                .flatMap(message -> lines(message, overlay.columns()))
                .limit(room + 1L)
                .toList();
        int count = Math.min(lines.size(), room);
        int first = overlay.rows() - count;
        if (count > 0) {
            overlay.panel(first, count, overlay.columns(), Overlay.PANEL);
        }
        for (int i = 0; i < count; i++) {
            Line line = i == room - 1 && lines.size() > room
                    ? new Line("The rest is on the console.", Overlay.DIM)
                    : lines.get(i);
            overlay.line(first + i, line.text(), line.color());
        }
    }

    private record Line(String text, int color) {}

    /** A message's heading in its colour, then its excerpt and help, each broken at the edge. */
    private Stream<Line> lines(String message, int columns) {
        List<Line> lines = new ArrayList<>();
        for (String line : message.lines().toList()) {
            int color = !lines.isEmpty()
                    ? Overlay.BRIGHT
                    : failed || faults.contains(message) ? Overlay.RED : Overlay.AMBER;
            for (int from = 0; from < line.length(); from += columns) {
                lines.add(new Line(line.substring(from, Math.min(line.length(), from + columns)), color));
            }
        }
        return lines.stream();
    }
}
