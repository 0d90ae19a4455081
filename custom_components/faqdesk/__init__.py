"""faqdesk's public names, as config.yml, endpoints.yml and credentials.yml spell them.

They load on first use, so that the command line starts without importing Rasa.
"""

from importlib import import_module

_MODULES = {
    "DiacriticRestorer": "faqdesk.nlu.restorer",
    "FAQClassifier": "faqdesk.nlu.classifier",
    "MultilingualTokenizer": "faqdesk.nlu.tokenizer",
    "QuestionDetector": "faqdesk.nlu.detector",
    "Responder": "faqdesk.dialogue.responder",
    "RestChannel": "faqdesk.channels.rest",
    "SheetImporter": "faqdesk.importing.importer",
    "TelegramChannel": "faqdesk.channels.telegram",
    "TrackerStore": "faqdesk.storage.tracker_store",
    "WebChannel": "faqdesk.channels.web",
}

__all__ = list(_MODULES)


def __getattr__(name: str) -> type:
    if name not in _MODULES:
        raise AttributeError(f"faqdesk has no {name!r}. It has: {', '.join(_MODULES)}.")
    return getattr(import_module(_MODULES[name]), name)
