"""Turns what the owner asks for into rows of the accepted changes."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import count

from faqdesk.review.book import Contents, Entry, RefusedChange
from faqdesk_models.sheets.changes import Change, Kind
from faqdesk_models.sheets.entries import MAX_QUESTION_CHARS
from faqdesk_models.sheets.ids import label_of, made_id
from faqdesk_models.sheets.merging import Conflict
from faqdesk_models.sheets.problems import quoted
from faqdesk_models.text.normalize import question_key
from faqdesk_models.text.units import read_units
from faqdesk_models.training.store import digest

# With the marks that keep it text, it still fits a spreadsheet's cell.
MAX_ANSWER_CHARS = 20_000
MAX_TOPIC_CHARS = 200


class ChangedMeanwhile(RefusedChange):
    """Another tab, or the owner's own sheet, changed the FAQ after the form was opened."""


@dataclass(frozen=True)
class Draft:
    """An FAQ's form."""

    question: str = ""
    others: str = ""  # one to a line
    answer: str = ""
    topic: str = ""

    @classmethod
    def of(cls, entry: Entry) -> "Draft":
        if not entry.answer:
            return cls(others="\n".join(entry.questions[entry.fixed :]))
        return cls(entry.title, "\n".join(entry.questions[1:]), entry.answer, entry.topic)


def entry_in(contents: Contents, faq_id: str) -> Entry:
    if faq_id not in contents.entries:
        raise RefusedChange("That FAQ is not there any more.")
    return contents.entries[faq_id]


def additions(contents: Contents, faq_id: str, texts: Iterable[str]) -> list[Change]:
    changes = []
    for key, text in _by_key(texts).items():
        label = contents.labels.get(key)
        if label is None:
            _check_question(text)
            changes.append(contents.originals.change(Kind.ADD, faq_id, text))
        elif label != label_of(faq_id):
            raise RefusedChange(
                f"{quoted(text)} already belongs to {quoted(contents.title_of(label))}. "
                "A question can have only one answer, so remove it there first."
            )
    return changes


def new_faq(contents: Contents, draft: Draft) -> list[Change]:
    taken = {*contents.entries, *contents.originals.by_id, *(c.id for c in contents.sheets.changes)}
    name = made_id(draft.question)
    names = (f"{name}_{number}" if number > 1 else name for number in count(1))
    return _differences(contents, Entry(next(one for one in names if one not in taken), ()), draft)


def edits(contents: Contents, faq_id: str, version: str, draft: Draft) -> list[Change]:
    entry = _unchanged_entry(contents, faq_id, version)
    if entry.answer:
        return _differences(contents, entry, draft)
    return _question_differences(contents, entry, draft.others.split("\n"))


def deletion(contents: Contents, faq_id: str, version: str) -> list[Change]:
    if not _unchanged_entry(contents, faq_id, version).answer:
        raise RefusedChange("Only an FAQ from a sheet, or from this page, can be deleted here.")
    return [contents.originals.change(Kind.DELETE, faq_id)]


def name_of(conflict: Conflict) -> str:
    """It changes with either side, so that nobody settles a conflict that they have not seen."""
    return digest([(one.decision, one.id, one.text) for one in conflict.changes], conflict.theirs)


def without_conflict(contents: Contents, name: str) -> list[Change]:
    dropped = _conflict(contents, name).changes
    return [change for change in contents.sheets.changes if change not in dropped]


def insistence(contents: Contents, name: str) -> list[Change]:
    """Make the change again, now over what the owner's sheet has."""
    change = _conflict(contents, name).change
    return [contents.originals.change(change.kind, contents.originals.id_of(change), change.text)]


def with_conflict_moved(contents: Contents, name: str, target: Entry) -> list[Change]:
    """Give the changes of an FAQ that is gone to the one that took its place."""
    moved = _conflict(contents, name).changes
    about = contents.originals.change(Kind.ADD, target.id).about
    return [
        replace(change, id=target.id, about=about) if change in moved else change
        for change in contents.sheets.changes
    ]


def faq_asking(contents: Contents, question: str) -> Entry:
    entry = contents.by_label.get(contents.labels.get(question_key(question), ""))
    if entry is None:
        raise RefusedChange("Choose an FAQ from the list that opens as you type.")
    return entry


def _conflict(contents: Contents, name: str) -> Conflict:
    for conflict in contents.sheets.conflicts:
        if name_of(conflict) == name:
            return conflict
    raise RefusedChange("That conflict has been settled, or has changed. Look at it again.")


def _unchanged_entry(contents: Contents, faq_id: str, version: str) -> Entry:
    entry = entry_in(contents, faq_id)
    if entry.version != version:
        raise ChangedMeanwhile("This FAQ was changed after you opened it, so nothing is saved yet.")
    return entry


def _differences(contents: Contents, entry: Entry, draft: Draft) -> list[Change]:
    question, topic = _one_line(draft.question), _one_line(draft.topic)
    _check_question(question)
    if not draft.answer:
        raise RefusedChange("Write an answer.")
    if draft.answer != entry.answer:
        _check_length("An answer", draft.answer, MAX_ANSWER_CHARS)
    _check_length("A topic", topic, MAX_TOPIC_CHARS)
    changes = _question_differences(contents, entry, [question, *draft.others.split("\n")])
    fields = [
        (Kind.MAIN, entry.title if entry.examples else question, question),
        (Kind.ANSWER, entry.answer, draft.answer),
        (Kind.TOPIC, entry.topic, topic),
    ]
    change = contents.originals.change
    return changes + [change(kind, entry.id, new) for kind, old, new in fields if new != old]


def _question_differences(contents: Contents, entry: Entry, wanted: list[str]) -> list[Change]:
    kept = _by_key(wanted)
    removed = [text for text in entry.questions[entry.fixed :] if question_key(text) not in kept]
    removals = [contents.originals.change(Kind.REMOVE, entry.id, text) for text in removed]
    return additions(contents, entry.id, wanted) + removals


def _by_key(texts: Iterable[str]) -> dict[str, str]:
    found: dict[str, str] = {}
    for text in filter(None, map(_one_line, texts)):
        found.setdefault(question_key(text), text)
    return found


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _check_question(text: str) -> None:
    _check_length("A question", text, MAX_QUESTION_CHARS)
    if not read_units(text[:50], "en"):
        raise RefusedChange("Write a question. It needs at least one word or sign.")


def _check_length(what: str, text: str, most: int) -> None:
    if len(text) > most:
        raise RefusedChange(f"{what} may have {most:,} characters. This one has {len(text):,}.")
