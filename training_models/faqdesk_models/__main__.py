"""`python -m faqdesk_models`: trains, or measures speed, on a host that needs no Rasa."""

import argparse
import json
import sys
from collections.abc import Sequence
from pathlib import Path

from faqdesk_models.errors import FaqdeskError, OptionError
from faqdesk_models.options import Options
from faqdesk_models.text.languages import base_language

# The classifier's options that bear on training
_OPTIONS = {
    "architecture": str,
    "encoder": str,
    "device": str,
    "precision": str,
    "epochs": int,
    "seed": int,
    "faq_weight": float,
    "topic_weight": float,
    "entity_weight": float,
}


def main(arguments: Sequence[str] | None = None) -> None:
    given = _parser().parse_args(arguments)
    try:
        given.command(given, Options(**{name: getattr(given, name) for name in _OPTIONS}))
    except FaqdeskError as error:
        sys.exit(f"Error: {error}")


def _train(given: argparse.Namespace, options: Options) -> None:
    from faqdesk_models.hosts.training import read_corpus, train_into

    corpus = read_corpus(given.data, base_language(given.language))
    train_into(given.out, corpus, options)
    print(
        f"The model in {given.out} has learnt {len(corpus.examples):,} questions. "
        "Copy that folder to the bot, and name it under faqdesk.FAQClassifier as `trained:`."
    )


def _bench(given: argparse.Namespace, options: Options) -> None:
    if not 0 < given.faqs <= given.questions:
        raise OptionError("--faqs must be at least 1, and --questions at least as many.")
    from faqdesk_models.hosts.benchmark import measure

    print(json.dumps(measure(given.faqs, given.questions, options), indent=2))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("python -m faqdesk_models")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    train = commands.add_parser("train", help="train a model for the classifier's `trained:`")
    train.set_defaults(command=_train)
    train.add_argument(
        "data", metavar="SHEET", nargs="+", type=Path, help="sheets, or a project's data folder"
    )
    train.add_argument("--out", metavar="DIR", required=True, type=Path, help="the model's folder")
    train.add_argument("--language", default="en", help="as in config.yml (default: en)")

    bench = commands.add_parser("bench", help="time training and inference on made-up questions")
    bench.set_defaults(command=_bench)
    bench.add_argument("--faqs", type=int, default=1526, help="default: %(default)s")
    bench.add_argument("--questions", type=int, default=45_641, help="default: %(default)s")

    for command in (train, bench):
        group = command.add_argument_group("the classifier's options, as in config.yml")
        for name, kind in _OPTIONS.items():
            group.add_argument(
                f"--{name.replace('_', '-')}", type=kind, default=getattr(Options, name)
            )
    return parser


if __name__ == "__main__":
    main()
