/* An optimal parse, in one pass over the bytes. best[n] is the fewest bits that hold the first n.

   Literals and new offsets can follow any block, so best[] is all that they need to know. A repeat
   is harder. It ends a *chain*: a copy at a new offset, then literals and repeats in turn. The
   chain may have been dearer than best[] all along, so each offset has a history of its own.

   Keeping every history up to date at every byte would be slow. Two things spare that work:

   - Inside a chain, literals neither start nor end with a byte that matches, since a copy could
     take that byte for less. So a history changes only where a whole match starts.
   - Few of those matches can lower best[]. Each offset keeps an `estimate` that takes a few sums
     and is never too high. Its exact `history` is worked out only if the estimate shows promise. */
#include "formats/pack/parse.h"

#include "formats/pack/matches.h"

#include <bitplane/maths.h>

#include <limits.h>

enum { NEVER = INT_MAX / 4, NO_CHAIN = -1, FLAG_BITS = 1 };

/* Offsets come in bands, from near to far, each of which takes two bits more than the last. */
enum { BANDS = 8, NEAREST_BITS = 8, FURTHEST_BITS = NEAREST_BITS + 2 * (BANDS - 1) };

/* No number in a stream takes this many bits. */
enum { NUMBER_BITS = 48 };

static int log_2(int number) {
    return 31 ^ __builtin_clz((unsigned)number);
}

static int number_bits(int number) {
    return 2 * log_2(number) + 1;
}

static int band_of(int offset) {
    return log_2((offset + BP_ZX0_PAGE - 1) / BP_ZX0_PAGE);
}

static int band_bits(int band) {
    return NEAREST_BITS + 2 * band;
}

/* A way to reach a position. */
typedef struct way {
    int bits;
    int from;  /* where its last block starts */
    int chain; /* where the match starts that its chain begins in */
} way;

/* The ends of copies, from which literals may start. Their bits are kept less 8 for each byte so
   far, which literals leave the same. The oldest is the cheapest, but a later one may win by its
   shorter count. So the bits rise along the list, and by less than a number takes. */
typedef struct launches {
    int count;
    way ways[NUMBER_BITS];
} launches;

static way cheapest_literals(const launches *list, int end) {
    way cheapest = {.bits = NEVER};
    for (int i = 0; i < list->count; i++) {
        way each = list->ways[i];
        each.bits += FLAG_BITS + number_bits(end - each.from) + CHAR_BIT * end;
        cheapest = each.bits < cheapest.bits ? each : cheapest;
    }
    return cheapest;
}

static void add_launch(launches *list, int at, int bits, int chain) {
    bits -= CHAR_BIT * at;
    while (list->count && list->ways[list->count - 1].bits >= bits) {
        list->count--;
    }
    if (!list->count || bits < list->ways[0].bits + number_bits(at + 1 - list->ways[0].from)) {
        list->ways[list->count++] = (way){bits, at, chain};
    }
}

/* All that an offset's matches before `known` leave to its later ones. */
typedef struct history {
    int known;
    launches launches;
} history;

typedef struct estimate {
    int end;   /* of the offset's last match */
    int floor; /* no launch has fewer bits */
    int since; /* matches before this position no longer matter */
} estimate;

/* The last block of a way to `end`. An offer of a copy also holds for any earlier end. */
typedef struct step {
    int from, end;
    int offset; /* 0 for literals */
    int chain;  /* NO_CHAIN unless it is a repeat */
} step;

/* How the cheapest chain gets to the end of a match. */
typedef struct link {
    int from;     /* where the copy starts */
    int literals; /* where those before it start, or NO_CHAIN if it has a new offset */
} link;

enum { OFFERS = 128 }; /* more than the bits by which open offers can differ */

