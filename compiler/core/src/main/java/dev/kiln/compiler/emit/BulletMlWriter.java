package dev.kiln.compiler.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.kiln.compiler.model.BulletMlDef;
import dev.kiln.compiler.model.RoutineDef;
import dev.kiln.compiler.model.Variable;
import dev.kiln.runtime.internal.BulletMlType;
import dev.kiln.runtime.internal.BulletType;
import java.util.List;

/** Writes a BulletML pattern as a subclass of {@code BulletMlType}, with its routines inside it. */
final class BulletMlWriter {
    private BulletMlWriter() {}

    static void write(BulletMlDef pattern, JavaClass type) {
        type.singleton(
                ClassName.get(BulletMlType.class),
                CodeBlock.of("$S, $S, $L", pattern.ref().id(), type.site, JavaText.number(pattern.scale(), true)));
        Body look = type.override("look", BulletType.class, Variable.PATTERN);
        look.returns(pattern.look());
        look.finish();
        type.procedure("behave", pattern.start(), List.of(Variable.PATTERN));
        for (RoutineDef routine : pattern.routines()) {
            type.nestShared(routine, inner -> RoutineWriter.write(routine, inner));
        }
    }
}
