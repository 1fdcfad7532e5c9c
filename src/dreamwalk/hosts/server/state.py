"""What the routes share."""

from importlib.metadata import version

from starlette.requests import HTTPConnection

from dreamwalk.app.core.application import App
from dreamwalk.app.core.host import Host
from dreamwalk.app.store.database import Database
from dreamwalk.hosts.server.address import Address
from dreamwalk.hosts.server.limits import ALLOWANCES, Limits


class State:
    def __init__(self, database: Database, address: Address, bot: str = "expert", pace: float = 1.2) -> None:
        self.address = address
        self.limits = Limits(address)
        host = Host(
            release=version("dreamwalk"),
            address=address,
            spend=lambda caller, cost: self.limits.spend(ALLOWANCES[cost], caller.network),
            partner_bot=bot,
            partner_pace=pace,
        )
        self.app = App(database, host)


def state_of(connection: HTTPConnection) -> State:
    state: State = connection.app.state.shared
    return state
