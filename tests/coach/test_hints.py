from dataclasses import replace

import pytest

from dreamwalk import DreamwalkError, Game, View, bots, coach
from dreamwalk.coach.habits import habit_of
from dreamwalk.coach.hints import hint
from dreamwalk.coach.judging import Comparison, judge
from dreamwalk.coach.options import weigh
from dreamwalk.coach.phrases import percent
from dreamwalk.coach.principles import principle_behind
from dreamwalk.coach.reasons import Spot, flaw_of
from dreamwalk.coach.reasons.trades import trade_of
from dreamwalk.hosts.terminal.coaching import note_of
from dreamwalk.view import state_from_view
from dreamwalk.words import LANGUAGES, catalog
from tests.coach.situations import last_door, sure_win
from tests.helpers import SUNS, cards, dealt, drafted, idle, play, seen
from tests.walks import ALL_RULES, positions

TWO_GREEN = "labyrinth: green-sun green-moon"


def chances(game):
    return {str(advice.move): advice.win_chance for advice in coach.advise(game.view(game.seat))}


def prophecy_of(five):
    return play(dealt("red-key red-sun blue-sun green-sun brown-sun"), "discard red-key", cards(five))


@pytest.mark.parametrize("rules", ALL_RULES[::13])
def test_every_legal_move_is_advised_once_and_the_best_comes_first(rules):
    for number, game in enumerate(positions(rules)):
        if number % 3 == 0 and not game.result and not game.chances():
            advice = coach.advise(game.view(game.seat))
            assert sorted(str(each.move) for each in advice) == list(game.view(game.seat).legal)
            told = [each.win_chance for each in advice]
            assert told == sorted(told, reverse=True)
            assert 0 <= told[-1] <= told[0] <= 1


def test_a_certain_win_reads_1_and_a_certain_loss_0():
    assert chances(last_door())["unlock brown-key"] == 1
    assert chances(sure_win())["discard red-sun"] == 1
    assert chances(prophecy_of("red-door red-moon blue-moon green-moon nightmare"))["discard red-door"] == 0


def test_suns_alone_find_no_door_however_many_are_left():
    hand = "hand: red-moon red-sun blue-sun green-sun green-moon"
    gone = "doors: red\ndiscard:" + " red-moon red-key" * 3
    advised = chances(Game.from_text(f"dreamwalk 2\nrules: base\n{hand}\n{gone}"))
    assert [move for move, chance in advised.items() if chance == 0] == ["discard red-moon"]


def test_only_a_proof_reads_as_certain():
    assert all(0 < chance < 1 for chance in chances(Game("book towers premonitions", 1)).values())
    assert [percent(chance, catalog("en")) for chance in (0, 0.001, 0.555, 0.999, 1)] == [
        *("0%", "<1%", "56%", "99.9%", "100%")
    ]


def test_a_lost_game_is_called_lost():
    game = prophecy_of("red-door red-moon blue-moon green-moon nightmare")
    play(game, "discard red-door", "put red-moon", "put blue-moon", "put green-moon")
    assert set(chances(game).values()) == {0}
    assert hint(game.view()).reason.key == "coach.why.lost"


def test_the_only_move_that_does_not_lose_is_called_so_when_nothing_else_speaks_for_it():
    game = prophecy_of("red-door red-door blue-door green-door brown-sun")
    advice = hint(game.view())
    assert advice.reason.key == "coach.why.only-hope"
    assert [option.chance > 0 for option in advice.options] == [True, False, False, False]


def view_at(*lines, rules="base"):
    return Game.from_text("\n".join(["dreamwalk 2", f"rules: {rules}", *lines])).view()


def weighed(view, *moves):
    state = state_from_view(view)
    options = {option.action.text: option for option in weigh(state)}
    return Spot(state), *(options[move] for move in moves)


def test_a_hint_that_promises_a_door_out_of_order_says_the_plan():
    hand, spent = "hand: green-sun red-sun red-moon blue-sun brown-sun", "discard:" + " blue-sun" * 7
    advice = hint(view_at(hand, TWO_GREEN, spent, rules="book"))
    assert advice.afterward.key == "coach.plan.planning"


