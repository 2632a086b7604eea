package dev.kiln.runtime.internal.pattern;

import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.bullet.BulletOwner;
import dev.kiln.runtime.internal.bullet.BulletStore;
import dev.kiln.runtime.internal.bullet.ContentEnums;
import dev.kiln.runtime.internal.bullet.ShotParameters;
import dev.kiln.runtime.internal.math.Angles;
import dev.kiln.runtime.internal.math.CalledByGeneratedCode;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.state.CoroutineOwner;
import dev.kiln.runtime.internal.state.Coroutines;
import dev.kiln.runtime.internal.state.HandleList;
import dev.kiln.runtime.internal.state.Handles;
import dev.kiln.runtime.internal.state.Player;
import dev.kiln.runtime.internal.state.PropertyOwner;
import dev.kiln.runtime.internal.state.RandomSource;
import dev.kiln.runtime.internal.state.Routine;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import org.jspecify.annotations.Nullable;

/**
 * A running pattern, as its scripts see it: each method that takes nothing is a name or a member of the script language.
 * The object is used again once the pattern and its bullets are gone.
 */
@CalledByGeneratedCode
public final class PatternInstance extends BulletOwner implements PropertyOwner, CoroutineOwner {
    /** The type of the pattern that stands in for none. */
    static final PatternType NO_TYPE = new PatternType("", "", 0, 0) {};

    /** Past this, the angle loses so many degrees, so that it stays precise as a float. */
    private static final double MAX_ANGLE = 20 * 360;

    public final BulletStore store;
    public PatternType type = NO_TYPE;
    public long handle;
    public boolean finished;

    /** Whether the stage's {@code AddPattern} made it. */
    public boolean added;

    public float x, y;
    public int volleyNum, numVolleys, draws, intVar;
    public float bulletX, bulletY, bulletAngle, lastBulletX, lastBulletY, floatVar, vectorX, vectorY;

    /** The bullet that it is anchored to, or none. */
    public long anchor;

    /** The pattern that it is anchored to, or none. */
    public long parent;

    /** The unit that it fires for, or none. */
    public long unit;

    /** The address of its declared properties. */
    public int properties;

    /** What whoever spawned it may set before it first runs. */
    public int loopNum, level, mirrorMode, layers = ShotParameters.OWN_LAYERS;

    public float sizeMultiplier = 1;

    /** The address of a block, freed with the pattern, of which each of its bullets gets a copy as its attachment; or 0. */
    public int attachment;

    public @Nullable PatternScriptDriver driver;

    /** The tick before which its driver is known to have nothing to do. It only saves time, and is not state. */
    public int restsUntil;

    int firstTick;
    boolean started;
    float startX, startY;

    /** The turn that its bullets have yet to be given. */
    float pendingTurn;

    /** The drag that they have yet to be given. It is 0 but for the start of its turn, and so is not state. */
    float pendingX, pendingY;

    /** When the next volley is due, in seconds and in ticks of its age. */
    double due;

    int dueAge;
    int bulletNum,
            numBullets,
            fanNum,
            parallelNum,
            stackNum,
            lastVolleyAge,
            patternNum,
            earlierPatterns,
            runningPatterns;
    float anchorFacing;

    /** The slot of the next pattern that is anchored to the same bullet, or 0. */
    int nextAnchored;

    /** Whether it is anchored to its unit or one of that unit's parts, and how that or its parent is turned. */
    boolean mounted;

    float mountAngle;

    /** The first of its scripts that wait, or 0. */
    int scripts;

    private final Coroutines coroutines;
    private final RandomSource random;

    /** Where it leaves its handle once it can be freed. */
    private final HandleList idle;

    private double angle;

    PatternInstance(BulletStore store, Coroutines coroutines, RandomSource random, HandleList idle, int slot) {
        super(store.heap, store.root);
        this.store = store;
        this.coroutines = coroutines;
        this.random = random;
        this.idle = idle;
        this.slot = slot;
    }

    /** The pattern that fired a bullet, or else a still one at the origin. */
    public static PatternInstance of(Bullet bullet) {
        return (PatternInstance) bullet.owner();
    }

