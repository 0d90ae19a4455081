"""The inbox: groups of unanswered questions, and a decision for each."""

import re

from sanic.response import HTTPResponse

from faqdesk.questions.log import MOST_WAITING, key_of
from faqdesk.questions.recording import is_log_on
from faqdesk.review import editing
from faqdesk.review.book import Contents, RefusedChange, new_decision
from faqdesk.review.visit import Visit, redirect
from faqdesk_models.corpus import OUT_OF_SCOPE
from faqdesk_models.sheets.changes import Change

GROUPS_SHOWN = 20


def show(visit: Visit, error: str = "") -> HTTPResponse:
    groups = visit.desk.groups(visit.contents)
    last_page = max(0, len(groups) - 1) // GROUPS_SHOWN
    page = min(visit.number("page"), last_page)
    return visit.page(
        "inbox",
        409 if error else 200,
        error=error,
        groups=groups[page * GROUPS_SHOWN :][:GROUPS_SHOWN],
        group_count=len(groups),
        asked=sum(group.count for group in groups),
        page=page,
        groups_shown=GROUPS_SHOWN,
        is_log_on=is_log_on(),
    )


def decide(visit: Visit) -> HTTPResponse:
    ticked, action = visit.all("question"), visit.get("action")
    if not ticked:
        return show(visit, "Tick at least one question.")
    settled = [key_of(text) for text in ticked]
    # A group from which the owner took a question is mixed, so its unseen rest needs a look too.
    if len(ticked) == visit.number("shown"):
        settled += keys_in(visit.get("rest"))

    if action == "new":
        draft = editing.Draft(ticked[0], "\n".join(ticked[1:]))
        return visit.page("faq", entry=None, draft=draft, settles=" ".join(settled), version="")

    def accepted(contents: Contents) -> list[Change]:
        if action == "other":
            entry = editing.faq_asking(contents, visit.get("other"))
        else:
            entry = editing.entry_in(
                contents, OUT_OF_SCOPE if action == "refuse" else visit.get("to")
            )
        return editing.additions(contents, entry.id, ticked)

    try:
        decision = new_decision() if action == "dismiss" else visit.desk.book.add(accepted)
    except RefusedChange as refusal:
        return show(visit, str(refusal))
    visit.desk.log.settle(settled[: 2 * MOST_WAITING], decision)
    return redirect("", f"group-{visit.number('place')}", done=decision, page=visit.number("page"))


def keys_in(field: str) -> list[str]:
    return re.findall("[0-9a-f]{16}", field)[:MOST_WAITING]
