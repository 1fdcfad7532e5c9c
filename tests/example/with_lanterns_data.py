"""The application stores, counts and carries a game with the example expansion."""

import io

from tests.app.clients import Client, RunningApp


def test_a_whole_game_is_counted_and_moves_to_another_player(tmp_path):
    with RunningApp(tmp_path) as running:
        player, other = Client(running), Client(running)
        table = player.call("new_game", rules="lanterns", seed=1)
        while not table["result"]:
            table = player.tap(table)
        assert other.call("import_data", file=io.BytesIO(player.call("export_data")))["counts"]["added"] == 1
        assert other.show(other.games()[0])["view"] == table["view"]
        for each in (player, other):
            assert each.call("show_statistics", aided=True)["sets"] == [
                {"rules": "lanterns", "aided": True, "games": 1, "wins": 0, "best_score": None, "expert": None}
            ]
