package dev.kiln.runtime.internal.entity;

import dev.kiln.runtime.combat.ActiveStatus;
import dev.kiln.runtime.content.Status;
import dev.kiln.runtime.internal.asset.ReloadableContent;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.state.Handles;
import dev.kiln.runtime.internal.state.ScriptOwner;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The statuses that an entity bears, oldest first. */
public final class Statuses {
    /** How many ended copies a unit keeps to use again, besides one for each that it bears. */
    private static final int SPARE_DOSES = 8;

    private static final int MAX_ON_ONE = 1000, MAX_IN_WORLD = 1 << 18;

    /** The work of one status in one tick, in steps of a script. */
    private static final int TICK_STEPS = 8;

    /** One copy of a status, with its timers. Once it has ended it is used again. */
    private static final class StatusInstance implements ScriptOwner {
        final Entity bearer;
        final RepeatTimer intervals = new RepeatTimer();
        StatusType type;
        long caster;
        int stacks, ticksLeft, untilInterval;
        boolean ended;

        /** What the handler that is about to run is told: the damage of a hit, or the status that has landed. */
        float hitDamage;

        StatusType landed;

        StatusInstance(Entity bearer, StatusType type) {
            this.bearer = bearer;
            this.type = type;
            landed = type;
        }

        @Override
        public String definitionId() {
            return type.id();
        }

        @Override
        public String definitionSite() {
            return type.site();
        }
    }

    /** One of a status's values. */
    @FunctionalInterface
    private interface Value extends ScriptInvoker.Getter<StatusType, StatusInstance> {
        float of(StatusType type, Entity bearer, long caster, int stacks);

        @Override
        default float of(StatusType type, StatusInstance instance, long none) {
            return of(type, instance.bearer, instance.caster, instance.stacks);
        }
    }

    private final Entity unit;

    /** The first {@link #count} are in use, although some may have ended since the entity's last turn. */
    private final List<StatusInstance> instances = new ArrayList<>();

    private int count;

    /** Whether an {@code onStatus} is running. What it inflicts sets off no other. */
    private boolean answering;

    Statuses(Entity unit) {
        this.unit = unit;
    }

    /** The stacks of all the copies of a status. */
    int stacks(Status status) {
        int stacks = 0;
        for (int i = 0; i < count; i++) {
            StatusInstance instance = instances.get(i);
            stacks += ReloadableContent.same(instance.type, status) && !instance.ended ? instance.stacks : 0;
        }
        return stacks;
    }

    public boolean silences() {
        return sum((type, self, by, stacks) -> type.silences(self, by, stacks) || type.stuns(self, by, stacks) ? 1 : 0)
                > 0;
    }

    boolean stuns() {
        return sum((type, self, by, stacks) -> type.stuns(self, by, stacks) ? 1 : 0) > 0;
    }

    boolean roots() {
        return sum((type, self, by, stacks) -> type.roots(self, by, stacks) || type.stuns(self, by, stacks) ? 1 : 0)
                > 0;
    }

    /** Runs no script, so it may be asked any number of times. */
    boolean isUntouchable() {
        for (int i = 0; i < count; i++) {
            if (!instances.get(i).ended && instances.get(i).type.untouchable()) {
                return true;
            }
        }
        return false;
    }

    float speed(float base) {
        return (base + sum(StatusType::speedBonus)) * product(StatusType::speedFactor);
    }

    /** The share of a speed, in tiles a second, at which they let their bearer move. */
    float pace(float base) {
        return count == 0 ? 1 : roots() ? 0 : Math.max(0, SafeNumbers.finite(speed(base))) / base;
    }

    float moveAngle() {
        return sum(StatusType::moveAngle);
    }

    float damageFactor() {
        return product(StatusType::damageFactor);
    }

    float takenFactor() {
        return product(StatusType::takenFactor);
    }

    void inflict(StatusType type, long caster) {
        if (!unit.isAlive() || isImmuneTo(type) || unit.stage.guard.runaways.contains(type.id())) {
            return;
        }
        int borne = count;
        unit.stage.guard.charge(borne / 2, type.site());
        StatusInstance instance = find(type);
        boolean isNew =
                instance == null || (stacking(instance) == StatusType.Stacking.STACK && maxStacks(instance) == 0);
        if (isNew && (count == MAX_ON_ONE || unit.context.statuses >= MAX_IN_WORLD)) {
            unit.stage.guard.report(
                    type.site(),
                    count == MAX_ON_ONE
                            ? "a unit already bears 1,000 statuses, so further ones are dropped"
                            : "units already bear 262,144 statuses in all, so further ones are dropped");
            return;
        }
        if (instance == null || isNew) {
            start(add(type), caster);
        } else {
            renew(instance, caster);
        }
        interruptIfStunned();
        answer(type, borne);
    }

