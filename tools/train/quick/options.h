/* The plays worth weighing, as `Position.options` lists them, in no particular order. */
#pragma once
#include "game.h"

enum { MOST_OPTIONS = 400 };

typedef struct {
    int count;
    Combo plays[MOST_OPTIONS];
} Options;

/* A set whose suits are being chosen. */
typedef struct {
    const Game *game;
    const Hand *hand;
    Trick trick;
    Combo set;
    Options *found;
} Making;

static int distinct_suits(Suits suits) {
    int count = 0;
    EACH(suit, SUITS) count += COUNT_OF(suits, suit) > 0;
    return count;
}

static void add_distinct(const Game *g, const Trick *t, const Combo *c, Options *found) {
    if (!is_legal(g, t, c) || found->count == MOST_OPTIONS - 1) return;
    for (const Combo *other = found->plays; other < found->plays + found->count; other++) {
        bool alike = other->rank == c->rank && other->size == c->size && other->wilds == c->wilds &&
                     other->jokers == c->jokers && other->run_to == c->run_to && other->own == c->own;
        if (alike && (!g->rules.suit_lock || (other->suits == t->top.suits) == (c->suits == t->top.suits)))
            return;
    }
    found->plays[found->count++] = *c;
}

static void choose_stand_ins(Making *m, int left, int from_suit, Suits chosen) {
    if (left) {
        for (int suit = from_suit; suit < SUITS; suit++)
            choose_stand_ins(m, left - 1, suit, chosen + ONE_OF(suit));
        return;
    }
    int all_differ = MIN(SUITS, distinct_suits(m->set.own) + m->set.jokers);
    if (m->game->rules.deck == SINGLE && distinct_suits(m->set.own + chosen) != all_differ) return;
    m->set.suits = m->set.own + m->set.wild_own + chosen;
    add_distinct(m->game, &m->trick, &m->set, m->found);
}

/* First the natural cards, and then the wild 2s. */
static void choose_cards(Making *m, bool wild, int left, int from_suit, Suits chosen) {
    Suits held = m->hand->suits[wild ? TWO : m->set.rank];
    if (left) {
        for (int suit = from_suit; suit < SUITS; suit++)
            if (COUNT_OF(chosen, suit) < COUNT_OF(held, suit))
                choose_cards(m, wild, left - 1, suit, chosen + ONE_OF(suit));
    } else if (wild) {
        m->set.wild_own = chosen;
        choose_stand_ins(m, m->set.jokers, 0, 0);
    } else {
        m->set.own = chosen;
        choose_cards(m, true, m->set.wilds, 0, 0);
    }
}

static void add_set(Making *m, int rank, int own, int wilds, int jokers) {
    m->set = (Combo){.rank = rank, .size = own + wilds + jokers, .wilds = wilds, .jokers = jokers};
    if (m->game->suits_matter && rank != JOKERS && !cuts(m->game, rank)) choose_cards(m, false, own, 0, 0);
    else add_distinct(m->game, &m->trick, &m->set, m->found);
}

static int wild_twos(const Making *m, int rank) {
    return m->game->rules.twos == WILD && rank != TWO ? m->hand->count[TWO] : 0;
}

/* Those with the fewest wild cards come first, and `thrifty` stops there. */
static void add_sets_of_size(Making *m, int rank, int size, bool thrifty) {
    for (int own = MIN(size, m->hand->count[rank]); own > 0; own--)
        for (int jokers = 0; jokers <= MIN(m->hand->count[JOKERS], size - own); jokers++)
            if (size - own - jokers <= wild_twos(m, rank)) {
                add_set(m, rank, own, size - own - jokers, jokers);
                if (thrifty) return;
            }
}

