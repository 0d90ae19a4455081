"""Shrinks a pretrained vocabulary, which is most of a multilingual encoder's size."""

import json
from collections.abc import Iterable

import regex
import torch
from tokenizers import Tokenizer
from torch import Tensor, nn

from faqdesk_models.text.languages import SCRIPTS


def scripts_of(language: str, texts: Iterable[str]) -> list[str]:
    """Give the language's scripts, and any other that the bot's questions use."""
    characters = "".join({character for text in texts for character in text})
    return [
        script
        for script, languages in SCRIPTS.items()
        if language in languages or regex.search(rf"\p{{{script}}}", characters)
    ]


def prune(tokenizer: Tokenizer, scripts: Iterable[str]) -> tuple[Tokenizer, list[int]]:
    """Drop the pieces in other scripts. Gives the new tokenizer, and its pieces' former ids."""
    spec = json.loads(tokenizer.to_str())
    model = spec["model"]
    if model["type"] != "Unigram":
        return tokenizer, list(range(tokenizer.get_vocab_size()))
    unused = "".join(rf"\p{{{script}}}" for script in SCRIPTS if script not in scripts)
    is_unused = regex.compile(f"[{unused}]").search if unused else lambda piece: None
    kept = [index for index, (piece, _) in enumerate(model["vocab"]) if not is_unused(piece)]
    new_ids = {old: new for new, old in enumerate(kept)}
    model["vocab"] = [model["vocab"][index] for index in kept]
    model["unk_id"] = new_ids[model["unk_id"]]
    spec["added_tokens"] = [
        token | {"id": new_ids[token["id"]]}
        for token in spec["added_tokens"]
        if token["id"] in new_ids
    ]
    for token in (spec["post_processor"] or {}).get("special_tokens", {}).values():
        token["ids"] = [new_ids[index] for index in token["ids"]]
    return Tokenizer.from_str(json.dumps(spec)), kept


class FrozenEmbedding(nn.Module):
    """Token embeddings in 8 bits, so that training reads the very table that is served."""

    table: Tensor
    scales: Tensor

    def __init__(self, weights: Tensor) -> None:
        super().__init__()
        scales = weights.abs().amax(dim=1, keepdim=True).clamp(min=1e-8) / 127
        self.register_buffer("table", (weights / scales).round_().to(torch.int8))
        self.register_buffer("scales", scales)

    def forward(self, ids: Tensor) -> Tensor:
        return self.table[ids].float() * self.scales[ids]
