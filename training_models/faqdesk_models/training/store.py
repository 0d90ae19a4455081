"""Keeps trained models, so that a changed bot trains no more than it must.

Rasa's own cache misses whenever an answer changes. This one is keyed on what the network learns.
"""

import hashlib
import json
import shutil
import tempfile
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path

import faqdesk_models
from faqdesk_models.corpus import Corpus
from faqdesk_models.errors import ArchiveError
from faqdesk_models.inference.manifest import Manifest
from faqdesk_models.options import Options

KEPT_MODELS = 3
# Past this share of questions added since the last full training, the next one is full again.
MAX_ADDED_SHARE = 0.05
MIN_QUESTIONS_FOR_ADDING = 500
_RECORD = "trained_on.json"


@dataclass(frozen=True)
class _Record:
    recipe: str
    examples: list[str]
    rest: str
    fully_trained_on: int


def train_or_reuse(corpus: Corpus, options: Options, store: Path) -> Path:
    """Give the folder of a model for this corpus, training as little as possible."""
    settings = {name: value for name, value in asdict(options).items() if "threshold" not in name}
    recipe = digest(source_fingerprint(options.encoder, options.trained), settings, corpus.language)
    examples = [digest(example) for example in corpus.examples]
    rest = digest(
        *(sorted(part.items()) for part in (corpus.synonyms, corpus.regexes, corpus.lookups))
    )
    base, fully_trained_on = Path(options.trained) if options.trained else None, len(examples)
    for folder, record in _usable_models(store, recipe):
        if (record.examples, record.rest) == (examples, rest):
            folder.touch()
            return folder
        if not base and _can_grow(record, examples) and has_same_heads(folder, corpus, options):
            base, fully_trained_on = folder, record.fully_trained_on

    # Imported late: reusing a model needs no torch.
    from faqdesk_models.training.train import Start, train_model

    store.mkdir(parents=True, exist_ok=True)
    folder = Path(tempfile.mkdtemp(dir=store))
    try:
        train_model(corpus, options, folder, Start(base, additions_only=True) if base else None)
        record = _Record(recipe, examples, rest, fully_trained_on)
        (folder / _RECORD).write_text(json.dumps(asdict(record)))
    finally:
        if not (folder / _RECORD).exists():
            shutil.rmtree(folder)
    for stale in _newest_first(store)[KEPT_MODELS:]:
        shutil.rmtree(stale, ignore_errors=True)
    return folder


def source_fingerprint(*folders: object) -> str:
    """Changes with this package's code, and with the files of options that name a folder."""
    files = []
    for folder in folders:
        if isinstance(folder, str) and folder and Path(folder).is_dir():
            paths = sorted(Path(folder).rglob("*"))
            files += [(path.name, path.stat().st_size, path.stat().st_mtime) for path in paths]
    return digest(_code_fingerprint(), files)


def _can_grow(record: _Record, examples: list[str]) -> bool:
    """A model that learnt a question since removed is no base: it may now be a test question."""
    return (
        record.fully_trained_on >= MIN_QUESTIONS_FOR_ADDING
        and len(examples) <= record.fully_trained_on * (1 + MAX_ADDED_SHARE)
        and set(record.examples) <= set(examples)
    )


def has_same_heads(folder: Path, corpus: Corpus, options: Options) -> bool:
    saved, wanted = Manifest.load(folder), Manifest.describe(corpus, options)
    return (saved.topics, saved.entity_layout) == (wanted.topics, wanted.entity_layout)


def _usable_models(store: Path, recipe: str) -> list[tuple[Path, _Record]]:
    usable = []
    for folder in _newest_first(store):
        try:
            record = _Record(**json.loads((folder / _RECORD).read_text()))
            if record.recipe == recipe:
                Manifest.load(folder)
                usable.append((folder, record))
        except (ArchiveError, ValueError, TypeError):
            shutil.rmtree(folder, ignore_errors=True)
    return usable


def _newest_first(store: Path) -> list[Path]:
    finished = [path.parent for path in store.glob(f"*/{_RECORD}")]
    return sorted(finished, key=lambda folder: folder.stat().st_mtime, reverse=True)


@cache
def _code_fingerprint() -> str:
    package = Path(faqdesk_models.__file__).parent
    parts = ("inference", "networks", "text", "training")
    return digest([p.read_bytes() for part in parts for p in sorted((package / part).glob("*.*"))])


def digest(*values: object) -> str:
    return hashlib.blake2b(ascii(values).encode(), digest_size=10).hexdigest()
