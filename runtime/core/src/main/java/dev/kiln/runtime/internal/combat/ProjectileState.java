package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.internal.bullet.AttachmentDrivenBulletType;
import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.bullet.ContentEnums;
import dev.kiln.runtime.internal.entity.Entity;
import dev.kiln.runtime.internal.entity.EntityRegistry;
import dev.kiln.runtime.internal.entity.RepeatTimer;
import dev.kiln.runtime.internal.entity.Terrain;
import dev.kiln.runtime.internal.math.Angles;
import dev.kiln.runtime.internal.script.BulletAttachmentAccess;
import dev.kiln.runtime.internal.state.Handles;
import dev.kiln.runtime.internal.state.WordHeap;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes what one projectile has of its own: a block of the world's heap, which is its bullet's attachment. Only one
 * that is steered has the words for that, and only one that lives on after a hit grows a list of the units that it has met.
 */
final class ProjectileState {
    /** A word of the block, by its type. */
    record IntWord(int at) {}

    record FloatWord(int at) {}

    /** It takes two words. */
    record HandleWord(int at) {}

    private static final int FIRST = AttachmentDrivenBulletType.WORDS;

    /** Its caster's team. The attack lies beside this word, as a reference. */
    static final IntWord TEAM = new IntWord(FIRST);

    static final IntWord PLAY = new IntWord(FIRST + 1),
            SHOT_INDEX = new IntWord(FIRST + 2),
            SPELLS = new IntWord(FIRST + 3);

    /** What it has left. */
    static final IntWord TARGETS = new IntWord(FIRST + 4),
            PRIORITY = new IntWord(FIRST + 5),
            BLOCKS = new IntWord(FIRST + 6);

    static final HandleWord CASTER = new HandleWord(FIRST + 7);

    /** The unit that it passes through; or once it is {@link #SPENT}, the one whose hit ended it. */
    static final HandleWord SPARED = new HandleWord(FIRST + 9);

    private static final int FLAGS = FIRST + 11, ENCOUNTERS = FIRST + 12, PLAIN_WORDS = FIRST + 13;

    /** Flags: that it keeps its caster acting, and that it has had its last hit. */
    static final int HOLDS = 1, SPENT = 2;

    /** For one that is steered: the unit that it homes on, and the unit or else the bullet that it moves with. */
    static final HandleWord PREY = new HandleWord(PLAIN_WORDS),
            HOST = new HandleWord(PLAIN_WORDS + 2),
            SOURCE = new HandleWord(PLAIN_WORDS + 4);

    static final FloatWord SPEED = new FloatWord(PLAIN_WORDS + 6);

    /** Where what it moves with was last seen. */
    static final FloatWord ANCHOR_X = new FloatWord(PLAIN_WORDS + 7), ANCHOR_Y = new FloatWord(PLAIN_WORDS + 8);

    /** The centre of its orbit or sector, its angle and distance from there, and which way it goes round. */
    static final FloatWord CENTER_X = new FloatWord(PLAIN_WORDS + 9),
            CENTER_Y = new FloatWord(PLAIN_WORDS + 10),
            PHASE = new FloatWord(PLAIN_WORDS + 11),
            RADIUS = new FloatWord(PLAIN_WORDS + 12),
            SPIN = new FloatWord(PLAIN_WORDS + 13);

    private static final int STEERED_WORDS = PLAIN_WORDS + 14;

    /** An encounter is a unit's handle and three ticks: after its last touch, of its last entry, and after its last nearness. */
    private static final int TOUCHED = 2, ENTERED = 3, NEARED = 4, ENCOUNTER_WORDS = 5;

    private final WordHeap heap;
    private final Terrain terrain;
    private final EntityRegistry registry;

    ProjectileState(WordHeap heap, Terrain terrain, EntityRegistry registry) {
        this.heap = heap;
        this.terrain = terrain;
        this.registry = registry;
    }

    /** Whether the projectiles of an attack have the words from {@link #PREY} on. */
    static boolean hasMotionWords(ProjectileSpec spec) {
        return spec.isSteered() || spec.path == ProjectileSpec.Path.SECTOR;
    }

