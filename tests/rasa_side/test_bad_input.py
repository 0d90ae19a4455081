import pytest
from rasa.shared.exceptions import RasaException

from tests.support import projects, rasa

UNANSWERED_FAQ = """version: "3.1"
nlu:
  - intent: faq/towing
    examples: |
      - Can I tow a caravan?
"""


def models(project):
    return {path.name: path.stat().st_size for path in (project / "models").iterdir()}


def test_an_unknown_option_names_the_nearest(small_bot_copy):
    projects.set_classifier_options(small_bot_copy, encodr="x")
    with pytest.raises(RasaException, match="Did you mean 'encoder'"):
        projects.train(small_bot_copy)


def test_an_encoder_that_cannot_be_fetched_leaves_the_models(small_bot, small_bot_copy):
    projects.set_classifier_options(small_bot_copy, encoder="faqdesk/no-such-encoder")
    failed = rasa.run("rasa", "train", cwd=small_bot_copy, check=False, env={"HF_HUB_OFFLINE": "1"})
    assert failed.returncode == 1
    assert "'faqdesk/no-such-encoder' cannot be loaded" in failed.stdout
    assert "Traceback" not in failed.stdout
    assert models(small_bot_copy) == models(small_bot)


def test_an_faq_in_yaml_without_an_answer_is_named(small_bot, small_bot_copy):
    (small_bot_copy / "data" / "more.yml").write_text(UNANSWERED_FAQ)
    with pytest.raises(RasaException, match="faq/towing"):
        projects.train(small_bot_copy)
    assert models(small_bot_copy) == models(small_bot)


def test_a_damaged_archive_stops_the_server_with_the_remedy(small_bot_copy):
    archive = next((small_bot_copy / "models").iterdir())
    archive.write_bytes(archive.read_bytes()[:1_000_000])
    failed = rasa.run(
        "faqdesk", "serve", "--port", rasa.free_port(), cwd=small_bot_copy, check=False
    )
    assert failed.returncode == 1
    assert f"{archive.name} cannot be loaded" in failed.stdout
    assert "Traceback" not in failed.stdout
