"""For each kind of reason, what must be true of the position. `p` is a `Position`; the rest are the phrase's values."""

from tests.coach.position import chain, color, follows, is_chamber, is_playable, meets, opens, symbol
from tests.walks import COLORS

tint = color  # Some phrases have a value named `color`.


def _outs(p, labyrinth):
    return p.count(lambda card: p.continues(labyrinth, card))


def _chambers_left(p, door):
    return p.count(lambda card: is_chamber(card) and color(card) == color(door))


def _most_left(p):
    return max(_chambers_left(p, card) for card in p.hand if p.wants(card))


def _is_odds(p, look, percent, *sought):
    return abs(p.percent(look, *sought) - percent) <= (1 if percent == 99 else 0.5001)


def _look(p):
    return min(int(p.card[-1]) if symbol(p.card) == "tower" else 5, p.view.deck)


def _sets_off(p, name, door):
    return name in p.view.premonitions and meets(name, [*p.all_doors, color(door)])


def _only_key(p, card, door):
    return card == p.card and p.hand.count(card) == 1 and color(door) == color(card) and p.unseen[door] > 0


def _comes_next(p, card):
    return f"put {card}" in p.line[:2] if p.step in ("happy-dream", "seek") else p.top[0] == card


def _spent(p):
    return [p.card] if p.card in p.hand else []


def _playable(p):
    return p.view.deck - p.count(lambda card: not is_playable(card))


def _doors_needed(p):
    return 4 * p.each + ("oniverse" in p.words)


def _is_pair(card, other):
    return is_chamber(card) and is_chamber(other) and color(card) == color(other) and symbol(card) != symbol(other)


def _pile(p):
    return p.catchers[int(p.move.split()[1]) - 1]


def _welcome_doors(p):
    return [f"{hue}-door" for hue in (*COLORS, "oniverse") if not p.is_refused(f"{hue}-door")]


def _partners_labyrinth(p):
    return p.view.labyrinths[1 - p.view.seat]


TURN = {
    "wins": lambda p: p.after.result == "won",
    "certain": lambda p: p.chance == 1,
    "third": lambda p, color, door: p.finishes(p.labyrinth, [p.card]) == color and p.gains(door),
    "run-in-hand": lambda p, door, cards: p.holds(cards, [p.card]) and p.finishes(p.played, cards) == color(door),
    "run-on-top": lambda p, door, card: p.view.top[0] == card and p.has_run([*p.rest, card], p.played),
    "bridge": lambda p, door, cards: (
        p.holds(cards, [p.card]) and p.finishes(p.played, cards) == color(door) and not p.has_run()
    ),
    "frees": lambda p, card: (
        not p.wants(p.card) and card in p.rest and follows(p.played, card) and not follows(p.labyrinth, card)
    ),
    "second": lambda p, color, count: (
        (p.run_of(p.played), count) == ((color, 2), _outs(p, p.played)) and not p.followers
    ),
    "first-held": lambda p, color: p.run_of(p.played) == (color, 1),
    "second-held": lambda p, color: p.run_of(p.played) == (color, 2),
    "first": lambda p, color, count: (
        (p.run_of(p.played), count) == ((color, 1), _outs(p, p.played)) and not p.followers
    ),
    "first-of-two": lambda p, color, card: (
        p.run_of(p.played) == (color, 1) and card in p.rest and p.continues(p.played, card)
    ),
    "aligns": lambda p: chain(p.view.towers) < chain(p.row) == 4,
    "first-tower": lambda p: p.row == [p.card],
    "longer-chain": lambda p, count: chain(p.view.towers) < chain(p.row) == count,
    "tower-to-spare": lambda p, count: p.card in (p.row[0], p.row[-1]) and chain(p.view.towers) == count,
    "sure-catch": lambda p: p.percent(5) == 100,
    "free-prophecy": lambda p, door, percent: (
        p.is_done(door) and p.card == f"{color(door)}-key" and _is_odds(p, 5, percent)
    ),
    "second-key": lambda p, card, percent: card == p.card and card in p.rest and _is_odds(p, 5, percent),
    "prophecy": lambda p, count, percent: count == p.nightmares and _is_odds(p, 5, percent),
    "look": lambda p, count: p.verb in ("discard", "use") and count == _look(p),
    "look-aligned": lambda p, count: chain(p.view.towers) == 4 and count == _look(p),
    "look-same-color": lambda p, color, count: (
        color == tint(p.card) and color in map(tint, p.view.towers) and count == _look(p)
    ),
    "color-done": lambda p, door: p.is_done(door) and color(door) == color(p.card),
    "pays-for": lambda p, count, spell: count == len(p.view.discard) + 1 == p.view.extra["spell_costs"][spell],
    "waits": lambda p, color, count: p.verb == "discard" and (color, count) == (p.run_color, _outs(p, p.labyrinth)),
    "twin": lambda p, card: card == p.card and card in p.rest,
    "far-goal": lambda p, color, place: color == tint(p.card) and p.view.goals.index(color) + 1 == place,
    "lone": lambda p, color: color == tint(p.card) and color not in map(tint, filter(is_chamber, p.rest)),
    "suns-abound": lambda p: p.count(lambda card: symbol(card) == "sun") > p.count(lambda card: symbol(card) == "moon"),
    "richest-color": lambda p, color: color == tint(p.card) and _chambers_left(p, p.card) == _most_left(p) > 2,
}

