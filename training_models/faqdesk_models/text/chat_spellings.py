"""Short forms that Vietnamese visitors type in chat."""

# Only forms with one reading. "k" is also "thousand", "kg" a weight and "đt" three things.
CHAT_SPELLINGS: dict[str, str] = {
    "bnh": "bao nhiêu",
    "bnhieu": "bao nhiêu",
    "bnhiu": "bao nhiêu",
    "cx": "cũng",
    "dc": "được",
    "đc": "được",
    "hnay": "hôm nay",
    "hok": "không",
    "hqua": "hôm qua",
    "j": "gì",
    "khg": "không",
    "khum": "không",
    "ko": "không",
    "mik": "mình",
    "ngta": "người ta",
    "ntn": "như thế nào",
    "sdt": "số điện thoại",
    "sđt": "số điện thoại",
    "trc": "trước",
    "wá": "quá",
}

# Forms whose reading depends on their neighbours, the commoner one first.
AMBIGUOUS_CHAT_SPELLINGS: dict[str, tuple[str, ...]] = {"bn": ("bao nhiêu", "bạn")}
