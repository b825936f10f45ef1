/* Many games at once, each stopping when a network has a choice to make. `tables.py` calls this. */
#include "features.h"
#include "sparring.h"

enum { AUTOMATIC, CHOSEN, HONOUR_SYSTEM, NO_EXCHANGE };
enum { PRESIDENT_LEADS, LAST_LEADS, OPENER_LEADS };
/* Players are numbered: the sparring styles, then the network that learns, then any others. */
enum { LEARNER = STYLES, MOST_GIFTS = 3 };

typedef struct {
    Game game;
    uint64_t dice;
    uint8_t players[SEATS], ranking[SEATS];
    uint8_t titled, gifts_made, done, asks_everything;
    Options options;
} Table;

static void set_rules(Game *g, const Rules *rules) {
    *g = (Game){.rules = *rules, .holders = rules->players, .president = -1};
    g->suits_matter = rules->runs || rules->suit_lock || (rules->spade_three && rules->jokers);
    EACH(rank, TRUMP) if (!cuts(g, rank) && (rank != KNIGHT || rules->deck == TAROT)) g->ladder[g->ladder_size++] = rank;
    g->top_rank = g->ladder[g->ladder_size - 1];
    memset(g->rungs, CUTS, sizeof g->rungs);
    g->rungs[0][JOKERS] = g->rungs[1][JOKERS] = JOKERS;
    EACH(step, g->ladder_size) {
        g->rungs[0][g->ladder[step]] = TOP + 1 - g->ladder_size + step;
        g->rungs[1][g->ladder[step]] = TOP - step;
    }
    EACH(seat, SEATS) g->habits[seat][GAINED] = NO_GAIN;
}

static void shuffle(uint8_t *items, int count, uint64_t *dice) {
    for (int i = count - 1; i > 0; i--) {
        uint8_t other = roll(dice, i + 1), item = items[i];
        items[i] = items[other], items[other] = item;
    }
}

static void receive(Hand *hand, int rank, Suits suit) { hand->count[rank]++, hand->suits[rank] += suit; }

static void deal_cards(Table *t) {
    Game *g = &t->game;
    uint8_t deck[128];
    int cards = 0, players = g->rules.players, first = roll(&t->dice, players);
    EACH(copy, g->rules.deck == SINGLE ? 1 : 2) {
        EACH(rank, TRUMP) EACH(suit, rank != KNIGHT || g->rules.deck == TAROT ? SUITS : 0) deck[cards++] = rank * SUITS + suit;
        EACH(face, g->rules.deck == TAROT ? 3 : 0) deck[cards++] = TRUMP * SUITS;
    }
    EACH(joker, g->rules.jokers) deck[cards++] = JOKERS * SUITS;
    shuffle(deck, cards, &t->dice);
    g->turn = roll(&t->dice, players);
    EACH(i, cards) {
        int seat = (first + i) % players, rank = deck[i] / SUITS;
        Suits suit = g->suits_matter && rank != JOKERS && !cuts(g, rank) ? ONE_OF(deck[i] % SUITS) : 0;
        receive(&g->hands[seat], rank, suit), receive(&g->unplayed, rank, suit), g->sizes[seat]++;
        if (deck[i] + 1 == g->rules.opener) g->turn = seat;
    }
}

/* The exchange goes card by card: two between the best and the worst, one between their deputies. */
static int gifts_due(const Table *t) {
    return !t->titled || t->game.rules.exchange == NO_EXCHANGE ? 0 : MOST_GIFTS - (t->game.rules.players == 3);
}
static int upper_seat(const Table *t, int gift) { return t->ranking[gift / 2]; }
static int lower_seat(const Table *t, int gift) { return t->ranking[t->game.rules.players - 1 - gift / 2]; }
static bool is_giving(const Table *t) { return t->gifts_made < gifts_due(t); }
static int mover(const Table *t) { return is_giving(t) ? upper_seat(t, t->gifts_made) : t->game.turn; }

static void hand_over(Game *g, int from, int to, const Combo *card) {
    take(&g->hands[from], card), receive(&g->hands[to], card->rank, card->own);
    g->sizes[from]--, g->sizes[to]++;
}

static void take_titles(Table *t) {
    Game *g = &t->game;
    EACH(seat, g->rules.players) t->ranking[seat] = seat;
    shuffle(t->ranking, g->rules.players, &t->dice);
    g->president = t->ranking[0];
    if (g->rules.leader != OPENER_LEADS) g->turn = g->rules.leader == LAST_LEADS ? lower_seat(t, 0) : g->president;
    EACH(gift, gifts_due(t)) {
        int upper = upper_seat(t, gift), lower = lower_seat(t, gift);
        list_cards(g, lower, &t->options);
        hand_over(g, lower, upper, &t->options.plays[t->options.count - 1]);
        g->habits[upper][GAINED]++, g->habits[lower][GAINED]--;
    }
}

