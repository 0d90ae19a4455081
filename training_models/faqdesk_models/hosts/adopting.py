"""The classifier's `trained:` option: takes a model from another host, if it fits the project."""

import json
import logging
from dataclasses import replace
from pathlib import Path

from faqdesk_models.corpus import FAQ_INTENT, Corpus
from faqdesk_models.errors import ArchiveError, DataError, OptionError
from faqdesk_models.inference.manifest import Manifest
from faqdesk_models.options import Options
from faqdesk_models.training.store import digest, has_same_heads, train_or_reuse

LEARNT = "learnt.json"
_SHOWN = 5
_REMEDY = (
    "Train it again with `python -m faqdesk_models train data --language {} --out {}`, "
    "or remove `trained:` to train here, as Rasa's cross-validation must."
)

logger = logging.getLogger(__name__)


def learnt_questions(corpus: Corpus) -> dict[str, tuple[str, str]]:
    """Give each question's label and text, by a digest that covers its topic and entities too."""
    return {digest(example): (example.label, example.text) for example in corpus.examples}


def adopt(corpus: Corpus, options: Options, store: Path) -> Path:
    """Give the folder of a model for this corpus: the one named, or one that went on from it."""
    folder = Path(options.trained or "")
    learnt = _read_learnt(folder)
    saved, wanted = Manifest.load(folder), Manifest.describe(corpus, options)
    remedy = _REMEDY.format(corpus.language, folder)
    if saved.language != corpus.language:
        raise OptionError(f"The model in {folder} has the language {saved.language}. {remedy}")
    if saved.architecture != options.architecture:
        raise OptionError(
            f"The model in {folder} is not {options.architecture}. "
            f"Set `architecture: {saved.architecture}`."
        )
    if differences := _differences(learnt, learnt_questions(corpus)):
        more = [f"and {len(differences) - _SHOWN} more"] if differences[_SHOWN:] else []
        listed = "".join(f"\n  {line}" for line in differences[:_SHOWN] + more)
        raise DataError(
            f"The questions differ from those of the model in {folder}:{listed}\n{remedy}"
        )
    if not has_same_heads(folder, corpus, options):
        raise DataError(
            f"The project's topics, entity types, regexes or lookup tables differ from those of "
            f"the model in {folder}. {remedy}"
        )
    if _beyond_questions(saved) == _beyond_questions(wanted):
        return folder

    logger.warning(
        "The model in %s has the project's FAQs, but not all its other intents, synonyms or lists, "
        "or the same main questions. It is brought up to date here. To take a model unchanged, "
        "train it on the project's data folder.",
        folder,
    )
    return train_or_reuse(corpus, replace(options, encoder=options.encoder or saved.encoder), store)


def _read_learnt(folder: Path) -> dict[str, tuple[str, str]]:
    try:
        listed = json.loads((folder / LEARNT).read_bytes())
        return {key: (label, text) for key, (label, text) in listed.items()}
    except (OSError, ValueError, TypeError, AttributeError) as error:
        raise ArchiveError(
            f"`trained:` names {folder}, which has no readable {LEARNT}. "
            "Copy the whole folder that `python -m faqdesk_models train` wrote."
        ) from error


def _differences(
    learnt: dict[str, tuple[str, str]], asked: dict[str, tuple[str, str]]
) -> list[str]:
    """A sheet has no small talk, so a model may lack whole intents that are not FAQs."""
    known = {label for label, _ in learnt.values()}
    gone = [question for key, question in learnt.items() if key not in asked]
    new = [
        (label, text)
        for key, (label, text) in asked.items()
        if key not in learnt and (label in known or label.startswith(f"{FAQ_INTENT}/"))
    ]
    states = dict.fromkeys(new, "is only in the project")
    for question in gone:
        changed = question in states
        states[question] = "has another topic or entities" if changed else "is only in the model"
    return [f"'{text}' ({label}) {state}" for (label, text), state in states.items()]


def _beyond_questions(manifest: Manifest) -> tuple[object, ...]:
    main_questions = [questions[0] for questions in manifest.questions]
    lists = [
        {name: set(items) for name, items in named.items()}
        for named in (manifest.regexes, manifest.lookups)
    ]
    return manifest.labels, main_questions, manifest.synonyms, lists
