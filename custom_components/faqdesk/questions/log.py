"""The question log's table: what goes into it, and what is read from it."""

import hashlib
from collections.abc import Collection, Container, Sequence
from dataclasses import asdict, dataclass
from datetime import datetime
from itertools import groupby

import sqlalchemy as sa
from sqlalchemy.engine import Connection, Engine, Row

from faqdesk.questions.inbox import Waiting
from faqdesk_actions.tables import questions, ratings
from faqdesk_models.inference.prediction import Choice, Outcome
from faqdesk_models.text.normalize import question_key

# These bound the time and the memory that an inbox takes.
NEWEST_ROWS = 50_000
MOST_WAITING = 5_000

_WITH_THUMBS = sa.select(questions, ratings.c.rating, ratings.c.faq.label("rated")).outerjoin(
    ratings,
    (ratings.c.conversation == questions.c.conversation)
    & (ratings.c.message_id == questions.c.message_id),
)
_NEWEST_FIRST = questions.c.id.desc()


@dataclass(frozen=True)
class Asked:
    asked_at: datetime
    conversation: str
    channel: str
    message_id: str
    text: str  # masked
    model: str
    outcome: Outcome
    best_faqs: list[Choice]
    answered_with: str | None = None


@dataclass(frozen=True)
class Pressed:
    conversation: str
    message_id: str
    faq: str


def key_of(text: str) -> str:
    """Give the same short key for each spelling of a question."""
    return hashlib.blake2b(question_key(text).encode(), digest_size=8).hexdigest()


class QuestionLog:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def add(self, entries: Sequence[Asked | Pressed]) -> None:
        with self._engine.begin() as connection:
            for _, run in groupby(entries, type):
                rows = []
                for entry in run:
                    if isinstance(entry, Pressed):
                        _note_press(connection, entry)
                    else:
                        derived = {"key": key_of(entry.text), "outcome": entry.outcome.value}
                        rows.append(asdict(entry) | derived)
                if rows:
                    connection.execute(questions.insert(), rows)

    def waiting(self, known: Container[str] = ()) -> list[Waiting]:
        """Give what got no answer, or a thumb down, unless its `question_key` is known."""
        missed = (questions.c.outcome != Outcome.ANSWER.value) | (ratings.c.rating == "down")
        query = _WITH_THUMBS.where(questions.c.settled_by.is_(None), missed)
        found: dict[str, Waiting] = {}
        previous = None
        for row in self._rows(query.order_by(_NEWEST_FIRST).limit(NEWEST_ROWS)):
            question = found.setdefault(
                row.key, Waiting(row.key, row.text, row.asked_at, row.model, 0)
            )
            if row.rating == "down":
                question.disliked.add(row.rated)
            if row.id != previous:  # A message of several questions has a thumb for each.
                question.count += 1
                if row.outcome == Outcome.SUGGEST and row.answered_with:
                    question.pressed[row.answered_with] += 1
            previous = row.id
        unknown = [one for one in found.values() if question_key(one.text) not in known]
        return sorted(unknown, key=lambda one: -one.count)[:MOST_WAITING]

    def newest(self) -> list[Row]:
        """Give rows with their `rating`, and the FAQ that was `rated`."""
        return self._rows(_WITH_THUMBS.order_by(_NEWEST_FIRST).limit(NEWEST_ROWS))

    def texts(self, ids: Collection[int]) -> dict[int, str]:
        query = sa.select(questions.c.id, questions.c.text).where(questions.c.id.in_(ids))
        return {row.id: row.text for row in self._rows(query)}

    def keys_in(self, conversation: str) -> set[str]:
        query = sa.select(questions.c.key).filter_by(conversation=conversation)
        return {row.key for row in self._rows(query)}

    def settle(self, keys: Collection[str], decision: str) -> int:
        """Take these questions out of the inbox, until they are asked again."""
        unsettled = questions.c.key.in_(keys) & questions.c.settled_by.is_(None)
        return self._update(unsettled, settled_by=decision, settled_at=datetime.utcnow())

    def unsettle(self, decision: str) -> int:
        return self._update(questions.c.settled_by == decision, settled_by=None, settled_at=None)

    def settlements(self, decision: str | None = None) -> list[Row]:
        """Give each `decision`, its `time`, the number of its `questions`, and one `text`."""
        by = questions.c.settled_by
        query = sa.select(
            by.label("decision"),
            sa.func.max(questions.c.settled_at).label("time"),
            sa.func.count(questions.c.key.distinct()).label("questions"),
            sa.func.max(questions.c.text).label("text"),
        )
        return self._rows(query.where(by == decision if decision else by > "").group_by(by))

    def _rows(self, query: sa.sql.Select) -> list[Row]:
        with self._engine.connect() as connection:
            return connection.execute(query).all()

    def _update(self, which: sa.sql.ColumnElement, **values: object) -> int:
        with self._engine.begin() as connection:
            return connection.execute(questions.update().where(which).values(**values)).rowcount


def _note_press(connection: Connection, press: Pressed) -> None:
    """Find the question that the suggestion was for. A button stays on screen after later ones."""
    query = questions.select().filter_by(
        conversation=press.conversation, outcome=Outcome.SUGGEST.value
    )
    for row in connection.execute(query.order_by(_NEWEST_FIRST).limit(10)).all():
        if press.faq in dict(row.best_faqs):
            update = questions.update().filter_by(id=row.id)
            connection.execute(update.values(answered_with=press.faq, message_id=press.message_id))
            return
