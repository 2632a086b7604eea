package dev.kiln.runtime.internal.scenario;

import dev.kiln.runtime.content.Scenario;
import dev.kiln.runtime.internal.entity.SourceLocatedContent;
import dev.kiln.runtime.internal.script.HostBindings;
import java.util.List;

/** The base of every generated scenario. */
public abstract class TestScenarioType extends SourceLocatedContent implements Scenario {
    /** It must pass with each seed at each difficulty. */
    public final List<Integer> seeds;

    public final List<Float> difficulties;
    final int propertyWords;

    protected TestScenarioType(
            String id, String site, List<Integer> seeds, List<Float> difficulties, int propertyWords) {
        super(id, site);
        this.seeds = List.copyOf(seeds);
        this.difficulties = List.copyOf(difficulties);
        this.propertyWords = propertyWords;
    }

    /** Stands in for the game's side of some hosts. */
    protected void setHosts(HostBindings hosts) {}

    /** Lays out its arena, spawns its units and gives its properties their first values. */
    protected void declare(TestScenarioRun scenario) {}

    /** Starts its steps. */
    protected abstract void behave(TestScenarioRun scenario);
}
