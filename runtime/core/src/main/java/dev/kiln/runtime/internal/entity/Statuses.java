package dev.kiln.runtime.internal.entity;

import dev.kiln.runtime.combat.ActiveStatus;
import dev.kiln.runtime.content.Status;
import dev.kiln.runtime.internal.asset.Reloadable;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.state.Archive;
import dev.kiln.runtime.internal.state.Handles;
import dev.kiln.runtime.internal.state.ScriptOwner;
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
    private static final class Dose implements ScriptOwner {
        final Entity bearer;
        final RepeatTimer intervals = new RepeatTimer();
        StatusType type;
        long caster;
        int stacks, ticksLeft, untilInterval;
        boolean ended;

        /** What the handler that is about to run is told: the damage of a hit, or the status that has landed. */
        float hitDamage;

        StatusType landed;

        Dose(Entity bearer, StatusType type) {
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
    private interface Value extends ScriptInvoker.Getter<StatusType, Dose> {
        float of(StatusType type, Entity bearer, long caster, int stacks);

        @Override
        default float of(StatusType type, Dose dose, long none) {
            return of(type, dose.bearer, dose.caster, dose.stacks);
        }
    }

    private final Entity unit;

    /** The first {@link #count} are in use, although some may have ended since the entity's last turn. */
    private final List<Dose> doses = new ArrayList<>();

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
            Dose dose = doses.get(i);
            stacks += Reloadable.same(dose.type, status) && !dose.ended ? dose.stacks : 0;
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
            if (!doses.get(i).ended && doses.get(i).type.untouchable()) {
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
        Dose dose = find(type);
        boolean isNew = dose == null || (stacking(dose) == StatusType.Stacking.STACK && maxStacks(dose) == 0);
        if (isNew && (count == MAX_ON_ONE || unit.field.statuses >= MAX_IN_WORLD)) {
            unit.stage.guard.report(
                    type.site(),
                    count == MAX_ON_ONE
                            ? "a unit already bears 1,000 statuses, so further ones are dropped"
                            : "units already bear 262,144 statuses in all, so further ones are dropped");
            return;
        }
        if (dose == null || isNew) {
            start(add(type), caster);
        } else {
            renew(dose, caster);
        }
        interruptIfStunned();
        answer(type, borne);
    }

    private void start(Dose dose, long caster) {
        dose.stacks = 0;
        dose.ticksLeft = 0;
        renew(dose, caster);
        dose.untilInterval = dose.intervals.next(interval(dose), false);
        run((type, self, unused, none) -> type.onStart(self.bearer, self.caster, self.stacks), dose, Handles.NONE);
    }

    /** Adds a stack if there is room for one, and restarts or extends the duration. */
    private void renew(Dose dose, long caster) {
        dose.caster = caster;
        dose.stacks = Math.max(1, Math.min(dose.stacks + 1, maxStacks(dose)));
        int ticks = Ticks.of(read(StatusType::duration, dose));
        dose.ticksLeft = stacking(dose) == StatusType.Stacking.EXTEND
                ? Math.min(RepeatTimer.later(dose.ticksLeft, ticks), Ticks.of(read(StatusType::maxDuration, dose)))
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
                Dose dose = doses.get(i);
                if (!dose.ended && !Reloadable.same(dose.type, landed)) {
                    dose.landed = Reloadable.constant(landed);
                    run(
                            (type, self, unused, none) ->
                                    type.onStatus(self.bearer, self.caster, self.stacks, self.landed),
                            dose,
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
            Dose dose = doses.get(i);
            if (!dose.ended) {
                dose.hitDamage = damage;
                run(
                        (type, self, unused, other) ->
                                type.onHit(self.bearer, self.caster, self.stacks, other, self.hitDamage),
                        dose,
                        attacker);
            }
        }
    }

    void tick() {
        compact();
        for (int i = 0, borne = count; i < borne; i++) {
            Dose dose = doses.get(i);
            unit.stage.guard.charge(TICK_STEPS, dose);
            dose.ticksLeft = unit.stage.guard.refuses(dose) ? 0 : dose.ticksLeft - 1;
            dose.untilInterval--;
            while (!dose.ended && dose.untilInterval <= 0) {
                endInterval(dose);
            }
            if (dose.ticksLeft <= 0) {
                end(dose);
            }
        }
        interruptIfStunned();
    }

    private void endInterval(Dose dose) {
        dose.untilInterval += dose.intervals.next(interval(dose), true);
        unit.health.suffer(read(StatusType::damage, dose), unit.registry.find(dose.caster), dose.type);
        if (!dose.ended) {
            run((type, self, unused, none) -> type.onTick(self.bearer, self.caster, self.stacks), dose, Handles.NONE);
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
            if (status == null || Reloadable.same(doses.get(i).type, status)) {
                end(doses.get(i));
            }
        }
    }

    List<ActiveStatus> list() {
        List<ActiveStatus> borne = new ArrayList<>();
        for (Dose dose : doses.subList(0, count)) {
            if (!dose.ended) {
                borne.add(new ActiveStatus(Reloadable.constant(dose.type), dose.stacks, secondsLeft(dose)));
            }
        }
        return borne;
    }

    /** The time left of the copy of a status that lasts longest, or 0. */
    float timeLeft(Status status) {
        float longest = 0;
        for (int i = 0; i < count; i++) {
            Dose dose = doses.get(i);
            longest =
                    Reloadable.same(dose.type, status) && !dose.ended ? Math.max(longest, secondsLeft(dose)) : longest;
        }
        return longest;
    }

    private static float secondsLeft(Dose dose) {
        return dose.ticksLeft > Ticks.NEVER / 2 ? Float.POSITIVE_INFINITY : Ticks.toSeconds(dose.ticksLeft);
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
                Dose dose = add((StatusType) each.status());
                dose.caster = unit.handle();
                dose.stacks = 1;
                dose.stacks = Math.max(1, Math.min(each.stacks(), maxStacks(dose)));
                dose.ticksLeft = Ticks.of(each.timeLeft());
                int interval = Math.max(1, dose.intervals.next(interval(dose), false));
                dose.untilInterval =
                        Float.isInfinite(each.timeLeft()) ? interval : 1 + Math.max(0, dose.ticksLeft - 1) % interval;
            }
        }
    }

    /** Ends them all, running no handlers. */
    void drop() {
        for (int i = 0; i < count; i++) {
            markEnded(doses.get(i));
        }
    }

    void archive(Archive archive) {
        if (archive.isLoading()) {
            drop();
        }
        compact();
        for (int i = 0, saved = archive.of(count); i < saved; i++) {
            StatusType type = archive.required(archive.isLoading() ? null : doses.get(i).type);
            Dose dose = archive.isLoading() ? add(type) : doses.get(i);
            dose.caster = archive.of(dose.caster);
            dose.stacks = archive.of(dose.stacks);
            dose.ticksLeft = archive.of(dose.ticksLeft);
            dose.untilInterval = archive.of(dose.untilInterval);
            dose.intervals.archive(archive);
        }
    }

    private void end(Dose dose) {
        if (!dose.ended) {
            markEnded(dose);
            run((type, self, unused, none) -> type.onEnd(self.bearer, self.caster, self.stacks), dose, Handles.NONE);
        }
    }

    private void markEnded(Dose dose) {
        unit.field.statuses -= dose.ended ? 0 : 1;
        dose.ended = true;
    }

    private Dose add(StatusType type) {
        if (count == doses.size()) {
            doses.add(new Dose(unit, type));
        }
        Dose dose = doses.get(count++);
        dose.type = Reloadable.latest(type);
        dose.ended = false;
        unit.field.statuses++;
        unit.hasBorneStatus = true;
        return dose;
    }

    private void compact() {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            if (!doses.get(i).ended) {
                Collections.swap(doses, kept++, i);
            }
        }
        count = kept;
        while (doses.size() > 2 * kept + SPARE_DOSES) {
            doses.remove(doses.size() - 1);
        }
    }

    private @Nullable Dose find(Status status) {
        for (int i = 0; i < count; i++) {
            if (Reloadable.same(doses.get(i).type, status) && !doses.get(i).ended) {
                return doses.get(i);
            }
        }
        return null;
    }

    private boolean isImmuneTo(StatusType status) {
        boolean immune = unit.type.immuneTo(status);
        for (int i = 0; i < count; i++) {
            immune |= !doses.get(i).ended && doses.get(i).type.immuneTo(status);
        }
        return immune;
    }

    private int stacking(Dose dose) {
        return (int) read(StatusType::stacking, dose);
    }

    private int maxStacks(Dose dose) {
        return (int) read(StatusType::maxStacks, dose);
    }

    private float interval(Dose dose) {
        return Math.max(RepeatTimer.SHORTEST, read(StatusType::interval, dose));
    }

    private float product(Value factor) {
        float product = 1;
        for (int i = 0; i < count; i++) {
            product *= doses.get(i).ended ? 1 : read(factor, doses.get(i));
        }
        return SafeNumbers.finite(product);
    }

    private float sum(Value term) {
        float sum = 0;
        for (int i = 0; i < count; i++) {
            sum += doses.get(i).ended ? 0 : read(term, doses.get(i));
        }
        return sum;
    }

    private float read(Value value, Dose dose) {
        return unit.field.invoker.read(value, dose.type, dose, Handles.NONE);
    }

    private void run(ScriptInvoker.Procedure<StatusType, Dose> handler, Dose dose, long other) {
        unit.field.invoker.run(handler, dose.type, dose, 0, other);
    }
}
