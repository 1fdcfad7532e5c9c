"""A move is played on many deals, as a table plays it. What happens on all of them must have been warned of."""

import random
from collections import defaultdict

import pytest

from dreamwalk import Game
from dreamwalk.engine import flow
from dreamwalk.engine.actions import ACTION_SPELLED
from dreamwalk.engine.bits import CARD_NAMED, pile_of
from dreamwalk.engine.journal import Journal
from dreamwalk.engine.preview.moves import preview
from dreamwalk.engine.preview.pauses import automatic_move
from dreamwalk.text.rules import parse_rules
from dreamwalk.view import state_from_view
from tests.effort import EFFORT
from tests.engine.test_previews import facts
from tests.helpers import cards, discard_spare, drafted, play
from tests.walks import keen_move

MOST_DEALS = 300  # Only what is not warned of is tried so often, and only while it keeps happening.
RULES = [
    "base",
    "dreamcatchers",
    "book dreamcatchers towers",
    "premonitions-6 glyphs oniverse",
    "book towers premonitions glyphs crossroads dreamcatchers oniverse",
    "coop dreamcatchers premonitions towers",
    "coop book premonitions-6 glyphs oniverse",
]
KNOWN_DOOR = """dreamwalk 2
rules: dreamcatchers
hand: red-sun red-moon blue-moon green-sun brown-sun
catchers: lost-dream
catchers-lost: 3
top: brown-door red-sun
"""


def played_out(view, move, deal):
    """The state when the player is asked again."""
    state, luck = state_from_view(view, deal), defaultdict(random.Random(deal).random)
    state.journal, action = Journal(), ACTION_SPELLED[move]
    while action:
        flow.play(state, action)
        while flow.is_at_chance(state):  # Each deal favors some cards, so that unlikely deals come up too.
            flow.play(state, max(flow.legal_actions(state), key=lambda each: luck[each] + deal % 2 * each.card.is_held))
        action = state.result is None and automatic_move(state, False)
    return state


def blows_of(view, move, deal):
    kinds = {entry.kind for entry in played_out(view, move, deal).journal.entries}
    return kinds & {"overload", "lost", "premonition-fired"}


def warned_of(told, view, move):
    said, catchers = told["moves"][move], told.get("catchers", {})
    is_due = catchers.get("overload") == "due"  # The table says so, whatever the move.
    is_penalty = "resolve" in view.extra["pending"]  # Its Door told of it, and later penalties are not played ahead.
    overloads = is_due or said.get("overloads") == "will" or (is_penalty and "overloads" in said)
    warnings = {
        "overload": overloads,
        "lost": said.get("fatal") or (overloads and (said.get("overload_loses") or (is_due and catchers["last"]))),
        "premonition-fired": said.get("sets_off") or is_penalty,
    }
    return {blow for blow, is_warned in warnings.items() if is_warned}


def is_false_alarm(said, view, move):
    """A sure overload must come or be due, and a move called fatal must not let a keen player live through the turn."""
    for deal in range(6 * (said.get("overloads") == "will")):
        state = played_out(view, move, deal)
        is_due = state.limbo.size or state.step().name == "tower"  # A Tower is given up before the draw.
        if not is_due and not blows_of(view, move, deal) & {"overload", "lost"}:
            return True
    for deal in range(3 * ("fatal" in said)):
        game, rng = Game.from_view(view, deal), random.Random(deal)
        game.play(move)
        while game.result is None and game.step != "turn":
            game.play(keen_move(game, rng))
        if game.result != "lost":
            return True
    return False


def late_game(rules, rng):
    """A few cards are left, some of them known. Two players have to begin from a deal."""
    parsed = parse_rules(rules)
    if parsed.seats > 1:
        return Game(rules, rng.randrange(1000))
    cards = rng.sample(parsed.deck.cards(), parsed.deck.size)
    held = [card.name for card in cards if card.is_held]
    others = [card.name for card in cards if not card.is_held]
    hand, spent = held[:5], held[5 : -rng.randint(3, 25)]
    lines = {"hand": hand, "discard": spent + [others.pop(others.index("nightmare")) for _ in range(rng.randint(3, 9))]}
    if "dreamcatchers" in rules:
        lost = rng.randint(0, 3)
        lines |= {"catchers-lost": [str(lost)], "catchers": [" / ".join(others.pop() for _ in range(4 - lost))]}
    if "premonitions" in rules:
        lines["premonitions"] = ["two-red", "two-blue", "any-pair", "three-doors"]
        lines["doors"] = [others.pop(others.index(door)) for door in ("red-door", "blue-door") if door in others]
    if "oniverse" in rules:
        lines["denizens"] = 2 * ["architect", "chromatic-chaos", "squirrel-spies", "mirror"]
    lines["top"] = rng.sample(others + held[5 + len(spent) :], rng.randint(0, 4))
    position = [f"{key}: {' '.join(words)}" for key, words in lines.items()]
    return Game.from_text("\n".join(["dreamwalk 2", f"rules: {rules}", f"seed: {rng.randrange(1000)}", *position]))


