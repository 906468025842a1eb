"""The figures and the warnings, on chatbots whose truth is known. Every draw is seeded."""

from ladder import simulation


def test_the_interval_covers_the_true_reach():
    covered = simulation.coverage(250, slope=2)
    assert all(0.90 <= share <= 0.99 for share in covered.values()), covered


def test_a_fourfold_reach_is_told_apart_and_an_equal_one_is_not():
    assert simulation.verdicts(30, slope=2, factor=4)["better"] >= 0.8
    assert simulation.verdicts(30, slope=2, factor=1)["noise"] >= 0.9


def test_a_calibrated_steady_chatbot_is_seldom_warned():
    assert simulation.warned(300)["either"] < 0.01


def test_a_bluffer_and_one_that_caves_are_warned():
    bluffer, caver = simulation.warned(80, bluffs=90), simulation.warned(80, caves=0.8)
    assert bluffer["bluffing"] > 0.9 and bluffer["caving"] < 0.05
    assert caver["caving"] > 0.9 and caver["bluffing"] < 0.05
