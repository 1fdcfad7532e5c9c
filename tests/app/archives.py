"""Exporting, importing and erasing in one go."""

import gzip
import io

from dreamwalk.app.features import archive, invitations
from dreamwalk.app.features.archive.erasing import erasing
from dreamwalk.coach.work import finish


def export(home, player=None):
    """Unpacked."""
    file = io.BytesIO()
    finish(archive.exporting(home.matches, player or home.players.with_key(home.key), file))
    return gzip.decompress(file.getvalue())


def take(home, data, player=None):
    """The counts that are not zero."""
    counts = finish(archive.importing(home.matches, player or home.players.with_key(home.key), io.BytesIO(data))).counts
    return {name: count for name, count in counts.items() if count}


def erase(home):
    told = {}
    finish(erasing(home.matches, home.player, told.__setitem__))
    return told


def count(home, table):
    return home.database.rows(f"SELECT count(*) FROM {table}")[0][0]


def with_a_guest(home, rules, name="Guest"):
    guest, match = home.players.create()[0], home.new(rules, mode="link")
    return guest, invitations.accept(home.matches, invitations.new_invitation(home.matches, match), guest, name)
