"""The study board's deeper look."""

from dreamwalk import Game, bots
from dreamwalk.coach.work import finish
from dreamwalk.lab.playouts import playing_out


def wins_in_twenty_deals(game):
    look = None
    while look is None or look.trials.deals < 20:
        look = finish(playing_out(game, look))
    return [trial.wins for trial in look.trials.moves]


def test_it_does_not_depend_on_what_the_partner_really_holds():
    game, bot = Game("coop", seed=1), bots.load("expert", seed=1)
    while game.step != "turn" or len([*game.view().doors[0], *game.view().doors[1]]) < 6:
        game.play(bot.choose(game.view()))
    twin = Game.from_view(game.view(), seed=1)
    assert twin.view(1 - game.seat).hand != game.view(1 - game.seat).hand
    wins = wins_in_twenty_deals(game)
    assert 0 < sum(wins) < 20 * len(wins)
    assert wins_in_twenty_deals(twin) == wins
