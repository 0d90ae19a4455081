"""Made-up questions and an encoder for them, so that speed can be measured without a network."""

import itertools
import random
from pathlib import Path

from faqdesk_models.corpus import FAQ_INTENT, Example

TOPICS = 20
KEY_WORDS = 4  # of each FAQ; a question has all but one, among common words
COMMON_WORDS = 300
FEWEST_WORDS, MOST_WORDS = 6, 18

_SPECIAL = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"]
_SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprstvz" for vowel in "aeiou"]
_MINILM_L6 = {
    "vocab_size": 30_522,
    "hidden_size": 384,
    "num_hidden_layers": 6,
    "num_attention_heads": 12,
    "intermediate_size": 1536,
}


def _words() -> list[str]:
    spellings = map("".join, itertools.product(_SYLLABLES, repeat=3))
    return list(itertools.islice(spellings, 0, 11 * (_MINILM_L6["vocab_size"] - len(_SPECIAL)), 11))


def questions(faqs: int, count: int, seed: int) -> list[Example]:
    """Give `count` questions, dealt evenly among the FAQs. The FAQs do not depend on `seed`."""
    words, choosing, chance = _words(), random.Random(0), random.Random(seed)
    common, rare = words[:COMMON_WORDS], words[COMMON_WORDS:]
    keys = [choosing.sample(rare, KEY_WORDS) for _ in range(faqs)]
    examples = []
    for number in itertools.islice(itertools.cycle(range(faqs)), count):
        said = chance.sample(keys[number], KEY_WORDS - 1)
        said += chance.choices(common, k=chance.randint(FEWEST_WORDS, MOST_WORDS) - len(said))
        chance.shuffle(said)
        examples.append(Example(" ".join(said), f"{FAQ_INTENT}/{number}", str(number % TOPICS)))
    return examples


def write_encoder(folder: Path) -> Path:
    """Write random weights in the default English encoder's shape, which compute as fast."""
    import torch
    from transformers import BertConfig, BertModel, BertTokenizerFast

    folder.mkdir()
    (folder / "vocab.txt").write_text("\n".join(_SPECIAL + _words()))
    BertTokenizerFast.from_pretrained(folder).save_pretrained(folder)
    torch.manual_seed(0)
    BertModel(BertConfig.from_dict(_MINILM_L6)).save_pretrained(folder)
    return folder