    void reset(PatternType newType, long newHandle, float atX, float atY, float toward) {
        type = newType;
        handle = newHandle;
        x = atX;
        y = atY;
        angle = toward;
        started = false;
        finished = false;
        linksVolleys = false;
        added = false;
        startX = x;
        startY = y;
        pendingTurn = 0;
        pendingX = 0;
        pendingY = 0;
        due = 0;
        dueAge = 0;
        volleyNum = 0;
        numVolleys = 0;
        bulletNum = 0;
        numBullets = 0;
        fanNum = 0;
        parallelNum = 0;
        stackNum = 0;
        lastVolleyAge = 0;
        bulletX = x;
        bulletY = y;
        bulletAngle = toward;
        lastBulletX = x;
        lastBulletY = y;
        draws = 0;
        intVar = 0;
        floatVar = 0;
        vectorX = 0;
        vectorY = 0;
        anchor = Handles.NONE;
        parent = Handles.NONE;
        anchorFacing = 0;
        nextAnchored = 0;
        unit = Handles.NONE;
        mounted = false;
        mountAngle = 0;
        heldBullets = 0;
        liveBullets = 0;
        loopNum = 0;
        level = 0;
        mirrorMode = ContentEnums.MirrorMode.NONE;
        layers = ShotParameters.OWN_LAYERS;
        sizeMultiplier = 1;
        attachment = 0;
        childCounts = 0;
        arcStep = -1;
        bullets.clear();
        volleys.clear();
        listsBullets = false;
        scripts = 0;
        driver = null;
        restsUntil = 0;
    }

    void freeBlocks() {
        heap.free(properties);
        heap.free(attachment);
        heap.free(childCounts);
        coroutines.free(scripts);
    }

    void archive(SnapshotArchive a) {
        type = a.required(type);
        group = store.group(a.of(group.number));
        stream = a.of(stream);
        origin = a.of(origin);
        firstTick = a.of(firstTick);
        started = a.of(started);
        finished = a.of(finished);
        linksVolleys = a.of(linksVolleys);
        added = a.of(added);
        x = a.of(x);
        y = a.of(y);
        angle = a.of(angle);
        startX = a.of(startX);
        startY = a.of(startY);
        pendingTurn = a.of(pendingTurn);
        due = a.of(due);
        dueAge = a.of(dueAge);
        volleyNum = a.of(volleyNum);
        numVolleys = a.of(numVolleys);
        bulletNum = a.of(bulletNum);
        numBullets = a.of(numBullets);
        fanNum = a.of(fanNum);
        parallelNum = a.of(parallelNum);
        stackNum = a.of(stackNum);
        lastVolleyAge = a.of(lastVolleyAge);
        bulletX = a.of(bulletX);
        bulletY = a.of(bulletY);
        bulletAngle = a.of(bulletAngle);
        lastBulletX = a.of(lastBulletX);
        lastBulletY = a.of(lastBulletY);
        patternNum = a.of(patternNum);
        earlierPatterns = a.of(earlierPatterns);
        runningPatterns = a.of(runningPatterns);
        draws = a.of(draws);
        intVar = a.of(intVar);
        floatVar = a.of(floatVar);
        vectorX = a.of(vectorX);
        vectorY = a.of(vectorY);
        anchor = a.of(anchor);
        parent = a.of(parent);
        anchorFacing = a.of(anchorFacing);
        nextAnchored = a.of(nextAnchored);
        unit = a.of(unit);
        mounted = a.of(mounted);
        mountAngle = a.of(mountAngle);
        heldBullets = a.of(heldBullets);
        liveBullets = a.of(liveBullets);
        loopNum = a.of(loopNum);
        level = a.of(level);
        mirrorMode = a.of(mirrorMode);
        layers = a.of(layers);
        sizeMultiplier = a.of(sizeMultiplier);
        properties = heap.archive(a, properties);
        attachment = heap.archive(a, attachment);
        childCounts = heap.archive(a, childCounts);
        scripts = coroutines.archive(a, scripts);
        if (!a.isHashing()) {
            listsBullets = a.of(listsBullets);
            a.of(bullets);
            a.of(volleys);
        }
    }

    @Override
    protected void lostLastBullet() {
        if (finished) {
            idle.add(handle);
        }
    }

    boolean has(int trait) {
        return (type.traits & trait) != 0;
    }

