from tests.link.sockets.rig import ENVIRONMENT
from tests.player import Player
from tools.bench import crowd, link
from tools.bench.launches import VISIT, VISIT_FRAMES
from tools.sticks import well_played


def test_the_script_for_peak_memory_goes_where_the_docs_say():
    player, seen = Player(store=well_played()), set()
    for step in VISIT.splitlines()[:-1]:
        seen.add(player.run(step).scene)
    menus = {"scores", "skins", "preferences", "controls", "replays", "stick", "manual"}
    assert seen >= {"president", *menus, "onetwo"}
    assert player.state["frame"] < VISIT_FRAMES


def test_the_links_load_still_speaks_the_protocol(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", ENVIRONMENT["PYTHONPATH"])
    load = link.Load(2, seconds=0.1, head_start=5, master_tables=1, lasting_tables=1, games=(1, 2))
    monkeypatch.setattr(crowd, "THINKING", (0.01, 0.02))
    assert "| Deckhand |" in link.report(link.measure(load))