@pytest.mark.parametrize("rules", ["base", "book towers premonitions", "glyphs crossroads dreamcatchers oniverse coop"])
def test_a_hint_calls_the_likeliest_other_move_fine_and_stops_or_says_why_it_is_worse(rules):
    hints, greedy = [], bots.load("greedy")
    for seed in range(2):
        game = Game(rules, seed)
        while game.result is None:
            advice, likely = hint(game.view()), greedy.choose(game.view())
            if advice.also:
                assert (advice.rival, advice.trade, advice.reason, advice.principle) == (None,) * 4
                assert not judge(game.view(), advice.also.moves).is_mistake
            if advice.rival and game.step == "turn" and str(likely) != advice.options[0].decision.moves[0]:
                assert advice.rival.decision.moves[0] == str(likely)
            assert all(note_of(catalog(lang), advice) for lang in LANGUAGES)
            hints.append(advice)
            game.play(likely)
    explained = [each.trade or each.reason or each.rival.reason for each in hints if each.rival]
    assert any(each.also for each in hints)
    assert explained.count(None) < 0.15 * len(explained)


@pytest.mark.parametrize(
    ("lines", "best", "other", "trade"),
    [
        ([TWO_GREEN], "discard red-sun", "play green-key", "door-waits-key"),
        ([TWO_GREEN], "play green-key", "discard red-sun", "key-for-door"),
        (["labyrinth: green-moon"], "play red-sun", "discard red-sun", "run-for-run"),
        (["labyrinth: green-moon"], "discard red-sun", "play red-sun", "card-for-run"),
        (["top: nightmare", "discard red-sun"], "lose green-key", "lose deck", "card-for-deck"),
    ],
)
def test_a_trade_says_what_is_given_up_and_what_for(lines, best, other, trade):
    view = view_at("hand: green-key red-sun red-moon blue-sun brown-sun", *lines)
    assert trade_of(*weighed(view, best, other)).key == f"coach.trade.{trade}"


def test_a_door_that_waits_for_a_premonition_names_it():
    lines = (
        "hand: green-key red-sun red-moon blue-sun brown-sun",
        "premonitions: two-green",
        "doors: green",
        TWO_GREEN,
    )
    trade = trade_of(*weighed(view_at(*lines, rules="premonitions"), "discard red-sun", "play green-key"))
    assert (trade.key, trade.values) == ("coach.trade.door-waits-premonition", {"name": "two-green"})


@pytest.mark.parametrize(
    ("two_cards", "best", "other", "principle"),
    [
        ("green-key red-sun", "play green-key", "discard red-sun", "key-in-run"),
        ("green-key green-sun", "play green-key", "discard blue-sun", None),
        ("blue-key red-sun", "discard red-sun", "play brown-sun", "wait-for-run"),
        ("blue-key red-sun", "play brown-sun", "discard red-sun", None),
    ],
)
def test_a_principle_is_cited_only_where_its_condition_holds(two_cards, best, other, principle):
    view = view_at(f"hand: {two_cards} red-moon blue-sun brown-sun", TWO_GREEN)
    assert principle_behind(*weighed(view, best, other)) == principle


@pytest.mark.parametrize(
    ("lines", "played", "best", "habit"),
    [
        ([], "discard green-key", "discard red-sun", "key-discarded"),
        ([], "discard green-key", "discard blue-key", "wrong-key"),
        ([], "play green-key", "discard green-key", "no-prophecy"),
        ([], "discard green-key", "play green-key", "key-not-played"),
        ([TWO_GREEN], "play red-sun", "discard red-sun", "breaks-run"),
        ([TWO_GREEN], "play red-sun", "play brown-sun", "wrong-play"),
        ([TWO_GREEN], "play green-sun", "discard red-sun", "early-door"),
        (["top: nightmare", "discard red-sun"], "lose green-key", "lose blue-key", "wrong-key-paid"),
        (["top: nightmare", "discard red-sun"], "lose green-key", "lose hand", "key-paid"),
    ],
)
def test_a_habits_advice_fits_the_better_move_and_not_the_played_one(lines, played, best, habit):
    spot, *options = weighed(view_at("hand: green-key blue-key red-sun green-sun brown-sun", *lines), played, best)
    name = habit_of(spot.state, *options).name
    assert (name, all(catalog(lang).say(f"coach.habit.{name}") for lang in LANGUAGES)) == (habit, True)


