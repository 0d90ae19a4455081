import numpy as np
import pytest
import torch

from faqdesk_models.diacritics import Restorer
from faqdesk_models.diacritics.build import batches as word_batches
from faqdesk_models.diacritics.build.corpus import encode
from faqdesk_models.diacritics.seq2seq.build import batches
from faqdesk_models.diacritics.seq2seq.build.export import export
from faqdesk_models.diacritics.seq2seq.build.fit import fit
from faqdesk_models.diacritics.seq2seq.decoder import Seq2seqDecoder
from faqdesk_models.diacritics.seq2seq.spelling import spell
from faqdesk_models.diacritics.tokens import sentences
from faqdesk_models.text.normalize import strip_diacritics

pytestmark = pytest.mark.skipif(not hasattr(torch.optim, "Muon"), reason="needs torch 2.9")

LINES = ["Bạn bán bàn nào?", "Tôi bận bán bàn.", "Bàn của bạn bẩn."]


@pytest.fixture(scope="module")
def built():
    corpus = encode({"tatoeba": LINES})
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(word_batches, "ROWS", 1)
        patch.setattr(batches, "LETTERS_PER_BATCH", 144)
        network = fit(corpus, steps=30)
    return network, Seq2seqDecoder(export(network, corpus.vocabulary))


def test_a_few_lines_are_learned_saved_and_loaded(built, tmp_path):
    Restorer(built[1]).save(tmp_path)
    restorer = Restorer.load(tmp_path)
    assert [restorer.restore(strip_diacritics(line)) for line in LINES] == LINES


def test_the_export_scores_word_by_word_as_torch_scores_a_padded_sentence(built):
    network, decoder = built
    vocabulary = decoder.vocabulary
    # Wrong marks, since the scores of the right ones are all near zero.
    [sentence] = sentences("Bẩn bàn của bận bạn bán?")
    encoded, memory = decoder.network.encode(sentence)
    exported, rows = [], []
    for token, word in zip(sentence, encoded, strict=True):
        group = vocabulary.group_ids[token.bare]
        words = tuple(vocabulary.words[number] for number in vocabulary.groups[group])
        slot, (bare, marked, allowed) = words.index(token.word), spell(words)
        attempts = decoder.network.attempt(word, memory)
        exported.append(attempts.scores[slot])
        memory = attempts.memory_after(slot)
        ones = np.ones_like(bare)
        rows.append([bare, group * ones, token.case * ones, ones > 0, marked[slot], allowed[slot]])
    padding = [np.zeros_like(column) for column in rows[0]]
    columns = [np.concatenate(column)[None] for column in zip(*rows, padding, strict=True)]
    letters = network(*map(torch.from_numpy, columns))[0].detach().numpy()
    starts = np.cumsum([0, *(len(row[0]) for row in rows[:-1])])
    assert min(exported) < -2
    assert exported == pytest.approx(np.add.reduceat(letters, starts), abs=0.25)
