"""From a visitor's message on a served bot to what the owner sees and does."""

import csv
import io

from click.testing import CliRunner

from faqdesk.cli import main
from faqdesk_actions.tables import metadata
from faqdesk_models.sheets import read_faqs
from tests.channels.visitors import RestVisitor, WebVisitor
from tests.review.owner import text_of, values

ICE_CREAM = ["Do you sell ice cream?", "do you sell ice cream", "Do you sell any ice cream?"]
FORMULA = "=cmd|<img src=x> who painted the Mona Lisa"


def command(bot, monkeypatch, *arguments):
    monkeypatch.chdir(bot.project)
    result = CliRunner().invoke(main, arguments, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout_bytes.decode("utf-8-sig")


def questions_of(bot, faq_id):
    faqs = {faq.id: faq for faq in read_faqs([bot.project / "data"])}
    return [example.text for example in faqs[faq_id].examples] if faq_id in faqs else []


def leave_ticket(bot, *first):
    visitor = WebVisitor(bot.url)
    for text in [*first, "I want to talk to a person", "someone@example.com"]:
        reply = visitor.say(text)
    assert "number" in reply.text
    bot.flush()


def test_each_channels_questions_are_logged_with_their_press_and_masked(bot):
    for visitor in (WebVisitor(bot.url), RestVisitor(bot.url)):
        offered = visitor.say("oil?").buttons
        visitor.press(offered["How do I check the oil level?"])
        visitor.say("Install new maps")
        visitor.say("Send the cake recipe to cook@example.com or 0912 345 678")
    bot.flush()
    rows = bot.logged()
    assert [row.channel for row in rows] == ["faqdesk"] * 3 + ["rest"] * 3
    for unsure, sure, private in (rows[:3], rows[3:]):
        assert (unsure.outcome, unsure.answered_with) == ("suggest", "faq/oil_level")
        assert (sure.outcome, sure.best_faqs[0]) == ("answer", ["faq/map_update", 1.0])
        assert private.text == "Send the cake recipe to <email> or <number>"


def test_unanswered_prints_groups_as_text(bot, monkeypatch):
    bot.ask(FORMULA, *ICE_CREAM, "Install new maps")
    rows = list(csv.DictReader(io.StringIO(command(bot, monkeypatch, "unanswered"))))
    assert [(row["group"], row["group_asked"], row["question"], row["asked"]) for row in rows] == [
        ("1", "3", ICE_CREAM[1], "2"),
        ("1", "3", ICE_CREAM[2], "1"),
        ("2", "1", f"'{FORMULA}", "1"),
    ]


def test_each_decision_empties_the_inbox_and_can_be_undone(bot, owner):
    bot.ask(FORMULA)
    assert "<img" not in owner.get().text
    for fields, faq_id, summary in [
        ({"to": "oil_level"}, "oil_level", 'Added 1 question to "How do I check the oil level?"'),
        ({"action": "other", "other": "How do I pair my phone?"}, "pair_phone", "Added 1"),
        ({"action": "refuse"}, "out_of_scope", "Marked 1 question as unanswerable"),
        ({"action": "dismiss"}, None, "Dismissed"),
    ]:
        assert owner.inbox() == [FORMULA]
        decided = owner.post(question=FORMULA, **fields)
        assert summary in text_of(decided) and summary in text_of(owner.get("history"))
        assert not owner.inbox()
        assert (FORMULA in questions_of(bot, faq_id)) == ("Mona" in bot.changes.read_text())
        assert (FORMULA in questions_of(bot, faq_id)) == bool(faq_id)
        owner.undo(decided)
    assert owner.inbox() == [FORMULA]


def test_only_the_questions_shown_and_ticked_are_learnt(bot, owner):
    bot.ask(*(f"Do you sell ice cream in shop {number}?" for number in range(9)))
    inbox = owner.get()
    shown, form = values(inbox, "question"), {"rest": values(inbox, "rest")[0], "shown": 6}
    assert len(shown) == 6
    decided = owner.post(question=shown[1:], action="refuse", **form)
    assert questions_of(bot, "out_of_scope") == shown[1:]
    assert len(owner.inbox()) == 4
    owner.undo(decided)
    owner.post(question=shown, action="refuse", **form)
    assert (questions_of(bot, "out_of_scope"), owner.inbox()) == (shown, [])


def test_an_faq_that_is_not_yet_published_is_offered(bot, owner):
    owner.post("faq", question=ICE_CREAM[0], answer="Vanilla only.")
    bot.ask(ICE_CREAM[2])
    assert values(owner.get(), "to")[0] == "do_you_sell_ice_cream"
    assert "Vanilla" not in bot.ask(ICE_CREAM[0])[0].text


def test_a_thumb_down_reaches_the_inbox_and_the_overview(bot, owner):
    visitor = WebVisitor(bot.url)
    (answer,) = visitor.messages(text="How do I pair my phone, please?")
    visitor.post("feedback", token=visitor.token, answer=answer["answer"], rating="down")
    bot.ask(ICE_CREAM[0])
    assert "please? Rated down: How do I pair my phone?" in text_of(owner.get())
    assert "pair_phone" not in values(owner.get(), "to")
    overview = text_of(owner.get("overview"))
    assert "Questions 2 " in overview and "Answered 50%" in overview
    assert "Down Up How do I pair my phone? 1 0" in overview


def test_two_tabs_do_not_overwrite_each_other(bot, owner):
    second_tab = owner.get("faq", id="spare_wheel")
    owner.edit("spare_wheel", answer="In the boot.")
    refused = owner.edit("spare_wheel", second_tab, answer="On the roof.")
    assert refused.status_code == 409
    assert "In the boot." in refused.text and "On the roof." in refused.text
    assert "roof" not in bot.changes.read_text()
    assert owner.edit("spare_wheel", refused).ok
    assert "On the roof." in text_of(owner.get("faqs", search="SPARE tyre"))


def test_a_conflict_with_the_owners_sheet_is_shown_and_settled(bot, owner):
    owner.edit("spare_wheel", answer="In the boot.")
    bot.own_sheet.write_text(bot.own_sheet.read_text().replace("Under the boot floor", "Gone"))
    assert "Choose what to keep" in text_of(owner.get())
    both = owner.get("conflicts")
    assert "In the boot." in both.text and "Gone." in both.text
    owner.post("conflicts", conflict=values(both, "conflict")[0], action="insist")
    assert "In the boot." in owner.get("faq", id="spare_wheel").text


def test_the_owner_tries_a_question_unlogged_and_downloads_the_faqs(bot, owner, tmp_path):
    assert "<strong>15,000 km</strong>" in owner.get("faqs", ask="Oil change interval").text
    assert "type {} or {code" in text_of(owner.get("faqs", ask="Install new maps", search="zz"))
    assert "It refuses" in text_of(owner.get("faqs", ask="qwrt zxcv"))
    bot.flush()
    assert not bot.logged()
    owner.post("faq", question="Is there wifi?", answer="- Yes\n- Free")
    (tmp_path / "faqs.xlsx").write_bytes(owner.get("faqs.xlsx").content)
    assert read_faqs([tmp_path]) == read_faqs([bot.project / "data"])


def test_tickets_are_read_closed_and_downloaded(bot, owner):
    leave_ticket(bot, FORMULA)
    assert [row.text for row in bot.logged()] == [FORMULA, "I want to talk to a person"]
    (row,) = csv.DictReader(io.StringIO(owner.get("tickets.csv").content.decode("utf-8-sig")))
    assert f"Visitor: {FORMULA}" in text_of(owner.get("ticket", number=row["number"]))
    assert "No open tickets" in text_of(owner.post("ticket", number=row["number"], action="close"))
    assert "someone@example.com" in owner.get("tickets", closed=1).text


def test_erasing_leaves_no_trace_in_the_database(bot, owner, monkeypatch):
    leave_ticket(bot, "Who invented the zeppelin?", FORMULA)
    conversation = bot.logged()[0].conversation
    owner.post(question=FORMULA, action="refuse")
    assert "accepted_changes.csv, row 2" in command(bot, monkeypatch, "erase", conversation)
    with bot.database.connect() as connection:
        for table in metadata.sorted_tables:
            assert conversation not in str(connection.execute(table.select()).all())
    assert "zeppelin" not in owner.get().text
