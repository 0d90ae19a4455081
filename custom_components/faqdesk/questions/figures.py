"""What the question log and the thumbs add up to. Days are in UTC."""

from collections import Counter
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

import sqlalchemy as sa
from sqlalchemy.engine import Engine, Row

from faqdesk_actions.tables import questions, ratings
from faqdesk_models.corpus import FAQ_INTENT

_LISTED = 8


@dataclass(frozen=True)
class Figures:
    days: dict[date, Counter[str]]  # the number of questions with each outcome
    pressed: int
    most_asked: list[Row]  # faq, asked
    worst_rated: list[Row]  # faq, down, up

    @property
    def outcomes(self) -> Counter[str]:
        return sum(self.days.values(), Counter())


def figures_of(engine: Engine, days: int) -> Figures:
    first = datetime.utcnow().date() - timedelta(days=days - 1)
    since = datetime.combine(first, time())
    count, faq = sa.func.count(), questions.c.answered_with
    day = sa.func.date(questions.c.asked_at, type_=sa.Date)
    by_day = (
        sa.select(day, questions.c.outcome, count, sa.func.count(faq))
        .where(questions.c.asked_at >= since)
        .group_by(day, questions.c.outcome)
    )
    most_asked = (
        sa.select(faq.label("faq"), count.label("asked"))
        .where(questions.c.asked_at >= since, faq.startswith(f"{FAQ_INTENT}/"))
        .group_by(faq)
        .order_by(count.desc(), faq)
    )
    down, up = (count.filter(ratings.c.rating == thumb) for thumb in ("down", "up"))
    worst_rated = (
        sa.select(ratings.c.faq, down.label("down"), up.label("up"))
        .where(ratings.c.rated_at >= since)
        .group_by(ratings.c.faq)
        .having(down > 0)
        # The share of thumbs down, damped so that a single one does not top the list
        .order_by((down * 1.0 / (count + 3)).desc(), ratings.c.faq)
    )

    counts: dict[date, Counter[str]] = {first + timedelta(days=n): Counter() for n in range(days)}
    pressed = 0
    with engine.connect() as connection:
        for when, outcome, asked, answered in connection.execute(by_day):
            counts.setdefault(when, Counter())[outcome] = asked
            pressed += answered if outcome == "suggest" else 0
        lists = [connection.execute(q.limit(_LISTED)).all() for q in (most_asked, worst_rated)]
    return Figures(counts, pressed, *lists)
