package dev.kiln.runtime.internal.script;

import dev.kiln.runtime.event.WorldListener;
import dev.kiln.runtime.internal.bullet.AgeTables;
import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.bullet.BulletEndingRules;
import dev.kiln.runtime.internal.bullet.BulletGroup;
import dev.kiln.runtime.internal.bullet.BulletRelocator;
import dev.kiln.runtime.internal.bullet.BulletRemover;
import dev.kiln.runtime.internal.bullet.BulletSelection;
import dev.kiln.runtime.internal.bullet.BulletSpawner;
import dev.kiln.runtime.internal.bullet.BulletStore;
import dev.kiln.runtime.internal.bullet.BulletType;
import dev.kiln.runtime.internal.bullet.BulletTypeChanger;
import dev.kiln.runtime.internal.bullet.BulletWorldServices;
import dev.kiln.runtime.internal.bullet.DespawnPass;
import dev.kiln.runtime.internal.bullet.KeyframePass;
import dev.kiln.runtime.internal.bullet.KeyframeSequencer;
import dev.kiln.runtime.internal.bullet.ShotParameters;
import dev.kiln.runtime.internal.bullet.SpawnFastForward;
import dev.kiln.runtime.internal.collision.BulletAreaQueries;
import dev.kiln.runtime.internal.collision.PlayerTarget;
import dev.kiln.runtime.internal.collision.TargetGrid;
import dev.kiln.runtime.internal.math.CalledByGeneratedCode;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.pattern.PatternInstance;
import dev.kiln.runtime.internal.pattern.PatternRegistry;
import dev.kiln.runtime.internal.pattern.PatternRunner;
import dev.kiln.runtime.internal.spatial.Bounds;
import dev.kiln.runtime.internal.state.BulletCursorStackDepth;
import dev.kiln.runtime.internal.state.Coroutines;
import dev.kiln.runtime.internal.state.FaultLog;
import dev.kiln.runtime.internal.state.HandleEpoch;
import dev.kiln.runtime.internal.state.Handles;
import dev.kiln.runtime.internal.state.Player;
import dev.kiln.runtime.internal.state.RandomSource;
import dev.kiln.runtime.internal.state.ScriptGuard;
import dev.kiln.runtime.internal.state.WordHeap;
import dev.kiln.runtime.internal.state.WorldSettings;
import dev.kiln.runtime.sound.Sound;
import org.jspecify.annotations.Nullable;

/**
 * One running world, as generated code and the features see it: its parts, and the names of the script language that
 * belong to the {@code stage}. The order of a tick is not here, but in {@code Simulation}.
 */
@CalledByGeneratedCode
public final class RunningWorld implements BulletWorldServices {
    public final WorldSettings settings;
    public final SimulationServices services;
    public final WordHeap heap = new WordHeap();

    /** Where a generated method leaves a vector, a colour or a rectangle, for its caller to take at once. */
    public final float[] returned = new float[4];

    public final Bounds arena = new Bounds();
    public final TargetGrid targets = new TargetGrid();
    public final Player player = new Player();
    public final HandleEpoch epoch = new HandleEpoch();
    public final Subsystems systems = new Subsystems(this);
    public final FaultLog faults;
    public final RandomSource random;
    public final ScriptGuard guard;
    public final Coroutines scripts;
    public final HostBindings hosts;
    public final BulletStore bullets;
    public final BulletSelection selections;
    public final KeyframeSequencer sequencer;
    public final AgeTables tables;
    public final BulletRelocator placer;
    public final BulletRemover remover;
    public final BulletEndingRules endings;
    public final DespawnPass endingPhase;
    public final BulletSpawner spawner;
    public final KeyframePass keyframes;
    public final PatternRunner patterns;
    public final PlayerTarget playerTarget;
    public final BulletAreaQueries areas;
    public WorldListener listener = new WorldListener() {};

    /** The group whose tick is under way, or else the world's own. Its clock is the one that scripts read. */
    public BulletGroup group;

    /** Whether content's debug lines and text are drawn. */
    public boolean showsDebugMarks;

    final BulletTypeChanger transforms;
    final SpawnFastForward headStart;
    private final TextTemplates texts;

    public RunningWorld(WorldSettings settings, SimulationServices services) {
        this.settings = settings;
        this.services = services;
        BulletCursorStackDepth cursors = new BulletCursorStackDepth();
        faults = new FaultLog(fault -> listener.fault(fault));
        random = new RandomSource(settings, heap);
        guard = new ScriptGuard(cursors, faults, random);
        scripts = new Coroutines(heap, guard, cursors);
        texts = new TextTemplates(guard);
        hosts = new HostBindings(faults);
        bullets = new BulletStore(heap, cursors, random, epoch, player, this);
        group = bullets.root;
        selections = new BulletSelection(bullets);
        sequencer = new KeyframeSequencer(bullets, guard);
        tables = new AgeTables(bullets, sequencer);
        placer = new BulletRelocator(bullets, sequencer, tables, arena, settings.fastPaths());
        remover = new BulletRemover(bullets, placer);
        endings = new BulletEndingRules(bullets, guard, placer, remover);
        endingPhase = new DespawnPass(bullets, guard, endings, remover, placer);
        spawner = new BulletSpawner(bullets, guard, placer, sequencer, endings, settings.capacity());
        keyframes = new KeyframePass(bullets, sequencer, tables, endings);
        transforms = new BulletTypeChanger(bullets, guard, placer, spawner);
        headStart = new SpawnFastForward(bullets, guard, placer, keyframes, endings);
        patterns = new PatternRunner(
                bullets, guard, scripts, new PatternRegistry(bullets, guard, scripts, random), spawner, endings);
        playerTarget = new PlayerTarget(bullets, guard, endings, settings.ghost());
        areas = new BulletAreaQueries(bullets, selections, endings);
    }