    /** The block of a new projectile. */
    int create(AttackShotPose shot) {
        Attack attack = shot.attack();
        ProjectileSpec spec = attack.projectile();
        int block = heap.allocate(hasMotionWords(spec) ? STEERED_WORDS : PLAIN_WORDS);
        heap.setReference(block + TEAM.at, attack);
        set(block, TEAM, shot.team);
        set(block, PLAY, shot.play);
        set(block, SHOT_INDEX, shot.shotIndex);
        set(block, SPELLS, shot.spells);
        set(block, TARGETS, attack.hit.targets());
        set(block, PRIORITY, spec.clash.priority());
        set(block, BLOCKS, spec.clash.blocks());
        set(block, CASTER, shot.caster == null ? Handles.NONE : shot.caster.handle());
        set(block, SPARED, shot.spared);
        heap.setFloat(
                block + AttachmentDrivenBulletType.WIDTH,
                spec.path == ProjectileSpec.Path.SECTOR ? 0 : spec.width * Terrain.TILE);
        heap.setFloat(block + AttachmentDrivenBulletType.LENGTH, spec.length * Terrain.TILE);
        heap.setFloat(block + AttachmentDrivenBulletType.LIFETIME, spec.lifetime);
        heap.setInt(
                block + AttachmentDrivenBulletType.SHAPE,
                spec.shape == ActionFieldConstants.Shape.DIAMOND
                        ? ContentEnums.ShapeType.DIAMOND
                        : spec.shape == ActionFieldConstants.Shape.CIRCLE && spec.length == spec.width
                                ? ContentEnums.ShapeType.CIRCLE
                                : ContentEnums.ShapeType.RECT);
        return block;
    }

    /** Whether an attachment is a projectile's. */
    boolean isProjectile(int block) {
        return heap.size(block) >= PLAIN_WORDS && heap.getReference(block + TEAM.at) instanceof Attack;
    }

    Attack attack(int block) {
        return (Attack) Objects.requireNonNull(heap.getReference(block + TEAM.at));
    }

    /** Null once the caster is long dead and forgotten. */
    @Nullable
    Entity caster(int block) {
        return registry.find(get(block, CASTER));
    }

    /** Fills a shot with a projectile as it was after a share of its latest step. */
    AttackShotPose load(AttackShotPose shot, Bullet bullet, float share) {
        int block = bullet.attachment();
        ProjectileSpec spec = attack(block).projectile();
        shot.begin(
                attack(block),
                caster(block),
                get(block, TEAM),
                get(block, PLAY),
                get(block, SPELLS),
                get(block, SHOT_INDEX));
        shot.moveTo(
                terrain.tileX(bullet.x() - bullet.stepX() * (1 - share)),
                terrain.tileY(bullet.y() - bullet.stepY() * (1 - share)));
        shot.moving = (bullet.velocityX() != 0 || bullet.velocityY() != 0) && !(spec.follows && get(block, SPEED) == 0);
        shot.heading = shot.moving ? Angles.vecToAngle(bullet.velocityX(), bullet.velocityY()) : bullet.facingAngle();
        shot.bullet = bullet.handle();
        shot.spared = get(block, SPARED);
        shot.victim = is(block, SPENT) ? shot.spared : Handles.NONE;
        boolean centred = spec.path == ProjectileSpec.Path.SWEEP || spec.path == ProjectileSpec.Path.SECTOR;
        shot.originX = centred ? get(block, CENTER_X) : shot.x;
        shot.originY = centred ? get(block, CENTER_Y) : shot.y;
        return shot;
    }

    boolean is(int block, int flag) {
        return (heap.getInt(block + FLAGS) & flag) != 0;
    }

    void flag(int block, int flag, boolean on) {
        heap.setInt(block + FLAGS, on ? heap.getInt(block + FLAGS) | flag : heap.getInt(block + FLAGS) & ~flag);
    }

