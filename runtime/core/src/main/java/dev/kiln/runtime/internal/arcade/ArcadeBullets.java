package dev.kiln.runtime.internal.arcade;

import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.bullet.BulletGroup;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.pattern.PatternInstance;
import dev.kiln.runtime.internal.pattern.PatternType;
import dev.kiln.runtime.internal.script.RunningWorld;
import dev.kiln.runtime.internal.script.WorldClearing;
import dev.kiln.runtime.internal.state.HandleList;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The bullets of a game's patterns. Those that one kind of object fires in one state are a group of the world's store. A
 * group keeps its 60 ticks a second at any framerate, is held and hidden under any other state, and spares its shooters.
 */
final class ArcadeBullets {
    /** The patterns that one kind of object has fired in one state. */
    private static final class Source {
        final int state;
        final ObjectDefinition shooters;
        final BulletGroup group;

        /** For each running pattern, its handle and then the place of its shooter in object order. */
        final HandleList patterns = new HandleList();

        /** How many entries at the start of {@link #patterns} belong to patterns that have had a tick. */
        int started;

        /** Ticks that are due, times the framerate. */
        int owed;

        Source(int state, ObjectDefinition shooters, BulletGroup group) {
            this.state = state;
            this.shooters = shooters;
            this.group = group;
        }
    }

    private final RunningWorld stage;
    private final GameContext context;
    private final ObjectTable objects;
    private final StateStack states;
    private final ObjectContactListener reactions;

    /** In the order of their first shots. The source at index {@code i} has group {@code i + 1}, since group 0 is the world's own. */
    private final List<Source> sources = new ArrayList<>();

    private final Map<Long, Source> sourcesByKey = new HashMap<>();
    private final List<ObjectTarget> targets = new ArrayList<>();

    /** What patterns aim at, best first. */
    private final List<GameObject> aimedAt = new ArrayList<>();

    ArcadeBullets(
            RunningWorld stage,
            GameContext context,
            ObjectTable objects,
            StateStack states,
            ObjectContactListener reactions) {
        this.stage = stage;
        this.context = context;
        this.objects = objects;
        this.states = states;
        this.reactions = reactions;
    }

    void fire(GameObject shooter, PatternType type) {
        Source source = sourceOf(states.top(), shooter.definition);
        source.group.hidden = false;
        PatternInstance pattern =
                stage.patterns.create(type, shooter.stageX(), shooter.stageY(), -shooter.heading, source.group);
        source.patterns.add(stage.patterns.launch(pattern));
        source.patterns.add(shooter.index);
    }

    /** Runs the ticks that are due in one frame. */
    void frame() {
        int top = states.top();
        boolean placed = false;
        // A rule that a bullet sets off may fire, and a source that this makes waits for the next frame.
        for (int i = 0, count = sources.size(); i < count; i++) {
            Source source = sources.get(i);
            if (source.state != top) {
                continue;
            }
            for (source.owed += Ticks.PER_SECOND; source.owed >= context.framerate; source.owed -= context.framerate) {
                carryPatterns(source);
                aim(source);
                if (!placed) {
                    placed = true;
                    placeTargets();
                }
                stage.services.tickGroup(source.group);
            }
        }
    }

    /** Hides the bullets of every state but the top one. */
    void showTopState() {
        for (int i = 0; i < sources.size(); i++) {
            sources.get(i).group.hidden = sources.get(i).state != states.top();
        }
    }

    /** Whether a bullet was fired by an object of a kind, and so passes through all of that kind. */
    boolean isFrom(Bullet bullet, ObjectDefinition kind) {
        return sources.get(bullet.group().number - 1).shooters == kind;
    }

    /** Removes every pattern and bullet at once. */
    void clear() {
        for (Source source : sources) {
            stage.patterns.registry.abandonAll(source.group);
            if (source.group.ticking) {
                WorldClearing.despawnQuietly(stage, source.group);
            } else {
                stage.remover.removeAll(source.group);
            }
            source.patterns.clear();
            source.started = 0;
            source.owed = 0;
        }
    }

    /** Forgets its groups and leaves the world's targets, for when the world is cleared or another game takes over. */
    void detach() {
        sources.clear();
        sourcesByKey.clear();
        for (int i = targets.size() - 1; i >= 0; i--) {
            stage.targets.remove(targets.get(i));
        }
        targets.clear();
    }

    void archive(SnapshotArchive archive) {
        for (int i = 0, count = archive.of(sources.size()); i < count; i++) {
            int state = archive.of(archive.isLoading() ? 0 : sources.get(i).state);
            int kind = archive.of(archive.isLoading() ? 0 : sources.get(i).shooters.number);
            Source source = sourceOf(state, objects.definition(kind));
            source.owed = archive.of(source.owed);
            source.started = archive.of(source.started);
            archive.of(source.patterns);
        }
        showTopState();
    }

    private Source sourceOf(int state, ObjectDefinition shooters) {
        long key = (long) state << 32 | shooters.number;
        Source source = sourcesByKey.get(key);
        if (source == null) {
            if (sources.isEmpty()) {
                findTargets();
            }
            source = new Source(state, shooters, stage.bullets.group(sources.size() + 1));
            source.group.keepsPace = context.framerate == Ticks.PER_SECOND;
            if (source.group.ticks == 0) {
                source.group.player.teleportTo(0, -context.height / 2f);
            }
            sources.add(source);
            sourcesByKey.put(key, source);
        }
        return source;
    }

    private void findTargets() {
        ObjectDefinition kind = new ObjectDefinition("bullet", -1, ObjectDefinition.Reach.NOTHING);
        GameObject standIn = new GameObject(context, new ObjectFormation("bullet", kind, -1), 0);
        aimedAt.clear();
        for (GameObject object : objects.all()) {
            if (object.definition.isPlayer) {
                aimedAt.add(object);
            }
        }
        for (GameObject object : objects.all()) {
            if (reactions.reactsToBullets(object)) {
                aimedAt.add(object);
                targets.add(new ObjectTarget(object, standIn, this, stage.playerTarget, reactions, context.framerate));
                stage.targets.add(targets.get(targets.size() - 1));
            }
        }
    }

    private void placeTargets() {
        for (int i = 0; i < targets.size(); i++) {
            targets.get(i).follow();
        }
        stage.targets.moved();
    }

    /** A pattern goes with its shooter and ends with it, unless the shooter was gone before it began, as with an explosion. */
    private void carryPatterns(Source source) {
        HandleList patterns = source.patterns;
        int kept = 0;
        for (int i = 0; i < patterns.size(); i += 2) {
            PatternInstance pattern = stage.patterns.find(patterns.get(i));
            GameObject shooter = objects.all()[(int) patterns.get(i + 1)];
            if (pattern != null && shooter.inPlay) {
                stage.patterns.carrying.moveFromGame(pattern, shooter.stageX(), shooter.stageY());
                patterns.set(kept++, patterns.get(i));
                patterns.set(kept++, shooter.index);
            } else if (pattern != null && i < source.started) {
                stage.patterns.finish(pattern);
            }
        }
        patterns.truncate(kept);
        source.started = kept;
    }

    private void aim(Source source) {
        for (int i = 0; i < aimedAt.size(); i++) {
            GameObject object = aimedAt.get(i);
            if (object.definition != source.shooters && object.isShown()) {
                source.group.player.moveTo(object.stageX(), object.stageY());
                return;
            }
        }
    }
}
