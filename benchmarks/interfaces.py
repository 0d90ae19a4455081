"""Times every way of using faqdesk, on a small bot and a large one.

python -m benchmarks.interfaces DATA [--bot small|large] [--stage STAGE]
"""

import json
import shutil
import time
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import click
import requests
import yaml

from benchmarks import datasets, large_bot, projects
from benchmarks.race import stock
from benchmarks.race.results import Result, Run
from benchmarks.race.tables import markdown
from faqdesk.evaluating.trained_bot import load_bot
from faqdesk_models.corpus import Example
from faqdesk_models.text.normalize import strip_diacritics
from tests.support.rasa import Server, serving

ADDED_FAQS = 5
SMALL_SET = "banking77:10shot"
TESTED = 500  # questions, for `rasa test`, `faqdesk evaluate` and batches
MESSAGES = 200  # on each channel

Timings = Iterator[tuple[str, str]]  # what was timed, and its figures


@dataclass(frozen=True)
class Bot:
    name: str
    split: datasets.Split
    added: list[Example]  # the questions of the FAQs that it gains later
    data: Path
    runs: Path

    @property
    def folder(self) -> Path:
        return self.runs / "interfaces" / self.name / "bot"

    def run(self, program: str, *arguments: str, **how: object) -> projects.Cost:
        command = [projects.BIN / program, *arguments]
        return projects.measure(command, self.folder, self.folder.with_name("last.log"), **how)


def prepare_bot(data: Path, name: str, runs: Path) -> Bot:
    if name == "large":
        split, added = large_bot.load(data, ADDED_FAQS)
    else:
        whole = datasets.load(data, SMALL_SET)
        # Two questions each, as a model takes only a twentieth more without training afresh.
        later = list(datasets.by_label(whole.train).values())[-ADDED_FAQS:]
        added, left_out = [e for faq in later for e in faq[:2]], {faq[0].label for faq in later}
        train, test = (
            [e for e in part if e.label not in left_out] for part in (whole.train, whole.test)
        )
        split = replace(whole, train=train, test=test)
    return Bot(name, replace(split, test=datasets.sample(split.test, TESTED)), added, data, runs)


def train(bot: Bot) -> Timings:
    shutil.rmtree(bot.folder.parent, ignore_errors=True)
    bot.folder.mkdir(parents=True)
    sheet = bot.folder.with_name("faqs.csv")
    projects.write_sheet(bot.split, sheet)
    yield "`faqdesk init --faqs`", _cost(bot.run("faqdesk", "init", ".", "--faqs", str(sheet)))
    # As in the accuracy benchmark: CLINC has greetings of its own.
    (bot.folder / "data" / "nlu.yml").unlink()

    cost = bot.run("rasa", "train")
    size = projects.megabytes(bot.folder / "models")
    if bot.name == "large":
        measures = {"training_s": cost.cpu_seconds, "training_mb": cost.peak_mb, "archive_mb": size}
        Result(Run(bot.name, "faqdesk", 0), measures).save(bot.runs)
    yield "`rasa train`", _training_cost(cost)
    yield "Its archive", f"{size:.0f} MB"


def retrain(bot: Bot) -> Timings:
    sheet = bot.folder / "data" / "faqs.csv"
    edited = replace(bot.split, answers={bot.split.train[0].label: "An edited answer."})
    projects.write_sheet(edited, sheet)
    yield "`rasa train`, after editing an answer", _training_cost(bot.run("rasa", "train"))
    projects.write_sheet(replace(edited, train=edited.train + bot.added), sheet)
    yield f"`rasa train`, after adding {ADDED_FAQS} FAQs", _training_cost(bot.run("rasa", "train"))


def test(bot: Bot) -> Timings:
    questions = bot.folder.with_name("questions.yml")
    intents = stock.intents(bot.split.test, "faq/")
    questions.write_text(yaml.safe_dump({"version": "3.1", "nlu": intents}))
    cost = bot.run("rasa", "test", "nlu", "--nlu", str(questions), "--no-plot")
    yield f"`rasa test nlu --no-plot`, {TESTED} questions", _cost(cost)
    cost = bot.run("faqdesk", "evaluate", str(questions))
    yield f"`faqdesk evaluate`, {TESTED} questions", _cost(cost)
    scores = json.loads((bot.folder / "results" / "evaluation.json").read_bytes())["scores"]
    yield "Their top-1", f"{scores['top1']:.1f}%"

    predictor = load_bot(bot.folder / "models").predictor
    started = time.process_time()
    predictor.predict([example.text for example in bot.split.test])
    pace = len(bot.split.test) / (time.process_time() - started)
    yield "`Predictor.predict`, in a batch", f"{pace:,.0f} a CPU-second"


