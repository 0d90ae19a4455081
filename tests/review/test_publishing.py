"""The whole loop in Chromium, and the ways in which a training must not go live."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from filelock import FileLock
from playwright.sync_api import expect, sync_playwright

from faqdesk.review.publishing.run import Run, folder_in
from faqdesk.review.publishing.trainer import BusyError, Trainer
from tests.channels.test_widget import CHROMIUM, PHONE, Chat
from tests.channels.visitors import WebVisitor
from tests.review.owner import PASSWORD, eventually, text_of

QUESTION, ANSWER = "Do you sell ice cream?", "Vanilla and lemon, at the front desk."


@pytest.fixture
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


def assert_accessible(page):
    violations = Axe().run(page).response["violations"]
    assert not [(one["id"], one["nodes"][0]["html"]) for one in violations]


@pytest.mark.skipif(CHROMIUM is None, reason="needs `chromium` on PATH")
def test_a_visitor_is_refused_the_owner_publishes_and_the_visitor_is_answered(bot, browser):
    chat = Chat(browser.new_page())
    chat.page.goto(f"{bot.url}/webhooks/faqdesk/demo")
    if not chat.box.is_visible():
        chat.launcher.click()
    chat.ask(QUESTION, expecting="Sorry")
    bot.flush()

    page, faults = browser.new_page(), []
    page.set_default_timeout(120_000)
    page.on("pageerror", faults.append)
    page.on("console", lambda line: "Policy" in line.text and faults.append(line.text))
    page.goto(f"{bot.url}/review")
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")
    expect(page.locator(".group.current")).to_contain_text(QUESTION)
    assert_accessible(page)
    page.keyboard.press("d")
    expect(page.get_by_role("status")).to_contain_text("Dismissed")
    page.wait_for_load_state()
    page.keyboard.press("z")
    expect(page.locator(".group.current")).to_contain_text(QUESTION)
    page.keyboard.press("n")
    page.locator("[name=answer]").fill(ANSWER)
    assert_accessible(page)
    page.get_by_role("button", name="Save").click()
    page.get_by_role("link", name="Publish your changes").click()
    page.get_by_role("button", name="Train a new model").click()
    expect(page.get_by_role("progressbar")).to_be_visible()

    def answers_meanwhile():
        assert "boot" in WebVisitor(bot.url).say("Where is the spare wheel?").text
        page.wait_for_timeout(2000)
        return not Trainer(bot.project).status().is_busy  # as another replica sees it

    eventually(answers_meanwhile, 900)
    expect(page.locator(".shift", has_text="You taught it")).to_contain_text("Refused")
    assert_accessible(page)
    assert ANSWER not in bot.ask("Do you sell any ice cream?")[0].text
    page.get_by_role("button", name="Go live").click(timeout=300_000)
    expect(page.get_by_role("status")).to_contain_text("The new model is live")
    chat.ask(QUESTION, expecting=ANSWER)
    page.get_by_role("link", name="Inbox").click()
    expect(page.get_by_role("heading", name="All caught up")).to_be_visible()

    page.set_viewport_size(PHONE["viewport"])
    page.emulate_media(color_scheme="dark")
    for name in ("faqs?ask=oil", "overview", "history"):
        page.goto(f"{bot.url}/review/{name}")
        assert_accessible(page)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert not faults


def test_a_training_that_fails_says_why_and_leaves_the_live_model(bot, owner):
    archives = sorted((bot.project / "models").iterdir())
    rules = bot.project / "data" / "rules.yml"
    rules.write_text(rules.read_text().replace("steps:", "stops:", 1))
    owner.post("publish", action="train")
    eventually(lambda: not Trainer(bot.project).status().is_busy, 900)
    # Once the page shows an end, its buttons must find the lock free.
    with FileLock(folder_in(bot.project) / "lock", timeout=0.5):
        page = text_of(owner.get("publish"))
    assert "so the live one stays" in page and "rules.yml" in page and "Traceback" not in page
    run = Run.load(folder_in(bot.project))
    assert owner.post("publish", action="go_live", run=run.id).status_code == 409
    assert sorted((bot.project / "models").iterdir()) == archives


def test_a_damaged_or_overtaken_model_does_not_go_live(bot, owner):
    archives = sorted((bot.project / "models").iterdir(), key=lambda path: path.stat().st_mtime)
    folder = folder_in(bot.project)
    (folder / "models").mkdir(parents=True, exist_ok=True)
    (folder / "models" / "new.tar.gz").write_bytes(archives[-1].read_bytes()[:5000])
    counts = dict.fromkeys(["better", "worse", "different"], 0)
    for against, reason in [
        ("earlier.tar.gz", "Another model went live"),
        (archives[-1].name, "cannot be loaded"),
    ]:
        Run("ready", "1", against, archive="new.tar.gz", counts=counts).save(folder)
        assert reason in text_of(owner.post("publish", action="go_live", run="1"))
    assert set((bot.project / "models").iterdir()) == set(archives)
    assert "boot" in WebVisitor(bot.url).say("Where is the spare wheel?").text


def test_a_replica_that_has_yet_to_load_the_published_model_says_so(bot, owner):
    folder_in(bot.project).mkdir(exist_ok=True)
    Run("live", archive="elsewhere.tar.gz").save(folder_in(bot.project))
    (archive := bot.project / "models" / "elsewhere.tar.gz").touch()
    page = text_of(owner.get("publish"))
    archive.unlink()
    assert "Going live" in page and "Going live" not in text_of(owner.get("publish"))


def test_a_training_holds_off_other_replicas_until_its_own_dies(tmp_path):
    folder_in(tmp_path).mkdir(parents=True)
    Run("training").save(folder_in(tmp_path))
    with FileLock(folder_in(tmp_path) / "lock"):
        assert Trainer(tmp_path).status().is_busy
        with pytest.raises(BusyError):
            Trainer(tmp_path).start(tmp_path / "live.tar.gz", "")
    assert "was stopped" in Trainer(tmp_path).status().failure
