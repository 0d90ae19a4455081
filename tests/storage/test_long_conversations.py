"""A window changes no reply, and keeps the work for a turn and the memory flat."""

import asyncio
import cProfile
import gc
import pstats
import threading
import weakref

import pytest
from hypothesis import Phase, example, given, settings
from hypothesis import strategies as st
from rasa.core.agent import Agent

from faqdesk.serving.agent import LONG_MESSAGE
from faqdesk_actions.retention import erase_conversation
from faqdesk_models.inference.predictor import Predictor
from tests.storage.helpers import RESPONDER, say, served_agent

FAQ = "/faq/hours"
MESSAGES = st.sampled_from(
    [
        *[FAQ] * 4,
        *["Monday", "noon", "/book", "/offer", "/affirm", "/affirm", "/recall", "/unruled"],
        *['/name{"name": "one"}', '/name{"name": "two"}'],
    ]
)
RARE = st.tuples(MESSAGES, st.sampled_from(["/restart", "/session_start", "/back"]))
# A run of one message is what pushes others out of the window.
RUNS = st.builds(lambda text, times: [text] * times, MESSAGES, st.sampled_from([1, 1, 1, 2, 5]))
CONVERSATIONS = st.lists(RUNS | RUNS | RUNS | RARE, min_size=8, max_size=16).map(
    lambda runs: [text for run in runs for text in run]
)


@pytest.fixture(scope="module")
def agent(first_model, tmp_path_factory):
    return served_agent(first_model, db=str(tmp_path_factory.mktemp("long") / "chats.db"))


@pytest.fixture(scope="module")
def narrow_agent(first_model, tmp_path_factory):
    return served_agent(first_model, db=str(tmp_path_factory.mktemp("narrow") / "a.db"), window=2)


@pytest.fixture(scope="module")
def stock_agent(first_model):
    return Agent.load(first_model, generator=RESPONDER)


def test_the_window_widens_to_what_the_policies_read(narrow_agent):
    assert narrow_agent.tracker_store.window == 3


@settings(max_examples=6, phases=[Phase.explicit, Phase.generate])
@given(CONVERSATIONS)
@example(["/offer", *[FAQ] * 8, "/affirm"])
@example(["/book", "Monday", *[FAQ] * 6, "noon", *[FAQ] * 6, "/affirm"])
@example(["/book", FAQ, *["/offer"] * 5, "/affirm", "/affirm"])
@example(["/offer", *["/unruled"] * 6, "/affirm"])
@example([FAQ, '/name{"name": "one"}', '/name{"name": "two"}', "/back", *[FAQ] * 4])
def test_every_reply_and_slot_is_as_in_stock_rasa(narrow_agent, stock_agent, conversation):
    erase_conversation(narrow_agent.tracker_store.engine, "visitor")
    stock_agent.tracker_store._tracker_store.store.clear()

    async def outcomes(agent):
        seen = []
        for text in conversation:
            reply = await say(agent, text)
            tracker = await agent.tracker_store.retrieve("visitor")
            seen.append((text, reply, tracker.current_slot_values(), tracker.active_loop_name))
        return seen

    assert asyncio.run(outcomes(narrow_agent)) == asyncio.run(outcomes(stock_agent))


async def calls_for(turn):
    """Count the functions that a turn calls on the event loop."""
    with cProfile.Profile() as profile:
        await turn
    return pstats.Stats(profile).total_calls


@pytest.mark.parametrize(("opening", "turns"), [(FAQ, 500), ("/book", 60)])
def test_a_late_turn_is_no_more_work_than_the_tenth(agent, opening, turns):  # 11313
    async def talk(text):
        return await say(agent, text, sender=opening)

    async def converse():
        for text in ['/name{"name": "first"}', "/offer", opening, *[FAQ] * 6]:
            await talk(text)
        tenth = await calls_for(talk(FAQ))
        for _ in range(turns - 11):
            await talk(FAQ)
        assert await calls_for(talk(FAQ)) <= 1.25 * tenth
        assert (await talk("/recall")).startswith("You are first.")
        if opening == FAQ:
            assert await talk("/book") == "Which day?"
        assert await talk("Monday") == "Which hour?"
        assert await talk("noon") == "Booked for Monday at noon."
        return await agent.tracker_store.retrieve_full_tracker(opening)

    whole = asyncio.run(converse())
    assert sum(event.type_name == "user" for event in whole.events) == turns + 3 + (opening == FAQ)


def test_a_visitor_leaves_nothing_in_memory(agent):  # 8571
    def objects_after(visitors):
        async def visit():
            await asyncio.gather(*(say(agent, "words", f"visitor-{n}") for n in visitors))

        asyncio.run(visit())
        gc.collect()
        # sqlite3 clears out its references to past cursors in batches.
        return sum(type(thing) is not weakref.ref for thing in gc.get_objects())

    before = objects_after(range(100))
    assert objects_after(range(100, 600)) - before < 400


def test_a_long_message_leaves_the_loop_free_for_other_visitors(agent, monkeypatch):
    long, predict = "when are you open " * LONG_MESSAGE + "?", Predictor.predict
    reached, may_end = threading.Event(), threading.Event()

    def held_predict(self, texts, restored):
        if texts == [long]:
            reached.set()
            assert may_end.wait(30)
        return predict(self, texts, restored)

    async def both():
        slow = asyncio.create_task(say(agent, long, "wordy"))
        assert await asyncio.to_thread(reached.wait, 60)
        assert await say(agent, "Where can I park?", "brief") == "Behind the shop."
        may_end.set()
        assert await slow

    monkeypatch.setattr(Predictor, "predict", held_predict)
    asyncio.run(both())
