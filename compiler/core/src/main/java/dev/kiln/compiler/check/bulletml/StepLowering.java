package dev.kiln.compiler.check.bulletml;

import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Span;
import dev.kiln.compiler.fold.ConstantFolder;
import dev.kiln.compiler.model.Action;
import dev.kiln.compiler.model.Builtin;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Input;
import dev.kiln.compiler.model.Type;
import dev.kiln.compiler.read.Xml;
import dev.kiln.runtime.internal.bulletml.BulletMlRunner;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Lowers the steps of one routine, in order.
 *
 * <p>BulletML has no conditions and a repeat always runs, so a call that leads to recursion never returns; nor, in
 * libbulletml, does a call of a top action. What follows such a call is left out, which makes it a tail call: any
 * recursion runs in constant memory.
 */
final class StepLowering {
    private final BulletMl file;

    /** Whether control comes out at the end of what has been lowered so far. */
    private boolean returns = true;

    /** Whether the call that did not return was one of a top action, whose author may well expect it to. */
    private boolean leftForTop;

    /** The longest chain of plain Java calls that starts here. */
    private int depth;

    StepLowering(BulletMl file) {
        this.file = file;
    }

    boolean returns() {
        return returns;
    }

    int depth() {
        return depth;
    }

    /** A bullet runs its actions and then its references, one after another. */
    List<Action> ofBullet(Xml bullet, ParameterScope frame) {
        List<Action> actions = new ArrayList<>();
        for (Xml action : Stream.concat(bullet.children("action").stream(), bullet.children("actionRef").stream())
                .toList()) {
            if (!actions.isEmpty()) {
                actions.add(new Action.Wait(
                        RunnerCalls.call(Type.INT, Input.OWNER, "untilNextAction", action.span()), action.span()));
            }
            returns = true;
            actions.addAll(step(action, frame));
        }
        return actions;
    }

    List<Action> ofAction(Xml action, ParameterScope frame) {
        return action.children().isEmpty() ? idle(action) : inTurn(action.children(), frame);
    }

    private List<Action> inTurn(List<Xml> elements, ParameterScope frame) {
        List<Action> actions = new ArrayList<>();
        for (Xml child : elements) {
            if (!returns) {
                warnOfTop(child.span(), "this never runs");
                break;
            }
            actions.addAll(step(child, frame));
        }
        return actions;
    }

    private List<Action> step(Xml element, ParameterScope frame) {
        List<Action> actions = switch (element.name()) {
            case "fire", "fireRef" -> frame.enter(element, ShotLowering::fire);
            case "changeDirection" -> ShotLowering.changeDirection(element, frame);
            case "changeSpeed" -> ShotLowering.changeSpeed(element, frame);
            case "accel" -> ShotLowering.accel(element, frame);
            case "vanish" -> List.of(RunnerCalls.command("vanish", element.span()));
            case "wait" -> pause(element, frame.whole(element));
            case "repeat" -> repeat(element, frame);
            case "actionRef" ->
                file.labels
                        .target(element)
                        .map(target -> call(target, frame.passedBy(element, target), element.span()))
                        .orElse(List.of());
            default ->
                Labels.isTop(element)
                        ? call(element, frame.inheritedBy(element), element.span())
                        : ofAction(element, frame);
        };
        return actions.isEmpty() ? idle(element) : actions;
    }

    private static List<Action> pause(Xml wait, Expr ticks) {
        return ticks instanceof Expr.Literal literal && (int) literal.value() <= 0
                ? List.of()
                : List.of(new Action.Wait(
                        RunnerCalls.call(Type.INT, Input.OWNER, "pause", wait.span(), ticks), wait.span()));
    }

    /** A step that does nothing still counts as work when a bullet's next action is timed. */
    private static List<Action> idle(Xml element) {
        return List.of(new Action.Do(
                RunnerCalls.call(Type.INT, Input.OWNER, "pause", element.span(), Expr.of(0)), element.span()));
    }

    private List<Action> repeat(Xml repeat, ParameterScope frame) {
        Xml times = repeat.child("times").orElse(null);
        List<Xml> body = bodyOf(repeat);
        if (times == null || body.isEmpty()) {
            return List.of();
        }
        Expr written = frame.value(times);
        if (written instanceof Expr.Literal literal && (double) literal.value() < 1) {
            file.diagnostics.report(
                    Code.SUSPICIOUS, times.text().span(), "this is less than 1, but a `<repeat>` always runs once");
        }
        Expr count = ConstantFolder.fold(
                new Expr.Call(Builtin.of(Type.INT, BulletMlRunner.class, "times"), List.of(written), times.span()));
        List<Action> actions = inTurn(body, frame);
        if (!returns && !count.is(1)) {
            warnOfTop(repeat.span(), "this runs only once");
        }
        return returns && !count.is(1) ? List.of(new Action.Repeat(count, actions, repeat.span())) : actions;
    }

    /** Each pass starts at a repeat's first action, or else its first reference, and runs on to its end. */
    private List<Xml> bodyOf(Xml repeat) {
        List<Xml> steps = repeat.children().stream()
                .filter(child -> !child.name().equals("times"))
                .toList();
        List<String> names = steps.stream().map(Xml::name).toList();
        int first = names.indexOf(names.contains("action") ? "action" : "actionRef");
        if (first < 0) {
            return List.of();
        }
        String help = "put them all in one `<action>`";
        if (first > 0) {
            file.diagnostics.report(
                    Code.NO_EFFECT,
                    steps.get(0).span(),
                    "a `<repeat>` starts at its first " + steps.get(first).tag()
                            + ", so what comes before that never runs",
                    help);
        }
        if (first < steps.size() - 1) {
            file.diagnostics.report(
                    Code.SUSPICIOUS,
                    steps.get(first + 1).span(),
                    "a `<repeat>` holds one action, and other runners may not run what follows it",
                    help);
        }
        return steps.subList(first, steps.size());
    }

    private List<Action> call(Xml action, List<Expr> arguments, Span span) {
        BulletMl.Callee callee = file.callee(action);
        returns = callee.returns();
        leftForTop = Labels.isTop(action);
        depth = Math.max(depth, callee.depth());
        return List.of(new Action.Invoke(
                callee.ref(),
                callee.depth() == 0 ? Action.Invoke.Manner.AWAIT : Action.Invoke.Manner.DIRECT,
                RunnerCalls.RUNNER.read(),
                arguments,
                span));
    }

    private void warnOfTop(Span span, String outcome) {
        if (leftForTop) {
            leftForTop = false;
            file.diagnostics.report(
                    Code.SUSPICIOUS,
                    span,
                    outcome + ", since a script ends where a top action does",
                    "give that action a label that does not start with `top`");
        }
    }
}
