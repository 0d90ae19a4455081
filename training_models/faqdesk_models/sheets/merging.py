"""Accepted changes, laid over the owner's own FAQs.

Where the owner has since changed the same thing in their own files, those win. The accepted change
stays in its sheet, and is reported as a conflict until someone chooses.
"""

import json
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from faqdesk_models.corpus import FAQ_INTENT, OUT_OF_SCOPE, Example
from faqdesk_models.sheets.changes import Change, Kind
from faqdesk_models.sheets.faqs import Faq
from faqdesk_models.sheets.ids import label_of
from faqdesk_models.sheets.problems import Place, quoted
from faqdesk_models.text.normalize import question_key

# What a change sets: the answer, the topic, the main question, or whether one question is there
_Slot = tuple[Kind, str]
_ANSWER: _Slot = (Kind.ANSWER, "")


@dataclass(frozen=True)
class Conflict:
    changes: tuple[Change, ...]  # the last counts; the others are what it replaced
    reason: str
    theirs: str | None = None  # what the owner's sheet now has instead
    is_orphaned: bool = False

    @property
    def change(self) -> Change:
        return self.changes[-1]


@dataclass(frozen=True)
class Merged:
    originals: "Originals"
    changes: list[Change]
    faqs: list[Faq]
    conflicts: list[Conflict]


class Originals:
    """What the owner's own files hold."""

    def __init__(self, faqs: list[Faq], in_yaml: Sequence[Example]) -> None:
        self.faqs = faqs
        self.in_yaml = in_yaml
        self.by_id = {faq.id: faq for faq in faqs}
        self.yaml_only: dict[str, list[Example]] = {}
        for example in in_yaml:
            intent, _, faq_id = example.label.partition("/")
            if intent == FAQ_INTENT and faq_id and faq_id not in self.by_id:
                self.yaml_only.setdefault(faq_id, []).append(example)

    @cached_property
    def labels(self) -> dict[str, str]:
        """Each question's label, by its key."""
        examples = [*self.in_yaml, *(example for faq in self.faqs for example in faq.examples)]
        return {question_key(example.text): example.label for example in examples}

    def change(self, kind: Kind, faq_id: str, text: str = "") -> Change:
        """Make a change to the files as they now stand."""
        own = self.by_id.get(faq_id)
        examples = own.examples if own else self.yaml_only.get(faq_id)
        about = examples[0].text if examples and faq_id != OUT_OF_SCOPE else ""
        return Change(kind, faq_id, text, _value(own, kind) if own else "", about)

    def id_of(self, change: Change) -> str:
        """Go by the question first: ids that come from wording or row numbers do not last."""
        label = self.labels.get(question_key(change.about), "") if change.about else ""
        intent, _, faq_id = label.partition("/")
        return faq_id if intent == FAQ_INTENT else change.id

    def merge(self, changes: list[Change]) -> Merged:
        if not changes:
            return Merged(self, changes, self.faqs, [])
        merger = _Merger(self, changes)
        return Merged(self, changes, merger.faqs(), merger.conflicts)


def _value(faq: Faq, kind: Kind) -> str:
    if kind is Kind.DELETE:  # It would swallow any later edit, and the whole may not fit a cell.
        whole = [faq.answer, faq.topic, sorted(example.text for example in faq.examples)]
        return f"version {zlib.crc32(json.dumps(whole).encode()):08x}"
    values = {Kind.ANSWER: faq.answer, Kind.MAIN: faq.question, Kind.TOPIC: faq.topic or ""}
    return values.get(kind, "")


def _slot(change: Change) -> _Slot:
    if change.kind in (Kind.ADD, Kind.REMOVE):
        return Kind.ADD, question_key(change.text)
    return _ANSWER if change.kind is Kind.DELETE else (change.kind, "")