    /** The stage that a bullet is on. */
    public static RunningWorld of(Bullet bullet) {
        return (RunningWorld) bullet.store.hooks;
    }

    /** The stage that a pattern is on. */
    public static RunningWorld of(PatternInstance pattern) {
        return (RunningWorld) pattern.store.hooks;
    }

    /** The subsystem of this key, made if this is its first use. */
    public <T extends Subsystem> T system(Subsystem.Key<T> key) {
        return systems.get(key);
    }

    /** A blank shot. There is one, so it must be fired before any script runs. */
    public ShotParameters shot(float x, float y, float angle) {
        return spawner.shot(x, y, angle);
    }

    /** Fires a shot and returns the bullet's handle, or none if the world is full. */
    public long fire(BulletType type, ShotParameters blank) {
        return spawner.spawn(type, blank, true);
    }

    public void setArena(float x, float y, float width, float height) {
        arena.set(x, y, width, height);
        targets.moved();
    }

    /** Follows a reference to a bullet, which may be despawning. */
    public Bullet bullet(long handle, String site) {
        Bullet bullet = bullets.find(handle);
        if (bullet == null) {
            throw guard.deadReference(site);
        }
        return bullet;
    }

    /** Follows a reference to a pattern, which lasts until it has finished and its bullets are gone. */
    public PatternInstance pattern(long handle, String site) {
        if (!patternExists(handle)) {
            throw guard.deadReference(site);
        }
        return patterns.registry.at(Handles.slot(handle));
    }

    public boolean bulletExists(long handle) {
        return bullets.exists(handle);
    }

    public boolean patternExists(long handle) {
        return patterns.registry.exists(handle);
    }

    /** Starts a text template. */
    public TextTemplates text() {
        return texts.begin();
    }

    /** Draw number {@code count} of a stream, from 0 up to 1. */
    public float random(long stream, int count) {
        return random.draw(stream, count);
    }

    public boolean isTicking() {
        return bullets.root.ticking;
    }

    @Override
    public WorldListener listener() {
        return listener;
    }

    @Override
    public @Nullable Player playerFor(int attachment, float x, float y) {
        return systems.playerFor(attachment, x, y);
    }

    @Override
    public boolean affords(Bullet bullet, int steps) {
        if (steps == 0 && !guard.runaways.any()) {
            return true;
        }
        String site = siteOf(bullet.attachment());
        if (site != null) {
            return guard.affords(steps, site);
        }
        guard.charge(steps, bullet);
        return !guard.refuses(bullet);
    }

    @Override
    public @Nullable String siteOf(int attachment) {
        return attachment == 0 ? null : systems.siteOf(attachment);
    }

    @Override
    public void bulletInherited(Bullet bullet) {
        systems.bulletInherited(bullet);
    }

    @Override
    public void bulletEnded(Bullet bullet) {
        patterns.bulletEnded(bullet);
        if (bullet.attachment() != 0) {
            systems.bulletEnded(bullet);
        }
    }

    @Override
    public void playSound(Sound sound, float x, float y, float volume, float pitch, int voices) {
        services.playSound(sound, x, y, volume, pitch, voices);
    }

    @Override
    public boolean showsDebugMarks() {
        return showsDebugMarks;
    }

    public WordHeap heap() {
        return heap;
    }

    public Player player() {
        return group.player.observed();
    }

    public void log(String message) {
        listener.log(message);
    }

    /** Ticks that the world has completed. */
    public int ticks() {
        return bullets.root.ticks;
    }

    public float time() {
        return Ticks.toSeconds(group.ticks);
    }

    public float difficulty() {
        return settings.difficulty();
    }

    /** The difficulty as one of 0, 1 and 2. */
    public int diffInt() {
        return Scalars.clamp((int) (difficulty() * 3), 0, 2);
    }

    public int numBullets() {
        return bullets.count() - bullets.itemCount();
    }

    public int numShotPatterns() {
        return patterns.registry.spawned();
    }

    public int numSpawnedPatterns() {
        return patterns.registry.running();
    }

    public float xMin() {
        return arena.xMin();
    }

    public float xMax() {
        return arena.xMax();
    }

    public float yMin() {
        return arena.yMin();
    }

    public float yMax() {
        return arena.yMax();
    }

    public float width() {
        return arena.width();
    }

    public float height() {
        return arena.height();
    }

    public float centerX() {
        return arena.centerX();
    }

    public float centerY() {
        return arena.centerY();
    }
}
