package dev.kiln.runtime.internal.entity;

import dev.kiln.runtime.combat.Body;
import dev.kiln.runtime.combat.Part;
import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.internal.body.BodyPixelTemplate;
import dev.kiln.runtime.internal.body.BodyRenderer;
import dev.kiln.runtime.internal.body.BodyState;
import dev.kiln.runtime.internal.math.Angles;
import dev.kiln.runtime.internal.pixel.PicturePose;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The body of one unit: its parts, their health and their deaths. A unit with a core has the core's health as its own.
 * One without has health of its own, and loses what its pixels and parts do.
 */
public final class DestructibleBody implements Body {
    /** How many pixels can be made whole in the time of a script's step. */
    private static final int CELLS_A_STEP = 32;

    final EntityContext context;
    final BodyOwner owner;
    final long unitHandle;

    final BodyPixelTemplate layout;
    final BodyState state;
    final PicturePose pose;
    final PixelDamage damage;

    private final BodyType type;
    private final BodyRenderer renderer;
    /** One part for each patch, and then one for each name that has several. */
    private final List<BodyPart> numbered = new ArrayList<>();

    private final List<BodyPart> named = new ArrayList<>();
    private final List<Part> patches;
    private final float[] health, maxHealth;
    /** Whether it has lost a pixel since it was last searched for pixels that are cut off. */
    private boolean breached;
    /** Its angle at the ends of the last two ticks, for drawing between them, and for sweeping hits from the later. */
    private float angleBefore, angleAfter;

    DestructibleBody(EntityContext context, BodyOwner owner, BodyType type, boolean mirrored) {
        this.context = context;
        this.owner = owner;

        unitHandle = owner.handle();
        this.type = type;
        layout = type.layout;
        state = new BodyState(layout);
        pose = layout.pose(mirrored);
        renderer = new BodyRenderer(state);
        damage = new PixelDamage(this);
        health = new float[layout.patchCount()];
        maxHealth = new float[health.length];
        for (PartLayout part : type.parts) {
            IntStream.range(part.firstPatch, part.endPatch).forEach(patch -> number(part, patch, patch + 1));
        }
        patches = List.copyOf(numbered);
        for (PartLayout part : type.parts) {
            named.add(
                    part.endPatch - part.firstPatch == 1
                            ? numbered(part.firstPatch)
                            : number(part, part.firstPatch, part.endPatch));
        }
        context.debris.prepare();
    }

    private BodyPart number(PartLayout part, int first, int end) {
        BodyPart added = new BodyPart(this, part, numbered.size(), first, end);
        numbered.add(added);
        return added;
    }

    /** Gives a new body its first values. */
    void begin(float pixelHp, float angle) {
        for (PartLayout part : type.parts) {
            float hp = owner.partHp(part);
            Arrays.fill(maxHealth, part.firstPatch, part.endPatch, Math.max(Float.MIN_NORMAL, hp));
        }
        rebuild(Math.max(Float.MIN_NORMAL, pixelHp));
        setAngle(angle);
        angleBefore = angle();
        angleAfter = angle();
    }

    private void rebuild(float pixelHp) {
        charge(layout.pixelCount() / CELLS_A_STEP);
        state.rebuild(pixelHp);
        renderer.reset();
        System.arraycopy(maxHealth, 0, health, 0, health.length);
    }

    /** Starts the pattern of each part that has one. */
    void arm() {
        for (int patch = 0; patch < health.length; patch++) {
            owner.arm(numbered(patch).type, patch);
        }
    }

    /** Makes the body of a unit that is being revived whole again, but for a core that has only some health. */
    void revive(float hp) {
        rebuild(state.pixelHp());
        PartLayout core = type.core;
        if (core != null) {
            float each = Math.min(maxHealth[core.firstPatch], hp / (core.endPatch - core.firstPatch));
            Arrays.fill(health, core.firstPatch, core.endPatch, each);
        }
        arm();
    }