class _Merger:
    def __init__(self, originals: Originals, changes: Sequence[Change]) -> None:
        self._originals = originals
        self.conflicts: list[Conflict] = []
        # For each FAQ and each of its slots, the changes in order
        self._slots: dict[str, dict[_Slot, list[Change]]] = {}
        for change in changes:
            slots = self._slots.setdefault(originals.id_of(change), {})
            slots.setdefault(_slot(change), []).append(change)
        for faq_id in list(self._slots):
            self._set_aside_outdated(faq_id)

    def faqs(self) -> list[Faq]:
        while True:
            questions, clashes = self._questions()
            empty = (faq_id for faq_id, held in questions.items() if not held)
            bare = [faq_id for faq_id in empty if not self._takes_only_questions(faq_id)]
            if not bare:
                break
            # Giving an FAQ its questions back can take one from another, so go round again.
            for faq_id in bare:
                self._set_aside(faq_id, "It would leave its FAQ with no question.")
        self.conflicts += clashes
        changed = {faq_id: self._faq(faq_id, held) for faq_id, held in questions.items() if held}
        own = self._originals.faqs
        kept = [changed.pop(f.id, None) if f.id in self._slots else f for f in own]
        return [*filter(None, kept), *changed.values()]

    def _last(self, faq_id: str, slot: _Slot) -> Change | None:
        changes = self._slots.get(faq_id, {}).get(slot)
        return changes[-1] if changes else None

    def _is_deleted(self, faq_id: str) -> bool:
        last = self._last(faq_id, _ANSWER)
        return last is not None and last.kind is Kind.DELETE

    def _takes_only_questions(self, faq_id: str) -> bool:
        return faq_id == OUT_OF_SCOPE or faq_id in self._originals.yaml_only

    def _set_aside(self, faq_id: str, reason: str) -> None:
        changes = [change for slot in self._slots.pop(faq_id).values() for change in slot]
        is_orphaned = faq_id not in self._originals.by_id
        changes.sort(key=lambda change: change.place)
        self.conflicts.append(Conflict(tuple(changes), reason, is_orphaned=is_orphaned))

    def _set_aside_outdated(self, faq_id: str) -> None:
        slots, own = self._slots[faq_id], self._originals.by_id.get(faq_id)
        takes_only_questions = self._takes_only_questions(faq_id)
        if own is None and not takes_only_questions:
            answer, last = self._last(faq_id, _ANSWER), [slot[-1] for slot in slots.values()]
            if self._is_deleted(faq_id) or all(one.kind is Kind.REMOVE for one in last):
                del self._slots[faq_id]  # Both sides wanted it gone.
            elif answer is None or answer.about:
                name = quoted(last[0].about or faq_id)
                self._set_aside(faq_id, f"The FAQ {name} is no longer in your own sheets.")
            return
        for slot, changes in list(slots.items()):
            change = changes[-1]
            if slot[0] is Kind.ADD:
                continue
            if own is None or takes_only_questions:
                reason = f"Only questions can be added to {label_of(faq_id)} from here."
                self.conflicts.append(Conflict(tuple(slots.pop(slot)), reason))
            elif change.kind is not Kind.DELETE and change.text == change.was:
                del slots[slot]  # It went back to the owner's own version.
            elif _value(own, change.kind) not in (change.was, change.text):
                part = "FAQ" if change.kind is Kind.DELETE else change.kind.value
                reason, theirs = (
                    f"{own.places[0]} has since changed the {part}.",
                    _value(own, slot[0]),
                )
                self.conflicts.append(Conflict(tuple(slots.pop(slot)), reason, theirs))

    def _questions(self) -> tuple[dict[str, dict[str, tuple[Example, Place]]], list[Conflict]]:
        """Give each changed FAQ's questions, and the additions that another label already has."""
        labels = dict(self._originals.labels)
        questions = {faq_id: self._kept_questions(faq_id, labels) for faq_id in self._slots}
        clashes = []
        for faq_id, slots in self._slots.items():
            if self._is_deleted(faq_id):
                del questions[faq_id]
                continue
            label, held = label_of(faq_id), questions[faq_id]
            for changes in slots.values():
                change, key = changes[-1], question_key(changes[-1].text)
                if change.kind not in (Kind.ADD, Kind.MAIN):
                    continue
                is_new = key not in labels
                if labels.setdefault(key, label) != label:
                    reason = f"{quoted(change.text)} is a question of {labels[key]}."
                    clashes.append(Conflict(tuple(changes), reason))
                elif change.kind is Kind.MAIN:
                    known = held.pop(key, None)
                    if not known or known[0].text != change.text:
                        known = Example(change.text, label), change.place
                    held = questions[faq_id] = {key: known} | held
                elif is_new:
                    held[key] = Example(change.text, label), change.place
        return questions, clashes

    def _kept_questions(
        self, faq_id: str, labels: dict[str, str]
    ) -> dict[str, tuple[Example, Place]]:
        """Give the owner's questions that no change removes, and free the others in `labels`."""
        kept = {}
        own = self._originals.by_id.get(faq_id)
        for example, place in zip(own.examples, own.places, strict=True) if own else ():
            key = question_key(example.text)
            last = self._last(faq_id, (Kind.ADD, key))
            if self._is_deleted(faq_id) or (last and last.kind is Kind.REMOVE):
                labels.pop(key, None)
            else:
                kept[key] = example, place
        return kept

    def _faq(self, faq_id: str, questions: dict[str, tuple[Example, Place]]) -> Faq:
        own = self._originals.by_id.get(faq_id) or Faq(faq_id, "", None, ())
        in_yaml = self._originals.yaml_only.get(faq_id)
        answer, topic = self._last(faq_id, _ANSWER), self._last(faq_id, (Kind.TOPIC, ""))
        own_topic = in_yaml[0].topic if in_yaml else own.topic
        name = (topic.text or None) if topic else own_topic
        examples, places = zip(*questions.values(), strict=True)
        examples = tuple(replace(example, topic=name) for example in examples)
        return Faq(faq_id, answer.text if answer else own.answer, name, examples, places)
