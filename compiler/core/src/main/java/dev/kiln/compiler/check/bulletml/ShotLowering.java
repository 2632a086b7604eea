package dev.kiln.compiler.check.bulletml;

import static dev.kiln.compiler.check.bulletml.RunnerCalls.command;

import dev.kiln.compiler.diagnostic.Span;
import dev.kiln.compiler.fold.ConstantFolder;
import dev.kiln.compiler.model.Action;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Input;
import dev.kiln.compiler.model.Operator;
import dev.kiln.compiler.model.Type;
import dev.kiln.compiler.model.Variable;
import dev.kiln.compiler.read.Xml;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Lowers the elements that fire and steer, none of which waits. A child that is missing has been reported. */
final class ShotLowering {
    private ShotLowering() {}

    static List<Action> fire(Xml fire, ParameterScope frame) {
        List<Action> actions = new ArrayList<>(heading(fire, frame));
        fire.children("bullet", "bulletRef").stream()
                .limit(1)
                .forEach(written -> actions.addAll(frame.enter(written, (bullet, inner) -> shot(fire, bullet, inner))));
        return actions;
    }

    private static List<Action> shot(Xml fire, Xml bullet, ParameterScope frame) {
        Span span = fire.span();
        List<Action> actions = new ArrayList<>(heading(bullet, frame));
        if (fire.child("speed").or(() -> bullet.child("speed")).isEmpty()) {
            actions.add(command("defaultSpeed", span));
        }
        if (fire.child("direction").or(() -> bullet.child("direction")).isEmpty()) {
            actions.add(command("defaultDirection", span));
        }
        Expr site = Expr.of(span.site());
        boolean acts = bullet.children("action", "actionRef").stream()
                .anyMatch(action ->
                        Labels.isReference(action) || !action.children().isEmpty());
        actions.add(
                acts
                        ? new Action.Invoke(
                                frame.file().script(bullet),
                                Action.Invoke.Manner.DETACH,
                                RunnerCalls.call(RunnerCalls.RUNNER.type(), Input.EFFECT, "launch", span, site),
                                frame.inheritedBy(bullet),
                                span)
                        : new Action.Do(RunnerCalls.call(Type.VOID, Input.EFFECT, "fire", span, site), span));
        return actions;
    }

    private static List<Action> heading(Xml holder, ParameterScope frame) {
        return Stream.concat(
                        holder.child("speed").map(speed -> speed(speed, frame)).stream(),
                        holder.child("direction").map(direction -> direction(direction, frame)).stream())
                .toList();
    }

    private static Action speed(Xml speed, ParameterScope frame) {
        return command(typeOf(speed, "absolute", "relative", "sequence") + "Speed", speed.span(), frame.value(speed));
    }

    private static Action direction(Xml direction, ParameterScope frame) {
        String type = typeOf(direction, "aim", "absolute", "relative", "sequence");
        Expr degrees = frame.value(direction);
        if (type.equals("absolute") && frame.file().isHorizontal()) {
            degrees = ConstantFolder.fold(
                    new Expr.Binary(Type.DOUBLE, Operator.SUBTRACT, degrees, Expr.of(90.0), direction.span()));
        }
        return command(type + "Direction", direction.span(), degrees);
    }

    static List<Action> changeDirection(Xml change, ParameterScope frame) {
        return change.child("direction")
                .map(direction -> isSequence(direction)
                        ? List.of(command("turnEachTick", change.span(), term(change, frame), frame.value(direction)))
                        : List.of(
                                direction(direction, frame),
                                command("changeDirection", change.span(), term(change, frame))))
                .orElse(List.of());
    }

    static List<Action> changeSpeed(Xml change, ParameterScope frame) {
        return change.child("speed")
                .map(speed -> isSequence(speed)
                        ? List.of(command("speedUpEachTick", change.span(), term(change, frame), frame.value(speed)))
                        : List.of(speed(speed, frame), command("changeSpeed", change.span(), term(change, frame))))
                .orElse(List.of());
    }

    static List<Action> accel(Xml accel, ParameterScope frame) {
        Variable term = Variable.local("term", Type.INT);
        List<Action> drifts = accel.children("horizontal", "vertical").stream()
                .map(axis -> drift(axis, term.read(), frame))
                .toList();
        return drifts.isEmpty() ? List.of() : List.of(new Action.With(term, term(accel, frame), drifts, accel.span()));
    }

    private static Action drift(Xml axis, Expr term, ParameterScope frame) {
        boolean across = axis.name().equals("horizontal");
        boolean turned = frame.file().isHorizontal();
        Expr value = across && turned ? new Expr.Unary(Operator.NEGATE, frame.value(axis)) : frame.value(axis);
        if (isSequence(axis)) {
            value = new Expr.Binary(
                    Type.DOUBLE, Operator.MULTIPLY, value, new Expr.Convert(Type.DOUBLE, term), axis.span());
        }
        boolean absolute = typeOf(axis, "absolute", "relative", "sequence").equals("absolute");
        return command(
                (across != turned ? "driftX" : "driftY") + (absolute ? "To" : "By"),
                axis.span(),
                term,
                ConstantFolder.fold(value));
    }

    private static Expr term(Xml change, ParameterScope frame) {
        return change.child("term").map(frame::whole).orElse(Expr.INVALID);
    }

    private static boolean isSequence(Xml element) {
        return typeOf(element, "", "sequence").equals("sequence");
    }

    /** An element's type if it is one of the others, and else the usual one. */
    private static String typeOf(Xml element, String usual, String... others) {
        return element.attribute("type")
                .map(Xml.Text::value)
                .filter(List.of(others)::contains)
                .orElse(usual);
    }
}