    private void start(StatusInstance instance, long caster) {
        instance.stacks = 0;
        instance.ticksLeft = 0;
        renew(instance, caster);
        instance.untilInterval = instance.intervals.next(interval(instance), false);
        run((type, self, unused, none) -> type.onStart(self.bearer, self.caster, self.stacks), instance, Handles.NONE);
    }

    /** Adds a stack if there is room for one, and restarts or extends the duration. */
    private void renew(StatusInstance instance, long caster) {
        instance.caster = caster;
        instance.stacks = Math.max(1, Math.min(instance.stacks + 1, maxStacks(instance)));
        int ticks = Ticks.of(read(StatusType::duration, instance));
        instance.ticksLeft = stacking(instance) == StatusType.Stacking.EXTEND
                ? Math.min(
                        RepeatTimer.later(instance.ticksLeft, ticks), Ticks.of(read(StatusType::maxDuration, instance)))
                : ticks;
    }

    /** Runs the {@code onStatus} of the other statuses that were there before one landed. */
    private void answer(StatusType landed, int borne) {
        if (answering) {
            return;
        }
        answering = true;
        try {
            for (int i = 0; i < borne; i++) {
                StatusInstance instance = instances.get(i);
                if (!instance.ended && !ReloadableContent.same(instance.type, landed)) {
                    instance.landed = ReloadableContent.constant(landed);
                    run(
                            (type, self, unused, none) ->
                                    type.onStatus(self.bearer, self.caster, self.stacks, self.landed),
                            instance,
                            Handles.NONE);
                }
            }
        } finally {
            answering = false;
        }
    }

    /** Runs the {@code onHit} of each. */
    void feel(long attacker, float damage) {
        for (int i = 0, borne = count; i < borne; i++) {
            StatusInstance instance = instances.get(i);
            if (!instance.ended) {
                instance.hitDamage = damage;
                run(
                        (type, self, unused, other) ->
                                type.onHit(self.bearer, self.caster, self.stacks, other, self.hitDamage),
                        instance,
                        attacker);
            }
        }
    }

    void tick() {
        compact();
        for (int i = 0, borne = count; i < borne; i++) {
            StatusInstance instance = instances.get(i);
            unit.stage.guard.charge(TICK_STEPS, instance);
            instance.ticksLeft = unit.stage.guard.refuses(instance) ? 0 : instance.ticksLeft - 1;
            instance.untilInterval--;
            while (!instance.ended && instance.untilInterval <= 0) {
                endInterval(instance);
            }
            if (instance.ticksLeft <= 0) {
                end(instance);
            }
        }
        interruptIfStunned();
    }

    private void endInterval(StatusInstance instance) {
        instance.untilInterval += instance.intervals.next(interval(instance), true);
        unit.health.suffer(read(StatusType::damage, instance), unit.registry.find(instance.caster), instance.type);
        if (!instance.ended) {
            run(
                    (type, self, unused, none) -> type.onTick(self.bearer, self.caster, self.stacks),
                    instance,
                    Handles.NONE);
        }
    }

    private void interruptIfStunned() {
        if (count > 0 && unit.isActing() && stuns()) {
            unit.interrupt();
        }
    }

    /** Ends every copy of a status, or with null of all of them. */
    void remove(@Nullable Status status) {
        for (int i = 0, borne = count; i < borne; i++) {
            if (status == null || ReloadableContent.same(instances.get(i).type, status)) {
                end(instances.get(i));
            }
        }
    }

    List<ActiveStatus> list() {
        List<ActiveStatus> borne = new ArrayList<>();
        for (StatusInstance instance : instances.subList(0, count)) {
            if (!instance.ended) {
                borne.add(new ActiveStatus(
                        ReloadableContent.constant(instance.type), instance.stacks, secondsLeft(instance)));
            }
        }
        return borne;
    }

    /** The time left of the copy of a status that lasts longest, or 0. */
    float timeLeft(Status status) {
        float longest = 0;
        for (int i = 0; i < count; i++) {
            StatusInstance instance = instances.get(i);
            longest = ReloadableContent.same(instance.type, status) && !instance.ended
                    ? Math.max(longest, secondsLeft(instance))
                    : longest;
        }
        return longest;
    }

    private static float secondsLeft(StatusInstance instance) {
        return instance.ticksLeft > Ticks.NEVER / 2 ? Float.POSITIVE_INFINITY : Ticks.toSeconds(instance.ticksLeft);
    }

