"""A Player at the President table, and ways to arrange the game that they find there."""

from dataclasses import replace

from deckhand.cards import format_cards, parse_cards
from deckhand.president import Move, Rules, make_bot
from deckhand.president.deal import read_hands
from deckhand.president.match import Match
from deckhand.president.moves import pick
from deckhand.president.people import company
from deckhand.save.rule_sets import RuleSet
from deckhand.scenes.president import flow
from tests.player import Player


class Seated(Player):
    @property
    def match(self):
        (match,) = self.app.profile.matches.values()
        return match

    def my_turn(self):
        return self.until(lambda state: state.get("waiting_for") == "move")

    def move_to(self, index):
        while (gap := index - self.state["cursor"]) != 0:
            near, far = ("right", "r") if gap > 0 else ("left", "l")
            self.press(far if abs(gap) >= 5 else near)
        return self

    def card_at(self, index):
        """A point on that card of the hand."""
        sprite = self.app.scene.stage.hand._sprites[index]
        return round(sprite.goal_x) + 3, 230

    def raise_cards(self, text):
        """As in "5 5 2", or with suits."""
        hand = parse_cards(" ".join(self.state["hand"]))
        for card in pick(Move.parse(text).cards, hand):
            index = hand.index(card)
            hand[index] = None
            self.move_to(index).press("cross")
        return self

    def play(self, text):
        self.my_turn().press("square")
        if text == "pass":
            return self.press("circle").choose("Pass")
        return self.raise_cards(text).press("circle").choose("Play")

    def play_out(self, level="hard"):
        """Finish the game through the pad, making the moves that a bot would."""
        table = self.app.scene
        self.run("analog 255 128")
        while self.app.scene is table or self.scene in ("hand_over", "actions", "dialog"):
            self.until(lambda state: state["scene"] != "president" or state["waiting_for"])
            if self.scene == "president" and self.state["waiting_for"] == "move":
                game = table.sitting.views[self.state["seat"]].game
                self.play(str(make_bot(level).choose(game)))
            elif self.scene == "dialog":
                self.choose("Yes")
            elif self.scene in ("president", "hand_over", "actions"):
                self.press("circle")
        return self.run("analog 128 128")


def seated(rules=None, hands=None, leader=0, ranking=(), guests=(), level="normal", **prefs):
    """At a saved match. `hands` replaces the deal; `guests` names the people in seats 1, 2..."""
    rules = rules or Rules.classic()
    name = rules.name.replace("house", "Home")

    def arrange(ctx):
        vars(ctx.prefs).update(prefs)
        people = company(ctx.prefs.name, rules.players)
        for player, guest in enumerate(guests, start=1):
            people[player] = replace(people[player], name=guest, human=True)
        played = 1 if ranking else 0
        match = Match(rules, level, 5, people, played, list(ranking), played, name=name)
        match.deal()
        if hands:
            written = [format_cards(hand) for hand in read_hands(rules, hands)]
            match.record = replace(match.record, hands=written, leader=leader)
            match.finish_dealing()
        ctx.profile.matches[name] = match
        ctx.profile.seen += ["polite", "guide", "quick play"]
        if rules.name == "house":
            ctx.profile.rule_sets.append(RuleSet(name, rules))
        flow.enter(ctx, name)
        return ctx.nav.scenes.pop()

    return Seated(scene=arrange)
