package dev.kiln.lsp;

import dev.kiln.compiler.query.DeepStack;
import dev.kiln.lsp.editor.Outline;
import dev.kiln.runtime.internal.script.RuntimeVersion;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionOptions;
import org.eclipse.lsp4j.CompletionOptions;
import org.eclipse.lsp4j.DidChangeWatchedFilesCapabilities;
import org.eclipse.lsp4j.DidChangeWatchedFilesRegistrationOptions;
import org.eclipse.lsp4j.FileSystemWatcher;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.Registration;
import org.eclipse.lsp4j.RegistrationParams;
import org.eclipse.lsp4j.RenameOptions;
import org.eclipse.lsp4j.SemanticTokensLegend;
import org.eclipse.lsp4j.SemanticTokensWithRegistrationOptions;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.SetTraceParams;
import org.eclipse.lsp4j.SignatureHelpOptions;
import org.eclipse.lsp4j.TextDocumentPositionParams;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.TextDocumentSyncOptions;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.WorkspaceFoldersOptions;
import org.eclipse.lsp4j.WorkspaceServerCapabilities;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;
import org.jspecify.annotations.Nullable;

/** The language server, for one editor's session. */
public final class KilnServer implements LanguageServer, AutoCloseable {
    /** How often the disk is looked at, for an editor that does not tell of changes to it. */
    private static final int POLL_SECONDS = 2;

    private final Workers workers = new Workers();
    private final Projects projects = new Projects(workers, this::client);
    private final FolderService folders = new FolderService(projects, workers);
    private final HoverPictures pictures;
    private final DocumentService documents;
    private final List<Path> roots;
    private final CompletableFuture<Integer> status = new CompletableFuture<>();
    private InitializeParams session = new InitializeParams();
    private @Nullable LanguageClient client;
    private volatile boolean shutDown;

    /** Takes the content roots, or none to find them in the editor's folders. */
    KilnServer(List<Path> roots, Pictures pictures) {
        this.roots =
                roots.stream().map(root -> root.toAbsolutePath().normalize()).toList();
        this.pictures = new HoverPictures(pictures);
        documents = new DocumentService(projects, workers, this.pictures);
    }

    /**
     * Serves an editor until it leaves.
     *
     * @param roots the content roots, or none to find them in the editor's folders
     * @return the exit status that the protocol asks for: 0 if the editor shut the server down first, and else 1
     */
    public static int serve(InputStream in, OutputStream out, List<Path> roots, Pictures pictures) throws IOException {
        try (KilnServer server = new KilnServer(roots, pictures)) {
            ExecutorService reader = Executors.newSingleThreadExecutor(DeepStack::newThread);
            Launcher<LanguageClient> launcher =
                    LSPLauncher.createServerLauncher(server, in, out, reader, messages -> messages);
            server.connect(launcher.getRemoteProxy());
            Future<?> unused = launcher.startListening();
            // This runs once the input has ended, since the reader has one thread.
            reader.execute(server::exit);
            reader.shutdown();
            return server.status.join();
        }
    }

    void connect(LanguageClient editor) {
        client = editor;
    }

    @Override
    public CompletableFuture<InitializeResult> initialize(InitializeParams params) {
        session = params;
        return CompletableFuture.completedFuture(
                new InitializeResult(capabilities(), new ServerInfo("kiln", RuntimeVersion.CURRENT)));
    }

    @Override
    public void initialized(InitializedParams params) {
        if (roots.isEmpty()) {
            folderUris().forEach(folders::open);
        } else {
            projects.add(roots);
        }
        boolean tellsOfChanges = Optional.ofNullable(session.getCapabilities())
                .map(ClientCapabilities::getWorkspace)
                .map(WorkspaceClientCapabilities::getDidChangeWatchedFiles)
                .map(DidChangeWatchedFilesCapabilities::getDynamicRegistration)
                .orElse(false);
        Future<?> unused = tellsOfChanges
                ? client().registerCapability(new RegistrationParams(List.of(new Registration(
                        "files",
                        "workspace/didChangeWatchedFiles",
                        new DidChangeWatchedFilesRegistrationOptions(
                                List.of(new FileSystemWatcher(Either.forLeft("**/*"))))))))
                : workers.checks.scheduleWithFixedDelay(projects::poll, POLL_SECONDS, POLL_SECONDS, TimeUnit.SECONDS);
    }

    /** The arguments of {@code kiln} that preview the definition at a place. This request is Kiln's own. */
    @JsonRequest("kiln/previewArguments")
    public CompletableFuture<List<String>> previewArguments(TextDocumentPositionParams place) {
        return documents.answer(place, at -> {
            List<Path> content = at.project().compiler.roots();
            List<String> arguments = new ArrayList<>(List.of("preview"));
            content.stream().skip(1).forEach(root -> arguments.addAll(List.of("--root", root.toString())));
            arguments.addAll(List.of("--", content.get(0).toString()));
            Outline.idAt(at.documents(), at.document(), at.offset()).ifPresent(arguments::add);
            return Optional.of(arguments);
        });
    }

    /** The server writes no trace. */
    @Override
    public void setTrace(SetTraceParams params) {}

    @Override
    public TextDocumentService getTextDocumentService() {
        return documents;
    }

    @Override
    public WorkspaceService getWorkspaceService() {
        return folders;
    }

    @Override
    public CompletableFuture<Object> shutdown() {
        shutDown = true;
        return CompletableFuture.completedFuture(null);
    }

    @Override
    public void exit() {
        status.complete(shutDown ? 0 : 1);
    }

    @Override
    public void close() throws IOException {
        workers.close();
        pictures.close();
    }

    private LanguageClient client() {
        return Objects.requireNonNull(client, "the server is not connected");
    }

    /** An editor that has no workspace folders sends the one root. */
    @SuppressWarnings("deprecation")
    private Stream<String> folderUris() {
        List<WorkspaceFolder> open = session.getWorkspaceFolders();
        return open != null ? open.stream().map(WorkspaceFolder::getUri) : Stream.ofNullable(session.getRootUri());
    }

    private static ServerCapabilities capabilities() {
        TextDocumentSyncOptions sync = new TextDocumentSyncOptions();
        sync.setOpenClose(true);
        sync.setChange(TextDocumentSyncKind.Full);
        sync.setSave(true);
        WorkspaceFoldersOptions folders = new WorkspaceFoldersOptions();
        folders.setSupported(true);
        folders.setChangeNotifications(true);
        ServerCapabilities can = new ServerCapabilities();
        can.setTextDocumentSync(sync);
        can.setWorkspace(new WorkspaceServerCapabilities(folders));
        can.setCompletionProvider(new CompletionOptions(false, List.of("\"", "'", ".", "/", "<", "$")));
        can.setSignatureHelpProvider(new SignatureHelpOptions(List.of("(", ",")));
        can.setHoverProvider(true);
        can.setDefinitionProvider(true);
        can.setReferencesProvider(true);
        can.setRenameProvider(new RenameOptions(true));
        can.setDocumentSymbolProvider(true);
        can.setWorkspaceSymbolProvider(true);
        can.setCodeActionProvider(new CodeActionOptions(List.of(CodeActionKind.QuickFix)));
        can.setColorProvider(true);
        can.setSemanticTokensProvider(new SemanticTokensWithRegistrationOptions(
                new SemanticTokensLegend(Protocol.TOKEN_TYPES, List.of()), true));
        return can;
    }
}
