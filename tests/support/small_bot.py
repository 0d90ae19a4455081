"""The sheet of the small bot that most tests share."""

import csv

# id, topic, questions, answer
FAQS = [
    (
        "oil_change",
        "Maintenance",
        [
            "How often should I change the [engine oil](part)?",
            "When is the next [oil](part) change due?",
            "[Oil](part) change interval",
        ],
        "Every **15,000 km**, or once a year.",
    ),
    (
        "oil_level",
        "Maintenance",
        [
            "How do I check the [oil](part) level?",
            "Where is the dipstick for the [engine oil](part)?",
            "Is there enough [oil](part) in my car?",
        ],
        "Park on level ground.\n\nThen read the dipstick.",
    ),
    (
        "oil_grade",
        "Maintenance",
        [
            "Which [oil](part) grade does the car need?",
            "What kind of [engine oil](part) should I buy?",
            "Can I use synthetic [oil](part)?",
        ],
        "Use 0W-20. See [the list](https://example.com/oil).",
    ),
    (
        "spare_wheel",
        "Emergencies",
        [
            "Where is the [spare wheel](part)?",
            "I can't find the [spare tyre](part)",
            "Does the car have a [spare wheel](part)?",
        ],
        "Under the boot floor.",
    ),
    (
        "flat_battery",
        "Emergencies",
        [
            "How do I jump-start a flat [battery](part)?",
            "My [battery](part) is dead",
            "Where do the jump leads go?",
        ],
        "Connect the red lead first.",
    ),
    (
        "pair_phone",
        "Infotainment",
        [
            "How do I pair my phone?",
            "Connect a mobile over [Bluetooth](feature)",
            "My phone won't connect to the car",
        ],
        "Open Settings, then Bluetooth.",
    ),
    (
        "map_update",
        "Infotainment",
        [
            "How do I update the [navigation](feature) maps?",
            "The maps in my [satnav](feature) are out of date",
            "Install new maps",
        ],
        r"Copy C:\users\new to a stick, and type {} or {code.",
    ),
]
ANSWERS = {faq_id: answer for faq_id, _, _, answer in FAQS}


def write_sheet(path, faqs=FAQS):
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["id", "topic", "question", "alternatives", "answer"])
        for faq_id, topic, (question, *others), answer in faqs:
            writer.writerow([faq_id, topic, question, "\n".join(others), answer])
    return path
