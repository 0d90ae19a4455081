"""Training, the comparison with the live model, and going live."""

import asyncio
import time
from pathlib import Path

from sanic.response import HTTPResponse

from faqdesk.archives import archives_in
from faqdesk.review.book import RefusedChange
from faqdesk.review.visit import Visit, redirect
from faqdesk.serving.live_model import LiveModel
from faqdesk_models.errors import FaqdeskError

_LONGEST_LOAD_SECONDS = 120


def show(visit: Visit, error: str = "") -> HTTPResponse:
    desk = visit.desk
    run = desk.trainer.status()
    shifts = [shift for listed in run.examples.values() for shift in listed]
    return visit.page(
        "publish",
        409 if error else 200,
        error=error,
        run=run,
        is_spreading=run.stage == "live" and _is_still_loading(desk.bot.model, run.archive),
        # Looked up now, so that an erased or expired question is gone from here too
        logged=desk.log.texts([shift["row"] for shift in shifts if shift["row"]]),
        live=desk.bot.model.name,
        trained_at=desk.bot.model.agent.processor.model_metadata.trained_at,
    )


def _is_still_loading(model: LiveModel, name: str) -> bool:
    """Another replica published it, and this one needs a moment to follow."""
    newest = next(iter(archives_in(model.folder)), None)
    if newest is None or newest.path.name != name or model.name == name:
        return False
    return time.time() - newest.modified / 1e9 < _LONGEST_LOAD_SECONDS


def act(visit: Visit) -> HTTPResponse:
    desk, action = visit.desk, visit.get("action")
    model = desk.bot.model

    def swap(archive: Path) -> None:
        asyncio.run_coroutine_threadsafe(model.publish(archive), desk.loop).result()

    try:
        if action == "train":
            if errors := visit.contents.errors:
                raise RefusedChange(f"First mend this error. {errors[0]}")
            desk.trainer.start(model.folder / model.name, visit.contents.version)
        elif action == "go_live":
            desk.trainer.go_live(visit.get("run"), model.name, swap)
        elif action == "discard":
            desk.trainer.discard(visit.get("run"))
    except FaqdeskError as refusal:
        return show(visit, str(refusal))
    return redirect("publish")
