"""Splits a Kazakh word into its stem and suffixes: қала+лар+ымыз+да, "in our cities".

There is no dictionary. A suffix comes off only in the form that its place calls for: it must agree
with the vowel before it (back or front) and with the sound before it, and stand in the right order.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import regex


class Suffix(NamedTuple):
    name: str
    # Each form, with the kinds of sound that it follows. A is а or е, I is ы or і, G is ғ or г,
    # and K is қ or к, as vowel harmony demands.
    forms: dict[str, str]
    follows: str = ""  # the only suffixes that these forms stand after


class Analysis(NamedTuple):
    stem: str
    suffixes: tuple[str, ...] = ()  # their names, from the stem outwards
    is_verb: bool = False

    @property
    def case(self) -> str:
        """The name of its case, or nothing for the nominative and for a verb."""
        return next((name for name in self.suffixes if name in _CASE_NAMES), "")


_BACK, _FRONT = "аоұыяё", "әеөүіэ"
# Vowels, glides, л, sibilants and nasals. Any other sound is voiceless (t) at a word's end.
_SOUNDS = {"v": _BACK + _FRONT, "r": "рйуию", "l": "л", "z": "зж", "n": "мнң"}
_SOUND_OF = {letter: kind for kind, letters in _SOUNDS.items() for letter in letters}
_CONSONANT, _VOICED, _ANY = "rlznt", "vrlzn", "vrlznt"
_SPELLINGS = {"back": str.maketrans("AIGK", "аығқ"), "front": str.maketrans("AIGK", "еігк")}

_PLURAL = (Suffix("plural", {"лAр": "vr", "дAр": "lzn", "тAр": "t"}),)
_POSSESSIVES = (
    Suffix("my", {"м": "v", "Iм": _CONSONANT}),
    Suffix("our", {"мIз": "v", "IмIз": _CONSONANT}),
    Suffix("thy", {"ң": "v", "Iң": _CONSONANT}),
    Suffix("your", {"ңIз": "v", "IңIз": _CONSONANT}),
    Suffix("its", {"сI": "v", "I": _CONSONANT}),
)
_CASES = (
    Suffix("genitive", {"нIң": "vn", "дIң": "rlz", "тIң": "t"}),
    Suffix("dative", {"GA": _VOICED, "KA": "t"}),
    Suffix("dative", {"нA": "v"}, follows="its"),
    Suffix("dative", {"A": "n"}, follows="my thy"),
    Suffix("accusative", {"нI": "v", "дI": "rlzn", "тI": "t"}),
    Suffix("accusative", {"н": "v"}, follows="its"),
    Suffix("locative", {"дA": _VOICED, "тA": "t"}),
    Suffix("locative", {"ндA": "v"}, follows="its"),
    Suffix("attributive", {"дAGI": _VOICED, "тAGI": "t"}),
    Suffix("attributive", {"ндAGI": "v"}, follows="its"),
    Suffix("ablative", {"дAн": "vrlz", "нAн": "n", "тAн": "t"}),
    Suffix("ablative", {"нAн": "v"}, follows="its"),
    Suffix("instrumental", {"мен": "vrln", "бен": "z", "пен": "t"}),
    Suffix("like", {"дAй": _VOICED, "тAй": "t"}),
)
_NEGATIVE = (Suffix("negative", {"мA": "vrl", "бA": "zn", "пA": "t"}),)
_TENSES = (
    Suffix("past", {"дI": _VOICED, "тI": "t"}),
    Suffix("past", {"дIм": _VOICED, "тIм": "t", "дIңIз": _VOICED, "тIңIз": "t"}),
    Suffix("present", {"йдI": "v", "AдI": _CONSONANT}),
    Suffix("present", {"ймIн": "v", "AмIн": _CONSONANT, "ймIз": "v", "AмIз": _CONSONANT}),
    Suffix("present", {"йсIң": "v", "AсIң": _CONSONANT, "йсIз": "v", "AсIз": _CONSONANT}),
    Suffix("perfect", {"GAн": _VOICED, "KAн": "t"}),
    Suffix("habitual", {"йтIн": "v", "AтIн": _CONSONANT}),
    Suffix("converb", {"п": "v", "Iп": _CONSONANT}),
    Suffix("conditional", {"сA": "rln", "сAм": _ANY, "сAңIз": _ANY}),
    Suffix("wish", {"GIм": _VOICED, "KIм": "t"}),
)
# A noun's and a verb's slots, from the word's end inwards. Any slot may be empty.
_NOUN = (_CASES, _POSSESSIVES, _PLURAL)
_VERB = (_TENSES, _NEGATIVE)

SUFFIX_NAMES = sorted({suffix.name for slot in (*_NOUN, *_VERB) for suffix in slot})
_CASE_NAMES = frozenset(suffix.name for suffix in _CASES)

_VOWEL = "[аәеоөұүыіэяёиую]"
# A stem is at least a closed syllable, and ends in few clusters but those of Russian loans.
_STEM = regex.compile(
    rf"(?=.*{_VOWEL})(?=..)(?![^и][аәеоөұүыі]$)"
    rf".*(?:{_VOWEL}.?|[йлрнң][тқкпсш]|[рлн]ь|рд|нд|[кс]т|кс|нг|[зрл]м|[бт]р)"
)
_HARDENED = str.maketrans("ғгб", "қкп")  # кітап, but кітабы
# Stems that drop their last vowel before a suffix that starts with one: халық, but халқы
_SHORTENED = {
    stem[:-2] + stem[-1]: stem
    for stem in ["ауыз", "әріп", "ерік", "көрік", "қауіп", "мойын", "мүлік", "орын", "халық"]
}
# Countries, agents in -шы, and common stems whose own last letters look like a suffix
_WHOLE = regex.compile(
    r".{2,}стан|.{3,}ш[ыі]|алматы|білім|бөлім|ғалым|ғылым|есеп|жүйе|кітап|мектеп|мерзім"
    r"|мұғалім|орта|орын|өнім|сауда|себеп|талап|теңге|тұрғын|тізім|ұйым|шешім"
)
_FUNCTION_WORDS = {
    *("ма", "ме", "ба", "бе", "па", "пе", "да", "де", "та", "те", "және", "немесе", "бірақ"),
    *("үшін", "туралы", "дейін", "кейін", "бойынша", "арқылы", "мен", "бен", "пен"),
}
# Letters that a suffix must explain before it is believed, as many stems end in the same way
_DOUBTS = {"my": 1.5, "thy": 1.5, "negative": 1.6}


@lru_cache(maxsize=20_000)
def analyse(word: str) -> Analysis:
    """Give the likeliest reading of a word in lower case."""
    readings = {Analysis(word): _likelihood(Analysis(word), "")}
    for slots in (_NOUN, _VERB):
        for rest, suffixes in _strip(word, slots):
            ending = word[len(rest) :]
            if suffixes and (stem := _restore(rest, ending)):
                reading = Analysis(stem, suffixes, is_verb=slots is _VERB)
                readings[reading] = _likelihood(reading, ending)
    return max(readings, key=readings.__getitem__)


def tag_phrases(words: Sequence[str]) -> list[str]:
    """Give BIO tags for noun phrases (NP) and verb phrases (VP), from the words' suffixes.

    A noun comes after its attributes, so a phrase runs on to a case that relates it to the verb.
    Signs, particles and postpositions stand outside (O).
    """
    tags, unfinished = [], ""
    for word in words:
        analysis = analyse(word)
        if word in _FUNCTION_WORDS or not word.isalnum():
            tags.append("O")
            unfinished = ""
        else:
            kind = "VP" if analysis.is_verb else "NP"
            tags.append(f"I-{kind}" if kind == unfinished else f"B-{kind}")
            unfinished = kind if analysis.case in ("", "genitive", "attributive") else ""
    return tags


def noun_endings() -> set[str]:
    """Give every run of a noun's suffixes, whatever it follows."""
    slots = [["", *(form for suffix in slot for form in suffix.forms)] for slot in reversed(_NOUN)]
    runs = {"".join(run) for run in product(*slots)} - {""}
    return {run.translate(spelling) for run in runs for spelling in _SPELLINGS.values()}


