"""Runs schemathesis against a server of our own. Every answer must be a success, or a 4xx whose `detail` is text.

usage: python -m stress.routes [EXAMPLES]

The server publishes no OpenAPI description, so one is made from its routes and commands. Half of the requests are
then pointed at a real game, since a random id or version would never get past the first check.
"""

import random
import resource
import sys
from collections import Counter
from tempfile import TemporaryDirectory
from typing import Any

import msgspec
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from dreamwalk.app.core.commands import COMMANDS, PROGRAM_COMMANDS, Command, parameters_of
from dreamwalk.hosts.server.routes import KEY_HEADER, PREFIX, PUBLIC
from tests.server.clients import Browser
from tests.server.running import RunningServer
from tests.walks import ALL_RULES

MOST_MEMORY = 3 * 2**30
MOST_SECONDS = 30  # For one request.
LIKELY = {
    "rules": ALL_RULES,
    "mode": ["solo", "device", "link", "computer"],
    "lesson": ["base", "coop"],
    "dream": ["shore"],
    "day": ["2026-12-24", "9999-12-31"],
    "today": ["2026-12-25", "9999-12-31"],
    "line": range(-2, 60),
    "position": range(-1, 4),
}
Json = dict[str, Any]


def description() -> Json:
    paths: Json = {f"{PREFIX}/{name}": {"post": _command(command)} for name, command in COMMANDS.items()}
    for name, (method, path) in PUBLIC.items():
        in_path = [{"name": "game", "in": "path", "required": True, "schema": {"type": "string"}}] * ("{game}" in path)
        operation = _command(PROGRAM_COMMANDS[name], but="game") if method == "POST" else _operation(None)
        paths[path] = {method.lower(): operation | {"parameters": in_path}}
    return {"openapi": "3.1.0", "info": {"title": "Dreamwalk", "version": "0"}, "paths": paths}


def _command(command: Command, but: str = "") -> Json:
    if command.most_bytes:
        return _operation({"type": "string", "format": "binary"}, "application/octet-stream")
    fields = [each for each in parameters_of(command.function).values() if each.name != but]
    properties = {each.name: msgspec.json.schema(each.annotation) for each in fields}
    required = [each.name for each in fields if each.default is each.empty]
    return _operation({"type": "object", "properties": properties, "required": required, "additionalProperties": False})


def _operation(schema: Json | None, content_type: str = "application/json") -> Json:
    body = {"requestBody": {"required": True, "content": {content_type: {"schema": schema}}}} if schema else {}
    return {"responses": {"default": {"description": "Any"}}, **body}


class Caller:
    def __init__(self, browser: Browser) -> None:
        self.browser, self.random = browser, random.Random(0)
        self.answers: Counter[int] = Counter()

    def call(self, case: Any) -> None:
        token = self._aim(case) if self.random.random() < 0.5 else "none"
        headers = {"Authorization": f"Bearer {token}", KEY_HEADER: self.browser.me["key"]}
        response = case.call(base_url=self.browser.url, headers=headers, timeout=MOST_SECONDS)
        self.answers[response.status_code] += 1
        is_refused = 400 <= response.status_code < 500 and isinstance(response.json()["detail"], str)
        assert response.status_code < 300 or is_refused, case.as_curl_command()

    def _aim(self, case: Any) -> str:
        """Puts values that make sense in place of most random ones. Gives a seat's token, if one is needed."""
        token, known = "none", {name: self.random.choice(values) for name, values in LIKELY.items()}
        parts = [part for part in (case.path_parameters, case.body) if isinstance(part, dict)]
        if any("game" in part for part in parts):
            token, table = self._public_game() if "{game}" in case.path else (token, self._table())
            move = self.random.choice(table["view"]["legal"] or ["pass"])
            known |= {"game": table["id"], "version": table["version"]}
            known |= {"move": move, "moves": [move]}
        for part in parts:
            for name in part:
                if name in known and (name == "game" or self.random.random() < 0.8):
                    part[name] = known[name]
        return token

    def _public_game(self) -> tuple[str, Json]:
        client, url = self.browser.http, f"{self.browser.url}/api/games"
        game = client.post(url, json={"rules": self.random.choice(ALL_RULES)}).json()
        token = self.random.choice(game["tokens"])
        return token, game | client.get(f"{url}/{game['id']}", headers={"Authorization": f"Bearer {token}"}).json()

    def _table(self) -> Json:
        table = self.browser.call("new_game", rules=self.random.choice(ALL_RULES))
        for _ in range(self.random.randrange(5)):
            if table["view"]["legal"]:
                table = self.browser.tap(table, self.random.choice(table["view"]["legal"]))
        return self.browser.act(table, "give_up") if not table["result"] and self.random.random() < 0.4 else table


def _cap_memory() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))


def main() -> None:
    examples = int(sys.argv[1]) if len(sys.argv) > 1 else 100
    thorough = settings(max_examples=examples, deadline=None, database=None, suppress_health_check=list(HealthCheck))
    operations = [found.ok() for found in schemathesis.openapi.from_dict(description()).get_all_operations()]
    with (
        TemporaryDirectory() as folder,
        RunningServer(folder, preexec_fn=_cap_memory) as server,
        Browser(server.url) as browser,
    ):
        caller = Caller(browser)
        for operation in operations:
            cases = st.one_of([operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode])
            thorough(given(case=cases)(lambda case: caller.call(case)))()
    print(f"{len(operations)} operations, {caller.answers.total()} requests: {dict(sorted(caller.answers.items()))}")


if __name__ == "__main__":
    main()
