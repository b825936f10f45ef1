"""With the real master, from the table to the review."""

from tests.scenes.president.seated import Seated


def test_a_game_thrown_through_the_pad_is_marked_and_inaccurate():
    player = Seated(deal="G7MAW-T7000")
    table = player.app.scene
    while player.until(lambda s: s["scene"] != "president" or s["waiting_for"]).app.scene is table:
        if player.state["waiting_for"] != "move":
            player.press("circle")
        elif table.sitting.views[player.state["seat"]].game.top:
            player.play("pass")
        else:
            player.play(player.state["hand"][-1])
    player.until("results").wait(30).press("triangle")
    state = player.until(lambda state: state["reviewed"]).state
    assert len(state["marks"]) >= 3
    assert state["accuracy"] < 70
    assert state["verdict"].startswith("You made ")
    whys = [player.press("triangle").state["why"] for _ in state["marks"]]
    assert all(whys)
    assert player.press("square").scene == "results"