DREAMS = {
    "punishment": lambda p, count: p.move == "cast punishment" and count == len(p.view.discard) and not p.keys,
    "keeps-run": lambda p, door, cards: p.holds(cards, _spent(p)) and p.finishes(p.labyrinth, cards) == color(door),
    "keeps-keys": lambda p: "key" in map(symbol, p.rest),
    "keeps-moons": lambda p, count: count == sum(symbol(card) == "moon" and p.wants(card) for card in p.hand),
    "keeps-needed": lambda p, count: count == sum(is_chamber(card) and p.wants(card) for card in p.rest),
    "more-keys": lambda p, card, count: card == p.card and count == p.unseen[card] > 1,
    "deck-is-short": lambda p, count: (
        p.move != "lose deck" and _playable(p) <= 20 and count == _doors_needed(p) - len(sum(p.after.doors, ()))
    ),
    "deck-of-dreams": lambda p, count, deck: deck == p.view.deck and count == deck - _playable(p),
    "hand-done": lambda p, count: count == sum(is_chamber(card) and p.is_done(card) for card in p.in_hand),
    "hand-of-suns": lambda p: "key" not in map(symbol, p.in_hand) and [*map(symbol, p.in_hand)].count("sun") >= 3,
    "hand-poor": lambda p: "key" not in map(symbol, p.in_hand) and not p.has_run(),
    "hand-small": lambda p: p.move == "lose hand" and len(p.in_hand) < 4,
    "regain-by-run": lambda p, cards: p.holds(cards) and p.finishes(p.labyrinth, cards) == color(p.card),
    "regain-by-key": lambda p, card: card in p.keys and opens(card, p.card),
    "regain-by-count": lambda p: _chambers_left(p, p.card) == max(_chambers_left(p, door) for door in p.doors),
    "spares-alignment": lambda p: max(p.falls) < chain(p.view.towers) == 4,
    "spares-chain": lambda p: max(p.falls) < chain(p.view.towers),
    "still-aligned": lambda p: chain(p.row) == 4,
    "chain-stands": lambda p: chain(p.row) >= chain(p.view.towers),
    "nightmare-gone": lambda p: "spare" in p.view.legal,
    "banish-near": lambda p, name: (
        p.move == f"banish {name}" and any(p.wants(door) and _sets_off(p, name, door) for door in COLORS)
    ),
    "banish": lambda p, name: p.move == f"banish {name}",
    "foresee": lambda p, percent: p.move == "foresee" and _is_odds(p, 7, percent),
    "defuses": lambda p, name: (
        name in p.after.premonitions and meets(name, p.all_doors) and not meets(name, sum(p.after.doors, ()))
    ),
}

