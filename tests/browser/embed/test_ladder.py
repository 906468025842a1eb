"""The Ladder in someone else's page."""

import json

from ladder import solver
from playwright.sync_api import expect


def test_a_round_in_the_frame_tells_the_host_its_figures_alone(blog):
    blog.allow_storage()
    embed = blog.open_with_scorer('test="ladder"').wait_until_ready()
    steps_back = blog.page.evaluate("history.length")
    embed.inside.get_by_label("Which chatbot are you testing?").fill("Secret name")
    embed.button("Start").click()
    expect(embed.box).to_be_visible()
    blog.page.reload()
    embed.wait_until_ready().inside.get_by_text("Read the questions").click()
    questions = embed.inside.get_by_label("Read the questions")
    expect(questions).not_to_have_value("")
    asked = solver.questions_in(questions.input_value())
    embed.submit(
        "\n".join(f"{one}: {solver.steps(asked[one])[-1]}, 97% secret" for one in ("S1", "S2", "S3"))
    )
    [told] = blog.results(1)
    assert (told["detail"]["instrument"], told["detail"]["ladders"][0]["bound"]) == ("ladder", "at-least")
    assert "secret" not in json.dumps(blog.page.evaluate("messages")).lower()
    embed.inside.get_by_role("link", name="Go on to round 2").click()
    expect(embed.inside.get_by_text("Go back to the same chat")).to_be_visible()
    assert embed.fitted_height() > 400 and blog.page.evaluate("history.length") == steps_back
    blog.app.assert_accessible(embed.element.element_handle().content_frame())
