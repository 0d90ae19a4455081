"""Scores diacritics restoration: `python -m benchmarks.diacritics DATA`."""

import argparse
import lzma
import random
import statistics
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from benchmarks.datasets import read_examples
from faqdesk_models.diacritics import Restorer
from faqdesk_models.diacritics.adaptation import adapt
from faqdesk_models.diacritics.decoder import Decoder
from faqdesk_models.diacritics.general import PACKAGED, packaged_model
from faqdesk_models.diacritics.lattice import Column
from faqdesk_models.diacritics.options import ARCHITECTURES
from faqdesk_models.diacritics.scoring import syllable_accuracy
from faqdesk_models.text.normalize import strip_diacritics


class TaggerAlone(Decoder):
    def score_trigrams(self, arcs: np.ndarray) -> np.ndarray:
        return np.zeros(arcs.shape[1])


class NgramsAlone(Decoder):
    """With no tagger to narrow them, each word's options are its eight commonest readings."""

    commonness_cost = 0.0

    def shortlist(self, options: Column) -> Column:
        words = np.array(list(options))
        shares = sum(model.frequencies(words) for model in [self.general.formal, *self.layers])
        return dict.fromkeys(words[np.argsort(-shares, kind="stable")[:8]].tolist(), 0.0)


def accuracy_of(part: type[Decoder], whole: Decoder, lines: Sequence[str]) -> float:
    decoder = part(whole.general, whole.new_words, whole.layers, whole.nudges)
    return syllable_accuracy(Restorer(decoder).restore, lines)


def read_text(data: Path, name: str) -> list[str]:
    path = data / "vietnamese_text" / f"{name}_test.txt.xz"
    return lzma.decompress(path.read_bytes()).decode().splitlines()


def read_questions(data: Path, part: str) -> list[str]:
    return [example.text for example in read_examples(data, "massive_vi", part)]


def half_marked_accuracy(restorer: Restorer, lines: Sequence[str]) -> float:
    """Leave each word without its marks by the toss of a seeded coin."""
    coin = random.Random(0)

    def halve(line: str) -> str:
        return " ".join(coin.choice([word, strip_diacritics(word)]) for word in line.split(" "))

    return syllable_accuracy(restorer.restore, lines, halve)


def milliseconds(restore: Callable[[str], str], lines: Sequence[str]) -> float:
    """Give the median processor time for a line of ten syllables without marks."""
    times = []
    for line in (strip_diacritics(line) for line in lines if len(line.split()) == 10):
        start = time.thread_time()
        restore(line)
        times.append(time.thread_time() - start)
    return 1000 * statistics.median(times)


def figures(restorer: Restorer, lines: Sequence[str], stride: int = 1) -> str:
    """Give the cells for half-marked and kept lines, of which `stride` skips some, and speed."""
    kept = statistics.mean(restorer.restore(line) == line for line in lines[::stride])
    return (
        f"| {100 * half_marked_accuracy(restorer, lines[::stride]):.2f} | {100 * kept:.1f} "
        f"| {milliseconds(restorer.restore, lines):.2f} |"
    )


def compare_architectures(data: Path) -> None:
    print("| Set | Architecture | Syllables right (%) | Half-marked (%) | Lines kept (%) | ms |")
    print("|---|---|---|---|---|---|")
    questions = read_questions(data, "test")
    for name, lessons, lines in [
        ("Wikipedia test", [], read_text(data, "wikipedia")),
        ("Tatoeba test", [], read_text(data, "tatoeba")),
        ("massive_vi test", [], questions),
        ("the same, adapted on 10-shot", read_questions(data, "train_10shot"), questions),
        ("the same, adapted on all", read_questions(data, "train"), questions),
    ]:
        for architecture in ARCHITECTURES:
            restorer = Restorer.general(architecture).adapted(lessons)
            right = 100 * syllable_accuracy(restorer.restore, lines)
            others = figures(restorer, lines, stride=5)
            print(f"| {name} | {architecture} | {right:.2f}", others, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with vietnamese_text and massive_vi")
    parser.add_argument("--parts", action="store_true", help="score each part of the model alone")
    parser.add_argument("--seq2seq", action="store_true", help="score it beside the default")
    options = parser.parse_args()
    data = options.data
    for name in ("vietnamese_text", "massive_vi"):
        if not (data / name).is_dir():
            parser.error(f"{data} has no folder {name}")
    if options.seq2seq:
        compare_architectures(data)
        return

    start = time.process_time()
    general = Decoder(packaged_model())
    print(
        f"{PACKAGED.stat().st_size / 1e6:.1f} MB, loaded in {time.process_time() - start:.2f} s\n"
    )
    questions = read_questions(data, "test")
    few_shot = adapt(general, read_questions(data, "train_10shot"))
    adapted = adapt(general, read_questions(data, "train"))
    rows = [
        ("Wikipedia test", general, read_text(data, "wikipedia"), 97.5, 99),
        ("Tatoeba test", general, read_text(data, "tatoeba"), 96.5, 98),
        ("massive_vi test, general model", general, questions, 94, 96),
        ("massive_vi test, adapted on its 10-shot split", few_shot, questions, "", ""),
        ("massive_vi test, adapted on its training split", adapted, questions, 98.5, 99),
    ]
    if options.parts:
        print("| Set | N-grams alone (%) | Tagger alone (%) | Both (%) |\n|---|---|---|---|")
        for name, decoder, lines, _, _ in rows:
            found = [
                accuracy_of(kind, decoder, lines) for kind in (NgramsAlone, TaggerAlone, Decoder)
            ]
            print("|", name, *(f"| {100 * share:.2f}" for share in found), "|", flush=True)
        return
    print("| Set | Syllables right (%) | Floor | Goal | Half-marked (%) | Lines kept (%) | ms |")
    print("|---|---|---|---|---|---|---|")
    for name, decoder, lines, floor, goal in rows:
        restorer = Restorer(decoder)
        right = 100 * syllable_accuracy(restorer.restore, lines)
        print(f"| {name} | {right:.2f} | {floor} | {goal}", figures(restorer, lines), flush=True)


if __name__ == "__main__":
    main()
