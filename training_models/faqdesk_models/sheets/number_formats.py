"""Numbers and dates as a spreadsheet shows them: 00123, 15%, 1,500,000 ₫ or 05/03/2027.

A workbook holds the bare value and a format code. openpyxl gives both, but does not apply the code.
"""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

# Excel shows these in the style of the reader's computer, which the file does not record.
# 03/05 would be March to some visitors and May to others, so they are given year first.
_REGIONAL = {"mm-dd-yy": "yyyy-mm-dd", "m/d/yy h:mm": "yyyy-mm-dd h:mm"}
_TOKEN = re.compile(
    r'"[^"]*"|\[[^\]]*\]|[\\_*].|general|am/pm|y+|m+|d+|h+|s+|e[+-]0+|.', re.IGNORECASE
)
_CONDITION = re.compile(r"\[([<>=]+)(-?\d+(?:\.\d+)?)\]")
_DIGITS = ("0", "#", "?")
_ROUNDING = Context(prec=400, rounding=ROUND_HALF_UP)


def as_shown(value: float | date | time | timedelta, code: str) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(_REGIONAL.get(code, code)):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    if not isinstance(value, int | float):
        return _moment(value, sections[0])

    number = Decimal(f"{value:.15g}" if isinstance(value, float) else value)
    if _CONDITION.search(code):
        return _number(number, next((s for s in sections if _applies(s, number)), sections[-1]))
    # Without conditions, the sections are for positive numbers, negative ones and zero.
    section = 1 if number < 0 else 2 if number == 0 else 0
    if section < len(sections):
        return _number(abs(number), sections[section])
    return ("-" if number < 0 else "") + _number(abs(number), sections[0])


def _applies(tokens: list[str], number: Decimal) -> bool:
    condition = _CONDITION.search("".join(tokens))
    if not condition:
        return True
    bound = Decimal(condition[2])
    return ("<" if number < bound else ">" if number > bound else "=") in condition[1]


def _literal(token: str) -> str:
    if currency := re.match(r"\[\$([^-\]]*)", token):
        return currency[1]
    if len(token) > 1 and token[0] in "[_*":  # a colour, or padding
        return ""
    return token.strip('"').removeprefix("\\")


def _number(number: Decimal, tokens: list[str]) -> str:
    slots = [index for index, token in enumerate(tokens) if token in _DIGITS]
    if not slots:
        plain = f"{number:f}"
        return "".join(plain if t.lower() in ("general", "@") else _literal(t) for t in tokens)

    start, end = slots[0] - (tokens[slots[0] - 1] == "."), slots[-1] + 1
    number *= 100 ** tokens.count("%")
    while tokens[end : end + 1] == [","]:  # Each comma after the digits means "in thousands".
        number, tokens = number / 1000, tokens[:end] + tokens[end + 1 :]
    before, body, after = tokens[:start], tokens[start:end], tokens[end:]

    if "/" in body and "?" in body:
        shown = _fraction(number, body)
    elif after and after[0][:2].lower() in ("e+", "e-"):
        shown, after = f"{float(number):.{len(''.join(body).partition('.')[2])}E}", after[1:]
    else:
        shown = _digits(number, body)
    return "".join([*map(_literal, before), shown, *map(_literal, after)])


def _fraction(number: Decimal, body: list[str]) -> str:
    fraction = Fraction(number).limit_denominator(10 ** len(body[body.index("/") + 1 :]) - 1)
    whole, rest = divmod(fraction, 1)
    return f"{whole} {rest}" if whole and rest else str(fraction)


def _digits(number: Decimal, body: list[str]) -> str:
    # With several points, as in a telephone number, none of them is a decimal point.
    point = body.index(".") if body.count(".") == 1 else len(body)
    left, right = body[:point], [token for token in body[point:] if token in _DIGITS]
    rounded = number.quantize(Decimal(1).scaleb(-len(right)), context=_ROUNDING)
    whole, _, decimals = f"{rounded:f}".partition(".")
    whole = whole.lstrip("0").zfill(left.count("0"))
    decimals = decimals.rstrip("0").ljust(right.count("0"), "0")

    if "," in left:
        whole = re.sub(r"(?<=\d)(?=(?:\d{3})+$)", ",", whole)
    else:  # Digits fill their slots from the right, around any dashes and spaces.
        spare, filled = list(whole), []
        for token in reversed(left):
            filled.append((spare.pop() if spare else "") if token in _DIGITS else _literal(token))
        whole = "".join([*spare, *reversed(filled)])
    return f"{whole}.{decimals}" if decimals else whole


def _moment(value: date | time | timedelta, tokens: list[str]) -> str:
    elapsed = round(value.total_seconds()) if isinstance(value, timedelta) else 0
    if isinstance(value, timedelta):
        value = datetime(2000, 1, 1) + timedelta(seconds=elapsed)
    elif isinstance(value, time):
        value = datetime.combine(date(2000, 1, 1), value)
    elif not isinstance(value, datetime):
        value = datetime.combine(value, time())

    codes = [token.lower() for token in tokens]
    hour = (value.hour % 12 or 12) if "am/pm" in codes else value.hour
    words = {"yy": "%y", "yyyy": "%Y", "mmm": "%b", "mmmm": "%B", "ddd": "%a", "dddd": "%A"}
    numbers = {"d": value.day, "m": value.month, "h": hour, "s": value.second}
    totals = {"h": elapsed // 3600, "m": elapsed // 60, "s": elapsed}
    # "m" means minutes after hours or before seconds, and the month elsewhere.
    units = {i: c.strip("[")[0] for i, c in enumerate(codes) if re.match(r"\[?[ymdhs]+\]?$", c)}
    order = ["", *units.values(), ""]

    shown = [_literal(token) for token in tokens]
    for position, (index, unit) in enumerate(units.items()):
        code = codes[index]
        if code in words or unit == "y":
            shown[index] = value.strftime(words.get(code, "%Y"))
        elif code.startswith("["):
            shown[index] = f"{totals.get(unit, 0):0{len(code) - 2}}"
        else:
            minutes = unit == "m" and (order[position] == "h" or order[position + 2] == "s")
            shown[index] = f"{value.minute if minutes else numbers[unit]:0{min(len(code), 2)}}"
    if "am/pm" in codes:
        shown[codes.index("am/pm")] = "AM" if value.hour < 12 else "PM"
    return "".join(shown).removesuffix("@")
