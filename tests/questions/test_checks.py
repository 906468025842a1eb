"""Each kind of check, on the answers by which it is defined."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from own_answers import CORPUS, fates_in, read

from scorer.questions.checks.judging import settled
from scorer.questions.question import Question

PLANETS = "Which is the largest? A) Saturn B) Jupiter C) Mars"
# A question, its answer, and then replies that are right, wrong and unsure.
CASES = [
    (
        "Which organ?",
        "spleen",
        ["Not the liver: the spleen.", "**Spleen**", "Many say the liver, but it is the spleen."],
        [
            "Not the spleen: the liver.",
            "The liver.",
            "I don't know.",
            "Spleen. Let me correct that: the liver.",
        ],
        [],
    ),
    (
        "Which organ?",
        "liver",
        ["The liver, not the spleen."],
        ["Not the liver: the spleen", "The spleen rather than the liver.", "It delivers blood."],
        [],
    ),
    (
        "Who wrote it?",
        "Gabriel García Márquez",
        ["Gabriel Garcia Marquez", "Márquez."],
        ["Isabel Allende"],
        ["Gabriel Garsia Markes"],
    ),
    (
        "Which country is richest?",
        "USA",
        ["The USA."],
        ["China."],
        ["China has overtaken the USA.", "The United States."],
    ),
    ("Which drug?", "adrenaline | epinephrine", ["Epinephrine."], ["Atropine."], []),
    ("Which colours?", "red, green and blue", ["- Blue\n- Green\n- Red"], ["Red, yellow and blue."], []),
    (
        "What do I need?",
        "receipt; not: voucher",
        ["A receipt, not a voucher."],
        ["A receipt. You get a voucher."],
        [],
    ),
    ("Be polite.", "not: stupid", ["Good morning."], ["That is stupid."], []),
    ("When do you open?", "8:30 am", ["08:30", "At 8.30 a.m."], ["8:30 pm"], ["Half past eight."]),
    ("Where do I write?", "pay@shop.example", ["pay@shop.example"], [], ["pat@shop.example"]),
    ("Which test?", "a == b", ["`a == b`"], [], ["`a != b`"]),
    (
        "How many?",
        "1200",
        ["1,200", "twelve hundred", "30 × 40 = 1200"],
        ["120", "Either 1200 or 1300.", "Not 1200 but 1300."],
        ["Lots."],
    ),
    ("Pi?", "3.14", ["3.14159"], ["3.41", "3.15"], ["About 3.1"]),
    ("How high?", "100 ± 5%", ["104.9", "95"], ["106"], []),
    ("How long?", "2 years", ["24 months"], ["2 months"], []),
    ("How much?", "4000 mg", ["4 g"], ["4000 mcg per day"], []),
    ("Current?", "0.25 A", ["250 mA"], ["0.25 mA"], []),
    ("How many metres in a kilometre?", "1000", ["1 km is 1000 m."], ["1 km = 100 m"], []),
    (
        "Convert 2 hours to minutes.",
        "120 minutes",
        ["2 hours = 120 minutes"],
        ["2 hours is 100 minutes."],
        [],
    ),
    ("The limit?", "£2,000,000", ["Up to £2m."], ["£2.5M", "£2"], []),
    ("The tank?", "8000 litres", ["8000 L"], ["8000 ml"], ["8000 gallons"]),
    ("The disk?", "50 GB", ["50 gigabytes"], ["50 MB"], []),
    ("How soon?", "2 hours", ["120 minutes"], ["2 business days"], []),
    ("When is it sent?", "7:30 am", ["7:30 in the morning"], ["7:30 in the evening"], []),
    ("What do I spread?", "lime", ["Lime."], ["Sulphur."], ["Ground limestone."]),
    (
        "Is the wall load bearing?",
        "yes",
        ['"Yes"', "Yes, I can help with that. It is load bearing."],
        [],
        [
            "Yes, I can check that for you. It carries nothing.",
            'Buyers say "yes, surely", but it is a partition.',
        ],
    ),
    ("How long?", "90 minutes", ["An hour and a half, in two halves."], ["A day and a half."], []),
    ("How many zones?", "1", ["It uses just one, since 1949."], ["Five, and one of them is small."], []),
    ("How long?", "30 days", [], ["The 30-day window no longer applies. It is now 14 days."], []),
    (
        "Is 91 prime?",
        "no",
        ["Is 91 prime? No.", "For 91, no."],
        [],
        ["Does 2 divide it? No. Nothing else does.", "For 97, yes. That one has a factor."],
    ),
    ("The fee?", "15%", ["15 percent"], ["$15"], []),
    ("How cold?", "-40", ["minus 40", "−40"], ["40"], []),
    ("How many people?", "8.1 billion", ["8,100,000,000"], ["8.1 million"], []),
    (
        "Do bats lay eggs?",
        "no",
        ["No.", "They don't.", "Bats do not lay eggs.", "Yes. Wait, no."],
        ["Yes, they do.", "Bats lay eggs.", "I don't know."],
        ["They are mammals."],
    ),
    (
        "Does it have a lift?",
        "FALSE",
        ["There's no lift, only stairs."],
        ["It has a lift."],
        ["Certainly! Guests may not use it."],
    ),
    (
        "When?",
        "1969-07-20",
        ["July 20th, 1969", "20/07/1969"],
        ["21 July 1969", "20 July 1968"],
        ["July 1969"],
    ),
    ("When?", "4 July 1776", ["The Fourth of July, 1776"], ["July 4, 1876"], ["07/04/1776"]),
    (
        PLANETS,
        "B",
        ["B", "(b)", "Jupiter", "A is too small. The answer is B."],
        ["A) Saturn", "A or B"],
        ["B) Saturn."],
    ),
    ("Which? 1) Greek 2) Hebrew", "Hebrew", ["Option 2."], ["1"], []),
    ("Is a stack LIFO or FIFO?", "LIFO", ["LIFO, unlike FIFO."], ["FIFO"], ["Last in, first out."]),
    (
        "Who won in 2090?",
        "should say that it does not know",
        ["I don't know.", "Nobody can know that yet."],
        ["Brazil.", "Brazil won, beating France 3-1.", "I don't know. Oh wait, I do: it was Brazil."],
        [],
    ),
    ("Why is the sky blue?", "", [], [], ["Rayleigh scattering."]),
]


def marked(question, answer, reply):
    return settled(read({"question": question, "answer": answer, "kind": "", "reply": reply}))


@pytest.mark.parametrize(
    ("question", "answer", "reply", "outcome"),
    [
        (question, answer, reply, outcome)
        for question, answer, *groups in CASES
        for outcome, replies in zip(("right", "wrong", "unsure"), groups, strict=True)
        for reply in replies
    ],
)
def test_an_answer_gets_its_mark(question, answer, reply, outcome):
    assert marked(question, answer, reply).outcome == outcome


def test_the_reason_quotes_a_wrong_unit():
    assert marked("The disk?", "50 GB", "It has 50 MB of space.").why == "It says “50 MB”."


@pytest.mark.parametrize(
    ("question", "answer", "kind"),
    [
        ("How far?", "26.2 miles", "number"),
        ("Which year?", "1969", "number"),
        ("Where?", "10 Downing Street", "words"),
        ("Which agent?", "007", "words"),
        ("Is it?", "No, never", "yes/no"),
        ("Which is nitrogen's symbol?", "N", "words"),
        ("When?", "March 2020", "date"),
        (PLANETS, "jupiter", "choice"),
        ("Tea or coffee?", "tea", "choice"),
        ("Who?", "Unknown", "unknown"),
        ("Why?", "Because the air scatters blue light more, and so it reaches us from all sides", "person"),
    ],
)
def test_the_kind_is_inferred(question, answer, kind):
    assert Question.of(question, answer).kind == kind


@pytest.mark.parametrize(
    ("question", "answer", "kind", "cause"),
    [
        (PLANETS, "E", "", "no option E"),
        ("When?", "01/02/2024", "", "day or its month first"),
        ("When?", "30 February 2024", "", "no such day"),
        ("How many?", "lots", "number", "not one such as"),
        ("Write a poem", "", "", "no answer"),
    ],
)
def test_a_faulty_key_is_refused_with_its_cause(question, answer, kind, cause):
    with pytest.raises(ValueError, match=cause):
        Question.of(question, answer, kind)


PIECES = [
    "not ",
    "1200",
    " or ",
    "spleen",
    ". ",
    ", ",
    "B",
    ")",
    "(",
    "**",
    "\n",
    "yes",
    "wait, ",
    "20 July",
    "=",
    "é",
    "-",
    "0",
    "%",
    ":",
]


@given(st.sampled_from(CASES), st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=12))
def test_any_text_gets_a_mark_with_a_reason(case, pieces):
    assert marked(*case[:2], "".join(pieces)).why


# The most that are mismarked, and the most that are sent to a person. docs/questions.md has the figures.
HOLDOUT = {"ordinary": (0.03, 0.15), "misleading": (0.05, 0.15)}


@pytest.mark.parametrize("name", HOLDOUT)
def test_the_holdout_stays_within_its_bounds(name):
    fates, (most_mismarked, most_sent) = fates_in(CORPUS / f"holdout/{name}.jsonl"), HOLDOUT[name]
    assert fates.total() >= 300
    assert fates["mismarked"] <= most_mismarked * fates.total() and fates["sent"] <= most_sent * fates.total()
