"""One bot with slots, a form and stories, in two versions, and a database of each kind."""

import shutil
import uuid
from pathlib import Path

import pytest
import sqlalchemy as sa

from faqdesk_actions.database import open_database
from faqdesk_actions.database_url import URL_VARIABLE
from tests.replicas.services import Postgres, needs
from tests.support import projects


@pytest.fixture(scope="session")
def shop(tmp_path_factory, tiny_encoder):
    """The project, with no model and no tracker store."""
    project = tmp_path_factory.mktemp("stored") / "bot"
    shutil.copytree(Path(__file__).parent / "bot", project)
    projects.set_classifier_options(project, encoder=tiny_encoder)
    (project / "credentials.yml").write_text("faqdesk.WebChannel:\n  rate_limit: 100000/minute\n")
    (project / "endpoints.yml").write_text("nlg:\n  type: faqdesk.Responder\n")
    return project


def _train(shop, name, opening):
    sheet = shop / "data" / "faqs.csv"
    original = sheet.read_text()
    sheet.write_text(original.replace("At nine.", opening))
    try:
        return projects.train(shop, output=str(shop.parent), fixed_model_name=name)
    finally:
        sheet.write_text(original)


@pytest.fixture(scope="session")
def first_model(shop):
    return _train(shop, "first", "At nine.")


@pytest.fixture(scope="session")
def second_model(shop):
    return _train(shop, "second", "At ten.")


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture
def postgres_url(postgres):
    """The address of an empty schema, which is far quicker to make than a database."""
    name = f"test_{uuid.uuid4().hex}"
    server = sa.create_engine(
        postgres.url, isolation_level="AUTOCOMMIT", poolclass=sa.pool.NullPool
    )
    with server.connect() as connection:
        connection.exec_driver_sql(f"CREATE SCHEMA {name}")
    return f"{postgres.url}?options=-csearch_path%3D{name}"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=needs(Postgres))])
def database(request, folder, monkeypatch):
    if request.param == "postgresql":
        monkeypatch.setenv(URL_VARIABLE, request.getfixturevalue("postgres_url"))
    engine = open_database(folder)
    yield engine
    engine.dispose()
