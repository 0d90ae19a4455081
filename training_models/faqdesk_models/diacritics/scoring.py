"""How many syllables a restorer gets right."""

from collections.abc import Callable, Iterable

import regex

from faqdesk_models.text.normalize import canonical, strip_diacritics

_SYLLABLE = regex.compile(r"[\p{L}\p{M}]+")


def syllable_accuracy(
    restore: Callable[[str], str],
    lines: Iterable[str],
    strip: Callable[[str], str] = strip_diacritics,
) -> float:
    """Strip each line's marks, restore it, and give the share of runs of letters that match.

    Foreign words count too, and either tone placement is right.
    """
    right = total = 0
    for line in lines:
        wanted = _SYLLABLE.findall(canonical(line))
        found = _SYLLABLE.findall(canonical(restore(strip(line))))
        right += sum(a == b for a, b in zip(wanted, found, strict=False))
        total += len(wanted)
    return right / max(total, 1)
