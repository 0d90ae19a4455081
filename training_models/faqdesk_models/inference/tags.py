"""Entities as BIO tags. Tag 0 is outside; kind `k` begins with 2k + 1 and goes on with 2k + 2."""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from faqdesk_models.corpus import Entity
from faqdesk_models.text.normalize import canonical, strip_diacritics
from faqdesk_models.text.units import Unit, join_units

Kind = list[str | None]


def kind_of(entity: Entity) -> Kind:
    return [entity.type, entity.role, entity.group]


def tag_units(units: list[Unit], entities: Iterable[Entity], kinds: Sequence[Kind]) -> list[Unit]:
    tagged = list(units)
    for entity in entities:
        begin = 2 * kinds.index(kind_of(entity)) + 1
        inside = [i for i, u in enumerate(units) if u.start < entity.end and entity.start < u.end]
        for order, position in enumerate(inside):
            tagged[position] = units[position]._replace(tag=begin + (order > 0))
    return tagged


class EntityDecoder:
    """Turns the network's tag scores into entities, by the CRF's best path."""

    def __init__(
        self, kinds: Sequence[Kind], synonyms: Mapping[str, str], crf: Mapping[str, np.ndarray]
    ) -> None:
        self._kinds = kinds
        # A synonym typed without diacritics counts too, unless that spelling is itself listed.
        marked = {canonical(text).lower(): value for text, value in synonyms.items()}
        self._synonyms = {strip_diacritics(text): value for text, value in marked.items()} | marked
        self._start, self._end = crf["start_transitions"], crf["end_transitions"]
        self._arriving = np.ascontiguousarray(crf["transitions"].T)  # [to, from]

    def best_path(self, emissions: np.ndarray) -> list[int]:
        scores = [self._start + emissions[0]]
        for emission in emissions[1:]:
            scores.append((self._arriving + scores[-1]).max(axis=1) + emission)
        path = [int((scores.pop() + self._end).argmax())]
        for earlier in reversed(scores):
            path.append(int((self._arriving[path[-1]] + earlier).argmax()))
        return path[::-1]

    def decode(self, units: Sequence[Unit], emissions: np.ndarray) -> tuple[Entity, ...]:
        runs: list[tuple[int, list[Unit]]] = []
        previous = None
        for unit, tag in zip(units, self.best_path(emissions[: len(units)]), strict=True):
            kind, goes_on = divmod(tag - 1, 2)
            if tag and goes_on and kind == previous:
                runs[-1][1].append(unit)
            elif tag:
                runs.append((kind, [unit]))
            previous = kind
        return tuple(self._entity(kind, run) for kind, run in runs)

    def _entity(self, kind: int, run: list[Unit]) -> Entity:
        name, role, group = self._kinds[kind]
        value = self._synonyms.get(join_units(run)[0])
        return Entity(run[0].start, run[-1].end, str(name), value, role, group)
