package dev.kiln.runtime.internal.arcade;

import dev.kiln.runtime.event.ObjectView;
import dev.kiln.runtime.internal.pattern.PatternType;
import dev.kiln.runtime.internal.script.RunningWorld;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import dev.kiln.runtime.play.Key;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/** One running game. It wires the parts together, runs them in order in {@link #frame}, and is what generated code is given. */
public final class RunningGame {
    public final ObjectTable objects;
    public final SpriteBuilder sprites;
    public final HeldKeyEffects heldKeys;
    public final Keyboard keyboard;

    /** Not there until the game has loaded. */
    public final GameCommands commands;

    final GameType type;
    final GameContext context;
    final ArcadeBullets bullets;
    private final List<GameStateType> states = new ArrayList<>();
    private final List<ObjectRules> rules = new ArrayList<>();
    private final StateStack stack;
    private final RuleDispatcher dispatcher;
    private final ContactSequencer solver;
    private final ObjectMover mover;
    private final NumberText[] numberTexts;
    private float[] values = {};

    /** The objects that the top state lists. */
    private GameObject[] listed = {};

    RunningGame(GameType type, RunningWorld stage) {
        this.type = type;
        context = new GameContext(stage, type.site, type.width(), type.height(), type.framerate());
        objects = new ObjectTable(context);
        sprites = new SpriteBuilder(context, objects);
        heldKeys = new HeldKeyEffects(objects);
        stack = new StateStack(context);
        type.load(this);
        objects.close();
        dispatcher = new RuleDispatcher(this, rules);
        solver = new ContactSequencer(context, objects.all(), dispatcher);
        mover = new ObjectMover(context, heldKeys, solver, dispatcher);
        commands = new GameCommands(context, solver, heldKeys);
        bullets = new ArcadeBullets(stage, context, objects, stack, dispatcher);
        keyboard = new Keyboard(heldKeys, this::runKey, this::enterState);
        numberTexts = Arrays.stream(objects.all())
                .map(object -> object.numberText)
                .filter(Objects::nonNull)
                .toArray(NumberText[]::new);
        restart();
    }

    /** Starts a definition. Its variables come next, and then its grids. */
    public ObjectDefinition define(String name, ObjectRules objectRules, ObjectDefinition.Reach reach) {
        rules.add(objectRules);
        return objects.addDefinition(name, reach);
    }

    public void addState(GameStateType state) {
        states.add(state);
    }

    /** Keeps a named value that is known only once the game loads. They come in order, from 0. */
    public void store(int slot, float value) {
        values = slot < values.length ? values : Arrays.copyOf(values, 2 * slot + 1);
        values[slot] = value;
    }

    public float value(int slot) {
        return values[slot];
    }

    /** A random number from 0 up to 1, which is always the same for one {@code draw}. */
    public float random(int draw) {
        return context.random(0, draw);
    }

    public GameObject object(int grid, int cell) {
        return objects.object(grid, cell);
    }

    public ObjectSet set(int number) {
        return objects.set(number);
    }

    /** Whether an object overlaps any of a set, other than the one that it is touching. */
    public boolean overlapsAny(GameObject self, GameObject other, ObjectSet set) {
        return solver.overlapsAny(self, other, set);
    }

    /** Runs one of an object's actions. */
    public void act(GameObject object, int action) {
        dispatcher.rulesOf(object).act(this, object, action);
    }

    /** Runs only those commands of an action that last while a key is held. */
    public void resume(GameObject object, int action) {
        dispatcher.rulesOf(object).resume(this, object, action);
    }

    public void push(int state) {
        stack.push(state);
    }

    public void pop() {
        stack.pop();
    }

    /** Restores every object, and leaves only the first state. */
    public void reset() {
        for (GameObject object : objects.all()) {
            commands.reset(object);
        }
        bullets.clear();
        stack.reset();
    }

    public void fire(GameObject self, PatternType pattern) {
        bullets.fire(self, pattern);
    }

    /** Resets the game between frames, and enters its first state. */
    public void restart() {
        reset();
        enterState();
        refreshNumbers();
        type.layOut(this);
    }

    public String stateName() {
        return top().name;
    }

    public List<ObjectView> views() {
        return List.of(objects.all());
    }

    /** The objects that a name stands for. Throws if there are none. */
    public List<ObjectView> views(String name) {
        return Collections.unmodifiableList(named(name));
    }

    public void setVariable(String object, String variable, float value) {
        GameObject first = named(object).get(0);
        first.variables[first.definition.slotOf(variable)] = value;
        if (refreshNumbers()) {
            type.layOut(this);
        }
    }

    void frame() {
        keyboard.deliver();
        mover.step(listed);
        bullets.frame();
        top().test(this);
        enterState();
        bullets.showTopState();
        if (refreshNumbers()) {
            type.layOut(this);
        }
    }

    GameObject[] listed() {
        return listed;
    }

    void archive(SnapshotArchive archive) {
        stack.archive(archive);
        for (GameObject object : objects.all()) {
            object.archive(archive);
        }
        keyboard.archive(archive);
        heldKeys.archive(archive);
        bullets.archive(archive);
        if (archive.isLoading()) {
            listObjects();
            refreshNumbers();
        }
    }

    private GameStateType top() {
        return states.get(stack.top());
    }

    /** Enters the top state, if commands have changed the stack. */
    private void enterState() {
        if (stack.takeChange()) {
            listObjects();
            keyboard.resumeHeldKeys();
        }
    }

    private void runKey(Key key, Keyboard.Event event) {
        if (event == Keyboard.Event.PRESS) {
            top().press(this, key);
        } else {
            top().resume(this, key);
        }
    }

    private List<GameObject> named(String name) {
        List<GameObject> named = objects.named(name);
        if (named.isEmpty()) {
            throw new IllegalArgumentException(type.id() + " has no object `" + name + "`");
        }
        return named;
    }

    private void listObjects() {
        for (GameObject object : listed) {
            object.listed = false;
        }
        listed = objects.set(top().shows).objects;
        for (GameObject object : listed) {
            object.listed = true;
            object.jumpTo(object.x, object.y);
        }
    }

    /** Brings the text of every number up to date, and returns whether any changed its size. */
    private boolean refreshNumbers() {
        boolean resized = false;
        for (NumberText numberText : numberTexts) {
            resized |= numberText.refresh();
        }
        return resized;
    }
}
