"""Writes an evaluation as JSON, as a web page and as a few lines of text."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import jinja2

from faqdesk_models.corpus import OUT_OF_SCOPE
from faqdesk_models.evaluation.question_map import Cluster
from faqdesk_models.evaluation.results import Result
from faqdesk_models.evaluation.scores import Json, score

_TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader(__package__),
    autoescape=jinja2.select_autoescape(["html.j2"]),
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters["percent"] = lambda value: "n/a" if value is None else f"{value:.1f}%"
_TEMPLATES.filters["grouped"] = "{:,}".format


@dataclass(frozen=True)
class Evaluation:
    source: str
    results: Sequence[Result]
    answer_threshold: float
    main_questions: Mapping[str, str]
    clusters: Sequence[Cluster]
    notes: Sequence[str] = ()
    map_note: str = ""


def write_report(evaluation: Evaluation, folder: Path) -> Json:
    """Write evaluation.json and evaluation.html, and give the figures."""
    notes = list(evaluation.notes)
    if all(result.answerable for result in evaluation.results):
        notes.append(
            f"Refusals are not tested. Add questions that no FAQ answers, under {OUT_OF_SCOPE}."
        )
    figures = {"source": evaluation.source, "notes": notes}
    figures |= score(evaluation.results, evaluation.answer_threshold)
    page = _TEMPLATES.get_template("report.html.j2").render(
        figures,
        names={**evaluation.main_questions, OUT_OF_SCOPE: "A question to refuse"},
        clusters=evaluation.clusters,
        map_note=evaluation.map_note,
    )
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "evaluation.html").write_text(page, encoding="utf-8")
    content = json.dumps(figures, ensure_ascii=False, indent=1)
    (folder / "evaluation.json").write_text(content, encoding="utf-8")
    return figures


def summary(figures: Json) -> str:
    return _TEMPLATES.get_template("summary.txt.j2").render(figures)
