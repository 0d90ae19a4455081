import openpyxl
import pytest

from faqdesk_actions.look_up.table import load_table
from faqdesk_models.errors import DataError


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "tables").mkdir()
    return tmp_path / "tables"


def answers():
    return {row.name: row.answer for row in load_table("prices").rows.values()}


@pytest.mark.parametrize(
    ("file", "text", "encoding"),
    [
        ("prices.csv", 'name,answer\nHuế,"1,5 €"\n', "utf-8"),
        (
            "Prices.CSV",
            "Our prices;;\r\n;;\r\nAnswer;Note;NAME *\r\n1,5 €;x; Huế \r\n",
            "utf-8-sig",
        ),
        ("prices.tsv", "Tên\tCâu trả lời\nHuế\t1,5 €\nTên\tCâu trả lời\nhuế\t1,5 €", "utf-16"),
    ],
)
def test_tables_as_owners_save_them(folder, file, text, encoding):
    (folder / file).write_bytes(text.encode(encoding))
    assert answers() == {"Huế": "1,5 €"}


def test_a_workbook_gives_numbers_as_it_shows_them(folder):
    workbook = openpyxl.Workbook()
    workbook.active.append(["Notes for the team"])
    sheet = workbook.create_sheet()
    sheet.append(["name", "aliases", "answer"])
    sheet.append([101, "first room\nsuite | top", 1250.5])
    sheet["C2"].number_format = '#,##0.00 "€"'
    workbook.save(folder / "prices.xlsx")
    assert answers() == {"101": "1,250.50 €"}
    assert load_table("prices").rows["101"].spellings >= {("first", "room"), ("suite",), ("top",)}


def test_a_faulty_row_gives_no_answer_and_the_others_do(folder, caplog):
    rows = ["Zoo,9", "Castle,", "Park,1", "park,2", "Tower,1,50", "Pier,#REF!", ",3"]
    (folder / "prices.csv").write_text("\n".join(["name,answer", *rows]))
    assert answers() == {"Zoo": "9"} | dict.fromkeys(["Castle", "Park", "Tower", "Pier"])
    places = [message.split(":")[0] for message in caplog.messages]
    assert places == [f"tables/prices.csv, row {number}" for number in (3, 5, 6, 7, 8)]


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({}, "There is no table tables/prices.csv"),
        ({"prices.csv": ""}, "Found: nothing"),
        ({"prices.csv": "sight,price\nZoo,9"}, 'Found: "sight", "price"'),
        ({"prices.csv": "name,answer,Answer\nZoo,9,8"}, "Two columns"),
        ({"prices.csv": "name,answer", "prices.tsv": "name\tanswer"}, "Keep one"),
        ({"prices.ods": ""}, "Save it as .xlsx"),
    ],
)
def test_an_unusable_table_names_its_fault(folder, files, message):
    for name, text in files.items():
        (folder / name).write_text(text)
    with pytest.raises(DataError, match=message):
        load_table("prices")
