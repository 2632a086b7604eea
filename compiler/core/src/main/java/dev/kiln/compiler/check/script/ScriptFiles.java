package dev.kiln.compiler.check.script;

import dev.kiln.compiler.check.context.Context;
import dev.kiln.compiler.check.context.Summary;
import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Diagnostics;
import dev.kiln.compiler.diagnostic.Hints;
import dev.kiln.compiler.diagnostic.Span;
import dev.kiln.compiler.model.Type;
import dev.kiln.compiler.model.Variable;
import dev.kiln.compiler.read.ContentFile;
import dev.kiln.compiler.read.Format;
import dev.kiln.compiler.read.Json;
import dev.kiln.compiler.read.Parsing;
import dev.kiln.compiler.read.Snippet;
import dev.kiln.compiler.read.TextFiles;
import dev.kiln.compiler.vocabulary.Signature;
import dev.kiln.compiler.vocabulary.Vocabulary;
import dev.kiln.grammar.ScriptParser;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.TerminalNode;

/**
 * Finds the declarations of {@code .script} files by name. Each file is parsed once for all definitions, and a check depends only
 * on the files that declare the names that it looks up.
 */
final class ScriptFiles {
    /** A constant or a function, which may be only partly read. The span is that of its name. */
    record Entry(String name, Span span, ContentFile source, Snippet file, ScriptParser.DeclarationContext tree) {
        boolean isConstant() {
            return tree instanceof ScriptParser.ConstantContext;
        }
    }

    /** What one file declares, by name in lower case. */
    private record Parsed(Map<String, Entry> entries) {}

    /** What all files declare. */
    private record Index(Map<String, Entry> entries) {}

    /** The file that declares each name. It outlasts an edit to what a declaration says. */
    private record Homes(Map<String, ContentFile> files) {
        @Override
        public String toString() {
            return files.entrySet().stream()
                    .map(home -> home.getKey() + " " + home.getValue().path())
                    .collect(Collectors.joining("\n"));
        }
    }

    /** The file that declares one name. */
    private record Home(Optional<ContentFile> file) {
        @Override
        public String toString() {
            return file.map(ContentFile::path).orElse("");
        }
    }

    private static final Summary<Homes> HOMES = new Summary<>(Homes.class, (all, context) -> {
        Map<String, ContentFile> files = new LinkedHashMap<>();
        index(context).forEach((name, entry) -> files.put(name, entry.source()));
        return new Homes(files);
    });
    private static final Summary<Home> HOME = new Summary<>(
            Home.class,
            (name, context) -> new Home(
                    Optional.ofNullable(context.summarised(HOMES, "").files().get(name))));
    static final List<Summary<?>> SUMMARIES = List.of(HOMES, HOME);

    private ScriptFiles() {}

    static Optional<Entry> find(String name, Context context) {
        String key = Json.Obj.fold(name);
        return context.summarised(HOME, key)
                .file()
                .map(file -> parsed(file, context).get(key));
    }

    static Collection<Entry> all(Context context) {
        return index(context).values();
    }

    static Collection<Entry> in(ContentFile file, Context context) {
        // Making the index reports the names that two files declare.
        context.summarised(HOMES, "");
        return parsed(file, context).values();
    }

    private static Map<String, Entry> index(Context context) {
        return context.once(Index.class, Format.SCRIPT, own -> {
                    Map<String, Entry> entries = new LinkedHashMap<>();
                    own.catalog.filesOf(Format.SCRIPT).stream()
                            .flatMap(file -> parsed(file, own).values().stream())
                            .forEach(entry -> add(entry, entries, own.diagnostics));
                    return new Index(entries);
                })
                .entries();
    }

    private static Map<String, Entry> parsed(ContentFile file, Context context) {
        return context.once(Parsed.class, file, own -> parse(file, own.diagnostics))
                .entries();
    }

    private static Parsed parse(ContentFile source, Diagnostics diagnostics) {
        Map<String, Entry> entries = new LinkedHashMap<>();
        TextFiles.read(source, diagnostics).map(Snippet::of).ifPresent(file -> {
            for (ScriptParser.DeclarationContext tree : Parsing.file(file, diagnostics)) {
                nameOf(tree)
                        .map(name -> new Entry(name.getText(), file.at(name), source, file, tree))
                        .ifPresent(entry -> add(entry, entries, diagnostics));
            }
        });
        entries.values().stream()
                .filter(ScriptFiles::hidesBuiltIn)
                .forEach(entry -> diagnostics.report(
                        Code.SUSPICIOUS,
                        entry.span(),
                        "this hides the built-in " + Hints.quote(entry.name()) + " in every script",
                        "give it another name, unless that is meant"));
        return new Parsed(entries);
    }

    private static Optional<Token> nameOf(ScriptParser.DeclarationContext tree) {
        if (tree instanceof ScriptParser.ConstantContext constant) {
            return Optional.ofNullable(constant.NAME()).map(TerminalNode::getSymbol);
        }
        return tree instanceof ScriptParser.FunctionContext function
                ? Optional.ofNullable(function.name)
                : Optional.empty();
    }

    private static void add(Entry entry, Map<String, Entry> entries, Diagnostics diagnostics) {
        Entry other = entries.putIfAbsent(Json.Obj.fold(entry.name()), entry);
        if (other != null) {
            diagnostics.conflict(
                    Code.DUPLICATE_ID,
                    entry.span(),
                    "there are two declarations of " + Hints.quote(entry.name()) + ", if letter case is set aside",
                    other.span());
        }
    }

    /** A constant hides only values. A function hides functions, and the methods that a script can call on its owner. */
    private static boolean hidesBuiltIn(Entry entry) {
        if (entry.isConstant()) {
            return Vocabulary.all().stream()
                    .filter(Signature::isValue)
                    .anyMatch(value -> value.bareNames().stream().anyMatch(entry.name()::equalsIgnoreCase));
        }
        return StatementCalls.isBuiltIn(entry.name())
                || Stream.concat(
                                Stream.of(Type.VOID),
                                FunctionHeader.RECEIVERS.stream().map(Variable::type))
                        .flatMap(type -> Vocabulary.find(type, entry.name()).stream())
                        .anyMatch(signature -> !signature.isValue());
    }
}
