import pytest
from playwright.sync_api import sync_playwright

from tests.actions.helpers import eventually
from tests.channels.test_widget import CHROMIUM, Chat


@pytest.mark.skipif(CHROMIUM is None, reason="needs `chromium` on PATH")
def test_a_look_up_and_a_hand_off_at_the_printed_address(served, ticket_webhook):
    address = served.log.partition("The bot is up: ")[2].split()[0]
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=CHROMIUM).new_page()
        page.goto(address)
        chat = Chat(page)
        chat.launcher.click()

        chat.ask("How much is a ticket?", expecting="Which one do you mean?")
        chat.button("Castle").click()
        chat.log.locator("strong", has_text="12 €").wait_for()
        chat.ask("When does it open?", expecting="10:00 to 18:00")

        chat.ask("qwrt zxcv", expecting="I don't have an answer")
        chat.ask("zxcv qwrt", expecting="I still don't have an answer")
        chat.button("Talk to a person").click()
        chat.button("Cancel").wait_for()
        chat.ask("browser@example.com", expecting="Your request has the number")

    (ticket,) = eventually(lambda: ticket_webhook.tickets("browser@example.com"))
    assert {"from": "visitor", "text": "Castle"} in ticket["transcript"]
