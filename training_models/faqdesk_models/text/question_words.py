"""Ways to ask the same thing: how, where, why and so on. Each group's members are alike."""

QUESTION_WORDS: dict[str, tuple[tuple[str, ...], ...]] = {
    "en": (
        ("how do i", "how can i", "how should i", "how to"),
        ("where is", "where can i find", "where do i find"),
        ("why", "how come"),
        ("can i", "could i", "may i", "is it possible to"),
    ),
    "kk": (("қалай", "қалайша", "қайтіп"), ("қайда", "қай жерде"), ("неге", "неліктен", "не үшін")),
    "ko": (("어떻게", "어떤 방법으로"), ("어디에", "어느 곳에"), ("왜", "어째서", "무슨 이유로")),
    "vi": (
        ("như thế nào", "thế nào", "ra sao"),
        ("làm thế nào", "làm sao", "làm cách nào"),
        ("ở đâu", "ở chỗ nào", "tại đâu"),
        ("tại sao", "vì sao"),
    ),
    "zh": (
        ("怎么样", "怎么", "如何", "怎样"),
        ("哪里", "哪儿", "什么地方", "什么位置"),
        ("为什么", "为何", "为啥"),
    ),
}
