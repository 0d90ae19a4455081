"""Installs faqdesk outside the checkout, into an environment that holds only what it asks for."""

import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.support import projects

ROOT = Path(__file__).parents[1]
LEFT_BY_THE_DEMO = [
    "models/bot.tar.gz",
    ".rasa/cache/cache.db",
    ".faqdesk/secret",
    "results/a.json",
]


def run(*command, cwd):
    result = subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=900)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A repository with the working tree's files, as they are after `make demo`."""
    folder = tmp_path_factory.mktemp("source")
    listed = run("git", "ls-files", "-z", "-co", "--exclude-standard", cwd=ROOT)
    for name in filter(lambda name: (ROOT / name).is_file(), listed.split("\0")):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(ROOT / name, folder / name)
    run("git", "init", cwd=folder)
    run("git", "add", ".", cwd=folder)
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.com"]
    run("git", *identity, "commit", "--no-gpg-sign", "-m", "Copy", cwd=folder)
    for name in LEFT_BY_THE_DEMO:
        path = folder / "rasa_project" / "car" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("private")
    return folder


@pytest.fixture(scope="module")
def wheel(source):
    run("uv", "build", "--wheel", "--python", sys.executable, cwd=source)
    return next((source / "dist").glob("*.whl"))


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    folder = tmp_path_factory.mktemp("environment")
    run("uv", "venv", "--python", sys.executable, ".", cwd=folder)
    yield folder / "bin"
    shutil.rmtree(folder)


def test_the_wheel_holds_the_packages_and_nothing_that_a_bot_wrote(wheel):
    names = zipfile.ZipFile(wheel).namelist()
    packages = {name.partition("/")[0] for name in names if ".dist-info/" not in name}
    assert packages == {"faqdesk", "faqdesk_models", "faqdesk_actions"}
    assert "faqdesk/templates/car/data/faqs.csv" in names
    assert not [name for name in names if name.endswith(tuple(LEFT_BY_THE_DEMO))]


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_init_and_train_work_once_installed(
    origin, wheel, source, environment, tiny_encoder, tmp_path
):
    package = wheel if origin == "wheel" else f"git+{source.as_uri()}"
    install = ["uv", "pip", "install", "--python", environment / "python"]
    pins = ["--constraint", ROOT / "constraints.txt", "--reinstall-package", "faqdesk"]
    run(*install, *pins, package, cwd=tmp_path)
    content = ["--template", "car"] if origin == "wheel" else ["--language", "vi"]
    run(environment / "faqdesk", "init", "bot", *content, cwd=tmp_path)
    projects.set_classifier_options(tmp_path / "bot", encoder=tiny_encoder, epochs=1)
    run(environment / "rasa", "train", cwd=tmp_path / "bot")
    assert len(list((tmp_path / "bot" / "models").glob("*.tar.gz"))) == 1


def test_another_python_is_refused_by_its_version(wheel, tmp_path):
    pip = ["uv", "tool", "run", "--python", sys.executable, "pip", "install", "--no-deps"]
    as_on_312 = ["--python-version", "3.12", "--target", tmp_path]
    result = subprocess.run([*pip, *as_on_312, wheel], capture_output=True, text=True)
    assert result.returncode != 0
    assert "requires a different Python" in result.stderr
