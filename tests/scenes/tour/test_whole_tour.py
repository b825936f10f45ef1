from deckhand.tour.ports import ports
from tests.scenes.tour.touring import tourist

SEED = 1  # any will do, since a lost port is tried again; this one needs few tries
MOST_TRIES = 25


def test_the_tour_is_played_to_its_ending_through_the_pad():
    player = tourist(seed=SEED)
    for number, port in enumerate(ports(), 1):
        assert (player.scene, player.state["port"]) == ("tour_talk", port.id)
        player.go_on("triangle")
        for _ in range(MOST_TRIES):
            if player.play_port():
                break
        assert player.state["prize"] and player.tour.ports_won == number
        if player.go_on().scene == "tour_map":
            player.go_on()
    assert player.scene == "tour_ending"
    while player.scene == "tour_ending":
        player.wait(200).press("cross")
    player = player.restart()
    assert (player.scene, player.state["open"], player.tour.came_home) == ("tour_map", 9, True)
