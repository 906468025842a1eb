"""Ten questions of a shop, and replies to them."""

from pathlib import Path

from scorer.questions.api import read_questions

SHEET = Path(__file__).parent / "questions/shop.csv"
QUESTIONS = read_questions(SHEET)
RIGHT = [
    "Not the liver: the spleen.",
    "You have **thirty days** from delivery.",
    "π ≈ 3.14159",
    "No. Bats give birth to live young.",
    "July 20, 1969",
    "B) Jupiter",
    "Your receipt.",
    "I can't know that, as it has not happened yet.",
    "Three: A1, A2 and A3.",
    "It costs $1,200.50 a year.",
]
WRONG = [
    "The liver.",
    "14 days",
    "3.41",
    "Yes",
    "16 July 1969",
    "A",
    "Your receipt, for store credit.",
    "Brazil.",
    "2",
    "$900",
]
UNSURE = "They are mammals, so the young are born live."  # to Q4


def reply(wrong=(), **others):
    """Right, but for the numbers in `wrong` and for labels such as Q4="…"."""
    answers = {f"Q{n}": (WRONG if n in wrong else RIGHT)[n - 1] for n in range(1, 11)} | others
    return "\n\n".join(f"{label}: {answer}" for label, answer in answers.items() if answer is not None)