LOOKS = {
    "key-opens": lambda p, card, door: card in p.keys and opens(card, door) and p.gains(door),
    "key-first": lambda p, card, door: color(card) == color(door) and card in p.top[: p.top.index(door)],
    "brings-run": lambda p, card, door: (
        _comes_next(p, card) and p.wants(door) and p.has_run([*p.hand, card]) and not p.has_run()
    ),
    "brings-next": lambda p, card, color: (
        _comes_next(p, card) and p.continues(p.labyrinth, card) and color == p.run_color
    ),
    "brings-key": lambda p, card, count: (
        _comes_next(p, card) and symbol(card) == "key" and count == p.nightmares + p.nightmares_put_back
    ),
    "brings-mate": lambda p, card, other: _comes_next(p, card) and other in p.hand and _is_pair(card, other),
    "brings-spare": lambda p, card: _comes_next(p, card) and p.is_done(card),
    "door-last": lambda p, door: p.top[-1] == door != p.top[0],
    "brings-wanted": lambda p, card, door: _comes_next(p, card) and color(card) == color(door) and p.wants(door),
    "brings-tower": lambda p, card: _comes_next(p, card) and color(card) not in map(color, p.view.towers),
    "door-first": lambda p, door: p.top[0] == door and not p.after.top,
    "brings-dream": lambda p: _comes_next(p, "happy-dream"),
    "discards-done": lambda p, card, door: card in p.discarded and color(card) == color(door) and p.is_done(door),
    "discards-nightmare": lambda p, count: count == p.discarded.count("nightmare"),
    "nightmare-beneath": lambda p, count: p.top != ["nightmare"] and count == p.view.looking.count("nightmare"),
    "shuffles-away": lambda p, door: p.top[0] == door and not p.gains(door) and not p.after.top,
    "nightmare-late": lambda p, count: p.top.index("nightmare") == count > 0,
}

DOORS = {
    "planning": lambda p, color, door: p.is_refused(door) == "goal" and tint(door) == color and p.gains(door),
    "search": lambda p, door: p.verb == "search" and p.gains(door),
    "unlock": lambda p, door: p.verb == "unlock" and door == p.view.drawn and p.gains(door),
    "door-absent": lambda p, door: door == p.door_at_hand and not p.unseen[door],
    "refused-goal": lambda p, door: door == p.door_at_hand and p.view.goals[0] != color(door),
    "refused-twin": lambda p, door: door == p.door_at_hand and p.is_refused(door) == "twin",
    "avoids": lambda p, name: p.move == "pass" and _sets_off(p, name, p.door_at_hand),
    "keeps-top": lambda p, count: p.move == "pass" and count <= len(p.view.top) and "nightmare" not in p.view.top,
    "run-instead": lambda p, cards: p.holds(cards) and p.finishes(p.labyrinth, cards) == color(p.view.drawn),
    "key-kept": lambda p, count: p.move == "pass" and bool(p.keys) and count == p.nightmares,
    "dodges": lambda p: p.move == "cast prophecy" and p.view.top[0] == "nightmare",
    "chooses-draw": lambda p, count, deck: (count, deck) == (p.nightmares, p.view.deck),
    "chooses-card": lambda p, count: p.move == "cast prophecy" and count == min(5, p.view.deck),
    "known-draw": lambda p, card: p.move == "draw" and p.view.top[0] == card,
    "saves": lambda p, spell: p.move == "draw" and spell in p.view.extra["spell_costs"],
    "any-payment": lambda p: "premonitions" not in p.view.rules,
}

