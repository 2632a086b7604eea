package dev.kiln.runtime.internal.tick;

import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.internal.bullet.BulletArchive;
import dev.kiln.runtime.internal.bullet.BulletColumnBatch;
import dev.kiln.runtime.internal.bullet.BulletGroup;
import dev.kiln.runtime.internal.bullet.BulletMover;
import dev.kiln.runtime.internal.bullet.BulletPool;
import dev.kiln.runtime.internal.bullet.BulletScripts;
import dev.kiln.runtime.internal.bullet.BulletSelection;
import dev.kiln.runtime.internal.bullet.ContentEnums;
import dev.kiln.runtime.internal.collision.ArenaEdgeResolver;
import dev.kiln.runtime.internal.collision.ContactBroadPhase;
import dev.kiln.runtime.internal.collision.HitResolver;
import dev.kiln.runtime.internal.collision.OutOfBoundsRules;
import dev.kiln.runtime.internal.effect.Sounds;
import dev.kiln.runtime.internal.effect.TimeScale;
import dev.kiln.runtime.internal.render.BulletRenderer;
import dev.kiln.runtime.internal.render.HitboxRenderer;
import dev.kiln.runtime.internal.script.RunningWorld;
import dev.kiln.runtime.internal.script.SimulationServices;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import dev.kiln.runtime.internal.state.WorldSettings;
import dev.kiln.runtime.internal.store.Chunk;
import dev.kiln.runtime.sound.Audio;
import dev.kiln.runtime.sound.Sound;

/** One world's tick, phase by phase, and what is done between ticks: resetting, archiving and drawing. */
public final class Simulation implements SimulationServices {
    public final RunningWorld stage;
    private final BulletColumnBatch batch;
    private final BulletScripts scripts;
    private final ContactBroadPhase contacts;
    private final HitResolver hits;
    private final BulletRenderer renderer;
    private final BulletArchive bulletArchive;
    private final MemoryBudget memory;

    /** Whether a tick began and has not ended: it is under way, or something that it called has thrown. */
    private boolean unfinished;

    private boolean running;

    /** Whether the latest pass over the chunks ended with the last, so that going backward starts with those in the cache. */
    private boolean passEndedLast;

    public Simulation(WorldSettings settings) {
        stage = new RunningWorld(settings, this);
        batch = new BulletColumnBatch(stage.bullets, settings.fastPaths());
        scripts = new BulletScripts(stage.bullets, stage.guard, stage.endings, batch);
        contacts = new ContactBroadPhase(batch, stage.placer, stage.arena, stage.playerTarget, stage.targets);
        hits = new HitResolver(
                stage.bullets,
                contacts,
                stage.playerTarget,
                stage.targets,
                new ArenaEdgeResolver(
                        stage.bullets,
                        contacts,
                        new OutOfBoundsRules(stage.arena, stage.guard, stage.endings),
                        stage.remover));
        renderer = new BulletRenderer(
                stage.bullets, new BulletColumnBatch(stage.bullets, settings.fastPaths()), settings.fastPaths());
        bulletArchive = new BulletArchive(stage.bullets, stage.tables);
        memory = new MemoryBudget(stage);
        stage.guard.setAuditor(memory);
        clear();
    }

    public void tick() {
        requireWhole("tick");
        running = true;
        unfinished = true;
        try {
            stage.guard.beginTick();
            memory.beginTick();
            runPhases(stage.bullets.root);
            stage.guard.endTick();
            unfinished = false;
        } finally {
            running = false;
        }
    }

    @Override
    public void tickGroup(BulletGroup group) {
        BulletGroup outer = stage.group;
        stage.group = group;
        runPhases(group);
        stage.group = outer;
    }

    /** The whole of a tick. Units, games and effects take part in that of the world's own group alone. */
    private void runPhases(BulletGroup group) {
        boolean isWorld = group == stage.bullets.root;
        group.ticking = true;

        // Games, scenarios, units and BulletML scripts take their turns, and then the patterns fire.
        if (isWorld) {
            stage.systems.beforePatterns();
        }
        stage.systems.beforeGroup(group);
        stage.patterns.runAll(group);

        // Bullets grow a step older, enter keyframes, and work out the values that their scripts keep.
        group.step++;
        group.beforeMovement = true;
        stage.areas.invalidate();
        stage.keyframes.run(group);
        stage.areas.invalidate();
        scripts.updateLiveValues(group);

        // They move and turn.
        move(group);
        group.beforeMovement = false;
        stage.areas.invalidate();

        // Their onUpdate runs, and projectiles meet obstacles and each other.
        scripts.runOnUpdate(group);
        if (isWorld) {
            stage.systems.afterMovement();
            stage.targets.moved();
        }

        // Hits are settled, then bounds, then lifetimes.
        hits.settle(group);
        if (isWorld) {
            stage.systems.afterHits();
        }
        stage.endingPhase.run(group);

        // What has used up a budget is removed, and what has ended is cleared away.
        if (isWorld) {
            memory.endTick();
            StoppedContentRemoval.run(stage);
        }
        for (int p = 0; p < group.poolCount(); p++) {
            group.pool(p).tidy();
        }
        stage.areas.invalidate();
        stage.patterns.registry.tidy();
        group.endTick();
    }

