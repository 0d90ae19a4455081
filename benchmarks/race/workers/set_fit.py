"""SetFit on faqdesk's encoder. It runs in an environment of its own."""

import math
import time

from datasets import Dataset
from setfit import SetFitModel, Trainer, TrainingArguments
from transformers import TrainerCallback

from benchmarks.race.workers.protocol import MODELS, Ask, Job, by_rasas_rule, seconds_left, work

# Each question makes this many like and unlike pairs, as in SetFit's paper. The library's
# default takes every pair, which is 19 times as many steps on banking77's ten questions an FAQ.
ITERATIONS = 20
SHORTENED_STEPS = 40


class _StepEnds(TrainerCallback):
    def __init__(self) -> None:
        self.seconds: list[float] = []

    def on_step_end(self, *_: object, **__: object) -> None:
        self.seconds.append(time.process_time())


def train(job: Job) -> float:
    model, ends = _model(job.encoder), _StepEnds()
    settings = TrainingArguments(
        num_iterations=ITERATIONS,
        max_steps=SHORTENED_STEPS if job.shortened else -1,
        seed=job.seed,
        save_strategy="no",
        report_to="none",
    )
    examples = Dataset.from_dict({"text": job.texts, "label": job.labels})
    Trainer(model=model, args=settings, train_dataset=examples, callbacks=[ends]).train()
    model.save_pretrained(MODELS)
    steps = math.ceil(2 * ITERATIONS * len(job.texts) / settings.embedding_batch_size)
    return seconds_left(ends.seconds, steps) if job.shortened else 0.0


def load() -> Ask:
    model = _model(str(MODELS))
    labels = model.model_head.classes_.tolist()
    return lambda text: by_rasas_rule(
        dict(zip(labels, model.predict_proba(text, show_progress_bar=False).tolist(), strict=True))
    )


def _model(name: str) -> SetFitModel:
    return SetFitModel.from_pretrained(name, device="cpu")


if __name__ == "__main__":
    work(train, load)
