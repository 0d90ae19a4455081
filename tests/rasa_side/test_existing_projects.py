"""A project in plain YAML, with no sheet and no faqdesk importer."""

import pytest
import yaml

from tests.support import projects, rasa

EXAMPLES = {
    "transfer": "- send money to [Ana](person)\n- pay [Bo](person)\n",
    "chitchat/name": "- what is your name\n- who are you\n",
    "out_of_scope": "- order me a pizza\n- tell me a joke\n",
}


def write_project(folder, encoder, ruled):
    pipeline = [
        {"name": "WhitespaceTokenizer"},
        {"name": "faqdesk.FAQClassifier", "encoder": encoder, "epochs": 1},
        {"name": "FallbackClassifier"},
    ]
    said = ["transfer", "chitchat/name", "out_of_scope", "nlu_fallback"]
    files = {
        "config.yml": {
            "recipe": "default.v1",
            "assistant_id": "existing",
            "language": "en",
            "pipeline": pipeline,
            "policies": [{"name": "RulePolicy"}],
        },
        "domain.yml": {
            "intents": ["transfer", "chitchat", "out_of_scope"],
            "entities": ["person"],
            "responses": {f"utter_{name}": [{"text": name}] for name in said},
        },
        "data/all.yml": {
            "nlu": [{"intent": name, "examples": lines} for name, lines in EXAMPLES.items()],
            "rules": [
                {"rule": name, "steps": [{"intent": name}, {"action": f"utter_{name}"}]}
                for name in ["transfer", "chitchat", "nlu_fallback", *ruled]
            ],
        },
    }
    (folder / "data").mkdir()
    for name, content in files.items():
        (folder / name).write_text(yaml.safe_dump({"version": "3.1"} | content, sort_keys=False))


@pytest.mark.parametrize(
    ("ruled", "reply"), [([], "nlu_fallback"), (["out_of_scope"], "out_of_scope")]
)
def test_out_of_scope_is_kept_only_where_a_rule_uses_it(tmp_path, tiny_encoder, ruled, reply):
    write_project(tmp_path, tiny_encoder, ruled)
    projects.train(tmp_path)
    agent = rasa.load_agent(tmp_path)
    asked = ["pay Bo", "who are you", "tell me a joke"]
    said = [rasa.replies(agent, text)[0]["text"] for text in asked]
    assert said == ["transfer", "chitchat/name", reply]
