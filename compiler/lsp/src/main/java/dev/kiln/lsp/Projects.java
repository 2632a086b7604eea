package dev.kiln.lsp;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import org.eclipse.lsp4j.services.LanguageClient;

/** The projects that the editor has open. That of a module starts when one of its files is first opened. */
final class Projects {
    private final List<Project> all = new CopyOnWriteArrayList<>();
    private final Workers workers;
    private final Supplier<LanguageClient> client;

    Projects(Workers workers, Supplier<LanguageClient> client) {
        this.workers = workers;
        this.client = client;
    }

    List<Project> all() {
        return Collections.unmodifiableList(all);
    }

    /** Does nothing if there are no roots, or if they are served already. */
    synchronized void add(List<Path> roots) {
        if (!roots.isEmpty()
                && all.stream().noneMatch(project -> project.compiler.roots().contains(roots.get(0)))) {
            all.add(0, new Project(roots, client.get(), workers));
        }
    }

    Optional<Project> holding(Path file) {
        return all.stream().filter(project -> project.holds(file)).findFirst();
    }

    /** The same, starting the project if need be. */
    Optional<Project> opening(Path file) {
        if (holding(file).isEmpty()) {
            add(RootFinder.ofFile(file));
        }
        return holding(file);
    }

    /** Has every project catch up with the disk. */
    void refreshSoon() {
        workers.checks.execute(this::refresh);
    }

    /** Looks at the disk for an editor that does not watch it, but not during typing, whose diagnostics would have to wait. */
    void poll() {
        all.stream().filter(project -> !project.isBeingEdited()).forEach(Project::refresh);
    }

    private void refresh() {
        all.forEach(Project::refresh);
    }
}
