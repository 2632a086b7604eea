package dev.kiln.compiler.emit.script;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.kiln.compiler.emit.source.JavaExpr;
import dev.kiln.compiler.emit.source.JavaNames;
import dev.kiln.compiler.emit.source.JavaText;
import dev.kiln.compiler.model.Action;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Property;
import dev.kiln.compiler.model.Ref;
import dev.kiln.compiler.model.Type;
import dev.kiln.compiler.model.Variable;
import dev.kiln.compiler.model.Word;
import dev.kiln.compiler.model.definition.Model;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javax.lang.model.element.Modifier;

/** One generated class, while it is being written. */
public final class JavaClass {
    /** How many full methods surely leave room in one class file's table of constants. */
    private static final int HELPERS_A_CLASS = 16;

    public final JavaNames names;
    public final ClassName name;
    public final TypeSpec.Builder spec;
    public final String site;
    final WordNames words = new WordNames();

    /** Its helpers in groups. The first is in the class, and each other in a class inside, with constants of its own. */
    private final List<List<MethodSpec>> helpers = new ArrayList<>();

    private int helperCount;
    private final Map<String, Integer> helperCounts = new HashMap<>();

    public JavaClass(JavaNames names, Model model) {
        this(names, names.of(model.ref()), model, Modifier.PUBLIC);
    }

    private JavaClass(JavaNames names, ClassName name, Model model, Modifier... modifiers) {
        this.names = names;
        this.name = name;
        site = model.span().site();
        spec = TypeSpec.classBuilder(name)
                .addModifiers(modifiers)
                .addModifiers(Modifier.FINAL)
                .addJavadoc(
                        "The $L $L, at $L.\n",
                        model.ref().kind(),
                        JavaText.comment(model.ref().id()),
                        JavaText.comment(site));
    }

    /** Writes a class inside this one, and returns its name. */
    public ClassName nest(String simpleName, Model model, Consumer<JavaClass> writer) {
        JavaClass inner = new JavaClass(names, name.nestedClass(simpleName), model, Modifier.PRIVATE, Modifier.STATIC);
        writer.accept(inner);
        spec.addType(inner.build());
        return inner.name;
    }

    /** Writes a class inside this one that has a name of its own, by which others in the package can use it. */
    public void nestShared(Model model, Consumer<JavaClass> writer) {
        nestShared(names.of(model.ref()), model, writer);
    }

    /** The same, under another name than its model's. */
    public void nestShared(ClassName nested, Model model, Consumer<JavaClass> writer) {
        JavaClass inner = new JavaClass(names, nested, model, Modifier.STATIC);
        writer.accept(inner);
        spec.addType(inner.build());
    }

    /** Makes it a class that only holds an instance of another. */
    public void holder(Class<?> held, CodeBlock value) {
        spec.addField(FieldSpec.builder(held, "INSTANCE", Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
                .initializer(value)
                .build());
        spec.addMethod(
                MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE).build());
    }

    /** Makes it a subclass with one instance. */
    public void singleton(TypeName base, CodeBlock superArguments) {
        singleton(base, superArguments, CodeBlock.of(""));
    }

    /** The same, with more statements in its constructor. */
    public void singleton(TypeName base, CodeBlock superArguments, CodeBlock statements) {
        spec.superclass(base)
                .addField(FieldSpec.builder(name, "INSTANCE", Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
                        .initializer("new $T()", name)
                        .build());
        spec.addMethod(MethodSpec.constructorBuilder()
                .addModifiers(Modifier.PRIVATE)
                .addStatement("super($L)", superArguments)
                .addCode(statements)
                .build());
    }

    /** A constant, or the name of one of the class's words. */
    public JavaExpr literal(Expr.Literal literal) {
        return literal.value() instanceof Word word
                ? JavaExpr.atom(int.class, "$L", words.of(word))
                : LiteralWriter.write(literal, names);
    }

    /** Starts a method that overrides one of the base class. The first parameter is what its scripts run on. */
    public MethodBody override(String method, Class<?> result, Variable... parameters) {
        return new MethodBody(
                this,
                method,
                MethodSpec.methodBuilder(method)
                        .addAnnotation(Override.class)
                        .addModifiers(Modifier.PUBLIC)
                        .returns(result),
                List.of(parameters),
                spec::addMethod);
    }

    /** Starts a private method, named after the one that it is split from. They come last in the class. */
    MethodBody helper(String stem, Class<?> result, List<Variable> parameters) {
        String root = stem.replaceAll("^.*\\.|Part\\d+$", "");
        String method = root + "Part" + helperCounts.merge(root, 1, Integer::sum);
        int group = helperCount++ / HELPERS_A_CLASS;
        if (group == helpers.size()) {
            helpers.add(new ArrayList<>());
        }
        return new MethodBody(
                this,
                group == 0 ? method : groupName(group) + "." + method,
                MethodSpec.methodBuilder(method)
                        .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
                        .returns(result),
                parameters,
                helpers.get(group)::add);
    }

    private String groupName(int group) {
        return name.simpleName() + "Parts" + group;
    }

    /** Overrides the getter of a property. A vector is returned packed. */
    public void getter(Property property, Expr value, Variable... parameters) {
        MethodBody body = override(
                property.name(),
                property.type() == Type.VECTOR ? long.class : property.type().partClass(),
                parameters);
        body.returns(value);
        body.finish();
    }

    /** Overrides a method with some actions. */
    public void procedure(String method, List<Action> actions, List<Variable> parameters) {
        MethodBody body = override(method, void.class, parameters.toArray(Variable[]::new));
        ActionWriter.writeMethod(body, actions, Type.VOID);
        body.finish();
    }

    /** Overrides a method that returns the item of a list at its int parameter, wrapping round. */
    public void lookup(String method, Class<?> result, List<Ref> items) {
        MethodBody body = override(method, result, Variable.local("index", Type.INT));
        List<Expr> choices = items.stream().map(Expr::of).toList();
        if (choices.size() == 1) {
            body.returns(choices.get(0));
        } else {
            SortedMap<Integer, Consumer<MethodBody>> cases = new TreeMap<>();
            IntStream.range(0, choices.size()).forEach(i -> cases.put(i, inner -> inner.returns(choices.get(i))));
            body.code.addStatement("index = $T.floorMod(index, $L)", Math.class, choices.size());
            SwitchWriter.write(body, result, "index", cases, null, 1);
        }
        body.finish();
    }

    public TypeSpec build() {
        helpers.stream().limit(1).forEach(spec::addMethods);
        for (int group = 1; group < helpers.size(); group++) {
            spec.addType(TypeSpec.classBuilder(groupName(group))
                    .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                    .addMethods(helpers.get(group))
                    .build());
        }
        return spec.addFields(words.fields()).build();
    }
}