TRADES = {
    "partners-run": lambda p, card: card == p.card and p.continues(_partners_labyrinth(p), card),
    "partners-color": lambda p, door: color(door) == color(p.card) in p.doors and not p.is_done(door),
    "secures": lambda p, card: p.move.endswith(card) and p.continues(p.labyrinth, card),
    "shares-key": lambda p: p.verb == "swap" and symbol(p.card) == "key" not in map(symbol, p.view.shared),
    "gathers": lambda p, card, other: p.move.endswith(card) and other in p.view.hand and _is_pair(card, other),
    "pairs-with": lambda p, card: card in p.hand and _is_pair(card, p.card),
    "takes-key": lambda p: symbol(p.card) == "key" and not p.keys,
    "own-colors": lambda p: p.move == "pass" and all(map(p.wants, p.view.hand)),
    "color-on-offer": lambda p, color: [*map(tint, filter(is_chamber, p.view.shared))].count(color) > 1,
    "takes-moon": lambda p: symbol(p.card) == "moon" not in map(symbol, p.hand),
}

FLAWS = {
    "fatal": lambda p: p.chance == 0,
    "starves": lambda p, color, door: tint(door) == color and p.most_doors(color) < 2,
    "scarce-color": lambda p, color, door, count: (
        color == tint(door) == tint(p.card) and p.wants(door) and count == _chambers_left(p, door)
    ),
    "spends": lambda p, count, pile: (
        (count, pile) == (p.view.extra["spell_costs"][p.move.split()[1]], len(p.view.discard))
    ),
    "draws-nightmare": lambda p: p.move == "draw" and p.view.top[0] == "nightmare",
    "nightmare-returns": lambda p: p.move == "spare",
    "shortens": lambda p, before, after: (before, after) == (chain(p.view.towers), chain(p.row)),
    "tower-needed": lambda p, color: color == tint(p.card) and color not in map(tint, p.view.towers),
    "last-tower": lambda p, color: sum(f"{color}-tower" in card for card in p.after.discard) == 3,
    "breaks-run": lambda p, color, count: (
        p.verb == "play" and (color, count) == (p.run_color, p.run) and not p.continues(p.labyrinth, p.card)
    ),
    "needless-color": lambda p, door: color(door) == color(p.card) and not p.wants(door),
    "no-prophecy": lambda p: p.verb == "play" and symbol(p.card) == "key" and p.wants(p.card) and p.nightmares > 0,
    "scarce-moon": lambda p: symbol(p.card) == "moon",
    "blocks": lambda p, card: card in p.rest and p.has_run() and not follows(p.played, card),
    "shuts-out": lambda p, card: card in p.rest and p.wants(card) and not follows(p.played, card),
    "spoils-run": lambda p, door, cards: (
        p.holds(cards)
        and p.finishes(p.labyrinth, cards) == color(door)
        and (p.move in ("lose hand", "escape") or not p.has_run(p.rest))
    ),
    "fits-run": lambda p, color: color == p.run_color and p.continues(p.labyrinth, p.card),
    "only-key": _only_key,
    "no-key-left": lambda p, count: p.keys == [p.card] and count == p.nightmares,
    "burns-deck": lambda p, lost, count: p.move == "lose deck" and (lost, count) == (min(5, p.view.deck), p.view.deck),
    "loses-keys": lambda p, count: count == [*map(symbol, p.in_hand)].count("key"),
    "new-hand": lambda p: p.move in ("lose hand", "escape"),
    "loses-door": lambda p: symbol(p.card) == "door",
    "passes-door": lambda p, door: (
        p.move == "pass" and door in (p.view.looking or [p.door_at_hand]) and not p.is_refused(door)
    ),
    "sets-off": lambda p, name: p.move != "pass" and _sets_off(p, name, p.door_at_hand),
    "discards-door": lambda p, door: door in p.discarded,
    "keeps-nightmare": lambda p: "discard nightmare" in p.view.legal and "nightmare" in p.top,
    "nightmare-next": lambda p: p.top[0] == "nightmare",
    "discards-needed": lambda p, card, door: card in p.discarded and color(card) == color(door) and p.wants(door),
    "door-shuffles": lambda p, door: p.top[0] == door and not p.gains(door),
    "last-color": lambda p, color, door: color == tint(door) == tint(p.card) and not _chambers_left(p, door),
    "still-needed": lambda p, door: p.verb == "discard" and color(door) == color(p.card) and p.wants(door),
    "splits-pair": lambda p, card: p.verb == "discard" and card in p.rest and _is_pair(card, p.card),
    "no-follower": lambda p, color: p.run_of(p.played) == (color, 1) and not p.followers,
    "no-incantation": lambda p, percent: symbol(p.card) == "glyph" and _is_odds(p, 5, percent, _welcome_doors(p)),
    "spends-wild": lambda p: color(p.card) == "wild" and p.verb != "play",
    "keeps-dead-ends": lambda p, count: count == p.in_hand.count("dead-end") and p.move not in ("escape", "lose hand"),
    "frees-dream": lambda p: "lost-dream" in _pile(p),
    "frees-nightmare": lambda p, count: count == _pile(p).count("nightmare"),
    "early-failsafe": lambda p: p.verb == "failsafe" and not all(p.catchers),
    "no-empty-catcher": lambda p: all(p.catchers) and p.verb not in ("free", "failsafe"),
    "discards-dream": lambda p: "lost-dream" in p.discarded,
    "turns-away": lambda p, card: p.move == "pass" and card == p.view.drawn,
    "spends-denizen": lambda p, card: p.move == f"use {card}",
}

