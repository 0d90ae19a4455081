import pytest
from rasa.engine.graph import ExecutionContext, GraphSchema
from rasa.engine.storage.local_model_storage import LocalModelStorage
from rasa.engine.storage.resource import Resource
from rasa.shared.exceptions import InvalidConfigException
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from faqdesk import DiacriticRestorer
from faqdesk_models.diacritics import Restorer

QUESTIONS = ["Ba tôi có mua được không?", "goi May Tim la gi"]


@pytest.fixture
def place(tmp_path):
    return LocalModelStorage(tmp_path), Resource("restorer"), ExecutionContext(GraphSchema({}))


def trained(place, answer, **options):
    data = TrainingData(
        [*(Message.build(text, "faq/plan") for text in QUESTIONS), Message({"action_name": "x"})],
        responses={"utter_faq/plan": [{"text": answer}, {"image": "plan.png"}]},
    )
    DiacriticRestorer.create(options, *place).train(data)
    component = DiacriticRestorer.load({"finetuning_epoch_fraction": 1.0, **options}, *place)
    return component, component.process_training_data(data).training_examples


def test_answers_teach_the_terms_of_questions_and_messages(place):
    component, examples = trained(place, "Gói **Mây Tím** rất rẻ. Hãy thử gói Mây Tím.")
    assert [example.get("text") for example in examples[:2]] == QUESTIONS
    assert examples[1].get("restored_text") == "gói Mây Tím là gì"

    [message] = component.process([Message({"text": "dang ky goi May Tim"})])
    output = message.as_dict(only_output_properties=True)
    assert output["text"] == "dang ky goi May Tim"
    assert output["restored_text"] == "đăng ký gói Mây Tím"


def test_an_answer_does_not_rewrite_a_marked_question(place):
    _, examples = trained(place, "Bà tôi có múa được không? " * 30)
    assert examples[0].get("restored_text") == QUESTIONS[0]


def test_the_chosen_architecture_is_trained_saved_and_served(place):
    component, _ = trained(place, "Gói Mây Tím rất rẻ. Hủy gói Mây Tím.", architecture="seq2seq")
    [message] = component.process([Message({"text": "goi May Tim"})])
    assert message.get("restored_text") == "gói Mây Tím"
    storage, resource, _ = place
    with storage.read_from(resource) as folder:
        assert Restorer.load(folder).architecture == "seq2seq"


@pytest.mark.parametrize("architecture", ["lstm", None, ["seq2seq"]])
def test_an_unknown_architecture_lists_the_choices(place, architecture):
    with pytest.raises(InvalidConfigException, match="hybrid, seq2seq"):
        DiacriticRestorer.create({"architecture": architecture}, *place)


def test_an_unknown_option_is_named(place):
    with pytest.raises(InvalidConfigException, match="'beam'"):
        DiacriticRestorer.create({"beam": 3}, *place)
