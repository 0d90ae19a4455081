"""Scores a trained bot on a file of test questions."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from faqdesk.evaluating.questions import Labels, read_test_questions
from faqdesk.evaluating.trained_bot import TrainedBot, load_bot
from faqdesk_models.acts.answering import answer
from faqdesk_models.acts.detector import Detector
from faqdesk_models.evaluation.question_map import question_map, sample_for_map
from faqdesk_models.evaluation.report import Evaluation
from faqdesk_models.evaluation.results import Result, ask
from faqdesk_models.sheets.problems import counted
from faqdesk_models.sheets.project_data import read_project_data
from faqdesk_models.text.normalize import question_key


def evaluate_bot(questions: Path, model: Path, data: Sequence[Path]) -> Evaluation:
    bot = load_bot(model)
    manifest = bot.predictor.manifest
    stored = dict(zip(manifest.labels, manifest.questions, strict=True))
    examples = read_test_questions(questions, Labels(stored, bot.responses))

    # The model does not record which topic each FAQ has, and test files seldom say.
    current = [example for example, _ in read_project_data(data, None).questions]
    topics = {example.label: example.topic for example in current}
    examples = [replace(one, topic=topics.get(one.label) or one.topic) for one in examples]

    notes = []
    learnt = {question_key(text) for texts in manifest.questions for text in texts}
    if seen := sum(question_key(example.text) in learnt for example in examples):
        notes.append(
            f"The bot was trained on {counted(seen, 'question')} of this test. "
            "It knows those by heart, so the scores flatter it."
        )
    if any(question_key(example.text) not in learnt for example in current):
        notes.append("The data has questions that this bot was not trained on. Run `rasa train`.")

    results = ask(examples, bot.predictor, bot.restorer)
    if bot.detector:
        results = [_with_detector(result, bot, bot.detector) for result in results]
    return Evaluation(
        source=f"{questions.name} on {bot.archive.name}",
        results=results,
        answer_threshold=bot.predictor.options.answer_threshold,
        main_questions=bot.predictor.main_questions,
        clusters=question_map(sample_for_map(results)),
        notes=notes,
    )


def _with_detector(result: Result, bot: TrainedBot, detector: Detector) -> Result:
    """Score a question of several sentences by the first answer that the bot gives it."""
    text = result.example.text
    reading = detector.read(text)
    if len(reading.sentences) < 2:
        return result
    restored = bot.restorer.restore(text) if bot.restorer else None
    return replace(result, prediction=answer(bot.predictor, text, restored, reading).prediction)
