"""All of one player's data in one file: gzipped JSON, an entry a line. docs/learning.md describes it."""

import asyncio
import io
from typing import BinaryIO, TypedDict

from dreamwalk.app.core.commands import Call, command
from dreamwalk.app.core.scheduler import Job
from dreamwalk.app.features.archive.erasing import erasing
from dreamwalk.app.features.archive.merging import importing
from dreamwalk.app.features.archive.unpacking import MAX_FILE_BYTES
from dreamwalk.app.features.archive.writing import ExportEffects, exporting, survey
from dreamwalk.app.payloads import explain
from dreamwalk.coach.work import Work


class ImportReport(TypedDict):
    counts: dict[str, int]
    first_fault: str | None


@command()
def survey_data(call: Call) -> ExportEffects:
    """What an export would do to running games."""
    return survey(call.database, call.player)


@command(cost="archive")
def export_data(call: Call) -> Work[bytes]:
    file = io.BytesIO()
    yield from exporting(call.matches, call.player, file)
    return file.getvalue()


@command(cost="archive", most_bytes=MAX_FILE_BYTES)
def import_data(call: Call, file: BinaryIO) -> Work[ImportReport]:
    counts, fault = yield from importing(call.matches, call.player, file, call.app.host.address is None)
    return {"counts": counts, "first_fault": explain(fault, call.caller.lang)["detail"] if fault else None}


@command(cost="archive")
async def erase_data(call: Call) -> None:
    """It runs to its end, even if the caller leaves."""
    job = Job(erasing(call.matches, call.player, call.announce_deleted), call.owner)
    await asyncio.shield(call.app.background.start(call.app.scheduler.run(job)))
