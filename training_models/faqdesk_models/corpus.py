"""What a model learns from, free of any file format."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

FAQ_INTENT = "faq"
OUT_OF_SCOPE = "out_of_scope"


@dataclass(frozen=True)
class Entity:
    """A span of a text. `value` is set only where it differs from that span, as for a synonym."""

    start: int
    end: int
    type: str
    value: str | None = None
    role: str | None = None
    group: str | None = None


@dataclass(frozen=True)
class Example:
    """A question, without markup. Its label is `faq/<id>`, another intent or `out_of_scope`."""

    text: str
    label: str
    topic: str | None = None
    entities: tuple[Entity, ...] = ()
    # The text with its diacritics restored. It depends on the answers too, so it is no part of
    # the example's identity: editing an answer must not retrain the network.
    restored: str | None = field(default=None, compare=False, repr=False)


@dataclass(frozen=True)
class Corpus:
    """A bot's questions. A label's first example is the one that suggestions show."""

    examples: Sequence[Example]
    language: str = "en"
    synonyms: Mapping[str, str] = field(default_factory=dict)
    regexes: Mapping[str, Sequence[str]] = field(default_factory=dict)
    lookups: Mapping[str, Sequence[str]] = field(default_factory=dict)
    answers: Mapping[str, str] = field(default_factory=dict)  # by label; no network learns them

    @property
    def labels(self) -> list[str]:
        return sorted({example.label for example in self.examples})

    @property
    def topics(self) -> list[str]:
        return sorted({example.topic for example in self.examples if example.topic})
