"""Asks the model in a faqdesk archive without starting Rasa. Its replies are the same."""

from pathlib import Path

from benchmarks.race.workers.protocol import MODELS, OUT_OF_SCOPE, Ask, Reply, faq_id, work
from faqdesk.evaluating.trained_bot import load_bot
from faqdesk_models.inference.prediction import Outcome


def load(models: Path = MODELS) -> Ask:
    bot = load_bot(models)

    # One at a time: an int8 network's output varies a little with its batch.
    def ask(text: str) -> Reply:
        restored = bot.restorer.restore(text) if bot.restorer else None
        (found,) = bot.predictor.predict([text], [restored])
        return Reply(
            next(faq_id(name) for name, _ in found.ranking if name != OUT_OF_SCOPE),
            found.outcome is Outcome.ANSWER,
            [faq_id(name) for name, _ in found.suggestions],
            [(entity.start, entity.end, entity.type) for entity in found.entities],
        )

    return ask


if __name__ == "__main__":
    work(None, load)
