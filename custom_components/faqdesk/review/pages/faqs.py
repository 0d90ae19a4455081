"""The FAQs: their search, their form and their download."""

from sanic.response import HTTPResponse

from faqdesk.review import editing
from faqdesk.review.book import Contents, Entry, RefusedChange
from faqdesk.review.pages.inbox import keys_in
from faqdesk.review.trying import reply_to
from faqdesk.review.visit import PAGE_SIZE, Visit, download, redirect
from faqdesk.review.workbook import XLSX, workbook_of
from faqdesk_models.sheets.changes import Change
from faqdesk_models.text.normalize import question_key, strip_diacritics


def search(visit: Visit) -> HTTPResponse:
    found = visit.contents.faqs
    if words := _searchable(visit.get("search")).split():
        found = [entry for entry in found if _has_all(words, _all_text(entry))]
        found.sort(key=lambda entry: not _has_all(words, entry.title))
    question = visit.get("ask")
    return visit.page(
        "faqs",
        found=found[visit.skipped :][:PAGE_SIZE],
        total=len(found),
        reply=reply_to(visit.desk, question) if question else None,
    )


def _all_text(entry: Entry) -> str:
    return " ".join([entry.id, entry.topic, *entry.questions, entry.answer])


def _has_all(words: list[str], text: str) -> bool:
    searched = _searchable(text)
    return all(word in searched for word in words)


def _searchable(text: str) -> str:
    return strip_diacritics(question_key(text))


def show(visit: Visit) -> HTTPResponse:
    entry = editing.entry_in(visit.contents, visit.get("id")) if visit.get("id") else None
    draft = editing.Draft.of(entry) if entry else editing.Draft(visit.get("question"))
    return visit.page("faq", entry=entry, draft=draft, settles="", version="")


def save(visit: Visit) -> HTTPResponse:
    faq_id, version, settles = visit.get("id"), visit.get("version"), visit.get("settles")
    draft = editing.Draft(*map(visit.get, ("question", "others", "answer", "topic")))

    def changes(contents: Contents) -> list[Change]:
        if not faq_id:
            return editing.new_faq(contents, draft)
        if visit.get("action") == "delete":
            return editing.deletion(contents, faq_id, version)
        return editing.edits(contents, faq_id, version, draft)

    try:
        decision = visit.desk.book.add(changes)
    except RefusedChange as refusal:
        # The form comes back as it was typed. If its FAQ is gone, saving it makes a new one.
        return visit.page(
            "faq",
            409,
            error=str(refusal),
            entry=visit.contents.entries.get(faq_id),
            draft=draft,
            settles=settles,
            # Only an owner who has been shown the other version may save over it.
            version=None if isinstance(refusal, editing.ChangedMeanwhile) else version,
        )
    if settles:
        visit.desk.log.settle(keys_in(settles), decision)
    return redirect("" if settles else "faqs", done=decision)


def as_workbook(visit: Visit) -> HTTPResponse:
    if errors := visit.contents.errors:
        raise RefusedChange(f"The download would lack FAQs. First mend this error. {errors[0]}")
    entries = [entry for entry in visit.contents.entries.values() if entry.examples]
    answers = [visit.desk.answer_of(entry) for entry in entries]
    return download(workbook_of(entries, answers), "faqs.xlsx", XLSX)
