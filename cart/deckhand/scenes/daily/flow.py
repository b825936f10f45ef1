"""What leads to what in the daily deal: the calendar, the table, the result, and back."""

from datetime import date
from functools import partial

from deckhand.console.clipboard import Clipboard
from deckhand.daily.diary import DailyTry
from deckhand.daily.rota import fixture_of, match_of
from deckhand.president.match import Match, Outcome
from deckhand.president.sitting import Sitting
from deckhand.save import ledger
from deckhand.scenes.context import Context
from deckhand.scenes.daily.calendar import CalendarScene, DayWays
from deckhand.scenes.daily.dates import in_full, today
from deckhand.scenes.daily.result import DayResult, ResultWays
from deckhand.scenes.dialog import Dialog, confirm
from deckhand.scenes.president.billing import Billing
from deckhand.scenes.president.table import TableScene


def enter(ctx: Context, direct: bool = False, clipboard: Clipboard | None = None) -> None:
    flow, diary = DailyFlow(ctx, clipboard or Clipboard()), ctx.profile.daily
    tries = (each for each in (diary.ranked, diary.practice) if each)
    if left := next((each for each in tries if direct or each.placing), None):
        flow.go_on(left)
    else:
        flow.open_calendar(diary.ranked.day if diary.ranked else today(ctx))


class DailyFlow:
    def __init__(self, ctx: Context, clipboard: Clipboard) -> None:
        self._ctx, self._clipboard = ctx, clipboard

    def open_calendar(self, day: date) -> None:
        self._ctx.nav.reset(CalendarScene(self._ctx, DayWays(self._play, self._show_day), day))

    def _play(self, day: date) -> None:
        """The one place that decides whether a try is ranked."""
        ctx, diary = self._ctx, self._ctx.profile.daily
        ranked, practice = diary.ranked, diary.practice
        if ranked and ranked.day == day:
            self.go_on(ranked)
        elif day == today(ctx) and not diary.placing(day):
            if ranked:
                text = f"Your ranked try of {in_full(ranked.day)} still counts for that day."
                answers = [("Finish it", partial(self.go_on, ranked)), ("Not now", None)]
                ctx.nav.push(Dialog(ctx, "One at a time", text, answers))
            else:
                diary.ranked = self._deal(day)
                diary.practice = None if practice and practice.day == day else practice
                self.go_on(diary.ranked)
        elif practice and practice.day == day:
            self.go_on(practice)
        elif practice and practice.match.record and practice.match.has_begun:
            text = f"This gives up your practice of {in_full(practice.day)}."
            confirm(ctx, "Start another?", text, partial(self._practise, day))
        else:
            self._practise(day)

    def _deal(self, day: date) -> DailyTry:
        return DailyTry(day.isoformat(), match_of(day, self._ctx.prefs.name))

    def _practise(self, day: date) -> None:
        self._ctx.profile.daily.practice = practice = self._deal(day)
        self.go_on(practice)

    def go_on(self, attempt: DailyTry) -> None:
        ctx, fixture = self._ctx, fixture_of(attempt.day)
        if attempt.placing:
            self._show_try(attempt)
            return
        ctx.save()
        kind = "Ranked try" if attempt is ctx.profile.daily.ranked else "Practice"
        tune = "daifugo" if fixture.rules.revolution else "president"
        # No deal code: it would let the ranked try be rehearsed.
        billing = Billing(fixture.name, f"{kind} · {in_full(attempt.day)}", tune)
        sitting = Sitting(attempt.match, partial(self._settle, attempt), ctx.save)
        ctx.nav.reset(TableScene(ctx, sitting, billing, lambda _: self._show_try(attempt)))

    def _settle(self, attempt: DailyTry, match: Match) -> list[Outcome]:
        """In one step, so that no save has a finished try without its stamp."""
        diary = self._ctx.profile.daily
        attempt.hinted = match.current.seat in match.current.hinted
        outcomes = ledger.close_game(self._ctx.profile, match)
        if attempt is diary.ranked and attempt.placing:
            diary.enter(attempt.day, attempt.placing)
        return outcomes

    def _show_try(self, attempt: DailyTry) -> None:
        ctx, diary = self._ctx, self._ctx.profile.daily

        def seen() -> None:
            diary.forget(attempt)
            ctx.save()

        assert attempt.placing
        ways, ranked = self._ways_from(attempt.day)._replace(seen=seen), attempt is diary.ranked
        ctx.nav.reset(DayResult(ctx, attempt.day, attempt.placing, ranked, self._clipboard, ways))

    def _show_day(self, day: date) -> None:
        if placing := self._ctx.profile.daily.placing(day):
            ways = self._ways_from(day)
            self._ctx.nav.reset(DayResult(self._ctx, day, placing, True, self._clipboard, ways))

    def _ways_from(self, day: date) -> ResultWays:
        return ResultWays(lambda: None, partial(self._play, day), partial(self.open_calendar, day))
