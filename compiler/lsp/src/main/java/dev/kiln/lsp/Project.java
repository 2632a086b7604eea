package dev.kiln.lsp;

import dev.kiln.compiler.Compilation;
import dev.kiln.compiler.Compiler;
import dev.kiln.compiler.diagnostic.Diagnostic;
import dev.kiln.compiler.diagnostic.Span;
import dev.kiln.compiler.read.ContentRoots;
import dev.kiln.compiler.workspace.Analysis;
import dev.kiln.compiler.workspace.Workspace;
import dev.kiln.lsp.editor.Documents;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.services.LanguageClient;
import org.jspecify.annotations.Nullable;

/** One set of content roots: keeps its diagnostics published, and its index in step with the editor. */
final class Project {
    /** A gap between edits that shows that the user has stopped typing. */
    private static final long PAUSE_NANOS = 1_000_000_000;

    final Compiler compiler;

    /** Only the thread of requests may use it. */
    final Documents documents;

    private final Workspace workspace;
    private final LanguageClient client;
    private final Workers workers;
    private final AtomicBoolean checkIsQueued = new AtomicBoolean();
    private Map<String, List<org.eclipse.lsp4j.Diagnostic>> published = Map.of();
    private @Nullable Compilation last;
    private volatile long editedAt = System.nanoTime() - PAUSE_NANOS;
    private volatile List<Diagnostic> diagnostics = List.of();

    Project(List<Path> roots, LanguageClient client, Workers workers) {
        this.client = client;
        this.workers = workers;
        compiler = new Compiler(roots);
        workspace = compiler.workspace();
        documents = new Documents(workspace.newIndex());
        workspace.refresh();
        workers.requests.execute(documents::refresh);
        checkSoon();
        // The first diagnostics come sooner with both cores to themselves.
        workers.checks.execute(() -> workers.requests.execute(documents::warmUp));
    }

    boolean holds(Path file) {
        return ContentRoots.at(compiler.roots(), file).isPresent();
    }

    /** The address of a span's file, under its root as the editor names that. */
    String uriOf(Span span) {
        return compiler.fileOf(span.source()).toUri().toString();
    }

    /** Those that were last published. */
    List<Diagnostic> diagnostics() {
        return diagnostics;
    }

    boolean isBeingEdited() {
        return System.nanoTime() - editedAt < PAUSE_NANOS;
    }

    void edit(Path file, String text) {
        editedAt = System.nanoTime();
        workspace.edit(file, text);
        checkSoon();
        workers.requests.execute(() -> documents.edit(file, text));
    }

    void close(Path file) {
        workspace.close(file);
        checkSoon();
        workers.requests.execute(() -> documents.close(file));
    }

    /** Catches up with the disk. Only the thread of checks may call it. */
    void refresh() {
        long before = workspace.revision();
        workspace.refresh();
        if (workspace.revision() != before) {
            workers.requests.execute(documents::refresh);
            checkSoon();
        }
    }

    private void checkSoon() {
        if (!checkIsQueued.getAndSet(true)) {
            workers.checks.execute(this::check);
        }
    }

    private void check() {
        checkIsQueued.set(false);
        try {
            Analysis analysis = workspace.checkAll();
            last = last == null ? new Compilation(analysis) : last.next(analysis);
            diagnostics = last.diagnostics();
            publish();
        } catch (CancellationException overtaken) {
            // The edit that cancelled it queues another check.
        } catch (IllegalStateException e) {
            client.logMessage(new MessageParams(MessageType.Error, String.valueOf(e.getMessage())));
        }
    }

    /** Sends those of each file whose diagnostics have changed. */
    private void publish() {
        Map<String, String> uris = new HashMap<>();
        Function<Span, String> uriOf =
                span -> uris.computeIfAbsent(span.source().path(), path -> uriOf(span));
        Map<String, List<org.eclipse.lsp4j.Diagnostic>> now = diagnostics.stream()
                .collect(Collectors.groupingBy(
                        found -> uriOf.apply(found.span()),
                        Collectors.mapping(found -> Protocol.diagnostic(found, uriOf), Collectors.toList())));
        Set<String> files = new TreeSet<>(published.keySet());
        files.addAll(now.keySet());
        for (String uri : files) {
            if (!Objects.equals(now.get(uri), published.get(uri))) {
                client.publishDiagnostics(new PublishDiagnosticsParams(uri, now.getOrDefault(uri, List.of())));
            }
        }
        published = now;
    }
}
