package dev.kiln.compiler;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.kiln.compiler.diagnostic.Diagnostic;
import dev.kiln.compiler.model.Kind;
import dev.kiln.compiler.model.Ref;
import dev.kiln.compiler.query.DeepStack;
import dev.kiln.compiler.workspace.Analysis;
import dev.kiln.compiler.workspace.BuildCheck;
import dev.kiln.compiler.workspace.SavedCheck;
import dev.kiln.compiler.workspace.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What an edit makes the workspace do again, and what it does not. */
class WorkspaceTest {
    private static final String BULLET =
            "{ \"keyframes\": [{ \"sprite\": \"sprites/circle/simple\", \"radius\": %d }] }";
    private static final Ref NAMES = new Ref(Kind.PATTERN, "names");
    private static final Ref INCLUDES = new Ref(Kind.BULLET, "includes");

    @RegisterExtension
    final Sandbox content = new Sandbox();

    private final Set<String> checked = new TreeSet<>();
    private Runnable duringACheck = () -> {};
    private SavedCheck saved = SavedCheck.NONE;
    private Workspace workspace;

    @BeforeEach
    void start() {
        content.write("shot.json", BULLET.formatted(1))
                .write("names.json", "{ \"bullets\": [\"shot\"] }")
                .write("includes.json", "{ \"#include\": \"shot\", \"lifetime\": 2 }");
        workspace = new Workspace(List.of(content.root()), (definition, ref, context) -> {
            checked.add(ref.id());
            duringACheck.run();
            return KindTable.check(definition, ref, context);
        });
        workspace.refresh();
    }

    @Test
    void anEditReachesWhatIncludesAFileButNotWhatOnlyNamesIt() {
        workspace.checkAll();
        checked.clear();

        workspace.edit(content.root().resolve("shot.json"), BULLET.formatted(2));
        workspace.checkAll();

        assertEquals(Set.of("includes", "shot"), checked);
    }

    @Test
    void aLaterProcessChecksOnlyWhatAnEditReaches() {
        content.write("gaps.script", "const Float GAP = 1;")
                .write("more.script", "const Float MORE = 1;")
                .write("gapped.json", "{ \"bullets\": [\"shot\"], \"shootDelay\": \"GAP\" }");
        checkedByABuild();
        assertEquals(Set.of(), checkedByABuild());

        content.write("added.json", BULLET.formatted(3));
        assertEquals(Set.of("added"), checkedByABuild());

        content.write("includes.json", "{ \"#include\": \"added\", \"lifetime\": 2 }");
        assertEquals(Set.of("added", "includes", "shot"), checkedByABuild());

        content.write("gaps.script", "const Float GAP = 2;");
        assertEquals(Set.of("gapped", "gaps.script"), checkedByABuild());
    }

    /** Checks with nothing but what the last call saved. */
    private Set<String> checkedByABuild() {
        checked.clear();
        BuildCheck.Result result =
                DeepStack.call(() -> workspace.newBuildCheck().run(saved));
        assertEquals(List.of(), result.diagnostics());
        saved = result.saved();
        return checked;
    }

    @Test
    void aFingerprintChangesOnlyWithWhatWentIntoTheModel() {
        Analysis before = workspace.checkAll();
        String names = before.fingerprint(NAMES);
        String includes = before.fingerprint(INCLUDES);

        content.write("shot.json", BULLET.formatted(2));
        workspace.refresh();
        Analysis after = workspace.checkAll();

        assertEquals(names, after.fingerprint(NAMES));
        assertNotEquals(includes, after.fingerprint(INCLUDES));

        assertTrue(before.filesRead().haveChanged());
        assertFalse(after.filesRead().haveChanged());
    }

    @Test
    void unsavedTextIsDecodedAlreadyAndGoesWhenItsFileIsClosed() {
        Path file = content.root().resolve("new.xml");

        workspace.edit(file, "<?xml version='1.0' encoding='Shift_JIS'?><弾/>");
        assertEquals(
                List.of("no kind of file starts with `<弾>`"),
                workspace.checkAll().diagnostics().stream()
                        .map(Diagnostic::message)
                        .toList());

        workspace.close(file);
        assertEquals(List.of(), workspace.checkAll().diagnostics());
    }

    @Test
    void anEditCancelsACheckAndTheNextIsWhole() throws InterruptedException {
        Thread editor = new Thread(() -> workspace.edit(content.root().resolve("shot.json"), BULLET.formatted(3)));
        duringACheck = () -> {
            editor.start();
            while (editor.getState() != Thread.State.BLOCKED) {
                Thread.onSpinWait();
            }
        };

        assertThrows(CancellationException.class, workspace::checkAll);

        editor.join();
        duringACheck = () -> {};
        assertEquals(List.of(), workspace.checkAll().diagnostics());
    }
}
