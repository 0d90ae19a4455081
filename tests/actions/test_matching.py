"""Which row a message names, in the bundled bots' tables and in awkward ones."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from faqdesk.scaffold.project import bundled_bots
from faqdesk_actions.look_up.action import LookUp
from faqdesk_actions.look_up.asking import asking_words
from faqdesk_actions.look_up.table import NameTable, Row

INTENTS = {"car": "look_up_capacities", "tourism": "look_up_prices"}


def bundled(bot):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(bundled_bots()[bot])
        return LookUp.load(INTENTS[bot])


def listing(names):
    table = NameTable(Row(name, (), "answer") for name in names.split(", "))
    return LookUp("look_up_test", table, asking_words([], table))


@pytest.mark.parametrize(
    ("bot", "text", "name"),
    [
        ("car", "What's the boot's capacity? 😀", "boot"),
        ("car", "RADIATORS", "coolant"),
        ("car", "how much oil does the gearbox take", "transmission fluid"),
        ("car", "how much brake oil", "brake fluid"),
        ("car", "how much cooolant does it take", "coolant"),
        ("car", "fule tank size", "fuel tank"),
        ("car", "screen wash", "washer fluid"),
        ("car", "fuel tank capacity of the Tavi", "fuel tank"),
        ("tourism", "Көлсай көлдерінің бағасы", "Көлсай көлдері"),
        ("tourism", "Шымбулакка билет канша турады", "Шымбұлақ"),
        ("tourism", "Шымбұлағы", "Шымбұлақ"),
        ("tourism", "Шымблаққа", "Шымбұлақ"),
        ("tourism", "колсайга кiру канша", "Көлсай көлдері"),
        ("tourism", "Medeuге билет", "Медеу"),
        ("tourism", "Бәйтеректегі билеттің бағасын айтыңызшы", "Бәйтерек"),
    ],
)
def test_inflected_misspelt_and_unaccented_names_are_found(bot, text, name):
    assert bundled(bot).find(text).row.name == name


@pytest.mark.parametrize(
    ("bot", "text"),
    [
        ("car", "how much oil does the differential take"),
        ("car", "power steering fluid capacity"),
        ("car", "how big is the glovebox"),
        ("car", "how big is the engine"),
        ("car", "how big is the boat"),
        ("car", "washer tank"),
        ("car", "boot and fuel tank capacity"),
        ("tourism", "Көксай билеті қанша"),
        ("tourism", "Айша бибі кесенесіне билет қанша"),
        ("tourism", "Үлкен Алматы көліне кіру қанша"),
        ("tourism", "Бурабайға билет қанша"),
        ("tourism", "Түркістанға пойыз билеті қанша"),
    ],
)
def test_another_name_gets_neither_a_row_nor_the_remembered_one(bot, text):
    match = bundled(bot).find(text)
    assert (match.row, match.names_nothing) == (None, False)


@pytest.mark.parametrize(
    ("names", "text", "expected"),
    [
        ("Đà Nẵng, Túi da", "da nang", "Đà Nẵng"),
        ("Đà Nẵng, Huế", "danang", "Đà Nẵng"),
        ("Da Nang", "Đà Nẵng", "Da Nang"),
        ("bàn, bán", "bán ạ", "bán"),
        ("bàn, bán", "ban?", ["bàn", "bán"]),
        ("bàn", "bán", ["bàn"]),
        ("Iceland", "Ireland", ["Iceland"]),
        ("Iceland, Ireland", "ireland", "Ireland"),
        ("Zambia", "Gambia", ["Zambia"]),
        ("Australia", "Austria", ["Australia"]),
        ("Niger", "Nigeria", ["Niger"]),
        ("Paris", "University of Paris", ["Paris"]),
        ("Phone 15, Phone 15 Pro", "the phone 15", "Phone 15"),
        ("Phone 15, Phone 15 Pro", "phone 15 pro", "Phone 15 Pro"),
        ("Room 1204", "room 1240", ["Room 1204"]),
        ("Bus to Hue, Hue to Bus", "hue to bus", "Hue to Bus"),
        ("C, C++, C#", "c++?", "C++"),
        ("battery, brushes", "batteries", "battery"),
        ("battery, brushes", "brush", "brushes"),
        ("Алматы", "Алма", []),
        ("엔진 오일, 브레이크 오일", "엔진오일은 얼마예요", "엔진 오일"),
        ("故宫, 长城", "请问长城多少", "长城"),
    ],
)
def test_a_row_or_choices(names, text, expected):
    match = listing(names).find(text)
    assert (match.row.name if match.row else [row.name for row in match.choices]) == expected


@given(st.sampled_from(list(INTENTS)), st.data())
def test_one_typing_error_never_gives_another_row(bot, data):
    look_up = bundled(bot)
    name = data.draw(st.sampled_from(list(look_up.table.rows)))
    at = data.draw(st.integers(0, len(name) - 1))
    error = data.draw(st.sampled_from(["", name[at] * 2, "x", "е"]))
    assert look_up.find(name[:at] + error + name[at + 1 :]).row in (None, look_up.table.rows[name])


@given(st.text())
def test_a_name_beside_an_unknown_word_is_never_certain(text):
    assert bundled("car").find(f"qwrtzx boot {text}").row is None