    /** Replaces them all, running no handlers. The last interval of each ends as it does. */
    void set(List<ActiveStatus> wanted) {
        if (wanted.size() > MAX_ON_ONE) {
            throw new IllegalArgumentException("a unit bears at most 1,000 statuses");
        }
        wanted.forEach(each ->
                Objects.requireNonNull(each.status(), "a status is null; `byId` gives null for an id that is gone"));
        drop();
        for (ActiveStatus each : wanted) {
            if (unit.isAlive() && each.timeLeft() > 0) {
                StatusInstance instance = add((StatusType) each.status());
                instance.caster = unit.handle();
                instance.stacks = 1;
                instance.stacks = Math.max(1, Math.min(each.stacks(), maxStacks(instance)));
                instance.ticksLeft = Ticks.of(each.timeLeft());
                int interval = Math.max(1, instance.intervals.next(interval(instance), false));
                instance.untilInterval = Float.isInfinite(each.timeLeft())
                        ? interval
                        : 1 + Math.max(0, instance.ticksLeft - 1) % interval;
            }
        }
    }

    /** Ends them all, running no handlers. */
    void drop() {
        for (int i = 0; i < count; i++) {
            markEnded(instances.get(i));
        }
    }

    void archive(SnapshotArchive archive) {
        if (archive.isLoading()) {
            drop();
        }
        compact();
        for (int i = 0, saved = archive.of(count); i < saved; i++) {
            StatusType type = archive.required(archive.isLoading() ? null : instances.get(i).type);
            StatusInstance instance = archive.isLoading() ? add(type) : instances.get(i);
            instance.caster = archive.of(instance.caster);
            instance.stacks = archive.of(instance.stacks);
            instance.ticksLeft = archive.of(instance.ticksLeft);
            instance.untilInterval = archive.of(instance.untilInterval);
            instance.intervals.archive(archive);
        }
    }

    private void end(StatusInstance instance) {
        if (!instance.ended) {
            markEnded(instance);
            run(
                    (type, self, unused, none) -> type.onEnd(self.bearer, self.caster, self.stacks),
                    instance,
                    Handles.NONE);
        }
    }

    private void markEnded(StatusInstance instance) {
        unit.context.statuses -= instance.ended ? 0 : 1;
        instance.ended = true;
    }

    private StatusInstance add(StatusType type) {
        if (count == instances.size()) {
            instances.add(new StatusInstance(unit, type));
        }
        StatusInstance instance = instances.get(count++);
        instance.type = ReloadableContent.latest(type);
        instance.ended = false;
        unit.context.statuses++;
        unit.hasBorneStatus = true;
        return instance;
    }

    private void compact() {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            if (!instances.get(i).ended) {
                Collections.swap(instances, kept++, i);
            }
        }
        count = kept;
        while (instances.size() > 2 * kept + SPARE_DOSES) {
            instances.remove(instances.size() - 1);
        }
    }

    private @Nullable StatusInstance find(Status status) {
        for (int i = 0; i < count; i++) {
            if (ReloadableContent.same(instances.get(i).type, status) && !instances.get(i).ended) {
                return instances.get(i);
            }
        }
        return null;
    }

    private boolean isImmuneTo(StatusType status) {
        boolean immune = unit.type.immuneTo(status);
        for (int i = 0; i < count; i++) {
            immune |= !instances.get(i).ended && instances.get(i).type.immuneTo(status);
        }
        return immune;
    }

    private int stacking(StatusInstance instance) {
        return (int) read(StatusType::stacking, instance);
    }

    private int maxStacks(StatusInstance instance) {
        return (int) read(StatusType::maxStacks, instance);
    }

    private float interval(StatusInstance instance) {
        return Math.max(RepeatTimer.SHORTEST, read(StatusType::interval, instance));
    }

    private float product(Value factor) {
        float product = 1;
        for (int i = 0; i < count; i++) {
            product *= instances.get(i).ended ? 1 : read(factor, instances.get(i));
        }
        return SafeNumbers.finite(product);
    }

    private float sum(Value term) {
        float sum = 0;
        for (int i = 0; i < count; i++) {
            sum += instances.get(i).ended ? 0 : read(term, instances.get(i));
        }
        return sum;
    }

    private float read(Value value, StatusInstance instance) {
        return unit.context.invoker.read(value, instance.type, instance, Handles.NONE);
    }

    private void run(ScriptInvoker.Procedure<StatusType, StatusInstance> handler, StatusInstance instance, long other) {
        unit.context.invoker.run(handler, instance.type, instance, 0, other);
    }
}