    /** Moves each chunk, and searches it for contacts while it is in the cache, unless its scripts are about to run. */
    private void move(BulletGroup group) {
        contacts.begin();
        boolean backward = passEndedLast;
        passEndedLast = !backward;
        for (int p = 0, lastPool = group.poolCount() - 1; p <= lastPool; p++) {
            BulletPool pool = group.poolInDrawingOrder(backward ? lastPool - p : p);
            for (int c = 0, last = pool.chunkCount() - 1; c <= last && !pool.fading; c++) {
                Chunk chunk = pool.chunk(backward ? last - c : c);
                if (!chunk.waiting) {
                    batch.open(chunk);
                    BulletMover.step(batch);
                    if (!scripts.runsOnUpdate(pool)) {
                        contacts.search(chunk);
                    }
                }
                chunk.waiting = false;
            }
        }
    }

    @Override
    public void playSound(Sound sound, float x, float y, float volume, float pitch, int voices) {
        stage.system(Sounds.KEY).playAt(sound, x, y, volume, pitch, 1, voices > 0 ? voices : Audio.VOICE_LIMIT);
    }

    /** Goes back to the state that it was made in, keeping its memory and its tables. */
    public void reset() {
        requireIdle("reset");
        clear();
        stage.epoch.advance();
        stage.faults.clear();
    }

    /** Passes the whole world through an archive. */
    public void archive(SnapshotArchive archive) {
        if (archive.isLoading()) {
            requireIdle("restore");
            clear();
        } else {
            requireWhole("save or hash");
        }
        stage.epoch.archive(archive);
        bulletArchive.archiveGroups(archive);
        stage.arena.archive(archive);
        stage.random.archive(archive);
        stage.playerTarget.archive(archive);
        stage.spawner.archive(archive);
        stage.patterns.registry.archive(archive);
        bulletArchive.archiveBullets(archive);
        stage.systems.archive(archive);
        stage.guard.archive(archive);
        memory.archive(archive);
    }

    /** Fills a list with the world as it was {@code lag} of a tick before the latest. */
    public void draw(DrawList list, float lag) {
        passEndedLast = true;
        list.clear();
        list.setView(stage.centerX(), stage.centerY(), stage.width(), stage.height());
        list.setTimeScale(TimeScale.timeScale(stage));
        stage.systems.drawBackdrop(list, lag);
        for (int depth = 0; depth <= ContentEnums.DepthLevel.FOREGROUND; depth++) {
            renderer.draw(stage.bullets.root, depth, list, lag);
            stage.systems.draw(list, depth, lag);
            for (int g = 1; g < stage.bullets.groupCount(); g++) {
                BulletGroup group = stage.bullets.group(g);
                if (!group.hidden) {
                    renderer.draw(group, depth, list, group.keepsPace ? lag : 0);
                }
            }
        }
        memory.checkFrame(list);
    }

    /** Adds to a list the outline of everything that can hit or be hit. */
    public void drawHitboxes(DrawList list, float thickness) {
        try (BulletSelection all = stage.selections.open().addAll()) {
            HitboxRenderer.drawBullets(all, list, thickness);
        }
        stage.targets.moved();
        HitboxRenderer.drawTargets(stage.player, stage.targets, stage.arena, list, thickness);
        stage.systems.outline(list, thickness);
    }

    private void clear() {
        WorldSettings settings = stage.settings;
        stage.systems.clear();
        stage.bullets.clear();
        stage.patterns.registry.clear();
        stage.spawner.clear();
        stage.random.clear();
        stage.guard.clear();
        memory.clear();
        stage.playerTarget.clear();
        stage.areas.invalidate();
        stage.group = stage.bullets.root;
        stage.setArena(
                -settings.arenaWidth() / 2, -settings.arenaHeight() / 2, settings.arenaWidth(), settings.arenaHeight());
        stage.player.setSize(settings.playerRadius(), settings.grazeDistance());
        stage.player.teleportTo(settings.playerX(), settings.playerY());
        stage.player.setDead(false);
        unfinished = false;
    }

    private void requireIdle(String verb) {
        if (running || stage.guard.isInScript() || stage.selections.isOpen()) {
            throw new IllegalStateException("cannot " + verb + " a world from its own listener, host or visitor");
        }
    }

    private void requireWhole(String verb) {
        requireIdle(verb);
        if (unfinished) {
            throw new IllegalStateException("cannot " + verb
                    + " a world whose last tick threw an exception part way: restore or reset it first");
        }
    }
}
