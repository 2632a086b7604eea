package dev.kiln.compiler.vocabulary;

import static dev.kiln.compiler.model.Input.OWNER;
import static dev.kiln.compiler.model.Type.BOOL;
import static dev.kiln.compiler.model.Type.FLOAT;
import static dev.kiln.compiler.model.Type.INT;
import static dev.kiln.compiler.model.Type.VECTOR;
import static dev.kiln.compiler.vocabulary.Members.effect;
import static dev.kiln.compiler.vocabulary.Parameter.optional;
import static dev.kiln.compiler.vocabulary.Parameter.required;

import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.model.Builtin;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Type;
import dev.kiln.runtime.internal.combat.DeckMethods;
import dev.kiln.runtime.internal.combat.UnitCardMethods;
import java.util.List;

/** The methods with which a unit plays cards, and reads and changes its deck. */
final class DeckNames {
    private static final int MAX_CHORD = 64;
    private static final Parameter CARD = required("card", Types.CARD_ID);
    private static final Parameter SLOT = required("slot", INT);
    private static final Parameter INDEX = required("i", INT);
    private static final Type.Choice PILE =
            new Type.Choice("Pile", List.of("draw", "hand", "discard"), 0, DeckMethods.Where.class);

    private DeckNames() {}

    static void declare(Members m) {
        plays(m);
        reads(m);
        changes(m);
    }

    private static void plays(Members m) {
        m.function(
                "Play",
                BOOL,
                "Plays a card or a chord, held for `hold` seconds, at a point that is a tile ahead by default. False if it is refused.",
                site -> play(site, "`Play` needs at least one of `cards`", "with"),
                Parameter.list("cards", Types.CARD_ID),
                optional("aim", VECTOR),
                optional("hold", Expr.of(0f)));
        m.function(
                "PlaySlots",
                BOOL,
                "Like `Play`, for the cards in some slots of its hand, from 0. Exactly those slots are refilled.",
                site -> play(site, "`PlaySlots` needs at least one of `slots`", "withSlot"),
                Parameter.list("slots", INT),
                optional("aim", VECTOR),
                optional("hold", Expr.of(0f)));
    }

    private static void reads(Members m) {
        m.value("HandSize handSize", INT, "How many cards it holds.", Signature.Lowering.to(query(INT, "handSize")));
        m.value(
                "DrawCount drawCount",
                INT,
                "How many cards it has left to draw.",
                Signature.Lowering.to(query(INT, "drawCount")));
        m.value(
                "DiscardCount discardCount",
                INT,
                "How many cards it has discarded.",
                Signature.Lowering.to(query(INT, "discardCount")));
        m.function(
                "Hand",
                query(Types.CARD_ID, "hand"),
                "A card of its hand, from 0. Playing one that is not there is refused.",
                INDEX);
        m.function("DrawPile", query(Types.CARD_ID, "drawPile"), "A card still to be drawn. The next is 0.", INDEX);
        m.function("DiscardPile", query(Types.CARD_ID, "discardPile"), "A discarded card. The oldest is 0.", INDEX);
        m.function("CountCards", query(INT, "countCards"), "How many copies of a card its three piles hold.", CARD);
        m.function(
                "SlotCooldown",
                query(FLOAT, "slotCooldown"),
                "The seconds until the card in a slot of its hand has cooled down.",
                SLOT);
    }

    private static void changes(Members m) {
        m.function(
                "AddCard",
                effect(BOOL, DeckMethods.class, "addCard"),
                "Puts a copy of a card at the end of a pile. False if the deck is full.",
                CARD,
                optional("pile", new Expr.Literal(PILE, DeckMethods.Where.DRAW)));
        m.function(
                "RemoveCard",
                effect(BOOL, DeckMethods.class, "removeCard"),
                "Takes out the first copy of a card for good. False if there is none.",
                CARD);
        m.function(
                "UpgradeCard",
                effect(BOOL, DeckMethods.class, "upgradeCard"),
                "Replaces the first copy of a card with its next level. False if there is no copy or no level.",
                CARD);
        m.function(
                "UpgradeSlot",
                effect(BOOL, DeckMethods.class, "upgradeSlot"),
                "Replaces the card in a slot with its next level. False if it has none.",
                SLOT);
        m.command("RemoveSlot", DeckMethods.class, "Takes out the card in a slot for good, and draws another.", SLOT);
        m.command("Discard", DeckMethods.class, "Discards the card in a slot unplayed, and draws another.", SLOT);
        m.command("Shuffle", DeckMethods.class, "Shuffles all its cards and deals a new hand.");
    }

    private static Builtin query(Type result, String method) {
        return Builtin.of(result, DeckMethods.class, method).reading(OWNER);
    }

    /** Takes the method of {@link UnitCardMethods} that adds one item of the list to the play. */
    private static Expr play(CallSite site, String ifEmpty, String adder) {
        if (site.rest().isEmpty()) {
            return site.refuse(Code.MISSING_PROPERTY, ifEmpty);
        }
        if (site.rest().size() > MAX_CHORD) {
            return site.refuse(Code.LIMIT, "this chord is past the limit of 64 cards");
        }
        Expr chosen = site.call(effect(Types.UNIT, UnitCardMethods.class, "choose"), site.receiver());
        for (Expr card : site.rest()) {
            chosen = site.call(effect(Types.UNIT, UnitCardMethods.class, adder), chosen, card);
        }
        return site.call(
                effect(BOOL, UnitCardMethods.class, "playChosen"),
                chosen,
                site.get("aim", Expr.vector(Float.NaN, Float.NaN)),
                site.get("hold"));
    }
}
