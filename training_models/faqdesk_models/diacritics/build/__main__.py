"""`python -m faqdesk_models.diacritics.build DATA`: trains the general model and scores it."""

import argparse
import logging
import sys
from pathlib import Path

import torch

from faqdesk_models.diacritics.build.corpus import encode, read_lines
from faqdesk_models.diacritics.build.fit import fit
from faqdesk_models.diacritics.build.model import assemble
from faqdesk_models.diacritics.decoder import Decoder
from faqdesk_models.diacritics.general import PACKAGED, GeneralModel
from faqdesk_models.diacritics.restorer import Restorer
from faqdesk_models.diacritics.scoring import syllable_accuracy
from faqdesk_models.errors import FaqdeskError

STEPS = 5200


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m faqdesk_models.diacritics.build",
        description="Train the general diacritics model.",
    )
    parser.add_argument("data", type=Path, help="holds {wikipedia,statutes,tatoeba}_train.txt.xz")
    parser.add_argument("--out", type=Path, default=PACKAGED, help="default: the packaged model")
    parser.add_argument("--steps", type=int, default=STEPS, help="the tagger's training steps")
    options = parser.parse_args()
    if options.steps < 1:
        parser.error("--steps must be at least 1")
    if not options.out.parent.is_dir():
        parser.error(f"--out: there is no folder {options.out.parent}")
    if not hasattr(torch.optim, "Muon"):
        sys.exit(f"Building the model needs torch 2.9 or later, and this is {torch.__version__}.")
    logging.basicConfig(format="%(message)s")
    logging.getLogger("faqdesk_models").setLevel(logging.INFO)

    try:
        train, held_out = read_lines(options.data)
    except FaqdeskError as error:
        sys.exit(str(error))
    corpus = encode(train)
    packed = assemble(corpus, fit(corpus, options.steps))
    options.out.write_bytes(packed)
    print(f"Wrote {options.out} ({len(packed) / 1e6:.1f} MB)")
    restorer = Restorer(Decoder(GeneralModel(packed)))
    for source, lines in held_out.items():
        if lines:
            print(f"{source}, held out: {syllable_accuracy(restorer.restore, lines):.2%} right")


if __name__ == "__main__":
    main()