    int get(int block, IntWord word) {
        return heap.getInt(block + word.at);
    }

    float get(int block, FloatWord word) {
        return heap.getFloat(block + word.at);
    }

    long get(int block, HandleWord word) {
        return heap.getLong(block + word.at);
    }

    void set(int block, IntWord word, int value) {
        heap.setInt(block + word.at, value);
    }

    void set(int block, FloatWord word, float value) {
        heap.setFloat(block + word.at, value);
    }

    void set(int block, HandleWord word, long handle) {
        heap.setLong(block + word.at, handle);
    }

    /** Takes one from a word, and returns what is left. */
    int spend(int block, IntWord word) {
        set(block, word, get(block, word) - 1);
        return get(block, word);
    }

    void forgetEncounters(int block) {
        heap.setInt(block + ENCOUNTERS, 0);
    }

    /** Whether a projectile has yet to touch a unit, or has left one that it may hit again. */
    boolean canHit(int block, long unit, int now) {
        int met = find(block, unit);
        int touched = met < 0 ? 0 : heap.getInt(met + TOUCHED);
        return touched == 0 || (touched < now && attack(block).projectile().rehits);
    }

    /** Notes that a projectile touches a unit in this tick, and returns how many hits that makes. It may move the block. */
    int touch(Bullet bullet, long unit, int now) {
        int met = encounter(bullet, unit);
        ProjectileSpec spec = attack(bullet.attachment()).projectile();
        int touched = heap.getInt(met + TOUCHED);
        heap.setInt(met + TOUCHED, now + 1);
        if (touched == 0 || touched < now) {
            heap.setInt(met + ENTERED, now);
            return touched == 0 || spec.rehits || spec.tickDamage > 0 ? 1 : 0;
        }
        return spec.tickDamage > 0 && touched == now
                ? RepeatTimer.endingAt(now - heap.getInt(met + ENTERED), spec.tickDamage)
                : 0;
    }

    /** Notes that a unit is near a projectile in this tick, and returns whether it has just come near. It may move the block. */
    boolean approach(Bullet bullet, long unit, int now) {
        int met = encounter(bullet, unit);
        int since = heap.getInt(met + NEARED);
        heap.setInt(met + NEARED, now + 1);
        return since == 0 || since != now;
    }

    /** The address of a bullet's encounter with a unit, made if it is their first. Encounters are kept in order of handle. */
    private int encounter(Bullet bullet, long unit) {
        int block = bullet.attachment();
        int found = find(block, unit);
        if (found >= 0) {
            return found;
        }
        int count = heap.getInt(block + ENCOUNTERS);
        int at = -found - block;
        int end = firstEncounter(block) - block + count * ENCOUNTER_WORDS;
        if (end + ENCOUNTER_WORDS > heap.size(block)) {
            block = BulletAttachmentAccess.grow(bullet, Math.max(1, count) * ENCOUNTER_WORDS);
        }
        heap.copy(block + at, block + at + ENCOUNTER_WORDS, end - at);
        heap.setInt(block + ENCOUNTERS, count + 1);
        heap.setLong(block + at, unit);
        heap.setInt(block + at + TOUCHED, 0);
        heap.setInt(block + at + ENTERED, 0);
        heap.setInt(block + at + NEARED, 0);
        return block + at;
    }

    /** The address of an encounter; or, negated, where it would go. */
    private int find(int block, long unit) {
        int first = firstEncounter(block);
        int low = 0;
        for (int high = heap.getInt(block + ENCOUNTERS); low < high; ) {
            int middle = (low + high) >>> 1;
            long met = heap.getLong(first + middle * ENCOUNTER_WORDS);
            if (met == unit) {
                return first + middle * ENCOUNTER_WORDS;
            }
            low = met < unit ? middle + 1 : low;
            high = met < unit ? high : middle;
        }
        return -(first + low * ENCOUNTER_WORDS);
    }

    private int firstEncounter(int block) {
        return block + (hasMotionWords(attack(block).projectile()) ? STEERED_WORDS : PLAIN_WORDS);
    }
}