typedef struct parser {
    bp_matcher matcher;
    int *best;       /* for each position. It never falls, since a parse can be cut short */
    int *allowances; /* for each position: the most that unvisited matches before it can save */
    step *steps;     /* for each position */
    link *links;     /* for each position, and the offset that was last caught up */
    estimate *estimates;
    history *histories;
    uint8_t *number_bits;    /* as a table */
    launches launches;       /* of the ways in best[] */
    step offers[OFFERS];     /* by bits: the copy that gets furthest for so many */
    bp_match longest[BANDS]; /* the match that ends last, of those that have started */
} parser;

/* The cheapest copy at a new offset that ends where a match does. As best[] never falls, only the
   longest length of each cost is worth trying. */
static way cheapest_new_offset(const parser *p, int offset, int start, int end) {
    way cheapest = {.bits = NEVER};
    for (int length = 2, from = end - 1; from > start; length *= 2) {
        from = bp_max(start, end - length);
        int bits = p->best[from] + FLAG_BITS + band_bits(band_of(offset)) + number_bits(length - 1);
        cheapest = bits <= cheapest.bits ? (way){bits, from, start} : cheapest;
    }
    return cheapest;
}

/* A stream starts as if a copy at offset 1 had just ended. */
static void restart_history(history *past, int offset, int at) {
    past->known = bp_max(at, offset);
    past->launches.count = 0;
    if (at == 0 && offset == 1) {
        add_launch(&past->launches, 0, 0, 0);
    }
}

/* The cheapest way to the start of a match after which a repeat can copy it. */
static way catch_up(parser *p, history *past, int offset, int match_start) {
    for (;;) {
        int start = bp_match_start(&p->matcher, offset, past->known);
        way literals = cheapest_literals(&past->launches, start);
        if (start == match_start) {
            return literals;
        }
        int end = bp_match_end(&p->matcher, offset, start);
        way copy = cheapest_new_offset(p, offset, start, end);
        int repeat_bits = literals.bits + FLAG_BITS + number_bits(end - start);
        if (repeat_bits < copy.bits) {
            p->links[end] = (link){start, literals.from};
            add_launch(&past->launches, end, repeat_bits, literals.chain);
        } else if (copy.bits < NEVER) {
            p->links[end] = (link){copy.from, NO_CHAIN};
            add_launch(&past->launches, end, copy.bits, copy.chain);
        }
        past->known = end;
    }
}

/* `bits` are all but those of the length. A new offset writes its length less 1. */
static void offer(parser *p, step copy, int bits) {
    int less = copy.chain == NO_CHAIN;
    step part = copy;
    for (int number = 1; copy.from + number + less <= copy.end; number = 2 * number) {
        step *rival = &p->offers[(bits + number_bits(number)) % OFFERS];
        part.end = bp_min(copy.end, copy.from + 2 * number - 1 + less);
        *rival = part.end > rival->end ? part : *rival;
    }
}

static void offer_new_offsets(parser *p, int from) {
    int reached = from + 1;
    for (int band = 0; band < BANDS; band++) {
        bp_match match = p->longest[band];
        if (match.end > reached) {
            offer(p, (step){from, match.end, match.offset, NO_CHAIN},
                  p->best[from] + FLAG_BITS + band_bits(band));
            reached = match.end;
        }
    }
}

/* Takes the cheapest offer so far that gets to `end`, if it beats the way that is there. */
static void take_offer(parser *p, int end) {
    for (int bits = p->best[end - 1]; bits < p->best[end]; bits++) {
        if (p->offers[bits % OFFERS].end >= end) {
            p->best[end] = bits;
            p->steps[end] = p->offers[bits % OFFERS];
        }
    }
}

/* For a repeat that starts so many bits above best[]: how far it must get to be of any use. */
typedef struct hurdles {
    int ends[FURTHEST_BITS + 1];
} hurdles;

static void raise_hurdles(hurdles *to_pass, int excess, int end) {
    for (; excess <= FURTHEST_BITS && to_pass->ends[excess] < end; excess++) {
        to_pass->ends[excess] = end;
    }
}