    /** The health of its core, or if it has none, of all its pixels and parts, when they are whole. */
    float fullHealth() {
        PartLayout core = type.core;
        return core == null
                ? state.plainHealth() + maxHealth(0, health.length)
                : maxHealth(core.firstPatch, core.endPatch);
    }

    /** Its unit's health, which by the unit's own count is {@code hp}. */
    float unitHealth(float hp) {
        PartLayout core = type.core;
        return core != null ? health(core.firstPatch, core.endPatch) : state.count() == 0 ? 0 : hp;
    }

    /** How much of a change in the health of a patch, or of a plain pixel, is a change in its unit's. */
    float unitShare(int patch, float change) {
        PartLayout core = type.core;
        return core == null || (patch >= core.firstPatch && patch < core.endPatch) ? change : 0;
    }

    /** Passes damage to its unit that is not a hit on to the core, if there is one; returns what the unit loses. */
    float suffer(float damage) {
        PartLayout core = type.core;
        if (core == null) {
            return damage;
        }
        float lost = 0;
        for (int patch = core.firstPatch; patch < core.endPatch && lost < damage; patch++) {
            lost += hurt(patch, damage - lost);
        }
        return lost;
    }

    /** Passes healing of its unit on to the core, if there is one; returns what the unit gains. */
    float recover(float amount) {
        PartLayout core = type.core;
        if (core == null) {
            return amount;
        }
        float gained = 0;
        for (int patch = core.firstPatch; patch < core.endPatch && gained < amount; patch++) {
            gained += mend(patch, amount - gained);
        }
        return gained;
    }

    /** Damages a patch that is not protected, at its middle, and returns how much of the damage it took. */
    float hurt(int patch, float damage) {
        if (!isAlive(patch) || protects(numbered(patch).type)) {
            return 0;
        }
        float taken = wound(patch, damage, patchX(patch), patchY(patch));
        destroyIfDead(patch);
        return taken;
    }

    /** Takes health from a patch at a point of the world, and returns how much. It may then need {@link #destroyIfDead}. */
    float wound(int patch, float damage, float x, float y) {
        float taken = Math.min(damage, health[patch]);
        health[patch] -= taken;
        renderer.strike(patch, false, context.stage.ticks());
        if (taken > 0) {
            Terrain terrain = context.terrain;
            context.events.partDamaged(numbered(patch), taken, terrain.tileX(x), terrain.tileY(y));
        }
        return taken;
    }

    /** Shows that a patch's protection has stopped a hit at a point of the world. */
    void shield(int patch, float x, float y) {
        renderer.strike(patch, true, context.stage.ticks());
        context.events.partShielded(numbered(patch), context.terrain.tileX(x), context.terrain.tileY(y));
    }

    /** Heals a living patch, and returns by how much. */
    float mend(int patch, float amount) {
        float gained = isAlive(patch) ? Math.min(amount, maxHealth[patch] - health[patch]) : 0;
        health[patch] = Math.min(maxHealth[patch], health[patch] + gained);
        return gained;
    }

    void destroyIfDead(int patch) {
        if (health[patch] == 0 && state.has(patch)) {
            state.loosen(patch);
            state.drop(context.debris, pose, context.stage.ticks());
            breach();
            destroy(patch);
        }
    }

    private void destroy(int patch) {
        BodyPart part = numbered(patch);
        health[patch] = 0;
        owner.mounts().releaseLost();
        context.events.partDestroyed(part);
        owner.destroyed(part.type, part.handle());
    }

    /** Counts work on its pixels against the script that is running, or else its unit. */
    void charge(int steps) {
        if (context.stage.guard.isInScript()) {
            context.stage.guard.chargeScript(steps);
        } else {
            context.stage.guard.charge(steps, owner.payer());
        }
    }

    /** The degrees that it has turned in this tick, the short way round. */
    float turned() {
        return angle() == angleAfter ? 0 : Angles.turn(angleAfter, angle());
    }

