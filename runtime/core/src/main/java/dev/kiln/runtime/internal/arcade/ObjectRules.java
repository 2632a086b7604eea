package dev.kiln.runtime.internal.arcade;

/** What the objects of one definition do. Generated code overrides the parts that it has. A side is always {@code self}'s own. */
public class ObjectRules {
    /** The rules of a definition that does nothing. */
    public static final ObjectRules NONE = new ObjectRules();

    protected ObjectRules() {}

    /** Runs the rules for an edge of the window. */
    protected void atEdge(RunningGame game, GameObject self, BoxSide side) {}

    /** Runs only the {@code stick} commands of those rules. */
    protected void stick(RunningGame game, GameObject self, BoxSide side) {}

    /** Whether the class and object of any rule match another object. */
    protected boolean reactsTo(RunningGame game, GameObject other) {
        return false;
    }

    /** Runs the rules for a touch, at the speed that {@code self} had before it. */
    protected void touch(RunningGame game, GameObject self, GameObject other, BoxSide side, float speed) {}

    /** Whether any rule matches the bullets of patterns. */
    protected boolean reactsToBullets() {
        return false;
    }

    /** Runs those rules. {@code other} stands in for the bullet. */
    protected void shot(RunningGame game, GameObject self, GameObject other, BoxSide side, float speed) {}

    /** Runs an action. */
    protected void act(RunningGame game, GameObject self, int action) {}

    /** Runs only the commands of an action that last while a key is held. */
    protected void resume(RunningGame game, GameObject self, int action) {}
}
