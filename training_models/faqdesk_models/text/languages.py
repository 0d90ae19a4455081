"""Language codes, and the scripts that each language is written in."""

# Latin is left out, because every language borrows words in it.
SCRIPTS = {
    "Arabic": ("ar", "fa", "ur", "ps", "ku", "ug"),
    "Armenian": ("hy",),
    "Bengali": ("bn", "as"),
    "Cyrillic": ("be", "bg", "kk", "ky", "mk", "mn", "ru", "sr", "tg", "uk", "uz"),
    "Devanagari": ("hi", "mr", "ne", "sa"),
    "Ethiopic": ("am",),
    "Georgian": ("ka",),
    "Greek": ("el",),
    "Gujarati": ("gu",),
    "Gurmukhi": ("pa",),
    "Han": ("ja", "zh"),
    "Hangul": ("ko",),
    "Hebrew": ("he", "yi"),
    "Hiragana": ("ja",),
    "Kannada": ("kn",),
    "Katakana": ("ja",),
    "Khmer": ("km",),
    "Lao": ("lo",),
    "Malayalam": ("ml",),
    "Myanmar": ("my",),
    "Oriya": ("or",),
    "Sinhala": ("si",),
    "Tamil": ("ta",),
    "Telugu": ("te",),
    "Thai": ("th",),
}


def base_language(code: str | None) -> str:
    """Give "zh" for "zh-CN" or "zh_TW". A project that names no language is English."""
    return (code or "en").replace("_", "-").split("-")[0].lower()
