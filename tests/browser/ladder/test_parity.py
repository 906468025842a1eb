"""A seed gives the same questions, pixels and figures in the browser as in CPython."""

import base64
import json

from ladder import solver
from ladder.chatbots import REACH, Chatbot
from page_python import REACH_PYTHON

from scorer import bridge

CALL = "asked => callPython(...asked)"


def test_the_browser_equals_cpython(ladder):
    ladder.page.add_init_script(REACH_PYTHON)
    ladder.reload()

    def both(method, **params):
        asked = [f"ladder.{method}", json.dumps(params)]
        return [json.loads(one)["value"] for one in (ladder.page.evaluate(CALL, asked), bridge.call(*asked))]

    for seed in range(12):
        lines = Chatbot({name: size * 3 ** (seed - 5) for name, size in REACH.items()}, seed=seed).lines()
        for place in range(2, len(lines), 2):
            number = lines[place]["round"]
            assert both("sittings.plan", lines=lines[:place], number=number) == [[lines[place]]] * 2
            there, here = both("sittings.round", lines=lines, number=number)
            for one in (there, here):
                one["png"] = one["png"] and solver.pixels(base64.b64decode(one["png"]))
            assert there == here
        there, here = both("results.of_sitting", lines=lines, name="Bot")
        assert there == here
