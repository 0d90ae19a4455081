import gc
import shutil
import sys
from pathlib import Path

import pytest

from faqdesk_models.corpus import Corpus, Example
from faqdesk_models.networks.sbert import SbertEncoder


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_an_encoder_lets_go_of_its_file(tiny_encoder, tmp_path):
    folder = str(shutil.copytree(tiny_encoder, tmp_path / "encoder"))
    encoder = SbertEncoder(folder, Corpus([Example("a", "faq/a"), Example("b", "faq/b")]))
    gc.collect()
    assert folder not in Path("/proc/self/maps").read_text()
    assert list(encoder.parameters())
