package dev.kiln.compiler.emit.source;

import com.palantir.javapoet.ClassName;
import dev.kiln.compiler.model.Kind;
import dev.kiln.compiler.model.Ref;
import dev.kiln.runtime.internal.math.CounterBasedRandom;
import java.text.Normalizer;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The Java names of each definition. Its class has its id's words, and a hash of the id where those alone could be mistaken for
 * another's, even on a file system that ignores case.
 */
public final class JavaNames {
    private static final int LONGEST = 100;

    private final String packageName;
    private final Set<Ref> own;
    private final @Nullable JavaNames game;

    /** Those whose classes would be mistaken for another's, without a hash. */
    private final Set<Ref> alikeClasses;

    private final Set<Ref> alikeConstants;
    private final Map<Ref, ClassName> classes = new ConcurrentHashMap<>();

    /** Takes the package of the constants. The classes go in its {@code internal} package. */
    public JavaNames(String packageName, Collection<Ref> all) {
        this(packageName, all, null);
    }

    private JavaNames(String packageName, Collection<Ref> all, @Nullable JavaNames game) {
        this.packageName = packageName;
        this.game = game;
        own = game == null ? Set.of() : new HashSet<>(all);
        alikeClasses = alike(all, JavaNames::likeness);
        alikeConstants = alike(all, JavaNames::constantKey);
    }

    /** These names, and those of some definitions that only tests have. Theirs are kept apart, and so change none of these. */
    public JavaNames withTests(Collection<Ref> tests) {
        return new JavaNames(packageName, tests, this);
    }

    /** The package of the constants. */
    public String packageName() {
        return packageName;
    }

    /** The binary name of the class whose {@code INSTANCE} is a definition. */
    public String className(Ref ref) {
        return of(ref).reflectionName();
    }

    public ClassName of(Ref ref) {
        if (ref.kind() == Kind.ACTION || ref.kind() == Kind.ATTACK) {
            int mark = ref.id().lastIndexOf('#');
            return of(new Ref(
                            ref.kind() == Kind.ACTION ? Kind.PATTERN : Kind.CARD,
                            ref.id().substring(0, mark)))
                    .nestedClass(ref.id().substring(mark + 1));
        }
        return game != null && !own.contains(ref) ? game.of(ref) : classes.computeIfAbsent(ref, this::allocate);
    }

    private ClassName allocate(Ref ref) {
        String words = words(ref).stream().map(JavaText::capitalised).collect(Collectors.joining());
        String kind = JavaText.words(ref.kind().toString()).stream()
                .map(JavaText::capitalised)
                .collect(Collectors.joining());
        boolean isPlain = !alikeClasses.contains(ref) && !words.isEmpty();
        // The underscore keeps the names of different kinds apart, as in a pattern `x/bullet` and a bullet `x/pattern`.
        return internal(kind + "_" + words + (isPlain ? "" : suffix(ref)));
    }

    /** A class beside those of the definitions. */
    public ClassName internal(String simpleName) {
        return ClassName.get(packageName + (game == null ? ".internal" : ".internal.test"), simpleName);
    }

    /** A number for all that the other definitions decide of one's names. With the definition's id and kind, it settles them. */
    public int variant(Ref ref) {
        if (game != null && !own.contains(ref)) {
            return game.variant(ref);
        }
        return (game == null ? 0 : 4) + (alikeClasses.contains(ref) ? 2 : 0) + (alikeConstants.contains(ref) ? 1 : 0);
    }

    public ClassName api(String simpleName) {
        return ClassName.get(packageName, game == null ? simpleName : "Test" + simpleName);
    }

    /** The name of a definition's typed constant. It has a hash only if another's would be the same, or it has no words. */
    public String constant(Ref ref) {
        String name = ConstantNames.of(ref);
        return !alikeConstants.contains(ref) && !name.isEmpty() ? name : withSuffix(ref);
    }

    /** The name that a constant has if no other would have the same. Any name that it can have starts so. */
    public static String plainConstant(Ref ref) {
        return ConstantNames.of(ref);
    }

    /** The name of a constant that cannot have its plain one. */
    public static String withSuffix(Ref ref) {
        return ConstantNames.of(ref) + suffix(ref).toUpperCase(Locale.ROOT);
    }

    /** Equal for definitions whose constants would have one name in one class. */
    public static String constantKey(Ref ref) {
        return ref.kind().name() + " " + ConstantNames.of(ref);
    }

    /** A hash of a definition's id. */
    public static long hashOf(Ref ref) {
        long hash = 0;
        for (int at = 0; at < ref.id().length(); at++) {
            hash = CounterBasedRandom.mix(hash, ref.id().charAt(at));
        }
        return hash;
    }

    /** Those that share their key with another. */
    private static Set<Ref> alike(Collection<Ref> all, Function<Ref, String> key) {
        Map<String, Ref> firsts = new HashMap<>();
        Set<Ref> alike = new HashSet<>();
        for (Ref ref : all) {
            Ref first = firsts.putIfAbsent(key.apply(ref), ref);
            if (first != null) {
                alike.add(first);
                alike.add(ref);
            }
        }
        return alike;
    }

    private static String suffix(Ref ref) {
        return "__" + HexFormat.of().toHexDigits(hashOf(ref), 10);
    }

    private static String likeness(Ref ref) {
        return ref.kind().name() + " " + String.join("", words(ref)).toLowerCase(Locale.ROOT);
    }

    private static List<String> words(Ref ref) {
        String bare = JavaText.isAscii(ref.id())
                ? ref.id()
                : Normalizer.normalize(ref.id(), Normalizer.Form.NFD).replaceAll("\\p{M}", "");
        return JavaText.words(bare.substring(Math.max(0, bare.length() - LONGEST)));
    }
}
