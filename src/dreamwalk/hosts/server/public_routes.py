"""The public routes, for programs: one plain move at a time. docs/server.md describes them."""

from fastapi import APIRouter, Request
from starlette.responses import JSONResponse, PlainTextResponse, Response

from dreamwalk.app.features.programs import for_program
from dreamwalk.app.match import Match, actions
from dreamwalk.app.store.matches import Matches
from dreamwalk.app.store.players import digest
from dreamwalk.errors import DreamwalkError
from dreamwalk.hosts.server.limits import GAMES
from dreamwalk.hosts.server.reading import Body, bearer, network_of, read_body
from dreamwalk.hosts.server.state import state_of

router = APIRouter(prefix="/api/games")


class NewGame(Body):
    rules: str
    seed: int | None = None


class Versioned(Body):
    version: int


class NewMove(Versioned):
    move: str


@router.post("")
async def create(request: Request) -> Response:
    state, body = state_of(request), await read_body(request, NewGame)
    state.limits.spend(GAMES, network_of(request))
    match, tokens = for_program(body.rules, body.seed)
    _matches(request).add(match)
    return JSONResponse({"id": match.id, "tokens": tokens}, 201)


@router.get("/{id}")
async def show(request: Request) -> Response:
    return _answer(*_match_and_seat(request))


@router.post("/{id}/moves")
async def move(request: Request) -> Response:
    _match_and_seat(request)  # A stranger is turned away before the body is judged.
    body = await read_body(request, NewMove)
    match, seat = _match_and_seat(request)
    actions.move(_matches(request), match, seat, body.version, [body.move])
    return _answer(match, seat)


@router.post("/{id}/undo")
async def undo(request: Request) -> Response:
    _match_and_seat(request)
    body = await read_body(request, Versioned)
    match, seat = _match_and_seat(request)
    actions.undo(_matches(request), match, seat, body.version)
    return _answer(match, seat)


@router.get("/{id}/record")
async def record(request: Request) -> Response:
    match, _ = _match_and_seat(request)
    return PlainTextResponse(actions.reveal_record(_matches(request), match))


def _matches(request: Request) -> Matches:
    return state_of(request).app.matches


def _match_and_seat(request: Request) -> tuple[Match, int]:
    if not (token := bearer(request)):
        raise DreamwalkError("server.no-token")
    hashed = digest(token)
    match = _matches(request).get(request.path_params["id"], lambda seat: seat.token == hashed)
    return match, [seat.token for seat in match.seats].index(hashed)


def _answer(match: Match, seat: int) -> Response:
    return JSONResponse({"version": match.version, "view": match.game.view(seat).to_dict()})
