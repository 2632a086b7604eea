package dev.kiln.compiler.workspace;

import dev.kiln.compiler.check.Checker;
import dev.kiln.compiler.check.combat.CardShape;
import dev.kiln.compiler.check.context.Task;
import dev.kiln.compiler.check.pattern.SizeLint;
import dev.kiln.compiler.link.Address;
import java.util.List;

/**
 * All that a build needs of one definition's check while it can do without the model.
 *
 * @param fingerprint empty if it has no model
 * @param shape its {@link CardShape}
 * @param isSuspect whether {@link SizeLint} may warn of it
 * @param excuses what it makes that lint let pass
 */
record CheckSummary(
        String fingerprint,
        String shape,
        boolean isSuspect,
        List<String> excuses,
        List<Task> required,
        List<Address> used) {
    static CheckSummary of(Task task, Checker checker) {
        Checker.Checked checked = checker.check(task);
        return new CheckSummary(
                checked.model.isPresent() ? checker.fingerprint(task) : "",
                checked.model.map(CardShape::of).orElse(""),
                checked.model.filter(SizeLint::isSuspect).isPresent(),
                checked.model.map(SizeLint::excusesIn).orElse(List.of()),
                checked.required,
                checked.used);
    }

    boolean hasModel() {
        return !fingerprint.isEmpty();
    }
}
