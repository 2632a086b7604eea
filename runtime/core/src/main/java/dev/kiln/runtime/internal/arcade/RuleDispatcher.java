package dev.kiln.runtime.internal.arcade;

import java.util.List;

/** Passes what happens to an object to the compiled rules of its definition. */
final class RuleDispatcher implements ObjectContactListener {
    private final RunningGame game;

    /** By the number of the definition. */
    private final ObjectRules[] rules;

    RuleDispatcher(RunningGame game, List<ObjectRules> rules) {
        this.game = game;
        this.rules = rules.toArray(new ObjectRules[0]);
    }

    ObjectRules rulesOf(GameObject object) {
        return rules[object.definition.number];
    }

    @Override
    public void atEdge(GameObject self, BoxSide side) {
        rulesOf(self).atEdge(game, self, side);
    }

    @Override
    public void stick(GameObject self, BoxSide side) {
        rulesOf(self).stick(game, self, side);
    }

    @Override
    public boolean reactsTo(GameObject self, GameObject other) {
        return rulesOf(self).reactsTo(game, other);
    }

    @Override
    public void touch(GameObject self, GameObject other, BoxSide side) {
        rulesOf(self).touch(game, self, other, side, self.speed());
    }

    @Override
    public boolean reactsToBullets(GameObject self) {
        return rulesOf(self).reactsToBullets();
    }

    @Override
    public void shot(GameObject self, GameObject standIn, BoxSide side) {
        rulesOf(self).shot(game, self, standIn, side, self.speed());
    }
}
