package dev.kiln.compiler.workspace;

import dev.kiln.compiler.check.CheckedModels;
import dev.kiln.compiler.check.Checker;
import dev.kiln.compiler.check.DefinitionChecker;
import dev.kiln.compiler.check.context.Content;
import dev.kiln.compiler.check.context.Kinds;
import dev.kiln.compiler.check.pattern.SizeLint;
import dev.kiln.compiler.diagnostic.Diagnostics;
import dev.kiln.compiler.link.Catalog;
import dev.kiln.compiler.model.Ref;
import dev.kiln.compiler.model.definition.Model;
import dev.kiln.compiler.query.Database;
import dev.kiln.compiler.query.DeepStack;
import dev.kiln.compiler.query.Trace;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The content under some roots, and all that has been worked out from it. A check redoes only what has changed since the last.
 *
 * <p>It learns of the disk only from {@link #refresh}. Any thread may call it. An edit does not wait for a check on another
 * thread: that check throws {@link CancellationException}, and the next goes on from where it stopped.
 */
public final class Workspace {
    private final Database database = new Database();
    private final DefinitionChecker kinds;
    private final Sources sources;
    private final Catalog catalog;
    private final Checker wholeChecker;
    private final Checker partChecker;

    /** Takes the content roots, and the checker for every kind of definition. */
    public Workspace(List<Path> roots, DefinitionChecker kinds) {
        this.kinds = kinds;
        sources = new Sources(roots, database);
        catalog = new Catalog(database, sources::files, Kinds::isProperty, false);
        wholeChecker = new Checker(
                database, new Content(database, catalog, Checker.SUMMARIES, Content.Reach.EVERY_FILE), kinds);
        partChecker = new Checker(
                database, new Content(database, catalog, Checker.SUMMARIES, Content.Reach.WHAT_IS_NAMED), kinds);
    }

    public List<Path> roots() {
        return sources.roots();
    }

    /** A new index of the same roots, for an editor. It is told of changes separately. */
    public NameIndex newIndex() {
        return new NameIndex(roots(), kinds);
    }

    /** A new check of the same roots, for a build. */
    public BuildCheck newBuildCheck() {
        return new BuildCheck(roots(), kinds);
    }

    /** A number that grows whenever a file that matters changes. */
    public synchronized long revision() {
        return database.revision();
    }

    /** Catches up with the disk: files that have come, gone or changed. */
    public synchronized void refresh() {
        sources.refresh();
    }

    /** Puts an editor's text in place of a file's, until {@link #close}. A file outside the roots is passed over. */
    public void edit(Path file, String text) {
        change(() -> sources.edit(file, text));
    }

    /** Goes back to what the disk has for a file. */
    public void close(Path file) {
        change(() -> sources.close(file));
    }

    /** Checks every definition. */
    public synchronized Analysis checkAll() {
        return DeepStack.call(() -> {
            wholeChecker.checkAhead();
            Trace<CheckedModels> trace = database.trace(wholeChecker::checkAll);
            Diagnostics diagnostics = new Diagnostics();
            diagnostics.addAll(sources.unlisted());
            trace.reports(diagnostics::addAll);
            FilesRead read = sources.read();
            List<Model> models = trace.value().models();
            Checker.checkTogether(
                    models,
                    () -> models.stream()
                            .flatMap(model -> SizeLint.excusesIn(model).stream())
                            .collect(Collectors.toSet()),
                    diagnostics);
            Analysis analysis =
                    new Analysis(this, database.revision(), wholeChecker, trace.value(), diagnostics.sorted(), read);
            database.forgetUnused();
            return analysis;
        });
    }

    /** Checks some definitions and whatever they refer to, and reads nothing else. */
    public synchronized Analysis check(Collection<String> ids) {
        return DeepStack.call(() -> {
            Trace<CheckedModels> trace = database.trace(() -> partChecker.check(ids));
            Diagnostics diagnostics = new Diagnostics();
            FilesRead read = gather(trace, diagnostics);
            return new Analysis(this, database.revision(), partChecker, trace.value(), diagnostics.sorted(), read);
        });
    }

    /** Every whole definition whose kind can be told without checking it, in order of id. */
    public synchronized List<Ref> outline() {
        return DeepStack.call(wholeChecker::outline);
    }

    synchronized String hint(String id) {
        return DeepStack.call(() -> catalog.hint(id));
    }

    private FilesRead gather(Trace<?> trace, Diagnostics diagnostics) {
        FilesRead read = new FilesRead();
        trace.reports(diagnostics::addAll);
        trace.inputs(input -> sources.fileOf(input).ifPresent(read::add));
        return read;
    }

    private void change(Runnable change) {
        database.cancel();
        synchronized (this) {
            database.resume();
            change.run();
        }
    }
}
