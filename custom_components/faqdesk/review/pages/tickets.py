"""The visitors who asked for a person."""

from sanic.response import HTTPResponse

from faqdesk.channels.web.rejection import Rejection
from faqdesk.review.visit import PAGE_SIZE, Visit, download, redirect
from faqdesk_actions.hand_off.contacts import find_email
from faqdesk_actions.hand_off.tickets import as_rows
from faqdesk_actions.spreadsheet import as_csv


def show_all(visit: Visit) -> HTTPResponse:
    tickets, closed = visit.desk.tickets, bool(visit.number("closed"))
    listed = tickets.newest(closed, visit.skipped, PAGE_SIZE)
    return visit.page("tickets", tickets=listed, total=tickets.count(closed), closed=closed)


def show(visit: Visit) -> HTTPResponse:
    ticket = visit.desk.tickets.find(visit.number("number"))
    if ticket is None:
        raise Rejection(404, "no_ticket", "There is no such ticket. It may have been erased.")
    return visit.page("ticket", ticket=ticket, email=find_email(ticket.contact))


def close_or_reopen(visit: Visit) -> HTTPResponse:
    number, closes = visit.number("number"), visit.get("action") == "close"
    visit.desk.tickets.set_closed(number, closes)
    return redirect("tickets", just_closed=number) if closes else redirect("ticket", number=number)


def as_sheet(visit: Visit) -> HTTPResponse:
    content = as_csv(as_rows(visit.desk.tickets.all()))
    return download(content, "tickets.csv", "text/csv; charset=utf-8")