def _strip(
    word: str, slots: tuple[tuple[Suffix, ...], ...], required: str = ""
) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Give each way to take suffixes off. The outermost must be one of `required`, if any."""
    if not slots:
        yield word, ()
        return
    if not required:
        yield from _strip(word, slots[1:])
    for suffix in slots[0]:
        if required and suffix.name not in required.split():
            continue
        for form, sounds in suffix.forms.items():
            rest = word[: -len(form)]
            if rest and _last_sound(rest) in sounds and word[len(rest) :] in _spell(form, rest):
                for stem, inner in _strip(rest, slots[1:], suffix.follows):
                    # The third person has its own accusative, dative, locative and ablative.
                    if not (inner[-1:] == ("its",) and _has_own_form(suffix)):
                        yield stem, (*inner, suffix.name)


def _has_own_form(suffix: Suffix) -> bool:
    return not suffix.follows and any(s.name == suffix.name and s.follows for s in _CASES)


def _last_sound(stem: str) -> str:
    return _SOUND_OF.get(stem.rstrip("ь")[-1:], "t")


def _spell(form: str, stem: str) -> list[str]:
    """Give the spellings of a suffix that harmonise with the stem's last vowel."""
    last = next((letter for letter in reversed(stem) if letter in _BACK + _FRONT + "иуюь"), "")
    # и and у go with either kind, and loans with ә or a soft sign vary.
    kinds = ["back"] if last in _BACK else ["front"] if last in "еөүіэ" else list(_SPELLINGS)
    return [form.translate(_SPELLINGS[kind]) for kind in kinds]


def _restore(stem: str, ending: str) -> str | None:
    """Undo what the ending did to the stem. Gives None for what cannot be a stem."""
    if _last_sound(ending[0]) == "v":
        if stem in _SHORTENED:
            return _SHORTENED[stem]
        if _last_sound(stem[:-1]) == "v":
            if stem.endswith(("қ", "к")):
                return None  # it would have been voiced
            stem = stem[:-1] + stem[-1].translate(_HARDENED)
    return stem if _STEM.fullmatch(stem) else None


def _likelihood(reading: Analysis, ending: str) -> float:
    """The more letters the suffixes explain, the less likely it is that they do so by chance."""
    score = len(ending) - sum(_DOUBTS.get(name, 0) for name in reading.suffixes)
    score -= 0.5 * reading.is_verb
    if _WHOLE.fullmatch(reading.stem):
        return score + 3.5
    # Few stems end in ы or і: жұмысы is жұмыс+ы, though қаласы is қала+сы.
    return score - 1.2 * bool(ending and reading.stem.endswith(("ы", "і")))