@pytest.mark.parametrize("seed", range(EFFORT))
@pytest.mark.parametrize("rules", RULES)
def test_what_happens_on_every_deal_was_warned_of(rules, seed):
    rng, decisions = random.Random(f"{rules} {seed}"), 0
    while decisions < 150:
        game = late_game(rules, rng)
        while game.result is None:
            view, told = game.view(), facts(game)
            assert game.seats == 1 or told == facts(game, guess=decisions + 1), view
            for move in view.legal:
                unwarned = blows_of(view, move, 0) - warned_of(told, view, move)
                for deal in range(1, MOST_DEALS):
                    unwarned = unwarned and unwarned & blows_of(view, move, deal)
                assert not is_false_alarm(told["moves"][move], view, move), f"{move} in\n{view}"
                assert not unwarned, f"{move} in\n{view}\n{view.extra['unseen']}"
            game.play(keen_move(game, rng))
            decisions += 1


def test_a_known_door_that_no_key_opens_overloads_the_last_catcher():
    told = facts(Game.from_text(KNOWN_DOOR))
    assert (told["moves"]["play blue-moon"]["overloads"], told["moves"]["play blue-moon"]["overload_loses"]) == (
        "will",
        True,
    )
    assert "overloads" not in told["moves"]["failsafe 1"]
    assert told["notes"]["brown-door"] == ["overloads"]
    with_key = facts(Game.from_text(KNOWN_DOOR.replace("brown-sun", "brown-key")))
    assert "overloads" not in with_key["moves"]["play blue-moon"]
    assert with_key["moves"]["play brown-key"]["overloads"] == "will"
    assert with_key["notes"]["brown-door"] == ["unlocks"]


@pytest.mark.parametrize(
    ("rules", "seed"),
    [(RULES[2], 21), (RULES[2], 28), (RULES[2], 136), (RULES[2], 140), (RULES[6], 214), (RULES[6], 255)],
)
def test_the_cards_above_a_known_bottom_can_make_a_blow_certain(rules, seed):
    test_what_happens_on_every_deal_was_warned_of(rules, seed)


def test_a_door_overloads_unless_a_denizen_could_open_it():
    lines = KNOWN_DOOR.replace("dreamcatchers", "dreamcatchers oniverse").replace("brown-sun", "green-key")
    lines += "denizens-in-deck: chromatic-chaos " + "mirror architect cyclobot " * 2
    assert facts(Game.from_text(lines + "chromatic-chaos"))["notes"]["brown-door"] == ["overloads"]
    assert "brown-door" not in facts(Game.from_text(lines + "\ndenizens: chromatic-chaos"))["notes"]


@pytest.mark.parametrize("seed", [39, 43, 62, 68, 78])
def test_a_loss_is_warned_of_whatever_the_partner_holds(seed):
    test_what_happens_on_every_deal_was_warned_of("coop dreamcatchers premonitions towers", seed)


@pytest.mark.parametrize(
    ("in_deck", "with_partner", "is_fatal"),
    [("brown-key", "blue-sun", False), ("blue-sun", "brown-key", False), ("blue-sun", "blue-key", True)],
)
def test_a_key_that_may_lie_in_the_deck_may_still_win(in_deck, with_partner, is_fatal):
    def pile(names):
        return pile_of([CARD_NAMED[name] for name in names.split()])

    game = drafted("red-key red-sun red-sun", "green-sun green-sun green-sun", "red-moon red-moon")
    state = state_from_view(play(discard_spare(game), cards("nightmare")).view(), 0)
    state.player.doors = pile("red-door blue-door green-door")
    state.partner.doors = pile("red-door blue-door green-door brown-door")
    state.partner.hand, state.partner.shown = pile(f"green-sun green-sun {with_partner}"), pile("green-sun green-sun")
    state.deck.bag = pile(f"brown-door {in_deck}")
    assert preview(state, ACTION_SPELLED["lose red-key"]).get("fatal", False) is is_fatal


def test_cards_on_their_way_beneath_the_deck_are_not_said_to_fit():
    lines = ["dreamwalk 2", "rules: glyphs oniverse", "hand: red-glyph red-key red-sun red-sun red-sun"]
    lines += ["labyrinth: blue-sun", "top: blue-moon red-door blue-key green-sun brown-sun"]
    lines += ["denizens: " + "mirror architect cyclobot squirrel-spies " * 2]
    spying = Game.from_text("\n".join([*lines, "use squirrel-spies"]))
    assert facts(spying)["notes"]["blue-moon"] == ["continues-run"]
    game = Game.from_text("\n".join([*lines, "discard red-glyph"]))
    assert "blue-moon" not in facts(game)["notes"]
    for move in ("pass", "put blue-moon"):
        game.play(move)
        assert facts(game)["notes"] == {}
