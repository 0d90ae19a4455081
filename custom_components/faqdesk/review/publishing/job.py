"""The training process: `python -m faqdesk.review.publishing.job LIVE_ARCHIVE OUTPUT_FOLDER`."""

import os
import sys
import traceback
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from faqdesk.importing.layout import CONFIG, DATA, domain_in
from faqdesk.parent import exit_with_parent
from faqdesk.review.publishing.run import Run, folder_in
from faqdesk_models.errors import FaqdeskError

# On a busy core, this leaves the bot nine tenths. Lower still, a training might never end.
_NICENESS = 10


def main(live: Path, output: Path) -> None:
    _give_way_to_the_bot()
    exit_with_parent()
    # Only now, as importing these is a good part of the work.
    import rasa
    from rasa.engine.exceptions import GraphComponentException
    from rasa.shared.exceptions import RasaException
    from rasa.utils.common import configure_logging_and_warnings
    from rasa.utils.log_utils import configure_structlog

    from faqdesk.review.publishing.comparison import compare

    configure_logging_and_warnings()
    configure_structlog()
    project = Path.cwd()
    folder = folder_in(project)
    run = Run.load(folder)
    try:
        result = rasa.train(str(domain_in(Path())), CONFIG, [DATA], str(output))
        if result.code or not result.model:
            raise SystemExit(result.code or 1)
        archive = Path(result.model)
        run = replace(run, stage="comparing", archive=archive.name)
        run.save(folder)
        run = compare(run, project, live, archive)
    except (FaqdeskError, RasaException) as error:
        run = replace(run, failure=str(error))
    except GraphComponentException as error:  # Its own message names only the component.
        traceback.print_exc()
        run = replace(run, failure=f"{error} {error.__cause__!r}")
    run.save(folder)


def _give_way_to_the_bot() -> None:
    os.nice(_NICENESS)
    with suppress(OSError):  # If memory runs out, Linux then ends this process first.
        Path("/proc/self/oom_score_adj").write_text("1000")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:3]))
