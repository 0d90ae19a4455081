import json
import shutil

import pytest

from faqdesk_models.diacritics import Restorer, general, storage
from faqdesk_models.diacritics.tokens import sentences
from faqdesk_models.errors import ArchiveError
from faqdesk_models.text.normalize import strip_diacritics

QUESTION = "gói Mây Tím có giá bao nhiêu"
TEXTS = [
    "Gói Mây Tím là gì?",
    "## Giá\n\n- Gói **Mây Tím** có ở [cửa hàng](https://vi.du/cua-hang) tại Ea Kñuếc và Đắk Nuê.",
    "Mỗi kilôoát giờ được tính riêng.",
]


@pytest.fixture(scope="module")
def adapted():
    return Restorer.general().adapted(TEXTS)


@pytest.fixture(scope="module")
def saved(adapted, tmp_path_factory):
    folder = tmp_path_factory.mktemp("saved") / "restorer"
    adapted.save(folder)
    return folder


@pytest.fixture
def copy(saved, tmp_path):
    return shutil.copytree(saved, tmp_path / "copy")


def test_the_bots_terms_come_out_right_and_the_general_model_is_untouched(adapted):
    assert adapted.restore(strip_diacritics(QUESTION)) == QUESTION
    assert Restorer.general().restore(strip_diacritics(QUESTION)) != QUESTION


def test_a_word_that_the_general_model_lacks_is_learned(adapted):
    assert adapted.restore("moi kilooat gio") == "mỗi kilôoát giờ"


def test_the_tagger_itself_learns_and_is_saved_with_its_lesson(saved):
    decoder = Restorer.load(saved)._decoder
    [sentence] = sentences("goi May Tim")
    vocabulary, tagger = decoder.vocabulary, decoder.general.tagger
    slot = vocabulary.groups[vocabulary.group_ids["tim"]].index(vocabulary.ids["tím"])
    assert tagger.scores(sentence, decoder.nudges)[2, slot] > tagger.scores(sentence, None)[2, slot]


def test_other_subjects_are_still_restored(adapted):
    assert adapted.restore("toi muon dang ky tai khoan") == "tôi muốn đăng ký tài khoản"


@pytest.mark.parametrize("lesson", ["toi muon dang ky tai khoan", "tôi muon dang ky tai khoan"])
def test_missing_marks_are_not_learned(lesson):
    restorer = Restorer.general().adapted([f"{lesson} {number}" for number in range(20)])
    assert restorer.restore("toi muon dang ky tai khoan") == "tôi muốn đăng ký tài khoản"


def test_adapting_twice_keeps_both_lessons(adapted):
    twice = adapted.adapted(["Thẻ Sao Lùn dùng ở đâu?", "Mở thẻ Sao Lùn"])
    assert twice.restore("the Sao Lun") == "thẻ Sao Lùn"
    assert twice.restore(strip_diacritics(QUESTION)) == QUESTION


@pytest.mark.parametrize("texts", [[], [""], ["👍", "hello"]])
def test_adapting_on_nothing_changes_nothing(texts, tmp_path):
    Restorer.general().adapted(texts).save(tmp_path)
    assert Restorer.load(tmp_path).restore("xin chao") == "xin chào"


def test_the_same_texts_in_any_order_give_the_same_files(saved, tmp_path):
    Restorer.general().adapted(TEXTS[::-1]).save(tmp_path)
    assert (tmp_path / "restorer.json").read_text() == (saved / "restorer.json").read_text()


def test_a_saved_restorer_outlives_its_folder_and_the_packaged_model(copy, tmp_path, monkeypatch):
    monkeypatch.setattr(storage, "packaged_checksum", lambda: "that of a later release")
    monkeypatch.setattr(general, "PACKAGED", tmp_path / "gone")
    loaded = Restorer.load(copy)
    shutil.rmtree(copy)
    assert loaded.restore(strip_diacritics(QUESTION)) == QUESTION
    loaded.save(copy)
    assert (copy / "general.npz").stat().st_size > 0


@pytest.mark.parametrize("name", ["restorer.json", "general.npz", "adaptation.npz"])
@pytest.mark.parametrize("damage", ["missing", "cut short", "replaced"])
def test_damage_is_an_archive_error(copy, name, damage):
    path = copy / name
    if damage == "missing":
        path.unlink()
    else:
        path.write_bytes(path.read_bytes()[:-20] if damage == "cut short" else b"[]")
    with pytest.raises(ArchiveError, match="damaged"):
        Restorer.load(copy)


def test_a_later_format_is_named(copy):
    (copy / "restorer.json").write_text(json.dumps({"format": 99}))
    with pytest.raises(ArchiveError, match="format 99"):
        Restorer.load(copy)