    void setAngle(float degrees) {
        angle = degrees;
    }

    void turn(float degrees) {
        angle += degrees;
        angle = Math.abs(angle) > MAX_ANGLE ? angle % 360 : angle;
    }

    /** Its progress at a volley. */
    public float progressAt(int volley) {
        return numVolleys > 1 ? Math.min(1, volley / (numVolleys - 1f)) : 0;
    }

    /** Ticks since its first run. */
    @Override
    public int age() {
        return Math.max(0, group.ticks - firstTick);
    }

    /** Starts a script beside any that it has, and returns the frame for its parameters. */
    public int start(Routine<PatternInstance> routine) {
        int script = coroutines.create(routine, age());
        scripts = coroutines.append(scripts, script);
        return coroutines.frame(script);
    }

    /** What its scripts call the player: its group's, unless its attachment has it hunt something else. */
    public Player player() {
        return playerFrom(x, y);
    }

    /** The same for something of its own at a point. */
    public Player playerFrom(float fromX, float fromY) {
        Player hunted = attachment == 0 ? null : store.hooks.playerFor(attachment, fromX, fromY);
        return hunted != null ? hunted : group.player.observed();
    }

    @Override
    public int properties() {
        return properties;
    }

    @Override
    public float random() {
        return random.draw(stream, ++draws);
    }

    public long handle() {
        return handle;
    }

    public PatternType dataPath() {
        return type;
    }

    @Override
    public boolean isFinished() {
        return finished;
    }

    public float x() {
        return x;
    }

    public float y() {
        return y;
    }

    public float angle() {
        return (float) angle;
    }

    public float dirX() {
        return Angles.angleToVecX(angle());
    }

    public float dirY() {
        return Angles.angleToVecY(angle());
    }

    public float startX() {
        return startX;
    }

    public float startY() {
        return startY;
    }

    public float time() {
        return Ticks.toSeconds(age());
    }

    public float startTime() {
        return Ticks.toSeconds(firstTick);
    }

    public float lastVolleyTime() {
        return Ticks.toSeconds(lastVolleyAge);
    }

    public float timeSinceVolley() {
        return Ticks.toSeconds(age() - lastVolleyAge);
    }

    public float progress() {
        return progressAt(volleyNum);
    }

    public int patternNum() {
        return patternNum;
    }

    public int numShotPatternsConstant() {
        return earlierPatterns;
    }

    public int numSpawnedPatternsConstant() {
        return runningPatterns;
    }

    public int loopNum() {
        return loopNum;
    }

    public int level() {
        return level;
    }

    public float sizeMultiplier() {
        return sizeMultiplier;
    }

    public int volleyNum() {
        return volleyNum;
    }

    public int numVolleys() {
        return numVolleys;
    }

    public int bulletNum() {
        return bulletNum;
    }

    public int numBullets() {
        return numBullets;
    }

    public int fanNum() {
        return fanNum;
    }

    public int parallelNum() {
        return parallelNum;
    }

    public int stackNum() {
        return stackNum;
    }

    public int numChildBullets() {
        return liveBullets;
    }

    public float bulletX() {
        return bulletX;
    }

    public float bulletY() {
        return bulletY;
    }

    public float bulletAngle() {
        return bulletAngle;
    }

    public float lastBulletX() {
        return lastBulletX;
    }

    public float lastBulletY() {
        return lastBulletY;
    }

    public int intVar() {
        return intVar;
    }

    public float floatVar() {
        return floatVar;
    }

    public float vectorVarX() {
        return vectorX;
    }

    public float vectorVarY() {
        return vectorY;
    }

    public long parentBullet() {
        return anchor;
    }

    public boolean hasParentBullet() {
        return anchor != Handles.NONE && store.isLive(anchor);
    }

    public float anchorVelX() {
        return hasParentBullet() ? store.at(anchor).velocityX() : 0;
    }

    public float anchorVelY() {
        return hasParentBullet() ? store.at(anchor).velocityY() : 0;
    }

    public float anchorFacingAngle() {
        return hasParentBullet() ? store.at(anchor).facingAngle() : mountAngle;
    }

    @Override
    public String definitionId() {
        return type.id;
    }

    @Override
    public String definitionSite() {
        return type.site;
    }
}
