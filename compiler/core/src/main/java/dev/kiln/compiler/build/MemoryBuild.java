package dev.kiln.compiler.build;

import dev.kiln.compiler.Compilation;
import dev.kiln.compiler.CompiledSource;
import dev.kiln.compiler.Javac;
import dev.kiln.compiler.build.BuildRecord.Generated;
import dev.kiln.compiler.emit.source.JavaNames;
import dev.kiln.compiler.model.Ref;
import dev.kiln.compiler.model.definition.Model;
import dev.kiln.compiler.query.DeepStack;
import java.util.List;
import java.util.Map;

/** The incremental build for a process that stays: it gives the classes that {@link ContentBuild} would, and writes nothing. */
public final class MemoryBuild implements AutoCloseable {
    /** All but the constants: each source with its classes, and the assets, by path. */
    public record Result(Map<String, CompiledSource> sources, Map<String, byte[]> resources) {}

    private final String packageName;
    private final Javac javac = new Javac();
    private Generated generated = BuildRecord.NONE.generated();

    public MemoryBuild(String packageName) {
        this.packageName = packageName;
    }

    /** Takes a check of all the content, which found no error. */
    public Result update(Compilation compilation) {
        List<Ref> refs = compilation.shipped().stream().map(Model::ref).toList();
        PartGenerator generator =
                new PartGenerator(compilation.analysis(), new JavaNames(packageName, refs), generated);
        generated = DeepStack.call(() -> generator.generate(refs));
        DeepStack.call(() -> javac.update(generated.sourcesBehindListings()));
        return new Result(javac.compiled(), generated.whole().resources());
    }

    @Override
    public void close() {
        javac.close();
    }
}
