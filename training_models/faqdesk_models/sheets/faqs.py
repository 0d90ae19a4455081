"""Rows joined into FAQs."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from faqdesk_models.corpus import OUT_OF_SCOPE, Example
from faqdesk_models.sheets.entries import Entry, Question, read_entries
from faqdesk_models.sheets.ids import label_of, made_id, written_id
from faqdesk_models.sheets.problems import Place, Problems, quoted
from faqdesk_models.text.normalize import question_key

_BRIEF_ANSWER = 5  # characters, as in yes, no or không


@dataclass(frozen=True)
class Faq:
    """An answer and its questions, the main one first. `places` tells where each was written.

    The questions to refuse come as one more FAQ, with the id `out_of_scope` and an empty answer.
    """

    id: str
    answer: str
    topic: str | None
    examples: tuple[Example, ...]
    places: tuple[Place, ...] = field(default=(), compare=False, repr=False)

    @property
    def label(self) -> str:
        return label_of(self.id)

    @property
    def question(self) -> str:
        return self.examples[0].text

    @property
    def extends_yaml(self) -> bool:
        """Tell whether these are only further questions for an FAQ that YAML defines."""
        return not self.answer and self.id != OUT_OF_SCOPE


def collect_faqs(sheets: Iterable[Path], problems: Problems) -> list[Faq]:
    """Give the FAQs in sheet order, faulty ones too, and note what is wrong within each."""
    groups: dict[tuple[str, str | Place], list[Entry]] = {}
    for entry in _with_one_spelling_per_topic(list(read_entries(sheets, problems))):
        key = (written_id(entry.id), "") if entry.id else ("", entry.answer or entry.place)
        groups.setdefault(key, []).append(entry)

    taken = {faq_id: entries[0].place for (faq_id, _), entries in groups.items() if faq_id}
    faqs = []
    for (faq_id, _), entries in groups.items():
        asked = [entry.questions[0].text for entry in entries if entry.questions]
        if not asked:
            problems.error(entries[0].place, "This answer has no question. Write one.")
            continue
        if not faq_id:
            _report_chance_join(entries, problems)
            # The longest, because sorting changes which is first, and later phrasings tend to be
            # short. Not the answer, because a new id would mean training again after each edit.
            faq_id = made_id(max(map(question_key, asked), key=lambda key: (len(key), key)))
            if faq_id in taken:
                problems.error(
                    entries[0].place,
                    f'This FAQ would get the id "{faq_id}", which {taken[faq_id]} has. '
                    "Give it an id of its own.",
                )
        faqs.append(_faq(faq_id, entries, problems))
    return faqs


def _report_chance_join(entries: Sequence[Entry], problems: Problems) -> None:
    """Unrelated questions may well share the answer "Yes"."""
    first, *others = entries
    if others and len(question_key(first.answer)) <= _BRIEF_ANSWER:
        problems.warn(
            others[0].place,
            f"It has the answer {quoted(first.answer)}, as {first.place} does, so they are one FAQ "
            "and suggestions show only the first. To part them, give each an id.",
        )


def _with_one_spelling_per_topic(entries: list[Entry]) -> list[Entry]:
    """Make "Billing" and "billing." one topic, under the spelling that most rows have."""
    counts = Counter(entry.topic for entry in entries)
    usual = {question_key(t): t for t in sorted(counts, key=lambda topic: (counts[topic], topic))}
    spelling = {topic: usual[question_key(topic)] for topic in counts}
    return [replace(entry, topic=spelling[entry.topic]) for entry in entries]


def _faq(faq_id: str, entries: Sequence[Entry], problems: Problems) -> Faq:
    questions: dict[str, Question] = {}
    for question in (question for entry in entries for question in entry.questions):
        key = question_key(question.text)
        if key not in questions or (question.entities and not questions[key].entities):
            questions[key] = question

    answer, topic = "", None
    if faq_id != OUT_OF_SCOPE:
        answer, topic = _answer(faq_id, entries, problems), _topic(entries, problems)
    label = label_of(faq_id)
    examples = tuple(Example(one.text, label, topic, one.entities) for one in questions.values())
    return Faq(faq_id, answer, topic, examples, tuple(one.place for one in questions.values()))


def _answer(faq_id: str, entries: Sequence[Entry], problems: Problems) -> str:
    answered = [entry for entry in entries if entry.answer]
    if not answered:
        problems.error(
            entries[0].place,
            f"{quoted(entries[0].questions[0].text)} has no answer. Write one, "
            f"or give the row the id of another FAQ, or {OUT_OF_SCOPE} to refuse it.",
        )
        return ""
    for entry in answered:
        if entry.answer != answered[0].answer:
            problems.error(
                entry.place,
                f'The id "{faq_id}" has another answer in {answered[0].place}. '
                "Keep one answer, or change one id.",
            )
    return answered[0].answer


def _topic(entries: Sequence[Entry], problems: Problems) -> str | None:
    topics = [entry for entry in entries if entry.topic]
    if other := next((entry for entry in topics if entry.topic != topics[0].topic), None):
        problems.warn(
            other.place,
            f"The topic {quoted(other.topic)} is not used: "
            f"this FAQ has the topic {quoted(topics[0].topic)} in {topics[0].place}.",
        )
    return topics[0].topic if topics else None


def report_clashes(questions: Iterable[tuple[Example, Place]], problems: Problems) -> None:
    """Note each question that stands under two FAQs or intents."""
    seen: dict[str, tuple[Example, Place]] = {}
    for example, place in questions:
        first, first_place = seen.setdefault(question_key(example.text), (example, place))
        in_yaml = place.is_yaml or first_place.is_yaml
        # Two rows that have no id and ask the same get the same id, yet they are two FAQs.
        if first is example or (first.label == example.label and in_yaml):
            continue
        # Rasa lets plain intents share an example, so existing projects may do that.
        report = problems.error if "/" in first.label + example.label else problems.warn
        report(
            place,
            f"{quoted(example.text)} is also a question of {first.label} in {first_place}. "
            "Keep it in one place, or reword one.",
        )
