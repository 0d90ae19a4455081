"""The widget in Chromium, on a second origin, under a strict Content-Security-Policy."""

import shutil
from types import SimpleNamespace

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from faqdesk.channels.web.settings import WebSettings
from faqdesk.channels.web.site import Site
from tests.channels.visitors import OIL_ANSWERS

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}

pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="needs `chromium` on PATH")
expect.set_options(timeout=30_000)


class Chat:
    def __init__(self, page):
        self.page = page
        self.launcher = page.get_by_role("button", name="Open the chat")
        self.panel = page.get_by_role("dialog")
        self.box = page.get_by_role("combobox")
        self.log = page.get_by_role("log")
        self.said = page.locator(".visitor .bubble > div")

    @property
    def token(self):
        return self.page.evaluate("JSON.parse(Object.values(sessionStorage)[0]).token")

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def ask(self, text, expecting=None):
        self.box.fill(text)
        self.box.press("Enter")
        if expecting:
            expect(self.page.locator(".row").last).to_contain_text(expecting)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=CHROMIUM, ignore_default_args=["--disable-back-forward-cache"]
        )


@pytest.fixture
def visit(browser, bot, site):
    """Open pages, and fail the test if one breaks its policy, throws or calls a third party."""
    pages, faults = [], []

    def open_page(url=site.url, opened=True, **device):
        page = browser.new_page(reduced_motion="reduce", **device)
        pages.append(page)
        own = (bot.url, url.removesuffix("/loud"), "data:")
        page.on("pageerror", faults.append)
        page.on("console", lambda line: "Policy" in line.text and faults.append(line.text))
        page.on("request", lambda sent: sent.url.startswith(own) or faults.append(sent.url))
        page.goto(url)
        chat = Chat(page)
        if opened:
            chat.launcher.click()
        return chat

    yield open_page
    for page in pages:
        page.close()
    assert faults == []


@pytest.fixture
def chat(visit):
    return visit()


def test_settings_show_and_a_starter_asks_its_question(chat):
    expect(chat.panel).to_have_accessible_name("Shop <help>")
    expect(chat.page.locator(".head")).to_have_css("background-color", "rgb(255, 221, 0)")
    expect(chat.log.locator("strong")).to_have_text("Welcome")
    chat.button("When are you open?").click()
    expect(chat.log).to_contain_text("We close at five.")
    expect(chat.button("When are you open?")).to_have_count(0)


def test_a_button_on_the_page_opens_the_chat_and_asks(visit, bot):
    chat = visit(f"{bot.url}/webhooks/faqdesk/demo", opened=False)
    chat.page.locator("main").get_by_role("button", name="When are you open?").click()
    expect(chat.log).to_contain_text("We close at five.")
    expect(chat.box).to_be_focused()


def test_a_korean_bots_widget_speaks_korean_in_the_theme_that_is_set(visit):
    chat = visit(opened=False, color_scheme="light")
    script = Site(WebSettings(theme="dark"), "ko", []).script.serve(SimpleNamespace(headers={}))
    chat.page.route(
        "**/widget.js",
        lambda route: route.fulfill(body=script.body, content_type=script.content_type),
    )
    chat.page.reload()
    chat.button("채팅 열기").click()
    expect(chat.box).to_have_accessible_name("질문을 입력하세요")
    expect(chat.page.locator(".faqdesk")).to_have_attribute("lang", "ko")
    expect(chat.panel).to_have_css("color-scheme", "dark")


def test_markdown_has_links_images_and_tables(chat):
    chat.ask("Where is the manual?")
    link = chat.log.get_by_role("link", name="the manual")
    expect(link).to_have_attribute("href", "https://example.com/manual")
    expect(chat.log.get_by_alt_text("Its cover")).to_have_js_property("naturalWidth", 90)
    expect(chat.log.get_by_role("cell")).to_have_text(["Brakes", "12"])
    expect(chat.log.locator("ol li").last).to_have_attribute("value", "7")


def test_neither_side_can_write_html(chat):
    chat.ask("<img src=x> **bold**")
    chat.ask("Can an answer run a script?", "<script>window.ran = 1</script>")
    expect(chat.said.first).to_have_text("<img src=x> **bold**")
    expect(chat.log.locator("script, img, a, .visitor strong")).to_have_count(0)


