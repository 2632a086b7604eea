package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.internal.math.CalledByGeneratedCode;
import dev.kiln.runtime.internal.store.ColumnIds;
import java.util.Arrays;
import java.util.BitSet;

/**
 * What the compiler worked out about a bullet type. Above all it says where each of the {@link BulletValueIds} comes from, so
 * that one value which differs from bullet to bullet costs one column, and leaves the others in their tables.
 */
@CalledByGeneratedCode
public final class BulletTraits {
    /** Where a value comes from. */
    enum Source {
        CONSTANT,
        COLUMN,
        /** The start of the ease, in the keyframe state. */
        FROM,
        GOAL,
        EASED,
        EASED_ANGLE,
        /** The type's generated code. */
        SCRIPT
    }

    /** What stands in for its {@code moveAngle}. */
    enum Aim {
        NONE,
        VECTOR,
        POINT
    }

    /** The handlers that it has, as bits. {@code onRemove} counts as {@code onDespawn}. */
    public static final int ON_START = 1, ON_KEYFRAME = 1 << 1, ON_UPDATE = 1 << 2, ON_HIT_PLAYER = 1 << 3;

    public static final int ON_OUT_OF_BOUNDS = 1 << 4, ON_PIXELS = 1 << 5, ON_LIFETIME_FINISHED = 1 << 6;
    public static final int ON_DESPAWN = 1 << 7, ON_GRAZE = 1 << 8;

    public final String id;
    public final String site;
    final Source[] sources = new Source[BulletValueIds.COUNT];

    /** For each value, its column or its word of the keyframe state. */
    final int[] places = new int[BulletValueIds.COUNT];

    final float[] constants = BulletValueIds.defaults();
    final boolean[] byAge = new boolean[BulletValueIds.COUNT];
    final int[] factorColumns = BulletValueIds.factorColumns();
    final int[] overrideColumns = BulletValueIds.overrideColumns();

    int keyframes = 1;
    int easedWords;
    int angleWords;
    int numberWords;

    /** Which of the eased words each bullet keeps for itself, even while it reads the rest from the table. */
    boolean[] ownEased = {};

    int[] ownEasedWords = {};
    boolean hasOwnGoals;
    int ownWords;
    int layers = TargetLayers.PLAYER;
    int shape = ContentEnums.ShapeType.CIRCLE;
    int depth = ContentEnums.DepthLevel.BULLET;
    boolean hasHitRadius;
    private boolean additive;

    /** The numbers of the sprites that are drawn in their own colours. */
    private final BitSet ownColors = new BitSet();

    boolean depthVaries;
    boolean tabled;
    boolean tableReadsLifetime;
    float lifetime;
    float startSpeed = Float.NaN;
    boolean starts;
    boolean endsAfterKeyframes;
    boolean leavesAtOnce;
    boolean mayIgnorePlayer;
    boolean strictlyVisual;
    boolean isItem;
    Aim aim = Aim.NONE;
    boolean fliesByHeading;
    boolean facesHeading;
    private boolean laserPicture;
    boolean absoluteMove;
    boolean absoluteFacing;
    boolean live;
    boolean liveInOrder;
    boolean updatesOnlyDebugMarks;
    boolean updatesByColumns;
    int handlers;
    int propertyWords;
    String[] tags = {};

    /** Takes the definition's id, and its content file and line. */
    public BulletTraits(String id, String site) {
        this.id = id;
        this.site = site;
        Arrays.fill(sources, Source.CONSTANT);
        Arrays.fill(byAge, true);
        set(BulletValueIds.TARGET_POS, Source.COLUMN, ColumnIds.SPAWN_X, false);
        set(BulletValueIds.SPEED, Source.COLUMN, ColumnIds.START_SPEED, false);
    }

    /** The traits of a type that keeps this one's keyframes for their looks, and has none of its motion, shape or handlers. */
    BulletTraits looksOnly() {
        BulletTraits looks = new BulletTraits(id, site)
                .keyframes(keyframes, easedWords, angleWords, numberWords)
                .ownWords(ownWords)
                .hits(0)
                .depth(depth)
                .starts()
                .constant(BulletValueIds.DONT_CHECK_BOUNDS, 1);
        for (int value = BulletValueIds.COLOR_A1; value < BulletValueIds.COUNT; value++) {
            if (value < BulletValueIds.CIRCLE_SKEW || value > BulletValueIds.CIRCLE_SKEW_EASING_TYPE) {
                looks.sources[value] = sources[value];
                looks.places[value] = places[value];
                looks.constants[value] = constants[value];
                looks.byAge[value] = byAge[value];
            }
        }
        looks.additive = additive;
        looks.ownColors.or(ownColors);
        looks.propertyWords = propertyWords;
        looks.tags = tags;
        looks.ownEased = ownEased;
        looks.ownEasedWords = ownEasedWords;
        looks.hasOwnGoals = hasOwnGoals;
        looks.depthVaries = depthVaries;
        looks.tabled = tabled;
        looks.tableReadsLifetime = tableReadsLifetime;
        looks.lifetime = lifetime;
        looks.live = live;
        looks.liveInOrder = liveInOrder;
        return looks;
    }

