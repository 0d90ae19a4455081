"""How the bot is doing."""

from sanic.response import HTTPResponse

from faqdesk.questions.figures import figures_of
from faqdesk.questions.recording import is_log_on
from faqdesk.review.visit import Visit

_PERIODS = (7, 30, 90)


def show(visit: Visit) -> HTTPResponse:
    days = visit.number("days") if visit.number("days") in _PERIODS else 30
    figures = figures_of(visit.desk.bot.database, days)
    return visit.page(
        "overview", figures=figures, days=days, periods=_PERIODS, is_log_on=is_log_on()
    )