static void add_leads(Making *m, int rank) {
    int held = m->hand->count[rank], twos = wild_twos(m, rank);
    for (int own = 1; own < MIN(held, 4); own++) add_set(m, rank, own, 0, 0);
    EACH(wilds, twos + 1) {
        if (wilds > 2 && wilds < twos) continue;
        EACH(jokers, m->hand->count[JOKERS] + 1) add_set(m, rank, held, wilds, jokers);
    }
}

static void add_runs(Making *m, int size) {
    const Game *g = m->game;
    EACH(suit, SUITS) EACH(start, g->ladder_size - 2) {
        Combo run = {.rank = g->ladder[start], .own = ONE_OF(suit)};
        for (int end = start; end < g->ladder_size; end++) {
            run.run_to = g->ladder[end], run.size++, run.suits += run.own;
            if (COUNT_OF(m->hand->suits[run.run_to], suit)) run.run_ranks |= 1 << run.run_to;
            else if (++run.jokers > m->hand->count[JOKERS]) break;
            if (run.size >= 3 && (!size || run.size == size)) add_distinct(g, &m->trick, &run, m->found);
        }
    }
}

/* It is a foul, or leaves nothing but cards that are. */
static bool courts_foul(const Game *g, const Combo *c) {
    if (!c->size) return false;
    int effects = effects_of(g, c, true);
    if (c->size == g->sizes[g->turn]) return effects & FOUL;
    Hand left = g->hands[g->turn];
    take(&left, c);
    bool turned = g->trick.revolution != !!(effects & REVOLUTION);
    EACH(rank, RANKS)
        if (left.count[rank] && !is_foul(g, turned, &(Combo){rank, 1, .jokers = rank == JOKERS})) return false;
    return true;
}

static void list_options(const Game *g, Options *found) {
    Making m = {g, &g->hands[g->turn], g->trick, .found = found};
    const uint8_t *count = m.hand->count;
    int size = m.trick.top.size;
    if (g->turn == m.trick.owner) m.trick.streak = 0;
    found->count = 0;
    EACH(step, m.trick.top.run_to ? 0 : g->ladder_size) {
        int rank = g->ladder[step];
        if (!count[rank]) continue;
        if (!size) add_leads(&m, rank);
        else if (rank_follows(g, &m.trick, rank)) add_sets_of_size(&m, rank, size, !m.trick.lock);
    }
    if (size && g->rules.social && count[FOUR]) add_set(&m, FOUR, 1, 0, 0);
    if (g->rules.spade_three && m.trick.top.rank == JOKERS && count[THREE]) add_set(&m, THREE, 1, 0, 0);
    if (circle_is_open(g, &m.trick)) add_sets_of_size(&m, m.trick.top.rank, CIRCLE_SIZE - m.trick.streak, false);
    for (int rank = TWO; rank <= TRUMP; rank++)
        if (count[rank] && cuts(g, rank)) add_set(&m, rank, 1, 0, 0);
    EACH(jokers, count[JOKERS]) add_set(&m, JOKERS, 0, 0, jokers + 1);
    if (g->rules.runs && (!size || m.trick.top.run_to)) add_runs(&m, size);
    if (size) found->plays[found->count++] = NO_CARDS;
    if (!g->rules.foul_finish) return;
    int clean = 0;
    EACH(i, found->count) if (!courts_foul(g, &found->plays[i])) found->plays[clean++] = found->plays[i];
    if (clean) found->count = clean;
}

/* `gifts.gift_options`: each different card, weakest first. */
static void list_cards(const Game *g, int seat, Options *found) {
    const Hand *hand = &g->hands[seat];
    found->count = 0;
    EACH(rank, RANKS) {
        if (hand->count[rank] && !hand->suits[rank])
            found->plays[found->count++] = (Combo){rank, 1, .jokers = rank == JOKERS};
        EACH(suit, SUITS) if (COUNT_OF(hand->suits[rank], suit))
            found->plays[found->count++] = (Combo){rank, 1, .suits = ONE_OF(suit), .own = ONE_OF(suit)};
    }
}
