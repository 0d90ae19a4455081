"""What the live bot would say to a question. It is neither logged nor stored."""

import asyncio
from dataclasses import dataclass

from faqdesk.channels.typed import read_typed
from faqdesk.nlu.parse_data import ANSWERS, SUGGESTIONS, outcome_of, ranking_of
from faqdesk.review.desk import Desk
from faqdesk_actions.names import REFUSAL, SUGGESTION
from faqdesk_models.inference.prediction import Choice, Outcome
from faqdesk_models.text.units import MAX_CHARACTERS


@dataclass(frozen=True)
class Reply:
    outcome: Outcome
    texts: list[str]  # empty where an action or a story decides
    buttons: list[str]
    ranking: list[Choice]


def reply_to(desk: Desk, question: str) -> Reply:
    text, fixed = read_typed(question[:MAX_CHARACTERS])
    parse = fixed or asyncio.run(desk.bot.model.agent.parse_message(text))
    outcome, ranking = outcome_of(parse), ranking_of(parse)
    buttons = [suggestion["question"] for suggestion in parse.get(SUGGESTIONS, ())]
    if outcome is Outcome.ANSWER:
        labels = [one["intent"] for one in parse.get(ANSWERS, ())] or [c.name for c in ranking[:1]]
        texts = [desk.live_text(f"utter_{label}") for label in labels]
    else:
        texts = [(desk.live_text(SUGGESTION) if buttons else "") or desk.live_text(REFUSAL)]
    return Reply(outcome, [text for text in texts if text], buttons, ranking[:3])