/* `gifts.giver_position`: all that a giver goes by is the hand, the title and the rules. */
static Game as_the_giver_sees_it(const Table *t) {
    Game g = t->game;
    int cards = 0;
    g.turn = mover(t), g.giving = t->gifts_made ? 1 : 2;
    if (g.turn != g.president) g.president = -1;
    EACH(seat, g.rules.players) cards += g.sizes[seat];
    EACH(seat, g.rules.players) if (seat != g.turn) g.sizes[seat] = cards / g.rules.players, g.habits[seat][GAINED] = NO_GAIN;
    return g;
}

/* `Position.play`: whoever can then complete the circle does so. */
static void play(Game *g, const Combo *c) {
    note_habit(g, g->turn, c), apply(g, g->turn, c);
    if (!c->size || !circle_is_open(g, &g->trick)) return;
    Combo rest = {c->rank, CIRCLE_SIZE - g->trick.streak};
    EACH(seat, g->rules.players) {
        if (g->hands[seat].count[rest.rank] < rest.size || seat == g->trick.owner) continue;
        int wanted = rest.size;
        EACH(suit, SUITS) {
            int taken = MIN(wanted, (int)COUNT_OF(g->hands[seat].suits[rest.rank], suit));
            rest.own = rest.suits += taken * ONE_OF(suit), wanted -= taken;
        }
        note_habit(g, seat, &rest), apply(g, seat, &rest);
        return;
    }
}

static void make(Table *t, int option) {
    const Combo *c = &t->options.plays[option];
    if (is_giving(t)) hand_over(&t->game, mover(t), lower_seat(t, t->gifts_made), c), t->gifts_made++;
    else play(&t->game, c);
}

/* The option that needs no network, or -1. */
static int obvious(Table *t) {
    const Game *g = &t->game;
    int player = t->players[mover(t)];
    if (is_giving(t)) {
        list_cards(g, mover(t), &t->options);
        return player < LEARNER || g->rules.exchange != CHOSEN ? 0 : -1;
    }
    list_options(g, &t->options);
    if (t->asks_everything && player == LEARNER) return -1;
    if (t->options.count == 1) return 0;
    if (player == GREEDY) return spar(g, &t->options, player, &t->dice);
    EACH(i, t->options.count) if (t->options.plays[i].size == g->sizes[g->turn]) return i;
    return player < LEARNER ? spar(g, &t->options, player, &t->dice) : -1;
}

static bool learner_is_in(const Table *t) {
    EACH(seat, t->game.rules.players) if (t->players[seat] == LEARNER && t->game.sizes[seat]) return true;
    return false;
}

static void play_to_a_choice(Table *t) {
    for (int option; !(t->done = t->game.holders < 2 || !learner_is_in(t)) && (option = obvious(t)) >= 0;) make(t, option);
}

int table_size(void) { return sizeof(Table); }

void deal(Table *tables, int count, const Rules *rules, const uint8_t *players, const uint8_t *titled, const uint64_t *seeds) {
    EACH(n, count) {
        Table *t = &tables[n];
        t->dice = seeds[n], t->titled = titled[n], t->gifts_made = 0;
        memcpy(t->players, players + n * SEATS, SEATS);
        set_rules(&t->game, &rules[n]), deal_cards(t);
        if (t->titled) take_titles(t);
        play_to_a_choice(t);
    }
}

/* A row for each table that waits for this player: in `asked`, its number, the seat and how many options
   there are. `traits` has a row for each option, and room for `room`; a table that does not fit waits. */
int ask(Table *tables, int count, int player, int room, int32_t *asked, uint8_t *features, uint8_t *secrets, uint8_t *traits) {
    int rows = 0;
    EACH(n, count) {
        Table *t = &tables[n];
        if (t->done || t->players[mover(t)] != player) continue;
        if ((room -= t->options.count) < 0) break;
        Game imagined;
        Briefing d;
        brief(&d, is_giving(t) ? (imagined = as_the_giver_sees_it(t), &imagined) : &t->game);
        *asked++ = n, *asked++ = mover(t), *asked++ = t->options.count, rows++;
        features = write_features(&d, features);
        if (player == LEARNER) secrets = write_secrets(&d, secrets);
        EACH(i, t->options.count) traits = write_traits(&d, &t->options.plays[i], traits);
    }
    return rows;
}

void answer(Table *tables, int rows, const int32_t *asked, const int32_t *chosen) {
    EACH(row, rows) make(&tables[asked[3 * row]], chosen[row]), play_to_a_choice(&tables[asked[3 * row]]);
}

void places(const Table *tables, int count, uint8_t *out) {
    EACH(n, count) out = copy(out, tables[n].game.places, SEATS);
}

/* The learner is then asked for its forced and obvious moves too. */
void ask_everything(Table *tables, int count) { EACH(n, count) tables[n].asks_everything = true; }

/* So that a test can hold all this to the engine. */
const Game *game_at(const Table *t) { return &t->game; }
const Combo *option_at(const Table *t, int option) { return &t->options.plays[option]; }
