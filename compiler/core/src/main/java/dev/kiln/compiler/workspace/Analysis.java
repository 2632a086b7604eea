package dev.kiln.compiler.workspace;

import dev.kiln.compiler.check.CheckedModels;
import dev.kiln.compiler.check.Checker;
import dev.kiln.compiler.check.combat.CardShape;
import dev.kiln.compiler.check.context.Task;
import dev.kiln.compiler.diagnostic.Diagnostic;
import dev.kiln.compiler.model.Ref;
import dev.kiln.compiler.model.definition.Model;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/** The result of one check of a workspace. What it says of a model's origins holds only until the workspace changes. */
public final class Analysis implements CheckedDefinitions {
    private final Workspace workspace;
    private final long revision;
    private final Checker checker;
    private final CheckedModels checked;
    private final List<Diagnostic> diagnostics;
    private final FilesRead filesRead;

    Analysis(
            Workspace workspace,
            long revision,
            Checker checker,
            CheckedModels checked,
            List<Diagnostic> diagnostics,
            FilesRead filesRead) {
        this.workspace = workspace;
        this.revision = revision;
        this.checker = checker;
        this.checked = checked;
        this.diagnostics = diagnostics;
        this.filesRead = filesRead;
    }

    /** The definitions, in order of id. They are whole only if there are no errors. */
    public List<Model> models() {
        return Collections.unmodifiableList(checked.models());
    }

    /** Every mistake, by file and then by place. */
    public List<Diagnostic> diagnostics() {
        return diagnostics;
    }

    public FilesRead filesRead() {
        return filesRead;
    }

    /** Help for an id that names nothing, or an empty string. */
    public String hint(String id) {
        return workspace.hint(id);
    }

    @Override
    public String fingerprint(Ref ref) {
        return ask(ref, checker::fingerprint);
    }

    @Override
    public String shape(Ref ref) {
        return CardShape.of(model(ref));
    }

    @Override
    public Model model(Ref ref) {
        return ask(ref, task -> checker.check(task).model.orElseThrow());
    }

    /** Whether a model is of the standard library. */
    public boolean isStandard(Ref ref) {
        return Objects.requireNonNull(checked.tasks().get(ref)).address().file().standard();
    }

    @Override
    public List<Ref> references(Ref ref) {
        return ask(ref, checker::references);
    }

    private <T> T ask(Ref ref, Function<Task, T> question) {
        Task task = Objects.requireNonNull(checked.tasks().get(ref), () -> ref + " was not checked");
        synchronized (workspace) {
            if (workspace.revision() != revision) {
                throw new IllegalStateException("the content has changed since it was checked");
            }
            return question.apply(task);
        }
    }
}