static hurdles first_hurdles(const parser *p, int at) {
    hurdles to_pass = {0};
    int one_byte = p->best[at + 1] - p->best[at] - FLAG_BITS - number_bits(1);
    raise_hurdles(&to_pass, bp_max(one_byte, 0), at + 1);
    for (int band = 0; band < BANDS; band++) {
        raise_hurdles(&to_pass, band_bits(band), p->longest[band].end);
    }
    return to_pass;
}

/* Offers a match as a repeat, at its exact cost. Returns the bits of the literals before it,
   counted as a launch's are, and makes the offset's floor exact. */
static int try_repeat(parser *p, int at, bp_match match, hurdles *to_pass) {
    history *past = &p->histories[match.offset];
    int since = p->estimates[match.offset].since;
    if (since >= past->known) {
        restart_history(past, match.offset, since);
    }
    way literals = catch_up(p, past, match.offset, at);
    int excess = literals.bits - p->best[at];
    if (excess < FURTHEST_BITS && match.end > to_pass->ends[excess]) {
        offer(p, (step){at, match.end, match.offset, literals.chain}, literals.bits + FLAG_BITS);
        raise_hurdles(to_pass, excess, match.end);
    }
    p->estimates[match.offset].floor = past->launches.count ? past->launches.ways[0].bits : NEVER;
    return literals.bits - CHAR_BIT * at;
}

/* What visit_matches knows of the position that it is at. */
typedef struct visit {
    int at;
    int best;         /* counted as a launch's bits are */
    int least_excess; /* of any way that ends in literals, over best[] */
    int allowance;    /* up to the last place where a match could start, and end before `at` */
    hurdles to_pass;
} visit;

/* Nearly all of the time goes here. Masks stand for the tests that would be hard to predict. */
static inline void visit_match(parser *p, visit *v, bp_match match, int offset_bits) {
    estimate *last = &p->estimates[match.offset];
    int floor = last->floor - (v->allowance - p->allowances[last->end]);
    int literals = floor + FLAG_BITS + p->number_bits[v->at - last->end];
    int excess = literals - v->best;
    if (excess < offset_bits && match.end > v->to_pass.ends[bp_max(excess, v->least_excess)]) {
        literals = try_repeat(p, v->at, match, &v->to_pass);
        floor = last->floor;
    }
    /* A new offset needs two bytes. It may start late, so its length may take just one bit. */
    int length = match.end - v->at;
    int fresh = v->best + offset_bits + (-(length == 1) & NEVER);
    int copy = bp_min(fresh + 1, literals + p->number_bits[length]);
    last->since = bp_max(last->since, v->at & -(floor >= fresh));
    last->end = match.end;
    last->floor = bp_min(floor, copy + FLAG_BITS - CHAR_BIT * length);
}

/* Where a copy already takes this byte for as little as a repeat would, matches of one byte cannot
   lower best[], and are not visited. They can still help their own chains, so the estimates allow
   for the most that one could save. No offset has two side by side, so that does for two bytes. */
static const bp_index *choose_index(parser *p, int at) {
    const int repeat_bits = FLAG_BITS + number_bits(1);
    const int saving = CHAR_BIT - repeat_bits;
    bool pairs_only = p->best[at + 1] <= p->best[at] + repeat_bits;
    bool allowed = at > 0 && p->allowances[at] > p->allowances[at - 1];
    p->allowances[at + 1] = p->allowances[at] + (pairs_only && !allowed ? saving : 0);
    return pairs_only ? &p->matcher.by_pair : &p->matcher.by_byte;
}

