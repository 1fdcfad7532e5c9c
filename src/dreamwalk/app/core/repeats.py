"""A host that dies between storing a new game and answering is asked again, and must not deal a second one."""

import json
from typing import Any

from dreamwalk.app.core.commands import Call
from dreamwalk.app.match.actions import Change
from dreamwalk.coach.work import Work

_SETTING = "dealt"
_REQUESTS_KEPT = 8


def dealing_once(call: Call, work: Work[Any]) -> Work[Any]:
    """The note is written in the step that adds the game, so the host stores both or neither."""
    if game := _dealt(call).get(call.caller.request):
        return call.show(call.match(game), Change())
    changes = call.database.changes
    answer = yield from work
    if call.database.changes != changes:
        notes = [*_dealt(call).items(), (call.caller.request, answer["id"])]
        call.database.set_setting(_SETTING, json.dumps(dict(notes[-_REQUESTS_KEPT:])))
    return answer


def _dealt(call: Call) -> dict[str, str]:
    return dict(json.loads(call.database.setting(_SETTING) or "{}"))
