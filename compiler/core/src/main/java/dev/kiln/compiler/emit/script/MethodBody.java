package dev.kiln.compiler.emit.script;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeName;
import dev.kiln.compiler.emit.source.JavaExpr;
import dev.kiln.compiler.emit.source.JavaText;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Type;
import dev.kiln.compiler.model.Variable;
import dev.kiln.compiler.model.Word;
import dev.kiln.compiler.vocabulary.HeapAccess;
import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.internal.pattern.PatternInstance;
import dev.kiln.runtime.internal.script.DeclaredPropertyAccess;
import dev.kiln.runtime.internal.script.RunningWorld;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One generated method, while it is being written: its statements, and the Java that each variable in scope stands for. */
public final class MethodBody {
    /** The parameter of a routine's methods that holds the address of its variables. */
    static final Variable FRAME = Variable.local("frame", Type.INT);

    private static final List<String> RESERVED = List.of("stage", "dev", "java");

    final JavaClass type;
    public CodeBlock.Builder code = CodeBlock.builder();

    /** The variables that lie in a routine's frame, by their first word. */
    Map<Variable, Integer> slots = Map.of();

    /** Whether it must return as soon as its owner has finished, as a routine does. */
    boolean stopsWithOwner;

    /** The weight of the expressions that it holds. */
    int weight;

    private final String name;
    private final MethodSpec.Builder spec;
    private final Consumer<MethodSpec> sink;
    private Map<Variable, List<JavaExpr>> locals = new LinkedHashMap<>();
    private Set<String> taken = new HashSet<>(RESERVED);
    private boolean usesStage;

    public MethodBody(
            JavaClass type,
            String name,
            MethodSpec.Builder spec,
            List<Variable> parameters,
            Consumer<MethodSpec> sink) {
        this.type = type;
        this.name = name;
        this.spec = spec;
        this.sink = sink;
        for (Variable parameter : parameters) {
            Class<?> partClass = parameter.home() == Variable.Home.OWNER
                    ? ((Type.Thing) parameter.type()).javaType()
                    : parameter.type().partClass();
            List<JavaExpr> parts = new ArrayList<>();
            for (String part : parameter.type().partNames()) {
                String java = parameter.equals(Variable.STAGE)
                        ? "stage"
                        : fresh(parameter.name() + JavaText.capitalised(part));
                spec.addParameter(partClass, java);
                parts.add(JavaExpr.atom(partClass, "$L", java));
            }
            locals.put(parameter, parts);
        }
    }

    String name() {
        return name;
    }

    /** What its scripts run on. */
    JavaExpr owner() {
        return locals.values().iterator().next().get(0);
    }

    JavaExpr stage() {
        usesStage = true;
        return JavaExpr.atom(RunningWorld.class, "stage");
    }

    /** A name that nothing in scope has. */
    String fresh(String suggestion) {
        String words =
                JavaText.words(suggestion).stream().map(JavaText::capitalised).collect(Collectors.joining());
        String stem = words.isEmpty()
                ? "value"
                : NameAllocator.toJavaIdentifier(Character.toLowerCase(words.charAt(0)) + words.substring(1));
        String java = stem;
        for (int count = 2;
                javax.lang.model.SourceVersion.isKeyword(java) || java.equals("yield") || !taken.add(java);
                count++) {
            java = stem + count;
        }
        return java;
    }

    /** A part as a constant or a local, declaring one if it is neither. */
    JavaExpr hold(JavaExpr part, String suggestion) {
        if (part.stable()) {
            return part;
        }
        String java = fresh(suggestion);
        code.addStatement("$T $L = $L", part.type(), java, part.code());
        return JavaExpr.atom(part.type(), "$L", java);
    }

    List<JavaExpr> hold(List<JavaExpr> parts, Type valueType, String suggestion) {
        return IntStream.range(0, parts.size())
                .mapToObj(i -> hold(
                        parts.get(i),
                        suggestion + JavaText.capitalised(valueType.partNames().get(i))))
                .toList();
    }

    /** Writes something in which a variable stands for some parts. */
    <T> T binding(Variable variable, List<JavaExpr> parts, Supplier<T> writer) {
        Map<Variable, List<JavaExpr>> outer = locals;
        locals = new LinkedHashMap<>(outer);
        locals.put(variable, hold(parts, variable.type(), variable.name()));
        T result = writer.get();
        locals = outer;
        return result;
    }