def serve(bot: Bot) -> Timings:
    """`faqdesk serve` opens only the channels in credentials.yml, so this adds REST."""
    channels = {"rest": None, "faqdesk.WebChannel": {"rate_limit": "100000/minute"}}
    (bot.folder / "credentials.yml").write_text(yaml.safe_dump(channels))
    texts = [example.text for example in bot.split.test[:MESSAGES]]
    for command in (("rasa", "run", "-i", "127.0.0.1"), ("faqdesk", "serve")):
        name = f"`{' '.join(command[:2])}`"
        with serving(bot.folder, command=command, env=projects.ENVIRONMENT) as server:
            _ask_by_rest(server, texts[0])()
            yield (
                f"{name}, to the first answer",
                f"{projects.cpu_seconds(server.process.pid):.0f} CPU-s",
            )
            for channel, prepare in (("REST", _ask_by_rest), ("web", _ask_on_the_web)):
                calls = [prepare(server, text) for text in texts]
                yield f"{name}, a {channel} message", _cost_of_each(calls, server)


def _ask_by_rest(server: Server, text: str) -> Callable[[], object]:
    return lambda: server.say(text, _sender(text))[0]


def _sender(text: str) -> str:
    """Each question opens a conversation."""
    return str(zlib.crc32(text.encode()))


def _ask_on_the_web(server: Server, text: str) -> Callable[[], object]:
    post = partial(requests.post, timeout=60)
    url = f"{server.url}/webhooks/faqdesk"
    body = {"token": post(f"{url}/conversation").json()["token"], "text": text}
    return lambda: post(f"{url}/message", json=body).json()["messages"]


def commands(bot: Bot) -> Timings:
    """The database holds what `serve` asked, and `rollback` needs the models of `retrain`."""
    for name in ("--help", "check", "export", "unanswered", "tickets", "ratings", "rollback"):
        yield f"`faqdesk {name}`", _cost(bot.run("faqdesk", name))
    yield "`faqdesk erase`", _cost(bot.run("faqdesk", "erase", _sender(bot.split.test[0].text)))
    lines = bot.folder.with_name("lines.txt")
    vietnamese = datasets.read_examples(bot.data, "massive_vi", "test")[:TESTED]
    lines.write_text("".join(f"{strip_diacritics(example.text)}\n" for example in vietnamese))
    with lines.open() as typed:
        yield (
            f"`faqdesk restore`, {TESTED} lines",
            _cost(bot.run("faqdesk", "restore", stdin=typed)),
        )


def _cost(cost: projects.Cost) -> str:
    decimals = 2 if cost.cpu_seconds < 1 else 1 if cost.cpu_seconds < 10 else 0
    return f"{cost.cpu_seconds:.{decimals}f} CPU-s"


def _training_cost(cost: projects.Cost) -> str:
    return f"{_cost(cost)}, {cost.peak_mb / 1000:.1f} GB"


def _cost_of_each(calls: list[Callable[[], object]], server: Server) -> str:
    before = projects.cpu_seconds(server.process.pid)
    for call in calls:
        call()
    return f"{1000 * (projects.cpu_seconds(server.process.pid) - before) / len(calls):.1f} CPU-ms"


STAGES = {stage.__name__: stage for stage in (train, retrain, test, serve, commands)}
BOTS = ("small", "large")


@click.command()
@click.argument("data", type=click.Path(exists=True, path_type=Path))
@click.option("--bot", "names", multiple=True, default=BOTS, type=click.Choice(BOTS))
@click.option("--stage", "stages", multiple=True, default=list(STAGES), type=click.Choice(STAGES))
@projects.runs_option
def main(data: Path, names: tuple[str, ...], stages: tuple[str, ...], runs: Path) -> None:
    """Run the stages, each of which needs those before it. Print all that was measured so far."""
    files = {name: runs / "interfaces" / name / "timings.json" for name in BOTS}

    def saved(name: str) -> dict[str, str]:
        return json.loads(files[name].read_bytes()) if files[name].exists() else {}

    for name in names:
        bot = prepare_bot(data, name, runs)
        for stage in stages:
            for title, figures in STAGES[stage](bot):
                click.echo(f"{name}: {title}: {figures}", err=True)
                files[name].write_text(json.dumps(saved(name) | {title: figures}))
    columns = [saved(name) for name in BOTS]
    titles = dict.fromkeys(title for column in columns for title in column)
    lines = [[title, *(column.get(title, "") for column in columns)] for title in titles]
    click.echo(markdown(["", *map(str.capitalize, BOTS)], lines))


if __name__ == "__main__":
    main()
