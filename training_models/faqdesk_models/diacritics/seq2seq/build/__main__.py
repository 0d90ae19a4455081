"""`python -m faqdesk_models.diacritics.seq2seq.build DATA`: trains the general weights."""

import argparse
import logging
import sys
from pathlib import Path

import torch

from faqdesk_models.diacritics.build.corpus import EVERYDAY, encode, read_lines
from faqdesk_models.diacritics.seq2seq.build.export import export
from faqdesk_models.diacritics.seq2seq.build.fit import fit
from faqdesk_models.diacritics.seq2seq.weights import PACKAGED
from faqdesk_models.errors import FaqdeskError

STEPS = 1800
# A short training cannot read all the formal text, so only a part is tokenized.
_STEPS_FOR_ALL_TEXT = 12_000


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m faqdesk_models.diacritics.seq2seq.build",
        description="Train the general encoder-decoder restorer.",
    )
    parser.add_argument("data", type=Path, help="holds {wikipedia,statutes,tatoeba}_train.txt.xz")
    parser.add_argument("--out", type=Path, default=PACKAGED, help="default: the packaged weights")
    parser.add_argument("--steps", type=int, default=STEPS, help="the length of training")
    options = parser.parse_args()
    if options.steps < 1:
        parser.error("--steps must be at least 1")
    if options.out.is_dir() or not options.out.parent.is_dir():
        parser.error(f"--out: {options.out} must name a file in a folder that exists")
    if not hasattr(torch.optim, "Muon"):
        sys.exit(f"Building the model needs torch 2.9 or later, and this is {torch.__version__}.")
    logging.basicConfig(format="%(message)s")
    logging.getLogger("faqdesk_models").setLevel(logging.INFO)

    try:
        train, _ = read_lines(options.data)
    except FaqdeskError as error:
        sys.exit(str(error))
    stride = max(_STEPS_FOR_ALL_TEXT // options.steps, 1)
    corpus = encode(
        {name: lines if name == EVERYDAY else lines[::stride] for name, lines in train.items()}
    )
    export(fit(corpus, options.steps), corpus.vocabulary).write(options.out)
    print(f"Wrote {options.out} ({options.out.stat().st_size / 1e6:.1f} MB)")


if __name__ == "__main__":
    main()