    /** Writes the inside of a pair of braces, whose names are free again after it. */
    void scoped(Runnable writer) {
        within(() -> {
            writer.run();
            return true;
        });
    }

    /** The same, and returns what the writer does. */
    boolean within(BooleanSupplier writer) {
        Set<String> outerNames = taken;
        Map<Variable, List<JavaExpr>> outerLocals = locals;
        taken = new HashSet<>(outerNames);
        locals = new LinkedHashMap<>(outerLocals);
        boolean result = writer.getAsBoolean();
        taken = outerNames;
        locals = outerLocals;
        return result;
    }

    /** A small value as one Java expression; or empty, with nothing written, if it needs statements before it. */
    Optional<CodeBlock> inline(Expr value) {
        if (weight + CodeSize.of(value) > CodeSize.METHOD) {
            return Optional.empty();
        }
        CodeBlock.Builder outer = code;
        Set<String> outerNames = taken;
        code = CodeBlock.builder();
        taken = new HashSet<>(outerNames);
        Optional<CodeBlock> java =
                Optional.of(new ExprWriter(this).scalar(value)).filter(written -> code.isEmpty());
        code = outer;
        taken = outerNames;
        return java;
    }

    /** Gives a local its first value: in the frame if it has a place there, and else as Java locals. */
    void declare(Variable variable, List<JavaExpr> parts) {
        if (slots.containsKey(variable)) {
            assign(variable, parts);
            return;
        }
        List<JavaExpr> names = name(variable);
        for (int i = 0; i < parts.size(); i++) {
            code.addStatement(
                    "$T $L = $L",
                    variable.type().partClass(),
                    names.get(i).code(),
                    parts.get(i).code());
        }
    }

    /** Chooses the Java locals of a variable, for the caller to declare. */
    List<JavaExpr> name(Variable variable) {
        List<JavaExpr> names = variable.type().partNames().stream()
                .map(part -> JavaExpr.atom(
                        variable.type().partClass(), "$L", fresh(variable.name() + JavaText.capitalised(part))))
                .toList();
        locals.put(variable, names);
        return names;
    }

    /** Moves a parameter to its place in the frame, if it has one. */
    void moveToFrame(Variable variable) {
        List<JavaExpr> parts = slots.containsKey(variable) ? locals.remove(variable) : null;
        if (parts != null) {
            assign(variable, parts);
        }
    }

    /** Whether a variable is one Java local. */
    boolean isScalarLocal(Variable variable) {
        return variable.home() == Variable.Home.MUTABLE
                && !slots.containsKey(variable)
                && !variable.type().isTuple();
    }

    List<JavaExpr> read(Variable variable) {
        if (variable.equals(Variable.STAGE)) {
            return List.of(stage());
        }
        List<JavaExpr> local = locals.get(variable);
        return local != null
                ? local
                : IntStream.range(0, variable.type().parts())
                        .mapToObj(part -> JavaExpr.call(
                                        variable.type().partClass(),
                                        "$L.heap.get$L($L)",
                                        stage().code(),
                                        HeapAccess.accessor(variable.type()),
                                        address(variable, part))
                                .narrowed(variable.type()))
                        .toList();
    }

    /** Sets a variable, wherever it lies. */
    void assign(Variable variable, List<JavaExpr> parts) {
        List<JavaExpr> names = locals.get(variable);
        if (names != null) {
            setLocals(names, parts);
            return;
        }
        store(
                variable.type(),
                parts.size() > 1 ? hold(parts, variable.type(), variable.name()) : parts,
                part -> address(variable, part));
    }

    /** Works out every later part before it sets the first, since any of them may read it. */
    private void setLocals(List<JavaExpr> names, List<JavaExpr> parts) {
        List<JavaExpr> values = new ArrayList<>(parts);
        for (int i = 0; i < parts.size() && parts.size() > 1; i++) {
            JavaExpr part = parts.get(i);
            if (!part.stable() || names.subList(0, i).contains(part)) {
                values.set(
                        i,
                        hold(
                                JavaExpr.call(float.class, "$L", part.code()),
                                "new " + names.get(i).code()));
            }
        }
        for (int i = 0; i < names.size(); i++) {
            if (!values.get(i).equals(names.get(i))) {
                code.addStatement("$L = $L", names.get(i).code(), values.get(i).code());
            }
        }
    }