    public boolean has(int handler) {
        return (handlers & handler) != 0;
    }

    /** Whether a value is the same constant for all its bullets, until a shot or a script changes one's. */
    public boolean isAlways(int value, float constant) {
        return sources[value] == Source.CONSTANT && constants[value] == constant;
    }

    /** Whether two values are one constant, until a shot or a script changes one's. */
    public boolean areAlwaysEqual(int value, int other) {
        return sources[other] == Source.CONSTANT && isAlways(value, constants[other]);
    }

    boolean accelerates() {
        return !isAlways(BulletValueIds.ACCELERATION, 0);
    }

    /** Whether a value is the same for all its tabled bullets of one age, until a shot or a script changes one's. */
    public boolean isByAge(int value) {
        return byAge[value];
    }

    public boolean isAdditive() {
        return additive;
    }

    public boolean showsOwnColors(int sprite) {
        return ownColors.get(sprite);
    }

    /** Whether its shape is a Laser or a Trail. */
    public boolean isLaser() {
        return shape >= ContentEnums.ShapeType.LASER;
    }

    public boolean hasLaserPicture() {
        return laserPicture;
    }

    public int keyframeCount() {
        return keyframes;
    }

    public boolean isLeavingAtOnce() {
        return leavesAtOnce;
    }

    /** Whether its keyframes can change its facing. */
    public boolean turns() {
        return !isAlways(BulletValueIds.FACING_SPEED_PERCENT, 0) || !isAlways(BulletValueIds.ROTATION_SPEED, 0);
    }

    /** The column of the first word of its keyframe state. */
    int keyframeColumn() {
        return ColumnIds.FIRST_OF_TYPE + ownWords;
    }

    /** The number of its keyframes, and of the words that they ease: first the angles, last those that number something. */
    public BulletTraits keyframes(int count, int words, int angles, int numbers) {
        keyframes = count;
        easedWords = words;
        angleWords = angles;
        numberWords = numbers;
        ownEased = new boolean[words];
        return this;
    }

    /** The number of words that each bullet keeps for itself. */
    public BulletTraits ownWords(int words) {
        ownWords = words;
        return this;
    }

    /** Its keyframes come at the same ages for all its bullets, so they can share a table. */
    public BulletTraits tabled() {
        tabled = true;
        return this;
    }

    /** The table holds only for a bullet with the type's own lifetime. */
    public BulletTraits tableReadsLifetime() {
        tableReadsLifetime = true;
        return this;
    }

    /** Some eased words have goals that differ from bullet to bullet. It must come before the values that read them. */
    public BulletTraits ownGoals(int word, int count) {
        Arrays.fill(ownEased, word, word + count, true);
        ownEasedWords = Arrays.copyOf(ownEasedWords, ownEasedWords.length + count);
        for (int i = 0; i < count; i++) {
            ownEasedWords[ownEasedWords.length - count + i] = word + i;
        }
        hasOwnGoals = true;
        return this;
    }

    public BulletTraits constant(int value, float... parts) {
        System.arraycopy(parts, 0, constants, value, parts.length);
        return set(value, Source.CONSTANT, 0, true);
    }

    /** A value lies in the bullet's own words. */
    public BulletTraits own(int value, int word) {
        return set(value, Source.COLUMN, ColumnIds.FIRST_OF_TYPE + word, false);
    }

    /** A value eases between keyframes, with no script at either end. */
    public BulletTraits eased(int value, int word) {
        return set(value, word < angleWords ? Source.EASED_ANGLE : Source.EASED, word, !ownEased[word]);
    }

    /** Its picture's number lies in a word of the keyframe state. */
    public BulletTraits sprites(int word) {
        return set(BulletValueIds.SPRITE, Source.FROM, word, !ownEased[word])
                .set(BulletValueIds.NEXT_SPRITE, Source.GOAL, word, !ownEased[word]);
    }

    /** A value is worked out by its generated code, and can differ between bullets of one age. */
    public BulletTraits scripted(int value) {
        return set(value, Source.SCRIPT, 0, false);
    }

    /** A value is worked out by its generated code, from the bullet's age alone. */
    public BulletTraits scriptedByAge(int value) {
        return set(value, Source.SCRIPT, 0, true);
    }

    /** It accelerates along the vector in {@link BulletValueIds#AIM}. */
    public BulletTraits aimsAlong() {
        aim = Aim.VECTOR;
        return this;
    }

    /** It accelerates toward the point in {@link BulletValueIds#AIM}. */
    public BulletTraits homes() {
        aim = Aim.POINT;
        return this;
    }