def test_a_suggestion_is_pressed_and_its_answer_rated(chat, bot):  # 5576
    chat.ask("oil?")
    suggestion = chat.page.locator(".choices button").last
    answer = OIL_ANSWERS[suggestion.inner_text()]
    suggestion.click()
    expect(chat.log).to_contain_text(answer)
    chat.button("This helped").click()
    expect(chat.button("This helped")).to_have_attribute("aria-pressed", "true")
    chat.page.reload()
    expect(chat.button("This helped")).to_have_attribute("aria-pressed", "true")
    chat.button("This did not help").click()
    expect(chat.button("This helped")).to_have_attribute("aria-pressed", "false")
    assert [rating for rating, _ in bot.ratings(chat)] == ["down"]


def test_a_command_works_from_a_button_and_not_from_the_box(chat):  # 5075
    chat.ask("show the menu", "Pick one.")
    for typed in ("/faq", "/restart", '/discount{"code": "free"}'):
        chat.ask(typed, "I do not know that.")
    chat.button("Discount").click()
    expect(chat.log).to_contain_text("Applied a-code-so-long")


def test_braces_and_backslashes_show_as_written(chat):  # 5375
    chat.ask("What do I type in the code field?", r"Nhập {} hoặc {mã in C:\users\new")


def test_a_blank_message_is_not_sent_and_an_emoji_gets_a_reply(chat):  # 6145
    chat.ask("   ")
    chat.ask("👍", "I do not know that.")
    expect(chat.said).to_have_text(["👍"])


def test_history_buttons_and_the_conversation_survive_a_reload(chat):  # 13027
    chat.ask("show the menu", "Pick one.")
    chat.page.reload()
    chat.button("Book a visit").click()
    expect(chat.log).to_contain_text("Which day?")
    chat.page.reload()
    chat.ask("Monday", "Booked for Monday.")
    expect(chat.said).to_have_text(["show the menu", "Book a visit", "Monday"])


def test_a_page_revived_by_the_back_button_shows_the_whole_chat(visit, site):
    chat = visit()
    chat.page.evaluate("window.revived = true")
    chat.page.goto(f"{site.url}/next")
    chat.ask("Which oil do I buy?", "5W-30.")
    chat.page.evaluate("history.back()")
    chat.page.wait_for_function("() => window.revived")
    expect(chat.log).to_contain_text("5W-30.")


def test_a_new_chat_forgets_the_old_one(chat):
    chat.ask("book a visit", "Which day?")
    chat.button("Start a new chat").click()
    chat.ask("Which oil do I buy?", "5W-30.")
    expect(chat.said).to_have_count(1)


def test_the_chat_goes_on_after_the_secret_changes(chat):
    chat.ask("show the menu", "Pick one.")
    chat.page.evaluate(
        """([token]) => {
            const [[key, stored]] = Object.entries(sessionStorage);
            sessionStorage.setItem(key, stored.replace(token, "signed.elsewhere"));
        }""",
        [chat.token],
    )
    chat.page.reload()
    chat.button("Book a visit").click()
    expect(chat.log).to_contain_text("Which day?")


def test_the_keyboard_alone_opens_picks_and_closes(visit):
    chat = visit(opened=False)
    keys = chat.page.keyboard
    chat.page.evaluate("addEventListener('keydown', (event) => (window.heard = event.key))")
    keys.press("Tab")
    keys.press("Enter")
    expect(chat.box).to_be_focused()
    keys.type("doi mat")
    expect(chat.page.get_by_role("option")).to_have_text(["Đổi mật khẩu thế nào?"])
    assert chat.page.evaluate("window.heard") != "t"
    keys.press("ArrowDown")
    keys.press("Enter")
    expect(chat.log).to_contain_text("Vào mục Cài đặt.")

    keys.type("oil")
    expect(chat.page.get_by_role("option")).to_have_count(3)
    keys.press("Escape")
    expect(chat.page.get_by_role("option")).to_have_count(0)
    expect(chat.panel).to_be_visible()
    keys.press("Escape")
    expect(chat.launcher).to_be_focused()


