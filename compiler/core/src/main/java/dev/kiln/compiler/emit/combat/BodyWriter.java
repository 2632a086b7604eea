package dev.kiln.compiler.emit.combat;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import dev.kiln.compiler.emit.script.JavaClass;
import dev.kiln.compiler.emit.script.LiteralWriter;
import dev.kiln.compiler.emit.script.OwnerWriter;
import dev.kiln.compiler.emit.source.Output;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Fields;
import dev.kiln.compiler.model.Variable;
import dev.kiln.compiler.model.definition.BodyDef;
import dev.kiln.compiler.model.definition.BodyDef.PartDef;
import dev.kiln.compiler.model.definition.UnitDef;
import dev.kiln.compiler.vocabulary.PartProperties;
import dev.kiln.compiler.vocabulary.UnitProperties;
import dev.kiln.runtime.internal.entity.BodyType;
import dev.kiln.runtime.internal.entity.PartType;
import dev.kiln.runtime.internal.pixel.BakedPictureFile;
import java.util.List;
import javax.lang.model.element.Modifier;

/** Bakes the body of a unit, and writes each of its parts as a subclass of {@code PartType} inside the unit's class. */
final class BodyWriter {
    private BodyWriter() {}

    static void write(UnitDef unit, BodyDef body, JavaClass type, Output output) {
        String resource = output.add(type.name, ".body", BakedPictureFile.bake(List.of(body.picture(), body.plan())));
        CodeBlock.Builder made = CodeBlock.builder()
                .add(
                        "new $T($T.pictures($T.class, $S), $L",
                        BodyType.class,
                        BakedPictureFile.class,
                        type.name,
                        resource,
                        LiteralWriter.write((Expr.Literal) unit.fields().get(UnitProperties.PIXEL_SIZE), type.names)
                                .code());
        for (int i = 0; i < body.parts().size(); i++) {
            PartDef part = body.parts().get(i);
            made.add(",$W$T.INSTANCE", type.nest("Part_" + i, unit, inner -> write(part, inner)));
        }
        type.spec.addField(FieldSpec.builder(BodyType.class, "BODY", Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                .initializer(made.add(")").build())
                .build());
        type.spec.addMethod(MethodSpec.methodBuilder("body")
                .addAnnotation(Override.class)
                .addModifiers(Modifier.PROTECTED)
                .returns(BodyType.class)
                .addStatement("return BODY")
                .build());
    }

    private static void write(PartDef part, JavaClass type) {
        Fields fields = part.fields();
        CodeBlock.Builder arguments = CodeBlock.builder()
                .add("$S, $S, $L, $L", part.name(), fields.span().site(), part.firstPatch(), part.endPatch());
        part.requires().forEach(required -> arguments.add(", $L", required));
        type.singleton(ClassName.get(PartType.class), arguments.build());
        fields.values().forEach((property, field) -> {
            if (!property.equals(PartProperties.KEY)) {
                type.getter(property, field.value(), Variable.UNIT);
            }
        });
        OwnerWriter.handlers(fields, List.of(Variable.UNIT), type);
    }
}
