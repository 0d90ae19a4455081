"""Loads a model and tries it, before any visitor meets it."""

import asyncio
from pathlib import Path

from rasa.core.agent import Agent
from rasa.core.channels.channel import UserMessage
from rasa.shared.core.constants import ACTION_DEFAULT_FALLBACK_NAME, ACTION_LISTEN_NAME
from rasa.shared.core.events import ActionExecuted, UserUttered
from rasa.shared.data import TrainingType

from faqdesk.dialogue.catalogue import catalogue_of
from faqdesk_models.errors import ArchiveError


def load_and_try(agent: Agent, archive: Path) -> None:
    """Raise `ArchiveError` unless the model loads and answers. It blocks, and stores nothing."""
    try:
        agent.load_model(archive)
        flaw = asyncio.run(_flaw_of(agent))
    except Exception as error:  # A model can name any component, and fail in any way.
        cause = f"{error} {error.__cause__}" if error.__cause__ else str(error)
        raise ArchiveError(f"{archive} cannot be loaded: {cause or repr(error)}") from error
    if flaw:
        raise ArchiveError(f"{archive} cannot answer: {flaw}")


async def _flaw_of(agent: Agent) -> str | None:
    processor = agent.processor
    if processor.model_metadata.training_type is not TrainingType.BOTH:
        return "it is half a model, as `rasa train nlu` and `rasa train core` make."
    faq, question = next(iter(catalogue_of(agent).questions.items()), (None, "hello"))
    await processor.parse_message(UserMessage(question))
    if faq is None:
        return None
    parse = await processor.parse_message(UserMessage(f"/{faq}"))
    tracker = agent.tracker_store.init_tracker("trial")
    tracker.update(ActionExecuted(ACTION_LISTEN_NAME))
    tracker.update(UserUttered(parse["text"], parse["intent"], parse_data=parse))
    action, _ = processor.predict_next_with_tracker_if_should(tracker)
    if action.name() in (ACTION_DEFAULT_FALLBACK_NAME, ACTION_LISTEN_NAME):
        return "no rule or story follows the intent `faq`."
    return None