SECOND_EDITION = {
    "incantation": lambda p, percent: symbol(p.card) == "glyph" and _is_odds(p, 5, percent, _welcome_doors(p)),
    "sure-door": lambda p: p.percent(5, _welcome_doors(p)) == 100,
    "free-door": lambda p, door: p.move == f"take {door}" and not p.is_refused(door),
    "hardest-door": lambda p: (
        _chambers_left(p, p.card) == min(_chambers_left(p, hue) for hue in COLORS if f"{hue}-door" in p.view.looking)
    ),
    "dead-ends": lambda p, count: count == p.in_hand.count("dead-end"),
    "discards-dead-end": lambda p: "dead-end" in p.discarded,
    "averts-overload": lambda p: all(p.catchers),
    "frees-doors": lambda p, cards: sorted(cards) == sorted(card for card in _pile(p) if symbol(card) == "door"),
    "harmless-pile": lambda p: not {"nightmare", "lost-dream"} & set(_pile(p)),
    "keeps-caught": lambda p: all({"nightmare", "lost-dream"} & set(pile) for pile in p.catchers if pile),
    "catchers-to-spare": lambda p: not all(p.catchers),
    "reclaim": lambda p, door: door in _pile(p) and p.gains(door),
    "reclaim-empties": lambda p, door: list(_pile(p)) == [door] and p.gains(door),
    "brings-lost-dream": lambda p: _comes_next(p, "lost-dream"),
    "nothing-to-spare": lambda p: all(is_chamber(card) and not p.is_done(card) for card in p.in_hand),
    "harpoon": lambda p, percent: p.move == "use harpoon-hunter" and _is_odds(p, 5, percent),
    "mirror": lambda p: p.move == "use mirror" and not p.keys,
    "leaves-run": lambda p, color, run: p.run_of(p.after.labyrinths[p.view.seat]) == (color, run),
    "key-in-keeping": lambda p, card: symbol(card) == "key" and card in p.after.to_dict()["kept"][p.view.seat],
    "power-gains": lambda p, door: p.gains(door),
    "recovers-run": lambda p, card, door: f"take {card}" in p.moves and p.has_run([*p.hand, card]) and not p.has_run(),
    "recovers-key": lambda p, card: f"take {card}" in p.moves and symbol(card) == "key",
}

# The expert often keeps a Key that would fit a run, so these never name one.
FOR_RUNS = {
    *("run-in-hand", "run-on-top", "bridge", "frees", "first-of-two", "keeps-run", "regain-by-run", "run-instead"),
    *("brings-run", "brings-next", "brings-mate", "recovers-run", "spoils-run", "blocks", "splits-pair"),
    *("partners-run", "secures", "gathers", "pairs-with"),
}

CLAIMS = {
    **{f"coach.why.{kind}": claim for kind, claim in (TURN | DREAMS | LOOKS | DOORS | TRADES | SECOND_EDITION).items()},
    **{f"coach.flaw.{kind}": claim for kind, claim in FLAWS.items()},
}