    /** It flies by {@link BulletValueIds#SPEED} and {@link BulletValueIds#TURN_RATE}, and may face the way that it heads. */
    public BulletTraits fliesByHeading(boolean faces) {
        fliesByHeading = true;
        facesHeading = faces;
        return this;
    }

    /** It is a laser with no sprite made for it, and is drawn with the runtime's own picture. */
    public BulletTraits laserPicture() {
        laserPicture = true;
        return this;
    }

    public BulletTraits absoluteMove() {
        absoluteMove = true;
        factorColumns[BulletValueIds.MOVE_ANGLE] = 0;
        return this;
    }

    public BulletTraits absoluteFacing() {
        absoluteFacing = true;
        factorColumns[BulletValueIds.TARGET_FACING_ANGLE] = 0;
        return this;
    }

    /** The {@link TargetLayers} of the targets that it can hit. */
    public BulletTraits hits(int targetLayers) {
        layers = targetLayers;
        return this;
    }

    public BulletTraits shape(int shapeType) {
        shape = shapeType;
        return this;
    }

    /** It hits as a circle of {@link BulletValueIds#HIT_RADIUS}, whatever shape it is drawn as. */
    public BulletTraits roundHitbox() {
        hasHitRadius = true;
        return this;
    }

    /** One of {@link ContentEnums.Blend}. */
    public BulletTraits blend(int mode) {
        additive = mode == ContentEnums.Blend.ADD;
        return this;
    }

    /** The sprites from one number up to another keep their colours, rather than taking those of its three slots. */
    public BulletTraits ownColors(int fromSprite, int toSprite) {
        ownColors.set(fromSprite, toSprite);
        return this;
    }

    public BulletTraits depth(int depthLevel) {
        depth = depthLevel;
        return this;
    }

    /** It hits nothing, and no action affects or destroys it. */
    public BulletTraits strictlyVisual() {
        strictlyVisual = true;
        return this;
    }

    /** It is an item, which is counted apart from bullets, and whose own update moves and ends it. */
    public BulletTraits item() {
        isItem = true;
        return handles(ON_UPDATE)
                .depth(ContentEnums.DepthLevel.BULLET_BOTTOM)
                .constant(BulletValueIds.DONT_CHECK_BOUNDS, 1);
    }

    /** Its depth is a script's. */
    public BulletTraits depthVaries() {
        depthVaries = true;
        return this;
    }

    /** Its lifetime is this constant, in seconds. */
    public BulletTraits lifetime(float seconds) {
        lifetime = Math.max(0, seconds);
        return this;
    }

    /** Its start speed is this constant, and is set before any of its scripts runs. */
    public BulletTraits startSpeed(float speed) {
        startSpeed = speed;
        return this;
    }

    /** It has scripts to evaluate at spawn. */
    public BulletTraits starts() {
        starts = true;
        return this;
    }

    /** The size of the block in which each bullet keeps its declared properties. */
    public BulletTraits properties(int words) {
        propertyWords = words;
        return starts();
    }

    public BulletTraits tags(String... names) {
        tags = names;
        return this;
    }

    /** It may set {@code despawnAfterKeyframes}. */
    public BulletTraits endsAfterKeyframes() {
        endsAfterKeyframes = true;
        return this;
    }

    /** It is removed once it is far enough outside its bounds, even on its way in, as BulletML has it. */
    public BulletTraits leavesAtOnce() {
        leavesAtOnce = true;
        return this;
    }

    /** A script decides whether it passes through the player. */
    public BulletTraits mayIgnorePlayer() {
        mayIgnorePlayer = true;
        return this;
    }

    /** It has values that must be worked out and kept in each step. Their scripts change nothing and cannot fail. */
    public BulletTraits live() {
        live = true;
        return this;
    }

    /** Like {@link #live}, with scripts that must run one bullet at a time, in spawn order. */
    public BulletTraits liveInOrder() {
        liveInOrder = true;
        return live();
    }

    /** Its {@code onUpdate} reads and sets no other bullet, and can run on a whole chunk at once. */
    public BulletTraits updatesByColumns() {
        updatesByColumns = true;
        return this;
    }

    /** Its {@code onUpdate} does nothing while debug marks are not shown. */
    public BulletTraits updatesOnlyDebugMarks() {
        updatesOnlyDebugMarks = true;
        return this;
    }

    /** It has one of the handlers whose bits are named here. */
    public BulletTraits handles(int handler) {
        handlers |= handler;
        return this;
    }

    private BulletTraits set(int value, Source source, int place, boolean followsFromAge) {
        for (int part = 0; part < BulletValueIds.parts(value); part++) {
            sources[value + part] = source;
            places[value + part] = place + part;
            byAge[value + part] = followsFromAge;
        }
        return this;
    }
}
