"""Trains a Rasa project with `rasa train`, and asks it through `Agent.parse_message`."""

import asyncio
import sys
import time
from pathlib import Path
from typing import Any

from benchmarks.race.workers.protocol import (
    MODELS,
    OUT_OF_SCOPE,
    Ask,
    Job,
    Reply,
    by_rasas_rule,
    faq_id,
    seconds_left,
    work,
)

EPOCHS = 100  # in Rasa's default pipeline


def train(job: Job) -> float:
    from rasa.__main__ import main

    epoch_ends = _watch_epochs() if job.shortened else []
    # The peers' projects have no dialogue to learn.
    sys.argv = ["rasa", "train"] if Path("data/rules.yml").exists() else ["rasa", "train", "nlu"]
    main()
    return seconds_left(epoch_ends, EPOCHS) if job.shortened else 0.0


def _watch_epochs() -> list[float]:
    from rasa.utils.tensorflow.callback import RasaTrainingLogger

    ends: list[float] = []
    RasaTrainingLogger.on_epoch_end = lambda *_, **__: ends.append(time.process_time())
    return ends


def load(models: Path = MODELS) -> Ask:
    from rasa.core.agent import Agent
    from rasa.utils.log_utils import configure_structlog
    from rasa.utils.tensorflow.environment import setup_tf_environment

    configure_structlog()
    setup_tf_environment()
    # Not uvloop, which Rasa installs: entering it opens sockets, and that would be timed too.
    agent, loop = Agent.load(models), asyncio.SelectorEventLoop()
    return lambda text: reply_of(loop.run_until_complete(agent.parse_message(text)))


def reply_of(parse: dict[str, Any]) -> Reply:
    selected = parse.get("response_selector", {})
    if "faq" in selected:  # faqdesk
        best = faq_id(selected["faq"]["response"]["intent_response_key"])
        suggested = [faq_id(one["intent"]) for one in parse.get("suggestions", ())]
        reply = Reply(best, parse["intent"]["name"] == "faq", suggested)
    elif "default" in selected:  # ResponseSelector, whose confidence FallbackClassifier never sees
        ranking = selected["default"]["ranking"]
        reply = by_rasas_rule({faq_id(r["intent_response_key"]): r["confidence"] for r in ranking})
    else:
        names = [one["name"] for one in parse["intent_ranking"]]
        best = next(name for name in names if name not in ("nlu_fallback", OUT_OF_SCOPE))
        reply = Reply(best, parse["intent"]["name"] == best)
    reply.entities = [(one["start"], one["end"], one["entity"]) for one in parse["entities"]]
    return reply


if __name__ == "__main__":
    work(train, load)
