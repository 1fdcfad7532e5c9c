"""Two players at one stored game, each in a browser profile of their own."""

from tests.browser.harness import ask, deal, move
from tests.browser.table.player import GAMES_FOR_TWO, gestures


def deal_for_two(page, name, mode, *words, names=("Ola", "Jan")):
    game = GAMES_FOR_TWO[name]
    return deal(page, " ".join([game["rules"], *words]), seed=game["seed"], mode=mode, names=list(names))


def link(host, guest, name, count=0, *, guest_name="Jan"):
    """The table after its first `count` gestures, which are made behind the screens' backs."""
    table = deal_for_two(host, name, "link")
    code = ask(host, "POST", f"/tables/{table['id']}/invitation", {})["url"].partition("#")[2]
    table = ask(guest, "POST", "/invitations/accept", {"code": code, "name": guest_name})
    for _, moves in gestures(name)[:count]:
        table = move([host, guest][table["view"]["seat"]], table, *moves)
    return table


def first_at(name, step, first_move=""):
    """How many gestures come before the first such one."""
    return next(
        at for at, (asked, moves) in enumerate(gestures(name)) if asked == step and moves[0].startswith(first_move)
    )