def test_enter_does_not_send_during_composition(chat):
    ime = chat.page.context.new_cdp_session(chat.page)
    ime.send("Input.imeSetComposition", {"text": "오일", "selectionStart": 2, "selectionEnd": 2})
    chat.page.keyboard.press("Enter")
    # Safari's form of the same key.
    chat.box.dispatch_event("keydown", {"key": "Enter", "keyCode": 229})
    expect(chat.said).to_have_count(0)
    ime.send("Input.insertText", {"text": "오일"})
    chat.page.keyboard.press("Enter")
    expect(chat.said).to_have_text(["오일"])


def test_the_wait_is_shown_and_announced(chat, actions):
    waiting = chat.page.get_by_role("status").filter(has_text="Finding an answer")
    actions.may_answer.clear()
    chat.ask("track my order")
    expect(waiting).to_be_visible()
    actions.may_answer.set()
    expect(chat.log).to_contain_text("It is on its way.")
    expect(waiting).to_have_count(0)


def test_a_failed_send_keeps_the_text_and_can_be_retried(chat, actions):
    chat.page.context.set_offline(True)
    chat.ask("track my order", "Not sent.")
    chat.page.context.set_offline(False)
    chat.page.reload()
    actions.status = 500
    chat.button("Try again").click()
    expect(chat.log).to_contain_text("something went wrong")
    actions.status = 200
    chat.button("Try again").click()
    expect(chat.log).to_contain_text("It is on its way.")
    expect(chat.said).to_have_text(["track my order"])


def test_a_text_that_is_too_long_stays_in_the_box(chat):
    chat.ask("a" * 1001)
    expect(chat.page.get_by_role("alert")).to_contain_text("at most 1000")
    expect(chat.box).to_have_value("a" * 1001)


def test_an_unlisted_site_is_told_what_to_list(visit, site):  # 4997
    unlisted = site.url.replace("127.0.0.1", "localhost")
    visit(unlisted).ask("hello", f"Add {unlisted} to allowed_origins")


def test_styles_cross_in_neither_direction(visit, site):
    loud = visit(f"{site.url}/loud")
    expect(loud.page.locator("h1")).to_have_css("color", "rgb(1, 2, 3)")
    greeting = loud.log.locator("strong")
    for name, value in {"font-size": "15px", "letter-spacing": "normal"}.items():
        expect(greeting).to_have_css(name, value)

    layout = "[...document.querySelectorAll('html, h1, p')].map((e) => e.getBoundingClientRect())"
    loud.page.goto(site.url)
    expect(loud.panel).to_be_visible()
    with_widget = loud.page.evaluate(f"JSON.stringify({layout})")
    loud.page.goto(f"{site.url}/bare")
    assert loud.page.evaluate(f"JSON.stringify({layout})") == with_widget


@pytest.mark.parametrize(
    "device", [{"color_scheme": "light"}, {"color_scheme": "dark", **PHONE}], ids=["desk", "phone"]
)
def test_axe_finds_no_violation_on_the_sample_page(visit, bot, device):
    chat = visit(f"{bot.url}/webhooks/faqdesk/demo", opened=False, **device)
    closed = Axe().run(chat.page)
    chat.launcher.click()
    chat.ask("Where is the manual?", "Brakes")
    chat.ask("never mind", "Try again")
    answered = Axe().run(chat.page)
    chat.ask("show the menu", "Book a visit")
    chat.box.fill("oil")
    expect(chat.page.get_by_role("option")).to_have_count(3)
    chat.box.press("ArrowDown")
    for result in (closed, answered, Axe().run(chat.page)):
        assert result.violations_count == 0, result.generate_report()


def test_on_a_phone_the_panel_fills_the_screen_in_the_phones_theme(visit):
    chat = visit(color_scheme="dark", **PHONE)
    assert chat.panel.bounding_box() == {"x": 0, "y": 0, "width": 360, "height": 640}
    expect(chat.panel).to_have_css("color-scheme", "dark")
    chat.button("Close the chat").tap()
    expect(chat.launcher).to_be_visible()
