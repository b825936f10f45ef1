/* habits.py and features.py, from president/bots/. Each writer returns the end of what it wrote. */
#pragma once
#include "shape.h"

enum { GAINED, PLAYS, PASSES, BEST_LAID, HONOURS_LAID, LAST_LED, LAST_LED_SIZE, LET_SINGLE_GO, LET_SET_GO, HELD_BACK };
enum { NO_GAIN = 2, HONOUR = TOP - 2, MOST_RIVALS = SEATS - 1, PLAY_TRAITS = 20, SECRETS = 16 };

#define WRITE(out, ...) \
    do { \
        const uint8_t counts_[] = {__VA_ARGS__}; \
        out = copy(out, counts_, sizeof counts_); \
    } while (0)

static uint8_t *copy(uint8_t *out, const void *from, size_t size) { return (uint8_t *)memcpy(out, from, size) + size; }
static uint8_t *zeros(uint8_t *out, size_t size) { return (uint8_t *)memset(out, 0, size) + size; }

static void note_habit(Game *g, int seat, const Combo *c) {
    const uint8_t *rungs = g->rungs[reversed(&g->trick)];
    const Combo *top = &g->trick.top;
    uint8_t *habits = g->habits[seat];
    if (!c->size) {
        habits[PASSES]++;
        uint8_t *let_go = &habits[top->size == 1 ? LET_SINGLE_GO : LET_SET_GO];
        if (top->size <= 2 && !g->trick.lock) *let_go = MAX(*let_go, RUNGS - rungs[top->rank]);
        return;
    }
    int rung = rung_of(c, rungs);
    habits[PLAYS]++;
    if (!c->run_to) {
        habits[BEST_LAID] += rung >= TOP ? c->size : c->wilds + c->jokers;
        habits[HONOURS_LAID] += naturals(c) * (HONOUR <= rung && rung < TOP);
        habits[HELD_BACK] += RUNGS - habits[c->size == 1 ? LET_SINGLE_GO : LET_SET_GO] < rung && rung < CUTS;
    }
    if (!top->size) habits[LAST_LED] = rung + 1, habits[LAST_LED_SIZE] = c->size;
}

typedef struct {
    const Game *game;
    Threats threats[2];
    bool sized_up[2];
    int rivals[MOST_RIVALS], rival_count;
} Briefing;

static void brief(Briefing *d, const Game *g) {
    d->game = g, d->sized_up[0] = d->sized_up[1] = false, d->rival_count = 0;
    for (int seat = next_seat(g, g->turn); seat != g->turn; seat = next_seat(g, seat))
        if (g->sizes[seat]) d->rivals[d->rival_count++] = seat;
}

static Threats *facing(Briefing *d, bool turned) {
    if (!d->sized_up[turned]) size_up(&d->threats[turned], d->game, turned), d->sized_up[turned] = true;
    return &d->threats[turned];
}

static uint8_t *write_features(Briefing *d, uint8_t *out) {
    const Game *g = d->game;
    const Trick *t = &g->trick;
    Threats *threats = facing(d, t->revolution);
    Holding hand = holding(threats->rungs, &g->hands[g->turn]);
    Shape own = shape(hand, threats);
    int heir = t->top.size ? next_holder(g, t->owner) : -1, waiting = 0, shortest = UINT8_MAX;
    int falls = g->rules.downfall && !g->top_places ? g->president : -1, absent = MOST_RIVALS - d->rival_count;
    EACH(i, d->rival_count) waiting += !g->passed[d->rivals[i]], shortest = MIN(shortest, g->sizes[d->rivals[i]]);
    out = copy(copy(out, &own, SHAPE), &g->rules, RULE_FEATURES);
    out = copy(copy(out, hand.counts, RUNGS), threats->unseen.counts, RUNGS);
    WRITE(out, t->top.size ? rung_of(&t->top, threats->rungs) + 1 : 0, t->top.size, t->top.run_to > 0, t->lock > 0,
          t->revolution, t->jack_back, t->streak * g->rules.circle, heir == g->turn, d->rival_count, waiting,
          shortest, falls == g->turn, g->habits[g->turn][GAINED], g->giving);
    EACH(i, d->rival_count) {
        int rival = d->rivals[i];
        WRITE(out, g->sizes[rival], g->passed[rival], rival == heir, rival == falls);
    }
    out = zeros(out, 4 * absent);
    EACH(i, d->rival_count) out = copy(out, g->habits[d->rivals[i]], HABITS);
    return zeros(out, HABITS * absent);
}

/* What the rivals really hold. Only the critic, which judges play in training, is told. */
static uint8_t *write_secrets(Briefing *d, uint8_t *out) {
    Threats *threats = facing(d, d->game->trick.revolution);
    EACH(i, d->rival_count) {
        Holding hand = holding(threats->rungs, &d->game->hands[d->rivals[i]]);
        Shape s = shape(hand, threats);
        WRITE(out, s.groups, s.lone, s.pairs, s.revolutions, s.specials, s.sure_cards, s.strong, s.weak, s.unsure,
              s.balance, s.lowest_rung, s.mean_rung, s.eights, hand.counts[TOP], hand.counts[TOP - 1], s.best);
    }
    return zeros(out, SECRETS * (MOST_RIVALS - d->rival_count));
}

static uint8_t *write_traits(Briefing *d, const Combo *c, uint8_t *out) {
    const Game *g = d->game;
    const Trick *t = &g->trick;
    int effects = c->size ? effects_of(g, c, false) : 0;
    Threats *lasting = facing(d, t->revolution != !!(effects & REVOLUTION));
    Hand hand = g->hands[g->turn];
    take(&hand, c);
    Holding left = holding(lasting->rungs, &hand);
    Shape leaves = shape(left, lasting);
    out = copy(out, &leaves, SHAPE);
    if (!c->size) return zeros(out, PLAY_TRAITS);
    const uint8_t *before = g->rungs[reversed(t)];
    Trick after = trick_after(*t, g->turn, c, effects);
    Threats *threats = facing(d, reversed(&after));
    if (threats != lasting) left = holding(threats->rungs, &hand);
    int rung = rung_of(c, threats->rungs), weaker = 0, stronger = 0, able = 0, exactly = 0;
    bool wins = effects & (CUT | CIRCLE), lockable = g->rules.suit_lock && rung <= TOP && !c->run_to && !wins;
    int locked = lockable ? 2 * in_suit(&threats->unseen, c, rung) + threats->jokers * (1 + (c->size == 1)) : 0;
    int exposure = wins ? 0 : of_play(threats, c, rung);
    EACH(other, RUNGS) {
        weaker += other < rung && left.counts[other];
        stronger += other > rung && other <= TOP && left.counts[other] >= c->size;
    }
    EACH(i, d->rival_count) {
        int cards = g->passed[d->rivals[i]] ? 0 : g->sizes[d->rivals[i]];
        able += cards >= c->size, exactly |= cards == c->size;
    }
    WRITE(out, c->size, rung_of(c, before) + 1, c->run_to > 0, c->wilds, c->jokers, left.counts[rung],
          t->top.size ? MAX(0, rung_of(c, before) - rung_of(&t->top, before)) : 0, weaker, stronger,
          lockable && after.lock ? MIN(exposure, locked) : exposure, locked, lockable ? in_suit(&left, c, rung) : 0,
          able, exactly, wins, !!(effects & SKIP), !!(effects & ASIDE), !!(effects & REVOLUTION),
          !!(effects & JACK_BACK), !!(effects & LOCK));
    return out;
}
