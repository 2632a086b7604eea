package dev.kiln.compiler.check.shooter;

import dev.kiln.compiler.check.context.Context;
import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Hints;
import dev.kiln.compiler.link.Definition;
import dev.kiln.compiler.model.Kind;
import dev.kiln.compiler.model.Property;
import dev.kiln.compiler.read.Json;
import dev.kiln.compiler.vocabulary.BulletMlProperties;
import dev.kiln.compiler.vocabulary.BulletProperties;
import dev.kiln.compiler.vocabulary.PatternProperties;
import dev.kiln.compiler.vocabulary.ShipProperties;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Warns of a ship whose gun or bomb fires bullets that would hit the ship itself, and pass through its enemies. */
final class GunLint {
    /** A bullet that has any of these keys is meant either to be the player's or to spare it. */
    private static final List<Property> DELIBERATE =
            List.of(BulletProperties.PLAYERS_OWN, BulletProperties.VISUAL, BulletProperties.IGNORES_PLAYER);

    private final Context context;

    /** The definitions that it reads report their own mistakes. */
    private final Context quiet;

    private GunLint(Context context) {
        this.context = context;
        quiet = context.scratch();
    }

    static void report(Json.Obj ship, Context context) {
        GunLint lint = new GunLint(context);
        Stream.concat(ids(ship, ShipProperties.GUNS), ids(ship, ShipProperties.BOMB))
                .forEach(lint::check);
    }

    private void check(Json.Text gun) {
        find(gun, Kind.PATTERN).stream()
                .map(quiet::body)
                .flatMap(pattern ->
                        Stream.concat(ids(pattern, PatternProperties.BULLETS), ids(pattern, BulletMlProperties.LOOK)))
                .flatMap(id -> find(id, Kind.BULLET).stream())
                .filter(bullet -> DELIBERATE.stream().map(Property::name).noneMatch(quiet.body(bullet)::has))
                .findFirst()
                .ifPresent(bullet -> context.diagnostics.report(
                        Code.SUSPICIOUS,
                        gun.span(),
                        "this fires " + Hints.quote(bullet.id()) + ", which would hit the ship and not its enemies",
                        "give that bullet `\"isPlayerBullet\": true`"));
    }

    private Optional<Definition> find(Json.Text id, Kind kind) {
        return quiet.find(id.value(), id.span(), kind).filter(definition -> definition.json() != null);
    }

    /** The ids under a key, which holds one or a list. */
    private static Stream<Json.Text> ids(Json.Obj object, Property key) {
        Json value = object.get(key.name());
        return (value instanceof Json.Arr list ? list.items().stream() : Stream.ofNullable(value))
                .filter(Json.Text.class::isInstance)
                .map(Json.Text.class::cast);
    }
}
