package dev.kiln.runtime.internal.shooter;

import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.draw.Sprite;
import dev.kiln.runtime.internal.asset.ReloadableContent;
import dev.kiln.runtime.internal.bullet.ContentEnums;
import dev.kiln.runtime.internal.entity.SafeNumbers;
import dev.kiln.runtime.internal.entity.ScriptInvoker;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.internal.pattern.PatternInstance;
import dev.kiln.runtime.internal.pattern.PatternType;
import dev.kiln.runtime.internal.script.RunningWorld;
import dev.kiln.runtime.internal.script.Subsystem;
import dev.kiln.runtime.internal.script.SubsystemOrder;
import dev.kiln.runtime.internal.state.Handles;
import dev.kiln.runtime.internal.state.Player;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import org.jspecify.annotations.Nullable;

/** The world's player with rules: it moves and fires by its controls, and loses a life to each hit. */
public final class Ship implements Subsystem {
    private static final Key<Ship> KEY = new Key<>(SubsystemOrder.SHIP, Ship.class, Ship::new);
    private static final long STREAM = -(1L << 40) - 1;
    private static final int FIRE = 1, FOCUS = 2, BOMB = 4;
    private static final int HULL = 0xFF4FA3FF, WHITE = 0xFFFFFFFF, CORE = 0xFFFF4060, BLINK_TICKS = 4;

    public final RunningWorld stage;
    private final Scoreboard board;
    private final ScriptInvoker invoker;
    private @Nullable ShipType type;
    private float directionX, directionY;

    /** The buttons that are held now, and those that were in the tick before. */
    private int buttons, lastButtons;

    private int shieldTicks, gunNumber, draws;

    /** The handles of its patterns. */
    private long gun, bomb;

    /** What the latest tick moved it, for drawing alone. */
    private float stepX, stepY;

    private Ship(RunningWorld stage) {
        this.stage = stage;
        board = Scoreboard.of(stage);
        invoker = new ScriptInvoker(stage.guard);
        stage.playerTarget.whenHurt(this::loseLife);
    }

    public static Ship of(RunningWorld stage) {
        return stage.system(KEY);
    }

    public boolean isBoarded() {
        return type != null;
    }

    /** Makes the player a ship of a type, with its lives and bombs. */
    public void board(ShipType newType) {
        become(newType);
        board.addLives(Math.max(1, (int) read((kind, ship, none) -> kind.lives(ship))) - board.lives());
        board.addBombs((int) read((kind, ship, none) -> kind.bombs(ship)) - board.bombs());
        stage.player.setDead(false);
    }

    /** Like {@link #board}, but a ship of that type with a life left keeps its lives and bombs. */
    void carryOn(ShipType newType) {
        if (!ReloadableContent.same(newType, type) || board.lives() == 0) {
            board(newType);
        } else if (newType != type) {
            become(newType);
        }
    }

    private void become(ShipType newType) {
        type = newType;
        ceaseFire();
        stage.player.setSize(
                read((kind, ship, none) -> kind.radius(ship)), read((kind, ship, none) -> kind.grazeDistance(ship)));
    }

    public void setControls(float x, float y, boolean fire, boolean focus, boolean usesBomb) {
        float length = Math.max(1, Vectors.dist(SafeNumbers.finite(x), SafeNumbers.finite(y)));
        directionX = SafeNumbers.finite(x) / length + 0f;
        directionY = SafeNumbers.finite(y) / length + 0f;
        buttons = (fire ? FIRE : 0) | (focus ? FOCUS : 0) | (usesBomb ? BOMB : 0);
    }

    public float speed(boolean focused) {
        return focused
                ? read((kind, ship, none) -> kind.focusSpeed(ship))
                : read((kind, ship, none) -> kind.speed(ship));
    }

    boolean isFocused() {
        return (buttons & FOCUS) != 0;
    }

    /** The next number of its own random stream, from 0 up to 1. */
    public float random() {
        return stage.random(STREAM, ++draws);
    }

    @Override
    public void beforePatterns() {
        ShipType kind = type;
        if (kind == null) {
            return;
        }
        stage.player.setDead(board.lives() == 0);
        if (board.lives() > 0) {
            move();
            if ((buttons & ~lastButtons & BOMB) != 0 && board.bombs() > 0) {
                useBomb(kind);
            }
        }
        fire(kind, board.lives() > 0 && (buttons & FIRE) != 0 && kind.gunCount > 0);
        carry(gun);
        carry(bomb);
        lastButtons = buttons;
    }

    private void move() {
        Player player = stage.player;
        float stride = directionX == 0 && directionY == 0 ? 0 : speed(isFocused()) * Ticks.DT;
        float margin = Math.min(player.radius(), Math.min(stage.width(), stage.height()) / 2);
        player.moveTo(
                Scalars.clamp(player.x() + directionX * stride, stage.xMin() + margin, stage.xMax() - margin),
                Scalars.clamp(player.y() + directionY * stride, stage.yMin() + margin, stage.yMax() - margin));
    }

