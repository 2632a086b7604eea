package dev.kiln.compiler.check.bulletml;

import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Diagnostics;
import dev.kiln.compiler.model.Action;
import dev.kiln.compiler.model.Builtin;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Input;
import dev.kiln.compiler.model.Kind;
import dev.kiln.compiler.model.Ref;
import dev.kiln.compiler.model.Type;
import dev.kiln.compiler.model.Variable;
import dev.kiln.compiler.model.definition.RoutineDef;
import dev.kiln.compiler.read.Xml;
import dev.kiln.runtime.internal.bulletml.BulletMlSubsystem;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;

/** One BulletML file, lowered to a routine for each action that is called and each bullet that has actions. */
public final class BulletMl {
    /** Each routine is a nested class, and a class can name only so many. */
    private static final int MAX_ROUTINES = 4000;

    /** A longer chain of actions that never wait goes through the world's frames, and not the Java stack. */
    private static final int MAX_DIRECT_DEPTH = 16;

    private static final int LONGEST_NAME = 40;

    /**
     * What a caller must know of an action.
     *
     * @param depth the longest chain of plain Java calls that a call of it starts, or 0 if it is a state machine
     */
    record Callee(Ref ref, boolean returns, int depth) {}

    final Diagnostics diagnostics;
    final Labels labels;
    final Formulas formulas;

    private final String id;
    private final Xml root;
    private final IdentityHashMap<Xml, Callee> callees = new IdentityHashMap<>();
    private final IdentityHashMap<Xml, Ref> scripts = new IdentityHashMap<>();
    private final Deque<Xml> bulletsToLower = new ArrayDeque<>();
    private final List<RoutineDef> routines = new ArrayList<>();
    private final List<Action> start = new ArrayList<>();

    private BulletMl(String id, Xml root, Diagnostics diagnostics) {
        this.id = id;
        this.root = root;
        this.diagnostics = diagnostics;
        labels = new Labels(root, diagnostics);
        formulas = new Formulas(diagnostics);
    }

    /** Checks and lowers the root element of the pattern that has an id. */
    public static BulletMl lower(String id, Xml root, Diagnostics diagnostics) {
        BulletMl file = new BulletMl(id, root, diagnostics);
        // What nothing runs is never lowered, but its formulas are checked all the same.
        file.formulas.parametersOf(root);
        if (file.labels.tops().isEmpty()) {
            diagnostics.report(
                    Code.SUSPICIOUS,
                    root.span(),
                    "this pattern does nothing, since no action's label starts with `top`",
                    "start with `<action label=\"top\">`");
        }
        file.labels.tops().forEach(file::startTop);
        while (!file.bulletsToLower.isEmpty()) {
            file.lowerBullet(file.bulletsToLower.remove());
        }
        return file;
    }

    /** What starts each top action on a pattern. */
    public List<Action> start() {
        return List.copyOf(start);
    }

    public List<RoutineDef> routines() {
        return List.copyOf(routines);
    }

    boolean isHorizontal() {
        return root.attribute("type")
                .filter(type -> type.value().equals("horizontal"))
                .isPresent();
    }

    /** A variable for each parameter that an element reads, distinct from those of any other binder. */
    List<Variable> variables(Xml element, Xml binder) {
        return formulas.parametersOf(element).stream()
                .map(number -> new Variable(binder.name() + "Param" + number, Type.DOUBLE, Variable.Home.LOCAL, 0))
                .toList();
    }

    /** The routine of a bullet's actions. */
    Ref script(Xml bullet) {
        return scripts.computeIfAbsent(bullet, key -> {
            bulletsToLower.add(bullet);
            return name(bullet);
        });
    }

    /** The routine of an action, lowered now if this is its first call. */
    Callee callee(Xml action) {
        Callee callee = callees.get(action);
        if (callee != null) {
            return callee;
        }
        // Whatever calls it while it is being lowered is part of a recursion.
        callee = new Callee(name(action), false, 0);
        callees.put(action, callee);
        if (!isPastLimit()) {
            StepLowering steps = new StepLowering(this);
            List<Action> actions = steps.ofAction(action, frameOf(action));
            boolean waits = Labels.isTop(action)
                    || steps.depth() >= MAX_DIRECT_DEPTH
                    || actions.stream().anyMatch(Action::suspends);
            define(callee.ref(), action, actions, waits);
            callee = new Callee(callee.ref(), steps.returns() && !Labels.isTop(action), waits ? 0 : steps.depth() + 1);
            callees.put(action, callee);
        }
        return callee;
    }

    private void startTop(Xml top) {
        Expr runner = new Expr.Call(
                Builtin.of(RunnerCalls.RUNNER.type(), BulletMlSubsystem.class, "top")
                        .reading(Input.EFFECT),
                List.of(Variable.PATTERN.read()),
                top.span());
        start.add(new Action.Invoke(
                callee(top).ref(),
                Action.Invoke.Manner.DETACH,
                runner,
                frameOf(top).passedBy(top, top),
                top.span()));
    }

    private void lowerBullet(Xml bullet) {
        define(script(bullet), bullet, new StepLowering(this).ofBullet(bullet, frameOf(bullet)), true);
    }

    private ParameterScope frameOf(Xml element) {
        return ParameterScope.of(
                this,
                element,
                variables(element, element).stream().map(Variable::read).toList());
    }

    private void define(Ref ref, Xml element, List<Action> actions, boolean waits) {
        routines.add(new RoutineDef(
                ref,
                element.span(),
                RunnerCalls.RUNNER,
                variables(element, element),
                List.of(new RoutineDef.State("", actions)),
                false,
                waits));
    }

    private Ref name(Xml element) {
        int number = callees.size() + scripts.size() + 1;
        if (number == MAX_ROUTINES + 1) {
            diagnostics.report(
                    Code.LIMIT,
                    element.span(),
                    "this file is past the limit of 4,000 called actions and bullets with actions");
        }
        String label = Labels.of(element).replaceAll("[^A-Za-z0-9]", "");
        return new Ref(
                Kind.ACTION,
                id + "#" + (element.name().equals("bullet") ? "Bullet" : "Action") + number
                        + (label.isEmpty() ? "" : "_" + label.substring(0, Math.min(label.length(), LONGEST_NAME))));
    }

    private boolean isPastLimit() {
        return callees.size() + scripts.size() > MAX_ROUTINES;
    }
}
