/* Sparring partners who go by rules of thumb, in the manner of bots/heuristics.py. */
#pragma once
#include "options.h"

enum { GREEDY, SENSIBLE, TIDY, CARELESS, STYLES };

static uint32_t roll(uint64_t *dice, uint32_t sides) {
    *dice = *dice * 6364136223846793005u + 1442695040888963407u;
    return (*dice >> 32) * sides >> 32;
}

static int strength(const Game *g, int rank) {
    return reversed(&g->trick) && rank <= g->top_rank ? g->top_rank - rank : rank;
}

static int cost(const Game *g, const Combo *c) {
    return c->size ? 1000 * strength(g, c->rank) + 30 * (c->wilds + c->jokers) - c->size : 100000;
}

/* What a careful player adds to a play's cost: above the pass's, if they would not make it. */
static int reluctance(const Game *g, const Combo *c, int style) {
    const uint8_t *hand = g->hands[g->turn].count;
    int sets = 0, strongest = 0, power = strength(g, c->rank), wild = c->wilds + c->jokers;
    EACH(rank, RANKS) {
        if (strength(g, rank) >= TWO) strongest += hand[rank];
        else sets += hand[rank] > 0;
    }
    bool whole = hand[c->rank] <= naturals(c), costly = power >= TWO || wild;
    if (!g->trick.top.size) {
        if (style == TIDY) return wild ? 50000 : -15000 * MIN(c->size, 3) * (power < KING);
        return cuts(g, c->rank) && sets <= 1 ? -50000 : 0;
    }
    if (style == TIDY) return whole && !wild ? 0 : c->rank == JOKERS ? 20000 : 200000;
    if (!costly && whole) return 0;
    if (!costly && (power >= (g->rules.deck == TAROT ? JACK : KING) || effect_on_round(g, c) == ASIDE)) return 20000;
    if (sets > strongest + 2) return 200000;
    return whole && wild == 1 ? 40000 : power >= TWO ? 50000 + 3000 * c->size : 200000;
}

static int spar(const Game *g, const Options *options, int style, uint64_t *dice) {
    if (style == CARELESS && !roll(dice, 3)) return roll(dice, options->count);
    int best = 0, least = INT32_MAX;
    EACH(i, options->count) {
        const Combo *c = &options->plays[i];
        int total = cost(g, c) + (c->size && (style == SENSIBLE || style == TIDY) ? reluctance(g, c, style) : 0);
        if (total < least) best = i, least = total;
    }
    return best;
}
