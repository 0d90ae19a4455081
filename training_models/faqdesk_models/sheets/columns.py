"""Which column holds what."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from faqdesk_models.sheets.problems import Problems, UnreadableError, quoted
from faqdesk_models.sheets.table import Table
from faqdesk_models.text.normalize import question_key, strip_diacritics

HEADER_ROWS = 30  # how far down a header may be, not counting empty rows

# English, Vietnamese, Korean, Chinese and Kazakh. Of two columns for one role, the name that comes
# first here wins.
HEADERS = {
    "question": "question, questions, main question, test question, q, câu hỏi, câu hỏi chính, "
    "hỏi, 질문, 문의, 问题, 問題, 标准问, 标准问题, сұрақ, сұрақтар",
    "answer": "answer, answers, expected answer, response, reply, a, câu trả lời, trả lời, đáp án, "
    "đáp, 답변, 답, 대답, 응답, 答案, 回答, 答复, 回复, 回覆, жауап, жауабы, жауаптар",
    "alternatives": "alternatives, alternative, alternative questions, alternate questions, "
    "similar questions, phrasings, paraphrases, variants, variations, cách hỏi khác, câu hỏi khác, "
    "câu hỏi tương tự, 유사 질문, 대체 질문, 다른 표현, 相似问题, 相似問題, 相似问, 其他问法, "
    "其他問法, баламалар, балама сұрақтар, ұқсас сұрақтар",
    "id": "id, faq id, qid, qnaid, question id, intent, expected, expected id, expected faq, mã, "
    "mã số, mã câu hỏi, 아이디, 식별자, 标识, 標識, 编号, 編號, идентификатор",
    "topic": "topic, topics, category, chủ đề, danh mục, 주제, 분류, 카테고리, 主题, 主題, 分类, "
    "分類, 类别, 類別, тақырып, санат, t",
}
# Columns that are read only in other products' exports.
_FOREIGN_HEADERS = {
    "markdown": "markdown, alt.markdown",
    "type": "type",
    "metadata": "metadata",
    "context_only": "IsContextOnly",
}
_MANY = ("question", "alternatives")
_SENTENCE_END = tuple(".!?。！？")


def _key(header: str) -> str:
    return re.sub(r"[\s*#]", "", strip_diacritics(question_key(header)))


_ROLES = {
    _key(name): (role, rank)
    for role, names in (HEADERS | _FOREIGN_HEADERS).items()
    for rank, name in enumerate(names.split(", "))
}


@dataclass(frozen=True)
class Layout:
    """`columns` gives each role's columns, and `start` the index of the first row of data."""

    columns: dict[str, list[int]]
    header: list[str]
    start: int

    @property
    def is_azure(self) -> bool:
        oldest_export = self.header == ["Question", "Answer", "Source", "Metadata"]
        return oldest_export or "context_only" in self.columns

    @property
    def is_qnabot(self) -> bool:
        return any(_key(cell) == "qid" for cell in self.header)


def _role(header: str) -> tuple[str, int] | None:
    if len(header) > 80:
        return None
    # "Answer (Markdown)" and "Câu hỏi / Question" are known by their first part.
    for name in (header, re.split(r"[(（/\n]", header)[0]):
        key = _key(name)
        if key in _ROLES:
            return _ROLES[key]
        numbered = _ROLES.get(key.rstrip("0123456789"))
        if numbered and numbered[0] in _MANY and len(key) > 3:  # question2, but not the id Q2
            return numbered
    return None


def header_score(cells: Sequence[str]) -> int:
    """Count the different roles that a row names."""
    return len({found[0] for cell in cells if cell and (found := _role(cell))})


def find_layout(table: Table, problems: Problems, needs: Sequence[str]) -> Layout | None:
    """Find the header row: the first that names questions and one of the roles in `needs`."""
    for index, (number, cells) in enumerate(table.rows[:HEADER_ROWS]):
        roles = {column: found for column, cell in enumerate(cells) if (found := _role(cell))}
        named = {role for role, _ in roles.values()}
        if "question" not in named or named.isdisjoint(needs):
            continue

        columns: dict[str, list[int]] = {}
        for column, (role, _) in sorted(roles.items(), key=lambda item: item[1][1]):
            columns.setdefault(role, []).append(column)
        for role in ("answer", "id", "topic"):
            first, *others = columns.get(role) or [-1]
            if others and roles[others[0]] == roles[first]:
                raise UnreadableError(
                    table.place.at(number),
                    f"Both {quoted(cells[first])} and {quoted(cells[others[0]])} head a column "
                    f"for the {role}. Rename or remove one.",
                )
        layout = Layout(columns, cells, index + 1)
        read = {column for column, (role, _) in roles.items() if role in HEADERS}
        unread = [quoted(cell) for column, cell in enumerate(cells) if cell and column not in read]
        if unread and not (layout.is_azure or layout.is_qnabot):
            problems.warn(
                table.place.at(number),
                f"These columns are not read: {', '.join(unread)}. "
                "The known ones are question, answer, alternatives, id and topic.",
            )
        return layout
    return _without_header(table, problems)


def _without_header(table: Table, problems: Problems) -> Layout | None:
    """Recognise Dialogflow's CSV: two columns, whose first row is prose and not two labels."""
    number, first = table.rows[0]
    if table.delimiter is None or len(first) < 2 or not all(first[:2]) or any(first[2:]):
        return None
    question, answer = first[:2]
    if header_score(first) or not (
        question.endswith(_SENTENCE_END) or answer.endswith(_SENTENCE_END) or answer.count(" ") > 4
    ):
        return None
    asking = Counter(
        column
        for _, cells in table.rows
        for column, cell in enumerate(cells[:2])
        if cell.endswith(("?", "？"))
    )
    if asking[1] > asking[0]:  # The answers seem to come first.
        return None
    problems.warn(
        table.place.at(number),
        "There is no header, so the first column is read as questions and the second as answers.",
    )
    return Layout({"question": [0], "answer": [1]}, ["question", "answer"], 0)


def no_header_message(table: Table, needs: Sequence[str]) -> str:
    top = [cells for _, cells in table.rows[:HEADER_ROWS]]
    likeliest = max(top, key=lambda cells: (header_score(cells), min(sum(map(bool, cells)), 2)))
    found = ", ".join([quoted(cell, 30) for cell in likeliest if cell][:20])
    return (
        f'No row has the headers "question" and {" or ".join(map(quoted, needs))}. '
        f"Found: {found}. Rename the columns, or add a header row."
    )
