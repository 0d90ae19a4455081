"""Keeps the last act network, as Rasa's own cache misses whenever an FAQ changes."""

import shutil
from dataclasses import replace
from pathlib import Path

from faqdesk_models.acts.detector import LANGUAGE
from faqdesk_models.acts.labelled import read_conversations
from faqdesk_models.acts.options import ActOptions
from faqdesk_models.acts.tagger import ActTagger
from faqdesk_models.errors import ArchiveError
from faqdesk_models.training.store import digest, source_fingerprint


def acts_fingerprint(sheet: object, encoder: object) -> str:
    """Changes with the sheet's content, the encoder and the code that learns from them."""
    files = [Path(str(sheet)), *sorted(Path(__file__).parent.glob("*.py"))]
    contents = [path.read_bytes() for path in files if path.is_file()]
    return digest(source_fingerprint(encoder), contents)


def save_detector(folder: Path, language: str, options: ActOptions, store: Path) -> None:
    """Write what `Detector.load` reads. Without labelled acts, there is nothing to train."""
    (folder / LANGUAGE).write_text(language)
    if not options.acts:
        return
    conversations = read_conversations(Path(options.acts))
    learnt = acts_fingerprint(options.acts, options.encoder), replace(options, small_talk=[])
    kept = store / digest(learnt, language)
    if not _is_usable(kept, language):
        # Imported late: reusing a network needs no torch.
        from faqdesk_models.acts.training import train_acts

        shutil.rmtree(store, ignore_errors=True)
        train_acts(conversations, language, options, kept)
    shutil.copytree(kept, folder, dirs_exist_ok=True)


def _is_usable(folder: Path, language: str) -> bool:
    try:
        ActTagger(folder, language)
    except ArchiveError:
        return False
    return True
