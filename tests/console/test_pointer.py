import json

from deckhand.console.frame import Frame, FrameQueue
from deckhand.console.pointer import Pointer, PointerState
from deckhand.console.recording import Recording, play_back
from deckhand.gfx.geometry import Rect

ANYWHERE = Rect(0, 0, 480, 272)


def finger(number, x, down=True):
    return PointerState(x, 10, down, finger=number)


def test_each_finger_clicks_once_and_keeps_its_own_origin_and_time():
    pointer, seen = Pointer(), []
    for state in (finger(1, 5), finger(2, 50), finger(1, 6), finger(2, 60, False), finger(1, 7, 0)):
        pointer.update(state)
        seen.append((pointer.clicked(ANYWHERE), pointer.origin[0], pointer.held_for))
    assert seen == [(True, 5, 0), (True, 50, 0), (False, 5, 0), (False, 50, 2), (False, 5, 4)]


def test_the_queue_does_not_take_a_second_finger_for_a_slide():
    queue, frames = FrameQueue(), [Frame({}, finger(1, 5)), Frame({}, finger(2, 50))]
    for frame in frames:
        queue.put(frame)
    assert [queue.take(), queue.take()] == frames


def test_fingers_and_taps_replay_and_so_does_a_report_from_before_them():
    recording, frame = Recording(), Frame({}, finger(2, 50), taps=("card 3",))
    recording.add(frame)
    assert [each.frame for each in play_back(recording.lines())] == [frame]
    old = json.dumps([[[{}, [5, 10, True, 0], "", [], False], 1]])
    assert [each.frame for each in play_back([old])] == [Frame({}, PointerState(5, 10, True))]
