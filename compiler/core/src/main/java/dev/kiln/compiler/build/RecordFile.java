package dev.kiln.compiler.build;

import dev.kiln.compiler.CompiledSource;
import dev.kiln.compiler.build.BuildRecord.Generated;
import dev.kiln.compiler.build.BuildRecord.Part;
import dev.kiln.compiler.emit.source.Output;
import dev.kiln.compiler.model.Kind;
import dev.kiln.compiler.model.Ref;
import dev.kiln.compiler.query.SavedAnswer;
import dev.kiln.compiler.workspace.SavedCheck;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Where a {@link BuildRecord} is kept. Only the build of Kiln that wrote one ever reads it, so its format has no version.
 *
 * @param edition a hash of that build of Kiln, and of the settings that the record holds for
 */
record RecordFile(Path file, String edition) {
    /** Empty if there is none, or it is damaged, or it is of another edition. */
    Optional<BuildRecord> read() throws IOException {
        return Decoder.of(Files.isRegularFile(file) ? Files.readAllBytes(file) : new byte[0])
                .filter(in -> in.text().equals(edition))
                .map(in -> new BuildRecord(
                        check(in),
                        check(in),
                        new Generated(
                                in.map(() -> ref(in), () -> part(in)),
                                in.map(in::text, () -> output(in)),
                                in.map(in::text, () -> output(in))),
                        in.map(in::text, () -> compiled(in))));
    }

    void write(BuildRecord record) throws IOException {
        Encoder out = new Encoder();
        out.text(edition);
        check(record.check(), out);
        check(record.gameCheck(), out);
        Generated generated = record.generated();

        out.map(generated.definitions(), ref -> ref(ref, out), part -> part(part, out));
        out.map(generated.listings(), out::text, output -> output(output, out));
        out.map(generated.shared(), out::text, output -> output(output, out));
        out.map(record.compiled(), out::text, source -> compiled(source, out));
        AtomicFiles.replace(file, out.finish());
    }

    private static SavedCheck check(Decoder in) {
        return new SavedCheck(
                in.text(), in.text(), in.map(in::text, () -> new SavedAnswer(in.texts(), in.texts(), in.flag())));
    }

    private static void check(SavedCheck check, Encoder out) {
        out.text(check.content());
        out.text(check.cards());
        out.map(check.answers(), out::text, answer -> {
            out.texts(answer.lines());
            out.texts(answer.reads());
            out.flag(answer.reports());
        });
    }

    private static Ref ref(Decoder in) {
        return new Ref(Kind.valueOf(in.text()), in.text());
    }

    private static void ref(Ref ref, Encoder out) {
        out.text(ref.kind().name());
        out.text(ref.id());
    }

    private static Part part(Decoder in) {
        return new Part(in.text(), output(in));
    }

    private static void part(Part part, Encoder out) {
        out.text(part.key());
        output(part.output(), out);
    }

    private static Output output(Decoder in) {
        return new Output(new TreeMap<>(in.map(in::text, in::text)), new TreeMap<>(in.map(in::text, in::bytes)));
    }

    private static void output(Output output, Encoder out) {
        out.map(output.sources(), out::text, out::text);
        out.map(output.resources(), out::text, out::bytes);
    }

    private static CompiledSource compiled(Decoder in) {
        return new CompiledSource(
                in.text(), new TreeMap<>(in.map(in::text, in::bytes)), in.text(), new HashSet<>(in.texts()));
    }

    private static void compiled(CompiledSource source, Encoder out) {
        out.text(source.text());
        out.map(source.classes(), out::text, out::bytes);
        out.text(source.signature());
        out.texts(source.uses());
    }
}