    /** Puts a value's parts at addresses in the world's frames. */
    void store(Type valueType, List<JavaExpr> parts, IntFunction<CodeBlock> address) {
        for (int part = 0; part < parts.size(); part++) {
            code.addStatement(
                    "$L.heap.set$L($L, $L)",
                    stage().code(),
                    HeapAccess.accessor(valueType),
                    address.apply(part),
                    parts.get(part).code());
        }
    }

    CodeBlock address(Variable variable, int part) {
        boolean property = variable.home() == Variable.Home.PROPERTY;
        int first = property ? variable.word() : Objects.requireNonNull(slots.get(variable), variable.name());
        return offset(
                CodeBlock.of(
                        "$L + $L",
                        property ? properties() : read(FRAME).get(0).code(),
                        type.words.of(new Word((property ? "property " : "local ") + variable.name(), first))),
                part);
    }

    /** The address of the owner's declared properties. A bullet's are checked, since a script can transform it. */
    CodeBlock properties() {
        return owner().type() == Bullet.class
                ? CodeBlock.of("$T.of($L, INSTANCE)", DeclaredPropertyAccess.class, owner().code())
                : CodeBlock.of("$L.properties()", owner().code());
    }

    static CodeBlock offset(CodeBlock base, int words) {
        return words == 0 ? base : CodeBlock.of("$L + $L", base, words);
    }

    /** Returns a value. A vector is returned packed. */
    public void returns(Expr value) {
        List<JavaExpr> parts = new ExprWriter(this).write(value);
        if (value.type() == Type.VECTOR) {
            code.addStatement("return $T.pack($L)", Vectors.class, JavaExpr.list(parts));
        } else {
            code.addStatement("return $L", JavaExpr.list(parts));
        }
    }

    /** A method cannot return several floats, so it leaves those of a tuple with the stage. */
    void leaveWithStage(List<JavaExpr> parts) {
        for (int i = 0; i < parts.size(); i++) {
            code.addStatement(
                    "$L.returned[$L] = $L", stage().code(), i, parts.get(i).code());
        }
    }

    /** Takes the tuple that the method just called has left with the stage. */
    List<JavaExpr> takeFromStage(Type tuple, String suggestion) {
        return hold(
                IntStream.range(0, tuple.parts())
                        .mapToObj(i -> JavaExpr.call(float.class, "$L.returned[$L]", stage().code(), i))
                        .toList(),
                tuple,
                suggestion);
    }

    /** Writes something as a method of its own that sees the same variables, and returns the call to it. */
    public CodeBlock outline(Class<?> result, Consumer<MethodBody> writer) {
        return outline(result, variable -> true, writer);
    }

    /** The same for a method that sees only the owner, the frame and some other variables. */
    public CodeBlock outline(Class<?> result, Predicate<Variable> needed, Consumer<MethodBody> writer) {
        Map<Variable, List<JavaExpr>> passed = new LinkedHashMap<>(locals);
        Variable owner = locals.keySet().iterator().next();
        passed.keySet()
                .removeIf(variable -> !variable.equals(owner) && !variable.equals(FRAME) && !needed.test(variable));
        MethodBody part = type.helper(name, result, List.copyOf(passed.keySet()));
        part.slots = slots;
        part.stopsWithOwner = stopsWithOwner;
        writer.accept(part);
        part.finish();
        return CodeBlock.of(
                "$L($L)",
                part.name,
                JavaExpr.list(passed.values().stream().flatMap(List::stream).toList()));
    }

    boolean returnsNothing() {
        return spec.build().returnType().equals(TypeName.VOID);
    }

    /** Adds the method to its class. */
    public void finish() {
        if (usesStage && !locals.containsKey(Variable.STAGE)) {
            boolean knowsStage = owner().type() != Bullet.class && owner().type() != PatternInstance.class;
            spec.addStatement(
                    knowsStage ? "$1T stage = $2L.stage" : "$1T stage = $1T.of($2L)",
                    RunningWorld.class,
                    owner().code());
        }
        sink.accept(spec.addCode(code.build()).build());
    }

    /** A word for the local that holds a value. */
    static String nameOf(Expr expr) {
        if (expr instanceof Expr.Read read) {
            return read.variable().name();
        }
        String method = expr instanceof Expr.Call call
                ? call.builtin().methods().get(0).getName().replaceAll("^x$|X$", "")
                : "";
        return !method.isEmpty() ? method : expr.type() == Type.VECTOR ? "vector" : "value";
    }
}
