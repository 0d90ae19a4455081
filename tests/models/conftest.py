import pytest

from faqdesk_models.inference.predictor import Predictor
from faqdesk_models.options import Options
from faqdesk_models.training.train import train_model
from tests.support.travel import TRAVEL


@pytest.fixture(scope="session")
def travel_model(tmp_path_factory):
    """A model with all three heads, on the real encoder. Do not change it: copy it."""
    folder = tmp_path_factory.mktemp("travel")
    train_model(TRAVEL, Options(), folder)
    return folder


@pytest.fixture(scope="session")
def travel(travel_model):
    return Predictor.load(travel_model)
