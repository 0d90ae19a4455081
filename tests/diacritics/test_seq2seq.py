import subprocess
import sys

import pytest

from faqdesk_models.diacritics import Restorer
from faqdesk_models.diacritics.seq2seq import weights
from faqdesk_models.errors import ArchiveError
from faqdesk_models.text.normalize import strip_diacritics

TEXTS = ["Gói Mây Tím là gì?", "Hủy gói Mây Tím", "Mỗi kilôoát giờ được tính riêng."]


@pytest.fixture(scope="module")
def general():
    return Restorer.general("seq2seq")


@pytest.fixture(scope="module")
def adapted(general):
    return general.adapted(TEXTS)


@pytest.mark.parametrize(
    "text",
    [
        "Tôi không biết làm thế nào.",
        "THÀNH PHỐ HỒ CHÍ MINH",
        "thông tin ho.tro@cong-ty.vn của tôi",
        "thông tin HO-SO của chúng tôi ở Facebook 카드",
        "tôi ko biết",
    ],
)
def test_bare_text_gets_its_marks_and_marked_text_stays(general, text):
    assert general.restore(strip_diacritics(text)) == text
    assert general.restore(text) == text


def test_unmarked_words_of_a_marked_sentence_stay(general):
    assert general.restore("Ba tôi cho tôi ba con ma") == "Ba tôi cho tôi ba con ma"


def test_half_marked_text_is_completed_round_its_typed_marks(general):
    assert general.restore("tôi khong biêt nguoi nay") == "tôi không biết người này"
    assert general.restore("toi khống biet").split()[1] == "khống"


def test_a_bots_terms_and_new_words_are_learned_and_saved(general, adapted, tmp_path):
    adapted.adapted(["Thẻ Sao Lùn dùng ở đâu?", "Mở thẻ Sao Lùn"]).save(tmp_path)
    loaded = Restorer.load(tmp_path)
    for text in ["gói Mây Tím", "mỗi kilôoát giờ", "thẻ Sao Lùn"]:
        assert loaded.restore(strip_diacritics(text)) == text
        assert general.restore(strip_diacritics(text)) != text


@pytest.mark.parametrize("lesson", ["toi khong biet nguoi nay", "tôi khong biet nguoi nay"])
def test_missing_marks_are_not_learned(general, lesson):
    restorer = general.adapted([f"{lesson} {number}" for number in range(20)])
    assert restorer.restore("toi khong biet nguoi nay") == "tôi không biết người này"


def test_the_last_restorer_saved_in_a_folder_is_the_one_loaded(general, tmp_path):
    for restorer in (general, Restorer.general(), general):
        restorer.save(tmp_path)
        assert Restorer.load(tmp_path).architecture == restorer.architecture


@pytest.mark.parametrize("gap", [slice(None), slice(-20, None), slice(500_000, 500_010)])
def test_damage_is_an_archive_error(general, tmp_path, gap):
    general.save(tmp_path)
    path = tmp_path / weights.FILE_NAME
    damaged = bytearray(path.read_bytes())
    del damaged[gap]
    path.write_bytes(damaged)
    with pytest.raises(ArchiveError, match="damaged"):
        Restorer.load(tmp_path)


def test_a_later_format_is_named(general, tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(weights, "FORMAT", 99)
        general.save(tmp_path)
    with pytest.raises(ArchiveError, match="format 99"):
        Restorer.load(tmp_path)


def test_adapting_and_restoring_import_neither_torch_nor_rasa():
    code = (
        "import sys; from faqdesk_models.diacritics import Restorer;"
        "Restorer.general('seq2seq').adapted('xin ch\\xe0o').restore('xin chao');"
        "sys.exit('torch' in sys.modules or 'rasa' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_the_general_weights_are_small_enough_to_ship():
    assert weights.PACKAGED.stat().st_size <= 2_000_000
