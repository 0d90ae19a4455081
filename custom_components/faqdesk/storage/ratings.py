"""Visitors' thumbs: one for each answer, which a later one replaces."""

from datetime import datetime

from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.engine import Engine, Row

from faqdesk_actions.tables import ratings


def rate(engine: Engine, conversation: str, message_id: str, faq: str, rating: str) -> None:
    answer = {"conversation": conversation, "message_id": message_id, "faq": faq}
    thumb = {"rating": rating, "rated_at": datetime.utcnow()}
    insert = sqlite.insert if engine.dialect.name == "sqlite" else postgresql.insert
    statement = insert(ratings).values(answer | thumb)
    with engine.begin() as connection:
        connection.execute(statement.on_conflict_do_update(index_elements=[*answer], set_=thumb))


def all_ratings(engine: Engine) -> list[Row]:
    with engine.connect() as connection:
        return connection.execute(ratings.select().order_by(ratings.c.rated_at)).all()
