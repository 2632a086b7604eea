package dev.kiln.runtime.internal.state;

import dev.kiln.runtime.event.Fault;
import dev.kiln.runtime.internal.math.CalledByGeneratedCode;
import dev.kiln.runtime.internal.math.OutOfLine;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Keeps content from hanging or crashing a game: it counts the steps of each script and of each tick, and stops the scripts that go wrong. */
@CalledByGeneratedCode
public final class ScriptGuard {
    /** Loop passes, calls and shots that a script may make without a wait, those of the handlers that it sets off included. */
    public static final int MAX_STEPS = 1_000_000;

    private static final int MAX_DEPTH = 200;

    /** Steps are put down to whichever definition is running, and memory is measured, once in so many. */
    private static final int STEPS_AN_AUDIT = 256;

    /** The work of throwing and reporting a fault, in steps. */
    private static final int FAULT_STEPS = 64;

    /** Checks a budget that the guard cannot see, every so many steps. */
    @FunctionalInterface
    public interface Auditor {
        /** Takes the definition that is running. */
        void audit(String id, String site);
    }

    public final RunawayDefinitions runaways;
    private final WorkBudget work;
    private Auditor auditor = (id, site) -> {};
    private final BulletCursorStackDepth cursors;
    private final FaultLog faults;
    private final RandomParent world;
    private final ScriptFault fault = new ScriptFault();

    /** What each running script runs on, outermost first. */
    private @Nullable Object[] owners = new Object[16];

    private int depth;
    private int entries;
    private int steps;

    /** The steps since the latest audit. */
    private int unaudited;

    /** Takes the parent of what is spawned while no script that can be one is running. */
    public ScriptGuard(BulletCursorStackDepth cursors, FaultLog faults, RandomParent world) {
        this.cursors = cursors;
        this.faults = faults;
        this.world = world;
        runaways = new RunawayDefinitions(faults);
        work = new WorkBudget(runaways);
    }

    public void setAuditor(Auditor auditor) {
        this.auditor = auditor;
    }

    /** Only the steps from here to {@link #endTick} count against the budget of work. */
    public void beginTick() {
        unaudited = 0;
        work.beginTick();
    }

    public void endTick() {
        work.endTick();
    }

    public void clear() {
        unaudited = 0;
        work.clear();
        runaways.clear();
    }

    public void archive(SnapshotArchive archive) {
        unaudited = archive.layout(unaudited);
        work.archive(archive);
        runaways.archive(archive);
    }

    /** Whether an owner's definition has used up a budget, so that its scripts must not start. */
    public boolean refuses(@Nullable Object owner) {
        return runaways.any() && owner instanceof ScriptOwner known && runaways.refusal(known.definitionId()) != null;
    }

    /** Counts work that is done outside any script for a line of content, and returns false if that line has been stopped. */
    public boolean affords(int more, String site) {
        if ((unaudited += more) >= STEPS_AN_AUDIT) {
            audit(null, site);
        }
        return !runaways.any() || runaways.refusal(site) == null;
    }

    /** Runs a handler to its end or its first fault. */
    @OutOfLine
    public <T> void run(HandlerRunner<T> handler, T owner) {
        int mark = enter(owner);
        try {
            if (!isSpent() && !refuses(owner)) {
                handler.run(owner);
            }
        } catch (ScriptFault stop) {
            stopped(stop);
        } finally {
            leave(mark);
        }
    }

    /** Like {@link #enter(Object)}, for a script that runs on nothing with a random stream. */
    public int enter() {
        return enter(null);
    }

    /** Begins a script. The caller passes what it throws to {@link #stopped}, and the result to {@link #leave}. */
    public int enter(@Nullable Object owner) {
        if (depth == 0) {
            steps = 0;
        } else if (depth == owners.length) {
            owners = Arrays.copyOf(owners, 2 * depth);
        }
        if (owners[depth] != owner) {
            owners[depth] = owner;
        }
        depth++;
        entries++;
        return cursors.count;
    }

    /** Counts the scripts that have been entered, so that a caller can tell whether any has run. It is no part of the state. */
    public int entries() {
        return entries;
    }

    public void leave(int mark) {
        depth--;
        cursors.count = mark;
    }

    /** Like {@link #enter(Object)}, for a script that has waited. In its owner's own turn, the steps of the others do not count for it. */
    int resume(Object owner) {
        if (depth == 1 && steps <= MAX_STEPS) {
            steps = 0;
        }
        return enter(owner);
    }

    /** Leaves an outermost script and enters the next, on the same owner. */
    public void restart(int mark) {
        steps = 0;
        cursors.count = mark;
    }

    public boolean isInScript() {
        return depth > 0;
    }

