import lzma

import pytest
import torch

from faqdesk_models.diacritics import Restorer
from faqdesk_models.diacritics.build import batches
from faqdesk_models.diacritics.build.corpus import encode, read_lines
from faqdesk_models.diacritics.build.fit import fit
from faqdesk_models.diacritics.build.model import assemble
from faqdesk_models.diacritics.decoder import Decoder
from faqdesk_models.diacritics.general import GeneralModel
from faqdesk_models.errors import DataError

LINES = ["Bạn bán bàn nào?", "Tôi bận bán bàn.", "Bàn của bạn bẩn."]


@pytest.mark.skipif(not hasattr(torch.optim, "Muon"), reason="building needs torch 2.9")
def test_a_model_built_from_a_few_lines_restores_them(tmp_path, monkeypatch):
    monkeypatch.setattr(batches, "ROWS", 1)
    for source in ("wikipedia", "statutes", "tatoeba"):
        lines = LINES if source == "tatoeba" else [f"Đây là {source}."]
        (tmp_path / f"{source}_train.txt.xz").write_bytes(lzma.compress("\n".join(lines).encode()))
    corpus = encode(read_lines(tmp_path)[0])
    restorer = Restorer(Decoder(GeneralModel(assemble(corpus, fit(corpus, steps=2)))))
    assert restorer.restore("Toi ban ban ban.") == LINES[1]


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(DataError, match="wikipedia_train"):
        read_lines(tmp_path)
