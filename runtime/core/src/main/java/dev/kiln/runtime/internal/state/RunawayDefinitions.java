package dev.kiln.runtime.internal.state;

import dev.kiln.runtime.event.Fault;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The definitions that have used up one of the world's budgets, and so are stopped until it is reset. Work that no
 * definition answers for, such as a card's, goes by its site in place of an id.
 */
public final class RunawayDefinitions {
    private final FaultLog faults;
    private final Map<String, Fault> stopped = new LinkedHashMap<>();
    private boolean any;

    /** Whether there may be something of theirs in the world that is worth removing. */
    private boolean removalDue;

    RunawayDefinitions(FaultLog faults) {
        this.faults = faults;
    }

    public boolean any() {
        return any;
    }

    public boolean contains(String id) {
        return any && stopped.containsKey(id);
    }

    /** Stops a definition, unless it is stopped already, and has what it made removed as the tick ends. */
    public void stop(String id, String site, String excess) {
        removalDue = true;
        if (!contains(id)) {
            String problem = (id.equals(site) ? "a script" : "`" + id + "`") + " " + excess + ", so it was stopped";
            stopped.put(id, new Fault(site, problem));
            any = true;
            faults.report(site, problem);
        }
    }

    /** Hears that a definition wants to run a script. Returns why it may not, or null if it may. */
    @Nullable
    Fault refusal(String id) {
        Fault fault = stopped.get(id);
        removalDue |= fault != null;
        return fault;
    }

    /** Whether what they made should be removed now. The caller then does so. */
    public boolean takeRemoval() {
        boolean due = removalDue;
        removalDue = false;
        return due;
    }

    void clear() {
        stopped.clear();
        any = false;
        removalDue = false;
    }

    void archive(SnapshotArchive archive) {
        any = archive.layout(any ? 1 : 0) == 1;
        if (!any) {
            return;
        }
        removalDue = archive.of(removalDue);
        List<Map.Entry<String, Fault>> saved = new ArrayList<>(stopped.entrySet());
        for (int i = 0, count = archive.of(saved.size()); i < count; i++) {
            String id =
                    archive.required(archive.isLoading() ? null : saved.get(i).getKey());
            stopped.put(id, archive.required(stopped.get(id)));
        }
    }
}
