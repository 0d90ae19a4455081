"""Tells a question by its structure, as visitors often leave the question mark out."""

import regex

from faqdesk_models.text.normalize import canonical, strip_diacritics
from faqdesk_models.text.units import MAX_CHARACTERS

_MARK = regex.compile(r"[?؟]\W*$|¿")

_AUXILIARY = (
    "(?:am|is|are|was|were|does|did|has|can|could|will|would|shall|should|may|must)(?:n'?t|'t)?"
)
_ENGLISH = rf"""
    (?:^|[,;:]\s*)(?:(?:and|but|so|also|well|oh|ok|okay|hi|hey|hello|then|please)\W+){{0,3}}
    (?:
        (?:what|why|how)(?:'?s)?\b(?!\ (?:a|an|i|we)\b)
      | (?<!,\ )(?:where|who|whose|which|when)(?:'?s)?\b(?!\ (?:i|we|you|it|they|my|the)\b)
      | (?:where|who|when)(?:'s|\ do|\ {_AUXILIARY})\b
      | {_AUXILIARY}\ (?:i|you|u|we|he|she|it|they|there|this|that|these|my|your|any\w*)\b
      | ^(?:is|are|does|can|will|should)\ (?:the|an?)\b
      | (?:do|don'?t|have|won'?t)\ (?:i|you|u|we|they)\b
    )
    | \b(?:tell\ me|(?:like|want|need)\ to\ know|wonder(?:ing)?)\ (?:if|whether|how|wh\w+)\b
"""
# Without diacritics, as visitors type it. "khong" also means "not", but then does not come last.
_VIETNAMESE = r"""
    \b(?:tai\ sao|vi\ sao|lam\ sao|ra\ sao|(?:the|khi|luc|cach|cho|loai)\ nao|o\ dau|la\ (?:gi|ai)
      |bao\ (?:nhieu|lau|gio|xa)|may\ gio|co\ phai|cho\ (?:\w+\ )?hoi|(?:nhung|can|lam)\ gi)\b
    | (?<=\w\ )(?:khong|ko|k|chua|gi|nao|sao|nhi|ha)(?:\ (?:a|vay|the|ban|ad|nhi))*\W*$
"""
_KOREAN = r"""
    (?:[까냐]|[나가까]요|(?<![머아])니|[는은인건한]가|는지요?|[을할갈줄볼]래요?)\W*$
    | (?:뭐|뭔|뭘|무엇|무슨|어디|언제|누구|누가|어떻게|어떤|어느|어때|얼마|몇|왜(?!냐))
      (?![든가]|라도).*(?<!다)\b\W*$
"""
_CHINESE = r"""
    [吗嗎呢么麼]\W*$
    | (?<!没|沒|不知道)(?:[什怎][么麼]|怎[样樣]|如何|多[少久]|哪|[谁誰啥])
    | [几幾][点點天号號岁]|[为為]何
    | 是否|能否|可否|[请請][问問]|(?P<verb>\p{Han})[不没沒](?P=verb)
"""
_KAZAKH = r"""
    \b(?:[мбп][ае]\W*$|не\b(?!\ бол)|кім(?:ге|нің|ді|нен)?\b|қай(?:да|дан|сы\w*)?\b|қалай\w*|қашан\b
      |қанша\w*|қандай|неше\w*|неге\b|неліктен|нені\b)
    | \w[мбп][ыі]с[ыі][ңз]\W*$
"""
_STRUCTURES = {
    language: regex.compile(pattern, regex.VERBOSE)
    for language, pattern in {
        "en": _ENGLISH,
        "vi": _VIETNAMESE,
        "ko": _KOREAN,
        "zh": _CHINESE,
        "kk": _KAZAKH,
    }.items()
}

# Pronouns that stand for something in another sentence, and questions of one bare word
_LEANING = regex.compile(
    r"""
      \b(?:it(?!\ (?:possible|safe|ok|okay|true)\b)|this|that|them|these|those|so\b(?<=if\ so))\b
    | ^\W*(?:why|how)(?:\ not|\ come)?\W*$ | \b(?:help|what\ (?:\w+\ i\ do|is\ going\ on))\W*$
    | \b(?:nó|(?:cái|việc|điều)\ (?:đó|này))\b
    | \b[그이][거건게걸]
    | 它|[这這那][个個是]
    | \b(?:оны|оған|мұны|бұған)\b
    """,
    regex.VERBOSE,
)


def leans_on_others(sentence: str) -> bool:
    """Tell whether it needs its neighbours to make sense, as "How do I fix this?" does."""
    return bool(_LEANING.search(_plain(sentence)))


def is_question(sentence: str, language: str) -> bool:
    """In a language with no patterns here, only a question mark tells."""
    text = _plain(sentence)
    if _MARK.search(text):
        return True
    structure = _STRUCTURES.get(language)
    return bool(structure and structure.search(strip_diacritics(text)))


def _plain(sentence: str) -> str:
    return canonical(sentence[:MAX_CHARACTERS]).lower().replace("’", "'").strip()
