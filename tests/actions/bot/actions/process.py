"""A project's own action. It tells which process runs it."""

import os

from rasa_sdk import Action


class ProcessAction(Action):
    def name(self):
        return "action_process"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(text=str(os.getpid()))
        return []
