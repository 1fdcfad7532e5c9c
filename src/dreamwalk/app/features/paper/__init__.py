"""A game with the player's own cards. They name each one that is drawn, so its record tells nothing of the future."""

from dreamwalk import Game
from dreamwalk.app.core.commands import Call, command
from dreamwalk.app.features.paper.orders import orders_for
from dreamwalk.app.match import Match, seating
from dreamwalk.app.match.actions import Change
from dreamwalk.app.match.kinds import Kind, declare
from dreamwalk.app.match.table import Table
from dreamwalk.coach.records import read_marked
from dreamwalk.errors import DreamwalkError
from dreamwalk.game import check_new_position, playthrough_of, without_seed
from dreamwalk.text.rules import parse_rules


def _add_orders(match: Match, table: Table) -> None:
    """The gesture before an undo, or before the game was joined, has been carried out already."""
    if match.version > 1 and table["change"]["kind"] != "undo" and not match.is_over:
        table["orders"] = orders_for(match.game, table["latest_events_from"])


PAPER = declare(
    Kind(
        "paper",
        "paper",
        counts="paper",
        badge="paper",
        names_draws=True,
        forgives_slips=True,
        add_to_table=_add_orders,
        menu=("replay", "export", "give-up", "study"),
    )
)


@command(cost="game")
def new_paper_game(call: Call, rules: str = "base", record: str | None = None) -> Table:
    """From the deal, or from where a record stands."""
    marked = None if record is None else read_marked(seating.check_length(record))
    game = without_seed(marked.game) if marked else Game(rules, manual=True)
    check_new_position(playthrough_of(game))
    if parse_rules(game.rules).hidden_hands:
        raise DreamwalkError("app.paper-open-hands")
    if game.result:
        raise DreamwalkError("app.game-over")
    match = seating.new_match(game, PAPER, *seating.seats_for(game, call.player), marked.table_made if marked else ())
    return call.show(call.matches.add(match), Change())