/* `literal_bits` is the cheapest way to `at` that ends in literals, whatever its offset. */
static void visit_matches(parser *p, int at, int literal_bits) {
    visit v = {at, p->best[at] - CHAR_BIT * at, bp_min(literal_bits - p->best[at], FURTHEST_BITS),
               p->allowances[bp_max(at - 1, 0)], first_hurdles(p, at)};
    const bp_index *index = choose_index(p, at);
    const bp_place *places = index->places;
    const bp_place here = places[index->ranks[at]];
    int rank = bp_next_rank(places, index->ranks[at], &here);
    for (int band = 0; band < BANDS; band++) {
        int earliest = at - BP_ZX0_PAGE * ((2 << band) - 1);
        for (; places[rank].at >= earliest; rank = bp_next_rank(places, rank, &here)) {
            bp_match match = bp_match_of(&p->matcher, &here, &places[rank]);
            if (match.end > p->longest[band].end) {
                p->longest[band] = match;
                raise_hurdles(&v.to_pass, band_bits(band), match.end);
            }
            visit_match(p, &v, match, band_bits(band));
        }
    }
}

static void find_best(parser *p) {
    add_launch(&p->launches, 0, 0, NO_CHAIN);
    int literal_bits = 0;
    for (int at = 0; at < p->matcher.size; at++) {
        int end = at + 1;
        way literals = cheapest_literals(&p->launches, end);
        p->best[end] = literals.bits;
        p->steps[end] = (step){literals.from, end, 0, NO_CHAIN};
        take_offer(p, end);
        visit_matches(p, at, literal_bits);
        take_offer(p, end);
        offer_new_offsets(p, at); /* only now, since they copy two bytes at least */
        /* Literals that follow a dearer copy might as well carry on from these. */
        if (p->best[end] < literals.bits) {
            add_launch(&p->launches, end, p->best[end], NO_CHAIN);
        }
        literal_bits = literals.bits;
    }
}

/* Blocks are found last first. */
typedef struct trail {
    bp_zx0_block *first;
    int at;
} trail;

static void step_back(trail *back, int from, int offset) {
    *--back->first = (bp_zx0_block){back->at - from, offset};
    back->at = from;
}

/* A chain's links were not kept, so it is worked out once more. */
static void retrace_chain(parser *p, step repeat, trail *back) {
    history past;
    restart_history(&past, repeat.offset, repeat.chain);
    int literals = catch_up(p, &past, repeat.offset, repeat.from).from;
    while (literals != NO_CHAIN) {
        step_back(back, literals, 0);
        if (back->at == 0) {
            return;
        }
        link copy = p->links[back->at];
        step_back(back, copy.from, repeat.offset);
        literals = copy.literals;
    }
}

bool bp_parse_zx0(bp_job *job, bp_bytes plain, bp_zx0_parse *parse) {
    int size = (int)plain.size;
    size_t offsets = (size_t)bp_min(size, BP_ZX0_FURTHEST) + 1;
    parser p = {.best = bp_alloc(job, plain.size + 1, sizeof *p.best),
                .allowances = bp_alloc(job, plain.size + 1, sizeof *p.allowances),
                .steps = bp_alloc(job, plain.size + 1, sizeof *p.steps),
                .links = bp_alloc(job, plain.size + 1, sizeof *p.links),
                .estimates = bp_alloc(job, offsets, sizeof *p.estimates),
                .histories = bp_alloc(job, offsets, sizeof *p.histories),
                .number_bits = bp_alloc(job, plain.size + 1, 1)};
    bp_zx0_block *blocks = bp_alloc(job, plain.size, sizeof *blocks);
    if (!p.best || !p.allowances || !p.steps || !p.links || !p.estimates || !p.histories ||
        !p.number_bits || !blocks || !bp_new_matcher(job, plain, &p.matcher)) {
        return false;
    }
    for (size_t offset = 1; offset < offsets; offset++) {
        p.estimates[offset] = (estimate){.floor = NEVER};
    }
    p.estimates[1].floor = 0;
    for (int number = 1; number <= size; number++) {
        p.number_bits[number] = (uint8_t)number_bits(number);
    }
    find_best(&p);

    trail back = {blocks + size, size};
    while (back.at > 0) {
        step last = p.steps[back.at];
        step_back(&back, last.from, last.offset);
        if (last.chain != NO_CHAIN) {
            retrace_chain(&p, last, &back);
        }
    }
    *parse = (bp_zx0_parse){back.first, (int)(blocks + size - back.first)};
    return true;
}
