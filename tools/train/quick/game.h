/* The rules of play, as president/trick.py and state.py have them. */
#pragma once
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { THREE = 0, FOUR = 1, EIGHT = 5, JACK = 8, KNIGHT = 9, KING = 11, TWO = 13, TRUMP, JOKERS };
enum { RANKS = 16, SUITS = 4, SPADES = 3, SEATS = 8, HABITS = 10, CIRCLE_SIZE = 4 };
enum { SINGLE, DOUBLE, TAROT };
enum { HIGH, CLEAR, WILD };
enum { REFUSED, ALLOWED, SKIPS };
/* Effects. A play with none of the first four just lies on top. */
enum { SKIP = 1, CUT = 2, CIRCLE = 4, ASIDE = 8, REVOLUTION = 16, JACK_BACK = 32, LOCK = 64, FOUL = 128 };

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define EACH(i, n) for (int i = 0; i < (n); i++)

/* A count for each suit, a byte each, so that they add and compare as one number. */
typedef uint32_t Suits;
#define ONE_OF(suit) ((Suits)1 << 8 * (suit))
#define COUNT_OF(suits, suit) ((suits) >> 8 * (suit) & 255)

/* `features.rule_features`, and then the options that bear only on the deal. */
typedef struct {
    uint8_t deck, jokers, twos, equal, pass_lasts_a_turn, encore, runs, revolution, jack_back;
    uint8_t eight_cut, suit_lock, spade_three, foul_finish, downfall, circle, social, players;
    uint8_t exchange, opener, leader;
} Rules;
enum { RULE_FEATURES = 17 };

typedef struct {
    uint8_t count[RANKS];
    Suits suits[RANKS]; /* only where suits matter, and for ranks that make sets */
} Hand;

typedef struct {
    uint8_t rank, size, wilds, jokers, run_to;
    uint16_t run_ranks;         /* a bit for each natural card of a run */
    Suits suits, own, wild_own; /* that it counts as; of its natural cards; of its wild 2s */
} Combo;

typedef struct {
    Combo top;
    bool revolution, jack_back;
    uint8_t owner, streak;
    Suits lock;
} Trick;

typedef struct {
    Rules rules;
    bool suits_matter;
    uint8_t ladder[RANKS], ladder_size, top_rank; /* `Rules.set_ranks` */
    uint8_t rungs[2][RANKS];                      /* `ladder.rungs` */
    Hand hands[SEATS], unplayed;
    uint8_t sizes[SEATS], passed[SEATS], habits[SEATS][HABITS], places[SEATS];
    uint8_t turn, holders, top_places, bottom_places, giving;
    int8_t president;
    Trick trick;
} Game;

static const Combo NO_CARDS;

static int naturals(const Combo *c) { return c->size - c->wilds - c->jokers; }
static bool reversed(const Trick *t) { return t->revolution != t->jack_back; }
static int next_seat(const Game *g, int seat) { return seat + 1 == g->rules.players ? 0 : seat + 1; }

static bool has(const Combo *c, int rank) {
    return c->size && (c->rank == rank || (c->rank < rank && rank <= c->run_to));
}

static bool cuts(const Game *g, int rank) {
    return rank == TRUMP || (rank == TWO && g->rules.twos == CLEAR);
}

static int next_holder(const Game *g, int seat) {
    while (!g->sizes[seat]) seat = next_seat(g, seat);
    return seat;
}

static void take(Hand *hand, const Combo *c) {
    if (c->run_to) {
        EACH(rank, TRUMP) if (c->run_ranks >> rank & 1) hand->count[rank]--, hand->suits[rank] -= c->own;
    } else {
        hand->count[c->rank] -= naturals(c), hand->suits[c->rank] -= c->own;
        hand->count[TWO] -= c->wilds, hand->suits[TWO] -= c->wild_own;
    }
    hand->count[JOKERS] -= c->jokers;
}

static bool rank_follows(const Game *g, const Trick *t, int rank) {
    const Combo *top = &t->top;
    int equal = g->rules.equal != REFUSED && !top->run_to;
    if (top->rank == JOKERS) return false;
    if (reversed(t)) return rank < top->rank + equal;
    return rank > MAX(top->run_to, top->rank) - equal && rank <= g->top_rank;
}

static bool follows(const Game *g, const Trick *t, const Combo *c) {
    if (c->size != t->top.size) return false;
    if (c->rank == JOKERS) return true;
    if (!c->run_to != !t->top.run_to || (t->lock && c->suits != t->lock)) return false;
    return rank_follows(g, t, c->rank) && (!c->run_to || rank_follows(g, t, c->run_to));
}

static bool returns_joker(const Game *g, const Trick *t, const Combo *c) {
    return g->rules.spade_three && t->top.rank == JOKERS && t->top.size == 1 && c->rank == THREE &&
           c->suits == ONE_OF(SPADES);
}

