package dev.kiln.lsp;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.kiln.compiler.Compilation;
import dev.kiln.compiler.model.Kind;
import dev.kiln.compiler.model.Ref;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Proxy;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.commons.io.file.PathUtils;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Color;
import org.eclipse.lsp4j.ColorPresentationParams;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DocumentColorParams;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PrepareRenameParams;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceContext;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.SignatureHelpParams;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.TextDocumentService;

/** An editor's session with a server in this process, over a copy of the tests' content. */
final class Session implements AutoCloseable {
    /** Marks the cursor in a test's text. */
    static final String CURSOR = "‸";

    final Path root;
    final KilnServer server;
    final TextDocumentService service;
    private final Map<String, List<org.eclipse.lsp4j.Diagnostic>> published = new ConcurrentHashMap<>();

    /** What the server has logged, which it does only of its own faults. */
    final List<String> logged = new CopyOnWriteArrayList<>();

    /** Takes an empty folder, and any more files or roots of content. */
    Session(Path folder, Path... more) throws IOException {
        root = Files.createDirectories(folder.resolve("src/main/content"));
        PathUtils.copyDirectory(Path.of("src/test/content"), root);
        for (Path file : more) {
            if (Files.isDirectory(file)) {
                PathUtils.copyDirectory(file, root, StandardCopyOption.REPLACE_EXISTING);
            } else {
                PathUtils.copyFileToDirectory(file, root);
            }
        }
        server = new KilnServer(List.of(), new Pictures() {
            @Override
            public boolean canDraw(Kind kind) {
                return false;
            }

            @Override
            public void draw(Ref subject, Compilation compilation, Path png) {
                throw new UnsupportedOperationException();
            }
        });
        server.connect((LanguageClient) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {LanguageClient.class}, (client, method, arguments) -> {
                    if (arguments[0] instanceof PublishDiagnosticsParams params) {
                        published.put(params.getUri(), params.getDiagnostics());
                    } else if (arguments[0] instanceof MessageParams message) {
                        logged.add(message.getMessage());
                    }
                    return null;
                }));
        InitializeParams params = new InitializeParams();
        params.setWorkspaceFolders(List.of(new WorkspaceFolder(folder.toUri().toString(), "game")));
        server.initialize(params).join();
        server.initialized(new InitializedParams());
        service = server.getTextDocumentService();
    }

    TextDocumentIdentifier file(String path) {
        return new TextDocumentIdentifier(root.resolve(path).toUri().toString());
    }

    String pathOf(String uri) {
        return root.toUri().relativize(URI.create(uri)).getPath();
    }

    String saved(String path) {
        try {
            return Files.readString(root.resolve(path));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Gives a file unsaved text, and returns where the cursor is marked in it, or else its start. */
    Position type(String path, String marked) {
        service.didChange(new DidChangeTextDocumentParams(
                new VersionedTextDocumentIdentifier(file(path).getUri(), 1),
                List.of(new TextDocumentContentChangeEvent(marked.replace(CURSOR, "")))));
        String before = marked.substring(0, Math.max(0, marked.indexOf(CURSOR)));
        return new Position(
                (int) before.chars().filter(c -> c == '\n').count(), before.length() - before.lastIndexOf('\n') - 1);
    }

    /** Makes every request about a whole file, and every other at each of some places in it. Returns what they threw. A refused rename is an answer. */
    List<Throwable> askEverything(String path, List<Position> places) {
        TextDocumentIdentifier file = file(path);
        List<CompletableFuture<?>> answers = new ArrayList<>(List.of(
                service.documentSymbol(new DocumentSymbolParams(file)),
                service.semanticTokensFull(new SemanticTokensParams(file)),
                service.documentColor(new DocumentColorParams(file)),
                service.codeAction(new CodeActionParams(
                        file,
                        new Range(new Position(0, 0), new Position(9999, 0)),
                        new CodeActionContext(List.of())))));
        for (Position at : places) {
            answers.addAll(List.of(
                    service.completion(new CompletionParams(file, at)),
                    service.signatureHelp(new SignatureHelpParams(file, at)),
                    service.hover(new HoverParams(file, at)),
                    service.definition(new DefinitionParams(file, at)),
                    service.references(new ReferenceParams(file, at, new ReferenceContext(true))),
                    service.prepareRename(new PrepareRenameParams(file, at)),
                    service.rename(new RenameParams(file, at, "renamed")),
                    service.colorPresentation(
                            new ColorPresentationParams(file, new Color(1, 0, 0, 1), new Range(at, at)))));
        }
        List<Throwable> thrown = new ArrayList<>();
        for (CompletableFuture<?> answer : answers) {
            try {
                answer.join();
            } catch (CompletionException e) {
                if (!(e.getCause() instanceof ResponseErrorException)) {
                    thrown.add(e.getCause());
                }
            }
        }
        return thrown;
    }

    void close(String path) {
        service.didClose(new DidCloseTextDocumentParams(file(path)));
    }

    /** Waits until the diagnostics that have been published are some, each a file, a place, a code and a message. */
    void awaitDiagnostics(List<String> expected, String context) throws InterruptedException {
        for (int i = 0; i < 10_000 && !diagnostics().equals(expected); i++) {
            Thread.sleep(2);
        }
        assertEquals(expected, diagnostics(), context);
    }

    static String describe(String path, org.eclipse.lsp4j.Diagnostic diagnostic) {
        Position start = diagnostic.getRange().getStart();
        return path + ":" + start.getLine() + ":" + start.getCharacter() + " "
                + diagnostic.getCode().getLeft() + " " + diagnostic.getMessage();
    }

    private List<String> diagnostics() {
        return new TreeMap<>(published)
                .entrySet().stream()
                        .flatMap(file -> file.getValue().stream().map(each -> describe(pathOf(file.getKey()), each)))
                        .toList();
    }

    @Override
    public void close() throws IOException {
        server.close();
    }
}
