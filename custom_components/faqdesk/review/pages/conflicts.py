"""Accepted changes that the owner's own files have overtaken."""

from sanic.response import HTTPResponse

from faqdesk.review import editing
from faqdesk.review.book import RefusedChange
from faqdesk.review.visit import Visit, redirect


def show(visit: Visit) -> HTTPResponse:
    return visit.page("conflicts")


def settle(visit: Visit) -> HTTPResponse:
    book, name, action = visit.desk.book, visit.get("conflict"), visit.get("action")
    try:
        if action == "insist":
            return redirect("conflicts", done=book.add(lambda now: editing.insistence(now, name)))
        if action == "move":
            target = editing.faq_asking(book.read(), visit.get("other"))
            book.rewrite(lambda now: editing.with_conflict_moved(now, name, target))
        elif action == "drop":
            book.rewrite(lambda now: editing.without_conflict(now, name))
    except RefusedChange as refusal:
        return visit.page("conflicts", 409, error=str(refusal))
    return redirect("conflicts")
