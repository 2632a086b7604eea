package dev.kiln.compiler.vocabulary;

import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.model.Builtin;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Input;
import dev.kiln.compiler.model.Operator;
import dev.kiln.compiler.model.Type;
import dev.kiln.compiler.model.Variable;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.script.DeclaredPropertyAccess;
import dev.kiln.runtime.internal.state.PropertyOwner;
import java.util.List;

/** What scripts can do with the lists among a pattern's properties. */
public final class ListMembers {
    public static final Builtin PROPERTIES =
            Builtin.of(Type.INT, PropertyOwner.class, "properties").reading(Input.OWNER);

    private ListMembers() {}

    static void declare(Members all) {
        all.of(Types.RANDOM)
                .function(
                        "ShuffleArray",
                        Type.VOID,
                        "Puts a list among the pattern's properties in a random order.",
                        site -> site.get("array").type() instanceof Type.Row row
                                ? site.call(
                                        Members.effect(Type.VOID, DeclaredPropertyAccess.class, "shuffle"),
                                        site.owner().read(),
                                        site.get("array"),
                                        Expr.of(row.length()),
                                        Expr.of(row.item().words()),
                                        site.where())
                                : site.refuse(
                                        Code.WRONG_TYPE,
                                        "`ShuffleArray` takes a list among a pattern's `properties`, such as one of the type `Int[]`"),
                        Parameter.required("array", Type.INVALID));
    }

    /** A declared list, as a value. */
    public static Expr of(Variable list, CallSite site) {
        return new Expr.Convert(
                list.type(),
                HeapAccess.offset(site.call(PROPERTIES, site.owner().read()), list.word(), site));
    }

    /** The address of the item at an index, which wraps round. */
    public static Expr item(Expr list, Expr index, CallSite site) {
        Type.Row row = (Type.Row) list.type();
        Expr wrapped = site.call(Builtin.of(Type.INT, Scalars.class, "wrap"), index, Expr.of(row.length()));
        int words = row.item().words();
        return site.binary(
                new Expr.Convert(Type.INT, list),
                Operator.ADD,
                words == 1 ? wrapped : site.binary(wrapped, Operator.MULTIPLY, Expr.of(words)));
    }

    public static List<Signature> members(Type.Row row) {
        return List.of(new Signature(
                row, List.of("Length"), null, Type.INT, "How many items it has.", site -> Expr.of(row.length())));
    }
}
