"""The files of a saved model, and the manifest that describes it."""

import json
import zlib
from dataclasses import asdict, dataclass, field
from pathlib import Path

from faqdesk_models.corpus import Corpus
from faqdesk_models.errors import ArchiveError
from faqdesk_models.inference.tags import Kind, kind_of
from faqdesk_models.options import Options

FORMAT_VERSION = 2

MANIFEST = "manifest.json"
NETWORK = "network.onnx"
TOKENIZER = "tokenizer.json"
INDEX = "index.safetensors"
# The weights that the network file lacks, read only to resume training
RESUME = "resume.safetensors"
FILES = (NETWORK, TOKENIZER, INDEX, RESUME, MANIFEST)

_REMEDY = "Use another copy of the model, or train it again."


@dataclass
class Manifest:
    language: str
    architecture: str
    encoder: str
    labels: list[str]
    questions: list[list[str]]  # for each label; the first is the one to show
    topics: list[str]
    entity_kinds: list[Kind]  # type, role and group
    synonyms: dict[str, str]
    regexes: dict[str, list[str]]
    lookups: dict[str, list[str]]
    confidence_weights: dict[str, dict[str, float]] = field(default_factory=dict)
    precision: str = "float"
    export_loss: float = 0.0  # points of accuracy, against torch

    @classmethod
    def describe(cls, corpus: Corpus, options: Options) -> "Manifest":
        questions: dict[str, list[str]] = {label: [] for label in corpus.labels}
        for example in corpus.examples:
            questions[example.label].append(example.text)
        kinds = {tuple(kind_of(e)) for example in corpus.examples for e in example.entities}
        return cls(
            language=corpus.language,
            architecture=options.architecture,
            encoder=options.encoder_for(corpus.language),
            labels=list(questions),
            questions=list(questions.values()),
            topics=corpus.topics,
            entity_kinds=[list(kind) for kind in sorted(kinds, key=str)],
            synonyms=dict(corpus.synonyms),
            regexes={name: list(sources) for name, sources in corpus.regexes.items()},
            lookups={name: list(phrases) for name, phrases in corpus.lookups.items()},
        )

    @property
    def entity_layout(self) -> tuple[list[Kind], set[str]]:
        """What the entity head's shape depends on."""
        return self.entity_kinds, {*self.regexes, *self.lookups}

    def save(self, folder: Path) -> None:
        """Write the manifest. It comes last, as it records the other files' checksums."""
        checksums = {name: _checksum(folder / name) for name in FILES if name != MANIFEST}
        content = {"format_version": FORMAT_VERSION, "checksums": checksums, **asdict(self)}
        (folder / MANIFEST).write_text(json.dumps(content), encoding="utf-8")

    @classmethod
    def load(cls, folder: Path) -> "Manifest":
        """Read the manifest, and check that every file is as it was saved."""
        try:
            content = json.loads((folder / MANIFEST).read_bytes())
            version = content.pop("format_version")
            if version > FORMAT_VERSION:
                raise ArchiveError(
                    f"The model has format {version}, and this faqdesk reads up to format "
                    f"{FORMAT_VERSION}. Upgrade faqdesk, or train the model again."
                )
            for name, checksum in content.pop("checksums").items():
                if _checksum(folder / name) != checksum:
                    raise ArchiveError(f"The model's {name} is damaged. {_REMEDY}")
            return cls(**content)
        except OSError as error:
            raise ArchiveError(f"The model cannot be read: {error}. {_REMEDY}") from error
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise ArchiveError(f"The model's {MANIFEST} is damaged. {_REMEDY}") from error


def _checksum(path: Path) -> int:
    return zlib.crc32(path.read_bytes())
