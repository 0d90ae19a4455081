"""Scores the question detector's network on SwDA, NPS Chat and 3i4K.

    python -m benchmarks.dialogue_acts DATA OUT swda nps_chat 3i4k [--part dev]

A model that is already in OUT is scored without training it again.
"""

import argparse
import gzip
import json
import random
import time
from itertools import groupby
from pathlib import Path

from faqdesk_models.acts.conversations import Conversation, Utterance
from faqdesk_models.acts.options import ActOptions
from faqdesk_models.acts.tagger import ACTS, UNSURE_BELOW, ActTagger

LANGUAGES = {"swda": "en", "nps_chat": "en", "3i4k": "ko"}
# The conversations to keep out of training, in the sets that have no dev split
HELD_OUT = {"nps_chat": 1, "3i4k": 1500}


def read(data: Path, name: str, part: str) -> list[Conversation]:
    if name in HELD_OUT and part != "test":
        conversations = _read_file(data / name / "train.jsonl.gz")
        random.Random(0).shuffle(conversations)
        cut = HELD_OUT[name]
        return conversations[:cut] if part == "dev" else conversations[cut:]
    return _read_file(data / name / f"{part}.jsonl.gz")


def _read_file(path: Path) -> list[Conversation]:
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        rows = [{"dialogue": number} | json.loads(line) for number, line in enumerate(lines)]
    return [
        [Utterance(row["text"], row["label"], row.get("speaker", "")) for row in group]
        for _, group in groupby(rows, key=lambda row: row["dialogue"])
    ]


def accuracy(tagger: ActTagger, conversations: list[Conversation]) -> float:
    right = [
        act.name == utterance.act
        for conversation in conversations
        for act, utterance in zip(tagger.tag(conversation), conversation, strict=True)
    ]
    return 100 * sum(right) / len(right)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("sets", nargs="+", choices=LANGUAGES)
    parser.add_argument("--part", choices=("dev", "test"), default="test")
    arguments = parser.parse_args()
    for name in arguments.sets:
        folder, language = arguments.out / name, LANGUAGES[name]
        if not (folder / ACTS).exists():
            from faqdesk_models.acts.training import train_acts

            started = time.process_time()
            train_acts(read(arguments.data, name, "train"), language, ActOptions(), folder)
            print(f"{name}: trained in {time.process_time() - started:.0f} CPU-seconds")
        scored = read(arguments.data, name, arguments.part)
        checked, alone = (
            accuracy(ActTagger(folder, language, unsure), scored) for unsure in (UNSURE_BELOW, 0)
        )
        print(f"{name} {arguments.part}: {checked:.1f}; the network alone: {alone:.1f}", flush=True)


if __name__ == "__main__":
    main()
