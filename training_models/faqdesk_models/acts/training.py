"""Trains the act network on labelled conversations, and saves it."""

import json
import math
import random
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from tqdm import tqdm

from faqdesk_models.acts.conversations import (
    Conversation,
    network_inputs,
    padded,
    subword_ids,
    turn_changes,
)
from faqdesk_models.acts.network import ActNetwork
from faqdesk_models.acts.options import ActOptions
from faqdesk_models.acts.tagger import ACTS, ExportedActs, find_question_acts
from faqdesk_models.corpus import Corpus, Example
from faqdesk_models.inference.manifest import NETWORK, TOKENIZER
from faqdesk_models.networks.sbert import SbertEncoder
from faqdesk_models.training.devices import choose_device, half_precision
from faqdesk_models.training.export import export
from faqdesk_models.training.trainer import WARM_UP

LEARNING_RATE = 2e-3
ENCODER_LEARNING_RATE = 3e-4
MAX_BATCH = 120
WINDOW = 24  # sentences of one conversation that are learnt together
EXPORT_PROBES = 256


def train_acts(
    conversations: Sequence[Conversation], language: str, options: ActOptions, folder: Path
) -> None:
    """Train, export and save a model into `folder`, from where `ActTagger` reads it."""
    utterances = [one for conversation in conversations for one in conversation]
    acts = sorted({one.act for one in utterances})
    questions = find_question_acts(utterances, language, options.question_acts)
    device = choose_device(options.device)
    torch.manual_seed(options.seed)
    corpus = Corpus([Example(one.text, one.act) for one in utterances], language)
    encoder = SbertEncoder(options.for_training().encoder_for(language), corpus)
    encoder.tokenizer.no_padding()
    encoder.tokenizer.no_truncation()
    _keep_first_layers(encoder, options.layers or _choose_layers(len(utterances)))
    network = ActNetwork(encoder, len(acts)).to(device)

    epochs = options.epochs or max(1, min(20, round(math.sqrt(100_000 / len(utterances)))))
    chance = random.Random(options.seed)
    size = min(MAX_BATCH, max(8, len(utterances) // 200))
    batches = [batch for _ in range(epochs) for batch in _batches(conversations, size, chance)]
    _fit(network, batches, acts, device)

    folder.mkdir(parents=True, exist_ok=True)
    network.cpu().eval()
    probes = next(_batches(conversations, EXPORT_PROBES, chance))
    sample = _tensors([*utterances[:2], max(utterances, key=lambda one: len(one.text))], network)
    measure_loss = _export_check(network, probes)
    export(network, sample, folder / NETWORK, options.precision, measure_loss)  # type: ignore[arg-type]
    encoder.tokenizer.save(str(folder / TOKENIZER), pretty=False)
    (folder / ACTS).write_text(json.dumps({"acts": acts, "questions": questions}))


def _choose_layers(sentences: int) -> int:
    """The more sentences there are, the less pretraining matters and the more a layer costs."""
    return max(1, min(4, 20_000 // sentences))


def _keep_first_layers(encoder: SbertEncoder, layers: int) -> None:
    """A sentence's form is read in the lower layers; the upper ones are for its subject."""
    transformer = encoder.model[0].auto_model
    for module in list(transformer.modules()):
        if (
            isinstance(module, nn.ModuleList)
            and len(module) == transformer.config.num_hidden_layers
        ):
            del module[layers:]


def _batches(
    conversations: Sequence[Conversation], size: int, chance: random.Random
) -> Iterator[list[Conversation]]:
    """Give one epoch in batches of about `size` sentences. Windows start anew in each epoch."""
    windows = []
    for conversation in conversations:
        first = -chance.randrange(WINDOW) if len(conversation) > WINDOW else 0
        starts = range(first, len(conversation), WINDOW)
        windows += [conversation[max(0, start) : start + WINDOW] for start in starts]
    chance.shuffle(windows)
    batch: list[Conversation] = []
    for window in windows:
        if sum(map(len, batch)) >= size:
            yield batch
            batch = []
        batch.append(window)
    yield batch


def _fit(
    network: ActNetwork, batches: list[list[Conversation]], acts: list[str], device: torch.device
) -> None:
    own = [weights for name, weights in network.named_parameters() if "encoder." not in name]
    optimizer = torch.optim.AdamW(
        [{"params": own}, {"params": list(network.encoder.parameters())}], fused=True
    )
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimizer,
        [LEARNING_RATE, ENCODER_LEARNING_RATE],
        total_steps=len(batches) + 1,
        pct_start=WARM_UP / 2,
        anneal_strategy="linear",
        cycle_momentum=False,
    )
    # float16 would need its loss scaled, and this network is too small to gain from it.
    bfloat16 = half_precision(device) is torch.bfloat16
    network.train()
    network.encoder.eval()  # Dropout is slow on a CPU, and the layers above have their own.
    for batch in tqdm(batches, desc="Training the dialogue acts", mininterval=1):
        targets, said = _on(device, padded([[acts.index(u.act) for u in one] for one in batch]))
        turns, _ = _on(device, padded([turn_changes(one) for one in batch]))
        with torch.autocast(device.type, torch.bfloat16, enabled=bfloat16):
            words, mask = _read_words(network, batch, device)
        logits = network.label(words, mask, turns, said)
        functional.cross_entropy(logits[said == 1], targets[said == 1]).backward()
        nn.utils.clip_grad_norm_(network.parameters(), 1.0, foreach=True)
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()


def _read_words(
    network: ActNetwork, batch: list[Conversation], device: torch.device
) -> tuple[Tensor, Tensor]:
    """Encode each different sentence once, beside those about as long: padding is costly."""
    texts = dict.fromkeys(one.text for conversation in batch for one in conversation)
    by_length: dict[int, dict[str, list[int]]] = defaultdict(dict)
    for text in texts:
        ids = subword_ids(text, network.encoder.tokenizer)
        by_length[math.ceil(math.log(max(len(ids), 8), 1.7))][text] = ids
    groups = [_on(device, padded(list(group.values()))) for group in by_length.values()]
    longest = max(mask.shape[1] for _, mask in groups)
    words = torch.cat([_widen(network.read_words(ids, mask), longest) for ids, mask in groups])
    masks = torch.cat([_widen(mask, longest) for _, mask in groups])
    encoded = (text for group in by_length.values() for text in group)
    places = {text: place for place, text in enumerate(encoded)}
    layout, _ = _on(device, padded([[places[u.text] for u in one] for one in batch]))
    # The same as words[layout], with a cheaper gradient
    laid_out = functional.embedding(layout, words.flatten(1)).unflatten(2, words.shape[1:])
    return laid_out, masks[layout]


def _widen(values: Tensor, steps: int) -> Tensor:
    return functional.pad(values, (0, 0) * (values.dim() - 2) + (0, steps - values.shape[1]))


def _on(device: torch.device, arrays: Sequence[np.ndarray]) -> list[Tensor]:
    return [torch.from_numpy(array).to(device) for array in arrays]


def _tensors(conversation: Conversation, network: ActNetwork) -> dict[str, Tensor]:
    arrays = network_inputs(conversation, network.encoder.tokenizer)
    return {name: torch.from_numpy(array) for name, array in arrays.items()}


def _export_check(network: ActNetwork, probes: list[Conversation]) -> Callable[[Path], float]:
    """Give a measure of the points that an export loses: the chance that its choices give up."""
    with torch.no_grad():
        chances = torch.cat([network(_tensors(one, network))["acts"] for one in probes]).numpy()

    def measure_loss(path: Path) -> float:
        exported = ExportedActs(path, network.encoder.tokenizer)
        chosen = np.concatenate([exported.chances(one) for one in probes]).argmax(axis=1)
        return 100 * float(np.mean(chances.max(axis=1) - chances[np.arange(len(chosen)), chosen]))

    return measure_loss
