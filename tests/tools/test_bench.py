from tests.player import Player
from tools.bench.launches import VISIT, VISIT_FRAMES
from tools.sticks import well_played


def test_the_script_for_peak_memory_goes_where_the_docs_say():
    player, seen = Player(store=well_played()), set()
    for step in VISIT.splitlines()[:-1]:
        seen.add(player.run(step).scene)
    menus = {"scores", "skins", "preferences", "controls", "replays", "stick", "manual"}
    assert seen >= {"president", *menus, "onetwo"}
    assert player.state["frame"] < VISIT_FRAMES
