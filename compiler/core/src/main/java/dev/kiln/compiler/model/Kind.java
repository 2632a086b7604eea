package dev.kiln.compiler.model;

import dev.kiln.runtime.draw.Font;
import dev.kiln.runtime.draw.Sprite;
import dev.kiln.runtime.internal.arcade.GameType;
import dev.kiln.runtime.internal.bullet.BulletType;
import dev.kiln.runtime.internal.combat.ActionType;
import dev.kiln.runtime.internal.combat.CardType;
import dev.kiln.runtime.internal.combat.UnitType;
import dev.kiln.runtime.internal.entity.StatusType;
import dev.kiln.runtime.internal.pattern.PatternType;
import dev.kiln.runtime.internal.scenario.TestScenarioType;
import dev.kiln.runtime.internal.script.HostType;
import dev.kiln.runtime.internal.shooter.EnemyType;
import dev.kiln.runtime.internal.shooter.ItemType;
import dev.kiln.runtime.internal.shooter.ShipType;
import dev.kiln.runtime.internal.shooter.StageType;
import dev.kiln.runtime.internal.state.Routine;
import dev.kiln.runtime.sound.Music;
import dev.kiln.runtime.sound.Sound;

/** What a definition is. */
public enum Kind {
    PATTERN("pattern", PatternType.class),
    BULLET("bullet", BulletType.class),
    /** A bullet without its motion, as BulletML wears it. */
    LOOK("look", BulletType.class),
    /** A routine of a BulletML file. Its id is that of the file, a {@code #}, and the name of its class within the file's. */
    ACTION("action", Routine.class),
    BEHAVIOUR("behaviour", Routine.class),
    SUBROUTINE("subroutine", Routine.class),
    /** A file of constants and functions. Its id is its path, and it has no class of its own. */
    SCRIPT("script file", Routine.class),
    /** A function of a script file. Its id is its name and, if it has no receiver, the kind of thing that calls it. */
    FUNCTION("function", Routine.class),
    SOUND("sound", Sound.class),
    MUSIC("music", Music.class),
    FONT("font", Font.class),
    HOST("host", HostType.class),
    UNIT("unit", UnitType.class),
    CARD("card", CardType.class),
    /** An action or a chord effect of a card. Its id is that of the card, a {@code #}, and the name of its class. */
    ATTACK("attack", ActionType.class),
    STATUS("status", StatusType.class),
    SCENARIO("scenario", TestScenarioType.class),
    ENEMY("enemy", EnemyType.class),
    ITEM("item", ItemType.class),
    SHIP("ship", ShipType.class),
    STAGE("stage", StageType.class),
    GAME("game", GameType.class),
    SPRITE("sprite", Sprite.class),
    /** It has no class of its own. Each of its sprites is a definition. */
    SHEET("sheet", Sprite.class);

    private final String word;
    private final Class<?> javaType;

    Kind(String word, Class<?> javaType) {
        this.word = word;
        this.javaType = javaType;
    }

    /** The class of the {@code INSTANCE} that generated code reaches such a definition by. */
    public Class<?> javaType() {
        return javaType;
    }

    @Override
    public String toString() {
        return word;
    }
}
