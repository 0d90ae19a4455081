"""The owner's decisions, from the accepted changes and from the log, and their undoing."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from faqdesk.questions.log import QuestionLog
from faqdesk.review.book import Book, Contents
from faqdesk_actions.hand_off.tickets import timestamp
from faqdesk_models.corpus import OUT_OF_SCOPE
from faqdesk_models.sheets.changes import Change, Kind
from faqdesk_models.sheets.ids import label_of
from faqdesk_models.sheets.problems import counted, quoted


@dataclass(frozen=True)
class Decision:
    id: str
    time: str
    summary: str
    changes: Sequence[Change] = ()


def decisions(contents: Contents, log: QuestionLog, only: str | None = None) -> list[Decision]:
    """Give the newest first."""
    written: dict[str, list[Change]] = {}
    for change in contents.sheets.changes:
        if change.decision and only in (None, change.decision):
            written.setdefault(change.decision, []).append(change)
    found = [
        Decision(name, changes[0].time, _summary(contents, changes), changes)
        for name, changes in reversed(written.items())
    ]
    for row in log.settlements(only):
        if row.decision not in written:
            others = f" and {row.questions - 1:,} more" if row.questions > 1 else ""
            summary = f"Dismissed {quoted(row.text)}{others}."
            found.append(Decision(row.decision, timestamp(row.time), summary))
    return sorted(found, key=lambda decision: decision.time, reverse=True)


def undo(book: Book, log: QuestionLog, decision: str) -> None:
    if any(change.decision == decision for change in book.read().sheets.changes):
        book.rewrite(lambda now: [c for c in now.sheets.changes if c.decision != decision])
    log.unsettle(decision)


def _summary(contents: Contents, changes: list[Change]) -> str:
    first, kinds = changes[0], Counter(change.kind for change in changes)
    entry = contents.by_label.get(label_of(contents.originals.id_of(first)))
    earliest = next(change for change in contents.sheets.changes if change.id == first.id)
    title = quoted(entry.title if entry else first.about or earliest.text)
    if Kind.DELETE in kinds:
        return f"Deleted the FAQ {title}."
    if Kind.ANSWER in kinds and first is earliest and not first.about:
        return f"Made the FAQ {title}."
    if set(kinds) != {Kind.ADD}:
        return f"Edited {title}."
    questions = counted(len(changes), "question")
    if first.id == OUT_OF_SCOPE:
        return f"Marked {questions} as unanswerable."
    return f"Added {questions} to {title}."