    /** The parent of whatever is spawned now: the owner of the innermost script that can be one. */
    @OutOfLine
    public RandomParent parent() {
        for (int level = depth - 1; level >= 0; level--) {
            if (owners[level] instanceof RandomParent parent) {
                return parent;
            }
        }
        return world;
    }

    /** Counts one step of a script, and stops it if it has run away. */
    public void step(String site) {
        if (++steps > MAX_STEPS || depth > MAX_DEPTH) {
            steps = MAX_STEPS + 1;
            throw fault(
                    site,
                    depth > MAX_DEPTH
                            ? "scripts set each other off 200 deep without a wait, so they were stopped"
                            : "a script took a million steps or shots without a wait, so it was stopped");
        }
        check(1, site);
    }

    /** Counts work against the tick's budget alone, and stops the script if its definition has used up a budget. */
    public void check(int more, String site) {
        charge(more, site);
        if (runaways.any() && depth > 0) {
            stopIfRunaway(site);
        }
    }

    /** Counts work against the tick's budget alone. It never throws: a script that has run away stops at its next step. */
    public void charge(int more, String site) {
        if ((unaudited += more) >= STEPS_AN_AUDIT) {
            audit(payer(site), site);
        }
    }

    /** The same for work that is done for an owner while none of its scripts is running. */
    public void charge(int more, ScriptOwner owner) {
        if ((unaudited += more) >= STEPS_AN_AUDIT) {
            audit(owner, "");
        }
    }

    /** The same for work that has no site of its own, and counts only in a script. Where that is no definition's, its next step pays. */
    public void chargeScript(int more) {
        if (depth > 0 && (unaudited += more) >= STEPS_AN_AUDIT) {
            ScriptOwner owner = payer("");
            if (owner != null) {
                audit(owner, "");
            }
        }
    }

    @OutOfLine
    private void audit(@Nullable ScriptOwner owner, String site) {
        String id = owner == null ? site : owner.definitionId();
        String where = owner == null ? site : owner.definitionSite();
        int count = unaudited;
        unaudited = 0;
        work.spend(id, where, count);
        auditor.audit(id, where);
    }

    /** The owner of the innermost script, or null if it is no definition's. What that calls in vain costs its caller. */
    private @Nullable ScriptOwner payer(String site) {
        ScriptOwner stopped = null;
        for (int level = depth - 1; level >= 0; level--) {
            if (owners[level] instanceof ScriptOwner owner) {
                if (!runaways.contains(owner.definitionId())) {
                    return owner;
                }
                stopped = owner;
            } else if (owners[level] != null && stopped == null && !runaways.contains(site)) {
                return null;
            }
        }
        return stopped;
    }

    @OutOfLine
    private void stopIfRunaway(String site) {
        int level = depth - 1;
        while (level > 0 && owners[level] == null) {
            level--;
        }
        Fault refusal = runaways.refusal(owners[level] instanceof ScriptOwner owner ? owner.definitionId() : site);
        if (refusal != null) {
            throw fault(refusal.site(), refusal.message());
        }
    }

    /** Counts work worth one step and some more, if it is an action's. A property's script has no loops to run away in. */
    public void spend(int more, String site) {
        if (depth > 0) {
            steps += more;
            charge(more, site);
            step(site);
        }
    }

    /** Counts one pass of a loop, and lets go of the cursors that the pass before took. */
    public void pass(int mark, String site) {
        cursors.count = mark;
        step(site);
    }

    /** Whether the running scripts have run away, and nothing more that they set off should run. */
    private boolean isSpent() {
        return depth > 2 * MAX_DEPTH || steps > MAX_STEPS;
    }

    /** The fault to throw. */
    @OutOfLine
    public ScriptFault fault(String site, String problem) {
        fault.runaway = steps > MAX_STEPS && fault.runaway;
        if (!fault.runaway) {
            fault.site = site;
            fault.problem = problem;
            fault.runaway = steps > MAX_STEPS;
        }
        return fault;
    }

    @OutOfLine
    public void stopped(ScriptFault stop) {
        report(stop.site, stop.problem);
        stop.runaway &= depth > 1;
        charge(FAULT_STEPS, stop.site);
    }

    public void report(String site, String problem) {
        faults.report(site, problem);
    }

    public int divide(int dividend, int divisor, String site) {
        return dividend / nonZero(divisor, site);
    }

    public int remainder(int dividend, int divisor, String site) {
        return dividend % nonZero(divisor, site);
    }

    private int nonZero(int divisor, String site) {
        if (divisor == 0) {
            throw fault(site, "a script divided an int by zero, so it was stopped");
        }
        return divisor;
    }

    /** The fault to throw for a reference to nothing, or to something that is gone. */
    public ScriptFault deadReference(String site) {
        return fault(site, "a script followed a reference to something that is gone, so it was stopped");
    }
}
