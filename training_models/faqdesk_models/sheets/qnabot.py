"""AWS QnABot's export: JSON, with its items in a list named "qna"."""

import json
import re
from typing import Any

from faqdesk_models.sheets.problems import Place, UnreadableError
from faqdesk_models.sheets.table import MAX_ROWS, Table, tidy, too_many_rows

OTHER_TYPES = ("quiz", "slottype", "text")  # An FAQ has the type "qna", or none.
# The columns of the workbooks that QnABot imports, so that both are read alike from here on.
_HEADER = ["qid", "type", "answer", "markdown", "topic", "alternatives", "question"]


def is_export(start: str) -> bool:
    return bool(re.match(r'\s*\{\s*"qna"\s*:\s*\[', start))


def read_qnabot(place: Place, text: str) -> Table:
    try:
        items = json.loads(text)["qna"]
        if len(items) > MAX_ROWS:
            raise too_many_rows(place)
        rows = [(number, _cells(item)) for number, item in enumerate(items, start=1)]
    except (ValueError, TypeError, AttributeError, RecursionError) as error:
        raise UnreadableError(
            place, f"It is not as QnABot exports it ({error}). Export it again."
        ) from error
    return Table(place, [(0, _HEADER), *rows])


def _cells(item: dict[str, Any]) -> list[str]:
    asked = item.get("q") or [""]
    first, *others = (" ".join(q.split()) for q in ([asked] if isinstance(asked, str) else asked))
    markdown = (item.get("alt") or {}).get("markdown")
    cells = item.get("qid"), item.get("type"), item.get("a"), markdown, item.get("t")
    return [tidy("" if cell is None else str(cell)) for cell in (*cells, "\n".join(others), first)]