def test_of_two_plays_in_a_finished_color_the_worse_shuts_a_needed_card_out():
    view = view_at("hand: red-sun red-moon green-moon brown-key blue-key", "doors: red red")
    assert flaw_of(*weighed(view, "play red-moon", "play red-sun")).key == "coach.flaw.shuts-out"


@pytest.mark.parametrize(("begun", "habit"), [(0.63, "look-order"), (0.36, "look-discard")])
def test_a_look_is_blamed_on_the_part_that_cost_more(begun, habit):
    view = prophecy_of("red-moon blue-moon green-moon brown-moon red-sun").view()
    spot, best, other = weighed(view, "discard red-moon", "discard blue-moon")
    options = [replace(best, chance=0.65), replace(other, chance=begun)]
    assert Comparison(spot.state, options, replace(other, chance=0.34)).habit().name == habit


def test_sparing_the_towers_is_not_answered_with_advice_to_spare_them():
    lines = ("hand: green-key blue-key red-sun green-sun brown-sun", "towers: red-tower-3", "top: nightmare")
    view = view_at(*lines, "discard red-sun", "lose green-key", rules="dust")
    spot, one, other = weighed(view, *sorted(view.legal, key=lambda move: "red-tower" in move))
    names = [habit_of(spot.state, *pair).name for pair in ((one, other), (other, one))]
    assert names == ["needless-sparing", "falling-tower"]


def test_a_hint_for_a_look_holds_the_whole_arrangement():
    game = prophecy_of("nightmare red-moon blue-moon green-moon brown-moon")
    best = hint(game.view()).options[0].decision
    assert best.moves[0] == "discard nightmare"
    assert play(game, best.moves).step == "turn"
    assert all(f"{color} Moon" in best.say(catalog("en")) for color in ("red", "blue", "green", "brown"))


def test_moves_that_come_to_the_same_are_equally_good():
    game = play(idle(dealt(rules="book"), 6), "discard red-sun", "cast prophecy")
    assert game.step == "pay"
    assert all(option.is_equal for option in hint(game.view()).options)


def test_the_advice_is_the_experts_move():
    game, expert, agreed = Game("dust premonitions-6", 3), bots.load("expert"), []
    while game.result is None:
        move = expert.choose(game.view())
        agreed.append(chances(game)[str(move)] > max(chances(game).values()) - 0.02)
        game.play(move)
    assert sum(agreed) >= 0.95 * len(agreed) > 20


def test_a_card_that_the_seat_never_saw_changes_no_hint():
    def after_a_turn(drawn):
        game = drafted("red-sun red-moon blue-sun", "green-sun green-moon brown-sun", "blue-moon brown-moon")
        return play(game, "play red-sun", cards(drawn))

    one, other = after_a_turn("red-key"), after_a_turn("blue-sun")
    assert seen(one, "hand", 0) != seen(other, "hand", 0)
    assert hint(one.view(1)) == hint(other.view(1))


def test_a_view_with_nothing_to_decide_is_refused():
    waiting = drafted("red-sun red-moon blue-sun", "green-sun green-moon brown-sun", "blue-moon brown-moon").view(1)
    for view in (waiting, play(last_door(), "unlock brown-key").view(), Game("base", manual=True).view(), dealt()):
        with pytest.raises(DreamwalkError):
            coach.advise(view)


def test_a_move_is_judged_before_it_is_played():
    view = prophecy_of("red-door red-moon blue-moon green-moon nightmare").view()
    verdict = judge(view, ["discard red-door", "put red-moon"])
    assert (verdict.is_blunder, verdict.played.chance) == (True, 0)
    assert verdict.played.reason.key == "coach.flaw.discards-door"
    assert judge(view, verdict.better.decision.moves).is_good
    with pytest.raises(DreamwalkError, match="blue Key"):
        judge(dealt(SUNS).view(), ["play blue-key"])


@pytest.mark.parametrize(
    ("edit", "named"),
    [
        ({"step": "search"}, "step"),
        ({"hand": []}, "7 of red-sun"),
        ({"deck": 3}, "deck"),
        ({"goals": []}, "goals"),
        ({"legal": ["draw"]}, "legal"),
        ({"labyrinths": [["red-door"]]}, "labyrinths"),
    ],
)
def test_an_edited_view_is_refused_by_the_part_that_is_wrong(edit, named):
    with pytest.raises(DreamwalkError, match=named):
        coach.advise(View.from_dict(Game("book", 1).view().to_dict() | edit))
