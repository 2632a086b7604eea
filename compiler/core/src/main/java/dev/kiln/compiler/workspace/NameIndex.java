package dev.kiln.compiler.workspace;

import dev.kiln.compiler.check.Checker;
import dev.kiln.compiler.check.DefinitionChecker;
import dev.kiln.compiler.check.context.Content;
import dev.kiln.compiler.check.context.Kinds;
import dev.kiln.compiler.diagnostic.Diagnostics;
import dev.kiln.compiler.diagnostic.Index;
import dev.kiln.compiler.diagnostic.Span;
import dev.kiln.compiler.link.Address;
import dev.kiln.compiler.link.Catalog;
import dev.kiln.compiler.link.Definition;
import dev.kiln.compiler.model.Kind;
import dev.kiln.compiler.query.Database;
import dev.kiln.compiler.query.Query;
import dev.kiln.compiler.query.Trace;
import dev.kiln.compiler.read.ContentFile;
import dev.kiln.compiler.read.Format;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Where the names of some content are defined and used, and what could be written where. It is a second check of the same
 * sources, which keeps an {@link Index} and reads malformed text as it seems meant. So an editor may try text out in it without
 * disturbing the diagnostics, and a build pays nothing for it.
 *
 * <p>It and its answers are for one thread, which must be a {@link DeepStack#newThread}.
 */
public final class NameIndex {
    private final Database database = new Database(Diagnostics::withIndex);
    private final Sources sources;
    private final Catalog catalog;
    private final Checker checker;
    private final Query<ContentFile, List<Content.Candidate>> idsByFile;

    NameIndex(List<Path> roots, DefinitionChecker kinds) {
        sources = new Sources(roots, database);
        catalog = new Catalog(database, sources::files, Kinds::isProperty, true);
        Content content = new Content(database, catalog, Checker.SUMMARIES, Content.Reach.EVERY_FILE);
        checker = new Checker(database, content, kinds);
        idsByFile = database.query((file, diagnostics) -> catalog.open(file).definitions().stream()
                .filter(definition -> file.format() != Format.SCRIPT)
                .map(content::candidate)
                .toList());
    }

    /** Catches up with the disk. */
    public void refresh() {
        sources.refresh();
    }

    public void edit(Path file, String text) {
        sources.edit(file, text);
    }

    public void close(Path file) {
        sources.close(file);
    }

    /** The content file at a location. */
    public Optional<ContentFile> fileAt(Path location) {
        return sources.at(location).map(source -> source.file);
    }

    /** Where the file of a span is; empty for the standard library's. */
    public Optional<Path> locationOf(Span span) {
        return sources.locationOf(span.source().path());
    }

    /** The names in one file. Only if it holds parts of definitions are the other files checked. */
    public FileIndex of(ContentFile file) {
        Trace<Boolean> own = database.trace(() -> checker.checkWholeDefinitions(file));
        return gather(
                own.value() ? own : checkAll(), span -> span.source().path().equals(file.path()));
    }

    /** The names in every file. */
    public FileIndex ofEveryFile() {
        return gather(checkAll(), span -> true);
    }

    /** Every id, with those of the standard library. */
    public Stream<Content.Candidate> ids() {
        return catalog.everyFile().flatMap(file -> idsByFile.get(file).stream());
    }

    /** The same, with or without those of the spreadsheet rows that can only be included. */
    public Stream<Content.Candidate> ids(boolean withRows) {
        Stream<Definition> rows = withRows
                ? catalog.filesOf(Format.TABLE).stream()
                        .flatMap(file -> catalog.open(file).rows())
                : Stream.empty();
        return Stream.concat(ids(), rows.map(row -> new Content.Candidate(Address.of(row), Optional.empty(), true)));
    }

    public List<Content.Candidate> idsIn(ContentFile file) {
        return idsByFile.get(file);
    }

    public Optional<Definition> at(Address address) {
        return catalog.at(address);
    }

    /** The definition that an id names or, as an include may, leads into. Takes the word for a kind, or an empty string. */
    public Optional<Definition> find(String id, String kind) {
        for (int end = id.length();
                end > 0;
                end = Math.max(id.lastIndexOf('.', end - 1), id.lastIndexOf('[', end - 1))) {
            Optional<Definition> found = catalog.find(id.substring(0, end)).stream()
                    .filter(definition -> idsIn(definition.file()).stream()
                            .anyMatch(each -> each.address().id().equals(definition.id()) && fits(each, kind)))
                    .findFirst();
            if (found.isPresent() || !kind.isEmpty()) {
                return found;
            }
        }
        return Optional.empty();
    }

    /** Whether a reference may name a definition. Takes the word for the kind that it wants, or an empty string for an include. */
    public static boolean fits(Content.Candidate candidate, String kind) {
        return kind.isEmpty()
                ? candidate.isJson()
                : Stream.of(Kind.values()).anyMatch(each -> each.toString().equals(kind) && candidate.canServe(each));
    }

    private Trace<?> checkAll() {
        checker.checkAhead();
        Trace<?> trace = database.trace(checker::checkAll);
        database.forgetUnused();
        return trace;
    }

    private static FileIndex gather(Trace<?> trace, Predicate<Span> wanted) {
        List<Index.Use> uses = new ArrayList<>();
        List<Index.Choices> choices = new ArrayList<>();
        Diagnostics mistakes = new Diagnostics();
        trace.reports(reported -> {
            for (Index.Use use : reported.index().uses()) {
                if (wanted.test(use.span())) {
                    uses.add(use);
                }
            }
            for (Index.Choices offered : reported.index().choices()) {
                if (wanted.test(offered.span())) {
                    choices.add(offered);
                }
            }
            mistakes.addAll(reported);
        });
        return new FileIndex(
                uses,
                choices,
                mistakes.unsearched().filter(each -> wanted.test(each.span())).toList());
    }
}