    private void fire(ShipType kind, boolean fires) {
        int wanted = Math.max(0, Math.min(board.power(), kind.gunCount - 1));
        if (!fires || wanted != gunNumber) {
            ceaseFire();
        }
        gunNumber = wanted;
        if (fires && stage.patterns.find(gun) == null) {
            gun = launch(kind.gun(wanted));
        }
    }

    @Override
    public void ceaseFire() {
        PatternInstance firing = stage.patterns.find(gun);
        gun = Handles.NONE;
        if (firing != null) {
            stage.patterns.finish(firing);
        }
    }

    private void useBomb(ShipType kind) {
        board.useBomb();
        shield(Ticks.of(read((ofShip, ship, none) -> ofShip.bombTime(ship))));
        bomb = launch(kind.bomb());
        invoker.run((ofShip, ship, unused, none) -> ofShip.onBomb(ship), kind, this, 0, Handles.NONE);
        board.events.send((listener, ship) -> listener.bombUsed(), this);
    }

    private long launch(@Nullable PatternType pattern) {
        return pattern == null
                ? Handles.NONE
                : stage.patterns.launch(stage.patterns.create(pattern, stage.player.x(), stage.player.y(), 0));
    }

    private void carry(long handle) {
        PatternInstance pattern = stage.patterns.find(handle);
        if (pattern != null) {
            stage.patterns.carrying.moveFromGame(pattern, stage.player.x(), stage.player.y());
        }
    }

    private void loseLife() {
        ShipType kind = type;
        if (kind == null || board.lives() == 0) {
            return;
        }
        board.addLives(-1);
        // The tick of the hit counts too, so that one tick never costs two lives.
        shield(1 + Ticks.of(read((ofShip, ship, none) -> ofShip.invulnerableTime(ship))));
        invoker.run((ofShip, ship, unused, none) -> ofShip.onHit(ship), kind, this, 0, Handles.NONE);
        stage.player.setDead(board.lives() == 0);
        board.events.send((listener, counts) -> listener.lifeLost(counts.lives()), board);
    }

    /** Lets nothing hit the player for at least some ticks. */
    public void shield(int ticks) {
        shieldTicks = Math.max(shieldTicks, ticks);
        stage.playerTarget.setShielded(shieldTicks > 0);
    }

    @Override
    public void afterHits() {
        shieldTicks = Math.max(0, shieldTicks - 1);
        shield(0);
        stepX = stage.player.x() - stage.player.lastX();
        stepY = stage.player.y() - stage.player.lastY();
    }

    /** One of its definition's amounts, or 0 if there is no ship. */
    private float read(ScriptInvoker.Getter<ShipType, Ship> getter) {
        return type == null ? 0 : Math.max(0, invoker.read(getter, type, this, Handles.NONE));
    }

    /** It blinks while it is invulnerable. While it is focused, what can be hit of it shows above the bullets. */
    @Override
    public void draw(DrawList list, int depth, float lag) {
        ShipType kind = type;
        if (kind == null || board.lives() == 0) {
            return;
        }
        float x = stage.player.x() - stepX * lag, y = stage.player.y() - stepY * lag, radius = stage.player.radius();
        if (depth == ContentEnums.DepthLevel.UNIT && shieldTicks / BLINK_TICKS % 2 == 0) {
            Sprite sprite = kind.sprite();
            if (sprite == null) {
                list.addCircle(x, y, 3 * radius, HULL);
            } else {
                sprite.draw(list, x, y, kind.pixelSize(), stage.ticks());
            }
        } else if (depth == ContentEnums.DepthLevel.BULLET_TOP && isFocused()) {
            list.addCircle(x, y, 1.4f * radius, CORE);
            list.addCircle(x, y, radius, WHITE);
        }
    }

    @Override
    public boolean isIdle() {
        return type == null && shieldTicks == 0 && buttons == 0 && directionX == 0 && directionY == 0;
    }

    @Override
    public void clear() {
        type = null;
        setControls(0, 0, false, false, false);
        lastButtons = 0;
        shieldTicks = 0;
        shield(0);
        gunNumber = 0;
        draws = 0;
        gun = Handles.NONE;
        bomb = Handles.NONE;
        stepX = 0;
        stepY = 0;
    }

    @Override
    public void archive(SnapshotArchive archive) {
        type = archive.reference(type);
        directionX = archive.of(directionX);
        directionY = archive.of(directionY);
        buttons = archive.of(buttons);
        lastButtons = archive.of(lastButtons);
        shieldTicks = archive.of(shieldTicks);
        shield(0);
        gunNumber = archive.of(gunNumber);
        draws = archive.of(draws);
        gun = archive.of(gun);
        bomb = archive.of(bomb);
    }
}