static bool is_lone_social(const Game *g, const Combo *c) {
    return g->rules.social && c->rank == FOUR && c->size == 1;
}

static bool circle_is_open(const Game *g, const Trick *t) {
    return g->rules.circle && t->streak && t->streak < CIRCLE_SIZE;
}

static bool is_legal(const Game *g, const Trick *t, const Combo *c) {
    return !t->top.size || follows(g, t, c) || cuts(g, c->rank) || returns_joker(g, t, c) ||
           is_lone_social(g, c) ||
           (circle_is_open(g, t) && c->rank == t->top.rank && !c->run_to &&
            t->streak + c->size == CIRCLE_SIZE);
}

static bool is_foul(const Game *g, bool turned, const Combo *c) {
    if (c->jokers || cuts(g, c->rank) || (g->rules.eight_cut && has(c, EIGHT))) return true;
    return turned ? has(c, THREE) : has(c, TWO) || c->wilds;
}

static int effect_on_round(const Game *g, const Combo *c) {
    const Trick *t = &g->trick;
    if (cuts(g, c->rank) || (g->rules.eight_cut && has(c, EIGHT))) return CUT;
    if (!t->top.size) return 0;
    if (returns_joker(g, t, c)) return CUT;
    bool equal = c->rank == t->top.rank && c->rank != JOKERS && !t->top.run_to;
    if (equal && circle_is_open(g, t) && t->streak + c->size >= CIRCLE_SIZE) return CIRCLE;
    if (is_lone_social(g, c) && !follows(g, t, c)) return ASIDE;
    return equal && g->rules.equal == SKIPS ? SKIP : 0;
}

static int effects_of(const Game *g, const Combo *c, bool goes_out) {
    const Trick *t = &g->trick;
    int effects = effect_on_round(g, c);
    bool stays = effects <= SKIP;
    if (g->rules.revolution && c->size >= (c->run_to ? 5 : 4)) effects |= REVOLUTION;
    if (g->rules.jack_back && stays && has(c, JACK) && !t->jack_back) effects |= JACK_BACK;
    if (g->rules.suit_lock && stays && !t->lock && c->suits && c->suits == t->top.suits) effects |= LOCK;
    if (g->rules.foul_finish && goes_out && is_foul(g, reversed(t), c)) effects |= FOUL;
    return effects;
}

static Trick trick_after(Trick t, int seat, const Combo *c, int effects) {
    if (effects & ASIDE) return t.streak = 0, t;
    t.streak = c->run_to || c->rank == JOKERS ? 0 : c->size + (c->rank == t.top.rank ? t.streak : 0);
    t.revolution ^= !!(effects & REVOLUTION);
    t.jack_back |= !!(effects & JACK_BACK);
    if (effects & LOCK) t.lock = c->suits;
    t.top = *c, t.owner = seat;
    return t;
}

static void end_round(Game *g, int winner) {
    g->trick = (Trick){.revolution = g->trick.revolution};
    memset(g->passed, 0, SEATS);
    g->turn = next_holder(g, winner);
}

static void move_on(Game *g, int seat, bool skip) {
    EACH(step, g->rules.players) {
        seat = next_seat(g, seat);
        if (seat == g->trick.owner && !g->rules.encore) break;
        if (!g->sizes[seat] || g->passed[seat]) continue;
        if (!skip) {
            g->turn = seat;
            return;
        }
        skip = false;
    }
    end_round(g, g->trick.owner);
}

static int settle_place(Game *g, int seat, bool worst) {
    g->holders--;
    return g->places[seat] = worst ? g->rules.players - ++g->bottom_places : g->top_places++;
}

static void go_out(Game *g, int seat, bool foul) {
    int place = settle_place(g, seat, foul), president = g->president;
    if (g->rules.downfall && place == 0 && president >= 0 && g->sizes[president] && g->holders > 1) {
        settle_place(g, president, true);
        g->hands[president] = (Hand){0}, g->sizes[president] = 0;
    }
    if (g->holders < 2) g->places[next_holder(g, seat)] = g->top_places;
}

static void apply(Game *g, int seat, const Combo *c) {
    if (!c->size) {
        g->passed[seat] = !g->rules.pass_lasts_a_turn;
        move_on(g, seat, false);
        return;
    }
    take(&g->hands[seat], c), take(&g->unplayed, c);
    g->sizes[seat] -= c->size;
    int effects = effects_of(g, c, !g->sizes[seat]);
    g->trick = trick_after(g->trick, seat, c, effects);
    if (!g->sizes[seat]) go_out(g, seat, effects & FOUL);
    if (g->holders < 2 || effects & (CUT | CIRCLE)) end_round(g, seat);
    else move_on(g, seat, effects & SKIP);
}
