"""Every decision, each with its Undo."""

from sanic.response import HTTPResponse

from faqdesk.review.history import decisions, undo
from faqdesk.review.visit import PAGE_SIZE, Visit, redirect

_RETURNS = ("", "faqs", "conflicts")


def show(visit: Visit) -> HTTPResponse:
    made = decisions(visit.contents, visit.desk.log)
    return visit.page("history", decisions=made[visit.skipped :][:PAGE_SIZE], total=len(made))


def undo_one(visit: Visit) -> HTTPResponse:
    if decision := visit.get("decision"):
        undo(visit.desk.book, visit.desk.log, decision)
    back = visit.get("back")
    return redirect(back if back in _RETURNS else "history", undone=1)
