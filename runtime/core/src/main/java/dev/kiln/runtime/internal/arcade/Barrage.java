package dev.kiln.runtime.internal.arcade;

import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.event.Fault;
import dev.kiln.runtime.event.WorldListener;
import dev.kiln.runtime.internal.Carrying;
import dev.kiln.runtime.internal.Emitter;
import dev.kiln.runtime.internal.PatternType;
import dev.kiln.runtime.internal.Settings;
import dev.kiln.runtime.internal.Sounds;
import dev.kiln.runtime.internal.Stage;
import dev.kiln.runtime.internal.math.Randoms;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.store.Archive;
import dev.kiln.runtime.internal.store.HandleList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * The patterns that one family has fired in one state. They have a stage of their own, which keeps its 60 ticks a second at
 * any framerate, and on which the shooters are no targets.
 */
final class Barrage implements WorldListener {
    final int state;
    final Family shooters;
    private final Playfield game;
    private final Stage stage;
    private final List<Mark> marks = new ArrayList<>();

    /** What patterns aim at, best first. */
    private final Actor[] quarry;

    /** For each running pattern, its handle and then the place of its shooter in object order. */
    private final HandleList guns = new HandleList();

    /** How much of that list is of patterns that have run. */
    private int started;

    /** Ticks that are due, times the framerate. */
    private int owed;

    private boolean used;
    private boolean due;

    Barrage(Playfield game, int state, Family shooters) {
        this.game = game;
        this.state = state;
        this.shooters = shooters;
        Settings outer = game.stage.settings;
        stage = new Stage(new Settings(
                Randoms.mix(Randoms.mix(outer.seed(), state), shooters.number),
                outer.fixedRandom(),
                outer.difficulty(),
                Math.max(1, game.type.width()),
                Math.max(1, game.type.height()),
                0,
                -game.type.height() / 2f,
                0,
                0,
                outer.capacity(),
                true,
                outer.fastPaths()));
        stage.listener = this;
        Actor bullet =
                new Actor(game, new Batch("bullet", new Family("bullet", -1, Rules.NONE, Family.Reach.NOTHING), -1), 0);
        List<Actor> others = Arrays.stream(game.cast.all())
                .filter(actor -> actor.family != shooters)
                .toList();
        others.stream()
                .filter(actor -> actor.family.rules.reactsToBullets())
                .forEach(actor -> marks.add(new Mark(actor, bullet)));
        marks.forEach(stage.targets::add);
        quarry = Stream.concat(
                        others.stream().filter(actor -> actor.family.isPlayer),
                        others.stream().filter(actor -> actor.family.rules.reactsToBullets()))
                .toArray(Actor[]::new);
    }

    void fire(Actor shooter, PatternType pattern) {
        used = true;
        long handle = stage.emitters.launch(
                stage.emitters.create(pattern, shooter.stageX(), shooter.stageY(), -shooter.heading));
        guns.add(handle);
        guns.add(shooter.index);
    }

    /** Decides whether it runs in this frame, before any other has had the chance to make it fire. */
    void prepare() {
        due = used && state == game.topNumber();
    }

    void frame() {
        if (!due) {
            return;
        }
        stage.system(Sounds.KEY).follow(game.stage.system(Sounds.KEY));
        for (owed += Ticks.PER_SECOND; owed >= game.type.framerate(); owed -= game.type.framerate()) {
            carryGuns();
            aim();
            if (stage.numBullets() + stage.numSpawnedPatterns() > 0) {
                marks.forEach(Mark::follow);
            }
            stage.tick();
        }
    }

    void draw(DrawList list, float lag) {
        if (used && state == game.topNumber()) {
            stage.drawOver(list, game.type.framerate() == Ticks.PER_SECOND ? lag : 0);
        }
    }

    boolean isUsed() {
        return used;
    }

    void clear() {
        stage.reset();
        guns.clear();
        started = 0;
        owed = 0;
        used = false;
    }

    void archive(Archive archive) {
        used = true;
        owed = archive.of(owed);
        started = archive.of(started);
        archive.of(guns);
        stage.archive(archive);
    }

    @Override
    public void fault(Fault fault) {
        game.stage.listener.fault(fault);
    }

    @Override
    public void log(String message) {
        game.stage.listener.log(message);
    }

    /** A pattern goes with its shooter and ends with it, unless the shooter was gone before it began, as with an explosion. */
    private void carryGuns() {
        int kept = 0;
        for (int i = 0; i < guns.size(); i += 2) {
            Emitter pattern = stage.emitters.find(guns.get(i));
            Actor shooter = game.cast.all()[(int) guns.get(i + 1)];
            if (pattern != null && shooter.inPlay) {
                Carrying.moveFromGame(pattern, shooter.stageX(), shooter.stageY());
                guns.set(kept++, guns.get(i));
                guns.set(kept++, shooter.index);
            } else if (pattern != null && i < started) {
                stage.emitters.finish(pattern);
            }
        }
        guns.truncate(kept);
        started = kept;
    }

    private void aim() {
        for (Actor actor : quarry) {
            if (actor.isShown()) {
                stage.player.moveTo(actor.stageX(), actor.stageY());
                return;
            }
        }
    }
}
