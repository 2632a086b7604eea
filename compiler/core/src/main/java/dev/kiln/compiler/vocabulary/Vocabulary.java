package dev.kiln.compiler.vocabulary;

import dev.kiln.compiler.diagnostic.Span;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Type;
import dev.kiln.compiler.model.Variable;
import dev.kiln.compiler.read.Json;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Every script name, function and method. Names match whatever their letter case. */
public final class Vocabulary {
    private static final List<Signature> ALL = declare();
    private static final Map<String, Map<Type, List<Signature>>> BY_NAME = index();

    private Vocabulary() {}

    private static List<Signature> declare() {
        List<Signature> all = new ArrayList<>();
        Members members = new Members(Type.VOID, all);
        NumberFunctions.declare(members);
        VectorFunctions.declare(members);
        RandomMethods.declare(members);
        StageNames.declare(members);
        PatternNames.declare(members.of(Types.PATTERN));
        BulletNames.declare(members.of(Types.BULLET));
        SpawnMethods.declare(members);
        StateMethods.declare(members);
        TextNames.declare(members.of(Types.BULLET));
        EffectNames.declare(members.of(Types.STAGE));
        DebugNames.declare(members.of(Types.STAGE));
        QueryMethods.declare(members);
        Lookups.declare(members);
        ListMembers.declare(members);
        UnitNames.declare(members);
        BodyNames.declare(members);
        ShooterNames.declare(members);
        return List.copyOf(all);
    }

    private static Map<String, Map<Type, List<Signature>>> index() {
        Map<String, Map<Type, List<Signature>>> index = new HashMap<>();
        for (Signature signature : ALL) {
            signature.names().stream()
                    .map(Json.Obj::fold)
                    .distinct()
                    .forEach(name -> index.computeIfAbsent(name, key -> new HashMap<>())
                            .computeIfAbsent(signature.receiver(), key -> new ArrayList<>())
                            .add(signature));
        }
        return index;
    }

    public static List<Signature> all() {
        return ALL;
    }

    /** The members of a type, or of VOID, that have a name. */
    public static List<Signature> find(Type receiver, String name) {
        return BY_NAME.getOrDefault(Json.Obj.fold(name), Map.of()).getOrDefault(receiver, List.of());
    }

    public static Stream<Signature> members(Type receiver) {
        return ALL.stream().filter(signature -> signature.receiver().equals(receiver));
    }

    /** The objects whose values a script on this owner can name alone, nearest first. */
    public static List<Expr> ambient(Variable owner, Span span) {
        List<Expr> objects = new ArrayList<>(List.of(owner.read()));
        if (owner.type().equals(Types.BULLET)) {
            objects.add(new Expr.Call(BulletNames.PATTERN, List.of(owner.read()), span));
        }
        objects.add(Variable.STAGE.read());
        objects.add(new Expr.Call(StageNames.PLAYER, List.of(Variable.STAGE.read()), span));
        return objects;
    }
}