    /** Notes that it has lost a pixel. */
    void breach() {
        breached = true;
    }

    /** Lets what is cut off from every living patch of the core fall away, parts and all. */
    void endTick() {
        angleBefore = angleAfter;
        angleAfter = angle();
        PartLayout core = type.core;
        if (!breached || core == null || !owner.unit().isAlive()) {
            return;
        }
        breached = false;
        state.loosenAll();
        for (int patch = core.firstPatch; patch < core.endPatch; patch++) {
            state.holdBy(patch);
        }
        state.drop(context.debris, pose, context.stage.ticks());
        for (int patch = 0; patch < health.length; patch++) {
            if (isAlive(patch) && !state.has(patch)) {
                destroy(patch);
            }
        }
    }

    /** Turns all that is left of it into debris, as its unit dies. */
    void shatter() {
        charge(state.count() / CELLS_A_STEP * 4);
        state.loosenAll();
        state.drop(context.debris, pose, context.stage.ticks());
        Arrays.fill(health, 0);
    }

    boolean isAlive(int patch) {
        return health[patch] > 0 && owner.unit().isAlive();
    }

    boolean protects(PartLayout part) {
        for (int required : part.requires) {
            if (named.get(required).isAlive()) {
                return true;
            }
        }
        return false;
    }

    float health(int first, int end) {
        return sum(health, first, end);
    }

    float maxHealth(int first, int end) {
        return sum(maxHealth, first, end);
    }

    private static float sum(float[] values, int first, int end) {
        float sum = 0;
        for (int i = first; i < end; i++) {
            sum += values[i];
        }
        return sum;
    }

    float patchX(int patch) {
        return pose.worldX(layout.centerX(patch), layout.centerY(patch));
    }

    float patchY(int patch) {
        return pose.worldY(layout.centerX(patch), layout.centerY(patch));
    }

    BodyPart numbered(int number) {
        return numbered.get(number);
    }

    @Nullable
    BodyPart find(String name) {
        for (int i = 0; i < named.size(); i++) {
            if (named.get(i).name().equalsIgnoreCase(name)) {
                return named.get(i);
            }
        }
        return null;
    }

    @Override
    public Part part(String name) {
        BodyPart part = find(name);
        if (part == null) {
            throw new IllegalArgumentException(
                    owner.unit().kind().id() + " has no part `" + name + "`, only " + type.parts);
        }
        return part;
    }

    @Override
    public List<Part> parts() {
        return patches;
    }

    @Override
    public int pixelCount() {
        return state.count();
    }

    @Override
    public int maxPixelCount() {
        return layout.pixelCount();
    }

    @Override
    public float angle() {
        return pose.angle();
    }

    @Override
    public void setAngle(float degrees) {
        pose.turnTo(SafeNumbers.finite(degrees) + 0f);
    }

    @Override
    public boolean isSolidAt(float x, float y) {
        return owner.unit().isAlive() && state.covers(pose, context.terrain.worldX(x), context.terrain.worldY(y));
    }

    /** Draws it about a centre. */
    void draw(DrawList list, float x, float y, float lag) {
        for (int patch = 0; patch < health.length; patch++) {
            if (state.has(patch)) {
                renderer.paint(patch, health[patch] / maxHealth[patch], context.stage.ticks());
            }
        }
        renderer.draw(list, pose, x, y, angleAfter + lag * Angles.turn(angleAfter, angleBefore), context.stage.ticks());
    }

    void archive(SnapshotArchive archive) {
        state.archive(archive);
        breached = archive.of(breached);
        pose.turnTo(archive.of(angle()));
        angleAfter = archive.of(angleAfter);
        for (int patch = 0; patch < health.length; patch++) {
            health[patch] = archive.of(health[patch]);
            maxHealth[patch] = archive.of(maxHealth[patch]);
        }
        if (archive.isLoading()) {
            renderer.reset();
            angleBefore = angleAfter;
        }
    }
}
