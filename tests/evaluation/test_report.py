import random
import re
import shutil

import numpy as np
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import sync_playwright

from faqdesk_models.evaluation.question_map import MAX_TOPICS, question_map
from faqdesk_models.evaluation.report import Evaluation, summary, write_report
from tests.evaluation.results import result

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
MARKUP = "</title></style><b id=typed>bold</b> & {{ braces }}"


def two_topics(count=30):
    chance = random.Random(0)
    return [
        result(
            "oil",
            f"{MARKUP} {number}",
            topic=[MARKUP, "care"][number % 2],
            vector=[chance.gauss(10 * (number % 2), 1) for _ in range(8)],
            **{["oil", "jack", "tyre"][number % 3]: chance.random()},
        )
        for number in range(count)
    ]


def report(results, folder):
    evaluation = Evaluation(MARKUP, results, 0.6, {"faq/oil": MARKUP}, question_map(results))
    return write_report(evaluation, folder)


@pytest.mark.parametrize("count", [6, 60])
def test_on_the_map_a_questions_neighbour_has_its_topic(count):
    points = [point for cluster in question_map(two_topics(count)) for point in cluster.points]
    places = np.array([(point.x, point.y) for point in points])
    distances = np.linalg.norm(places[:, None] - places, axis=2) + 9 * np.eye(count)
    topics = [point.result.example.topic for point in points]
    assert [topics[nearest] for nearest in distances.argmin(axis=1)] == topics


def test_the_map_has_few_colours_and_without_topics_shows_verdicts():
    many = [result("a", topic=f"t{n}", vector=(n, n % 3), a=1) for n in range(MAX_TOPICS + 3)]
    assert [len(cluster.points) for cluster in question_map(many)] == [1] * MAX_TOPICS + [3]
    plain = [result("a", a=1), result("a", b=1), result("none", a=0)]
    assert [cluster.style for cluster in question_map(plain)] == ["right", "wrong", "hollow"]


@pytest.mark.parametrize(
    "results", [[result("a", a=1)], [result("a", b=0)], [result("none", a=0)] * 25]
)
def test_a_report_with_little_in_it(results, tmp_path):
    assert "Overall" in summary(report(results, tmp_path))
    page = (tmp_path / "evaluation.html").read_text()
    assert not re.search(r"\b(nan|None)\b", page)


@pytest.mark.skipif(CHROMIUM is None, reason="needs `chromium` on PATH")
def test_the_page_stands_alone_keeps_text_as_text_and_fits_a_phone(tmp_path):
    report(two_topics(), tmp_path)
    address, requested = (tmp_path / "evaluation.html").as_uri(), []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        page = browser.new_page(viewport={"width": 360, "height": 640})
        page.on("request", lambda request: requested.append(request.url))
        page.goto(address)
        assert requested == [address]
        assert page.locator("#typed, script").count() == 0
        assert MARKUP in page.locator("#confused q").first.inner_text()
        assert page.locator(".map g > *").count() == 30
        assert page.get_by_text("This bot: threshold 0.6").is_visible()
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        assert Axe().run(page).response["violations"] == []

        page.locator(".legend li", has_text="care").hover()
        faded = page.locator(".map g").evaluate_all(
            "all => all.map(g => getComputedStyle(g).opacity)"
        )
        assert faded == ["0.12", "1"]
