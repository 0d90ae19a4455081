import asyncio
import os
from pathlib import Path

from rasa_sdk import Action


class Hold(Action):
    """Makes a file that is named after the conversation, and answers once the test removes it."""

    def name(self):
        return "action_hold"

    async def run(self, dispatcher, tracker, domain):
        held = Path(f"{tracker.sender_id}.held")
        held.touch()
        while held.exists():
            await asyncio.sleep(0.02)
        dispatcher.utter_message(text=str(os.getpid()))
        return []
