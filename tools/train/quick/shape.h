/* ladder.py, threats.py and shape.py, from president/bots/. */
#pragma once
#include "game.h"

enum { TOP = TWO, CUTS, RUNGS = 16, STRONG = 6, EVEN = 8, SHAPE = 22, UNKNOWN = 255, LARGEST = 20 };

typedef struct {
    uint8_t counts[RUNGS];
    uint16_t suits[SUITS];
} Holding;

typedef struct {
    const Game *game;
    const uint8_t *rungs;
    Holding unseen;
    int jokers, wilds, longest, cutting;
    bool returnable;
    uint8_t known[RUNGS][LARGEST];
} Threats;

static int rung_of(const Combo *c, const uint8_t *rungs) {
    return MAX(rungs[c->rank], rungs[c->run_to ? c->run_to : c->rank]);
}

static Holding holding(const uint8_t *rungs, const Hand *hand) {
    Holding held = {0};
    EACH(rank, RANKS) {
        held.counts[rungs[rank]] += hand->count[rank];
        if (hand->suits[rank]) EACH(suit, SUITS) held.suits[suit] |= !!COUNT_OF(hand->suits[rank], suit) << rungs[rank];
    }
    return held;
}

static void size_up(Threats *t, const Game *g, bool turned) {
    Hand unseen = g->unplayed;
    const Hand *own = &g->hands[g->turn];
    EACH(rank, RANKS) unseen.count[rank] -= own->count[rank], unseen.suits[rank] -= own->suits[rank];
    t->game = g, t->rungs = g->rungs[turned], t->unseen = holding(t->rungs, &unseen);
    t->jokers = unseen.count[JOKERS];
    t->wilds = t->jokers + (g->rules.twos == WILD ? unseen.count[TWO] : 0);
    t->longest = 0;
    EACH(seat, g->rules.players) if (seat != g->turn) t->longest = MAX(t->longest, g->sizes[seat]);
    t->cutting = g->rules.eight_cut ? t->rungs[EIGHT] : -1;
    t->returnable = g->rules.spade_three && COUNT_OF(unseen.suits[THREE], SPADES);
    memset(t->known, UNKNOWN, sizeof t->known);
}

static int of_set(Threats *t, int rung, int size) {
    if (size > t->longest || rung > TOP || rung == t->cutting) return 0;
    if (t->known[rung][size] != UNKNOWN) return t->known[rung][size];
    int exposure = t->jokers >= size ? 2 * t->jokers : 0;
    for (int above = rung + (t->game->rules.equal == REFUSED); above <= TOP; above++) {
        int count = t->unseen.counts[above];
        exposure += count >= size ? 2 * (count - size + 1) : count && count + t->wilds >= size;
    }
    return t->known[rung][size] = exposure;
}

static int of_run(const Threats *t, int rung, int size) {
    if (size > t->longest || (rung - size < t->cutting && t->cutting <= rung)) return 0;
    int exposure = 0;
    EACH(suit, SUITS) for (int start = rung + 1; start < TOP + 2 - size; start++) {
        int gaps = size - __builtin_popcount(t->unseen.suits[suit] >> start & ((1 << size) - 1));
        exposure += (gaps == 0) + (gaps <= t->jokers);
    }
    return exposure;
}

static int of_play(Threats *t, const Combo *c, int rung) {
    if (c->rank == JOKERS) return 2 * (t->jokers >= c->size) + (c->size == 1 && t->returnable);
    return c->run_to ? of_run(t, rung, c->size) : of_set(t, rung, c->size);
}

static int in_suit(const Holding *cards, const Combo *c, int rung) {
    unsigned shared = (1 << (TOP + 1)) - 1;
    EACH(suit, SUITS) if (COUNT_OF(c->suits, suit)) shared &= cards->suits[suit];
    return __builtin_popcount(shared >> (rung + 1));
}

/* The fields of a `Shape`. */
typedef struct {
    uint8_t cards, groups, runs, lone, pairs, revolutions, specials, sure, sure_cards, strong, weak;
    uint8_t weak_lone, unsure, balance, worst[3], best, lowest_rung, mean_rung, eights, spade_three;
} Shape;

static void add_group(Shape *s, int *heights, int rung, int size, int exposure, int revolutionary) {
    s->best = s->groups++ ? MIN(s->best, exposure) : exposure;
    s->lowest_rung = MIN(s->lowest_rung, rung), *heights += rung;
    s->lone += size == 1, s->pairs += size == 2, s->revolutions += size >= revolutionary;
    if (!exposure) s->sure++, s->sure_cards += size;
    else if (exposure <= STRONG) s->strong++;
    else s->weak++, s->weak_lone += size == 1;
    EACH(i, 3) {
        int lesser = MIN(exposure, s->worst[i]);
        s->worst[i] = MAX(exposure, s->worst[i]), exposure = lesser;
    }
}

static Shape shape(Holding hand, Threats *t) {
    const Rules *rules = &t->game->rules;
    Shape s = {.lowest_rung = CUTS, .eights = hand.counts[t->rungs[EIGHT]] * rules->eight_cut};
    uint8_t *counts = hand.counts;
    int heights = 0;
    EACH(rung, RUNGS) s.cards += counts[rung];
    EACH(suit, rules->runs ? SUITS : 0)
    for (unsigned held = hand.suits[suit], starts; (starts = held & held >> 1 & held >> 2);) {
        int low = __builtin_ctz(starts), high = low, lone = 0;
        while (held >> (high + 1) & 1) high++;
        held = held >> (high + 1) << (high + 1);
        while (high - low >= 3 && counts[low] > 1) low++;
        while (high - low >= 3 && counts[high] > 1) high--;
        for (int rung = low; rung <= high; rung++) lone += counts[rung] == 1;
        if (lone < 2) continue;
        for (int rung = low; rung <= high; rung++) counts[rung]--;
        s.runs++;
        add_group(&s, &heights, high, high + 1 - low, of_run(t, high, high + 1 - low), 5);
    }
    s.specials = counts[CUTS] + counts[JOKERS];
    if (rules->twos == WILD) s.specials += counts[t->rungs[TWO]], counts[t->rungs[TWO]] = 0;
    EACH(rung, TOP + 1) if (counts[rung]) add_group(&s, &heights, rung, counts[rung], of_set(t, rung, counts[rung]), 4);
    s.unsure = s.groups - s.sure;
    s.balance = MAX(0, EVEN + s.sure + s.specials - s.weak);
    s.mean_rung = s.groups ? heights / s.groups : CUTS;
    s.spade_three = (hand.suits[SPADES] >> t->rungs[THREE] & 1) && rules->spade_three && t->jokers;
    return s;
}
