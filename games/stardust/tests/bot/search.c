/* A best-first search for one goal. It goes on past the goal until the player is safe, so that no
   plan ends over a pit. */
#include "bot.h"

#include <stdlib.h>
#include <string.h>

static const uint8_t MOVES[] = {BP_RIGHT, BP_LEFT, 0,       BP_RIGHT | BP_JUMP, BP_LEFT | BP_JUMP,
                                BP_JUMP,  BP_UP,   BP_DOWN, BP_DOWN | BP_JUMP,  BP_FIRE};

enum {
    MOVE_COUNT = sizeof MOVES,
    MAX_EXPANDED = 40000,
    MAX_NODES = MAX_EXPANDED * MOVE_COUNT + 1,
    SEEN_SIZE = 1 << 22,
    MAX_VISITS = 3, /* enemies move, so the same place is worth another try */
    SAFE_TICKS = 20,
    SPARRING_DISTANCE = 64
};

/* Costs, in ticks. Those for jumps and changes keep the play calm to watch. */
enum { CELL_COST = 8, JUMP_COST = 3, CHANGE_COST = 2, VISIT_COST = 40, URGENT = -100000 };

struct node {
    int parent; /* -1 for the start */
    int copy;   /* where its game is kept, once it has been expanded */
    int depth, cost, priority;
    int reached_at; /* the depth at which the goal was reached, or 0 */
    uint8_t move;
};

struct search {
    const struct game *start;
    int goal;
    struct distances distances;
    size_t game_size; /* less the actors that the level does not use */
    uint8_t *copies, *seen;
    struct node *nodes;
    int *heap;
    int copy_count, node_count, heap_size;
};

uint32_t hold(struct game *game, unsigned buttons, int ticks) {
    uint32_t events = 0;
    for (int i = 0; i < ticks; i++) {
        bp_frame frame = {
            .content = game->content, .held = buttons, .pressed = buttons & ~game->held};
        stardust_step(&game->state, &frame);
        game->held = buttons;
        events |= game->state.events;
    }
    return events;
}

static bool survives(struct game *game, unsigned buttons, int ticks) {
    return !(hold(game, buttons, ticks) & (EVENT_HURT | EVENT_DIE));
}

static int priority_at(const struct search *search, int place) {
    return search->nodes[search->heap[place]].priority;
}

static void push(struct search *search, struct node node) {
    int place = search->heap_size++;
    for (; place > 0 && priority_at(search, (place - 1) / 2) > node.priority;
         place = (place - 1) / 2) {
        search->heap[place] = search->heap[(place - 1) / 2];
    }
    search->heap[place] = search->node_count;
    search->nodes[search->node_count++] = node;
}

static int pop(struct search *search) {
    int best = search->heap[0];
    int last = --search->heap_size;
    int place = 0;
    for (int child = 1; child < last; child = 2 * place + 1) {
        child += child + 1 < last && priority_at(search, child + 1) < priority_at(search, child);
        if (priority_at(search, child) >= priority_at(search, last)) {
            break;
        }
        search->heap[place] = search->heap[child];
        place = child;
    }
    search->heap[place] = search->heap[last];
    return best;
}

/* Ticks since a bomb was lit, or 0. */
static int fuse_of(const struct state *state) {
    for (int i = 0; i < MAX_MISSILES; i++) {
        if (state->missiles[i].kind == KIND_LIT_BOMB) {
            return state->missiles[i].ticks;
        }
    }
    return 0;
}

static bool is_reached(const struct search *search, const struct state *state) {
    const struct actor *goal = &state->actors[search->goal];
    return goal->kind == KIND_NONE || state->screen == SCREEN_LEAVING ||
           goal->health < search->start->state.actors[search->goal].health;
}

static bool is_useful(const struct search *search, const struct state *state, unsigned move) {
    const struct actor *goal = &state->actors[search->goal];
    const struct player *player = &state->player;
    if (move == BP_FIRE) {
        return goal->kind == KIND_CRACKED && player->body.grounded && !fuse_of(state) &&
               player_within(state, &goal->body, 3 * CELL, 3 * CELL);
    }
    return !(move & BP_DOWN) || player->wall || (move & BP_JUMP && player->body.grounded);
}

/* How often the search has been in much the same position. */
static uint8_t *visits_to(const struct search *search, const struct game *game, bool reached) {
    const struct player *player = &game->state.player;
    const struct actor *goal = &game->state.actors[search->goal];
    bool fighting = goal->kind == KIND_BOSS && goal->awake;
    const int features[] = {box_of(&player->body).x / CELL,
                            box_of(&player->body).y / CELL,
                            player->body.speed_x / PIXEL,
                            player->body.speed_y / (2 * PIXEL),
                            player->wall,
                            (game->held & BP_JUMP) != 0,
                            reached,
                            fuse_of(&game->state),
                            fighting ? (int)game->state.ticks : 0};
    uint32_t hash = 0;
    for (int i = 0; i < BP_COUNT(features); i++) {
        hash = (hash ^ hash >> 15 ^ (uint32_t)features[i]) * 0x9E3779B1U + 1;
    }
    return &search->seen[(hash >> 8) % SEEN_SIZE];
}

/* What is still to be paid. While a fuse burns or the boss is armoured, time passing is progress.
 */
static int estimate(const struct search *search, const struct state *state,
                    const struct node *node) {
    const struct actor *goal = &state->actors[search->goal];
    bp_point player = middle_of(&state->player.body);
    if (node->reached_at) {
        return 2 * URGENT;
    }
    if (goal->kind == KIND_BOSS && goal->act == ACT_DAZED) {
        return URGENT + abs(player.x - middle_of(&goal->body).x) +
               abs(feet_of(&state->player.body).y - box_of(&goal->body).y);
    }
    int waiting = URGENT / 2 - 2 * MOVE_TICKS * node->depth;
    if (goal->kind == KIND_BOSS && goal->awake) {
        return waiting + abs(abs(player.x - middle_of(&goal->body).x) - SPARRING_DISTANCE);
    }
    return fuse_of(state) ? waiting : distance_at(&search->distances, player) * CELL_COST;
}

static void load(const struct search *search, int node, struct game *game) {
    size_t offset = (size_t)search->nodes[node].copy * search->game_size;
    memcpy(game, search->copies + offset, search->game_size);
}

static void try_move(struct search *search, int parent, uint8_t move, struct game *game) {
    load(search, parent, game);
    const struct node *from = &search->nodes[parent];
    struct node node = {parent, 0, from->depth + 1, from->cost, 0, from->reached_at, move};
    node.cost += MOVE_TICKS + (move & BP_JUMP ? JUMP_COST : 0);
    node.cost += move == game->held ? 0 : CHANGE_COST;
    if (!is_useful(search, &game->state, move) || !survives(game, move, MOVE_TICKS)) {
        return;
    }
    if (!node.reached_at && is_reached(search, &game->state)) {
        node.reached_at = node.depth;
    }
    uint8_t *visits = visits_to(search, game, node.reached_at);
    if (*visits < MAX_VISITS && node.depth < MAX_MOVES) {
        node.priority = node.cost + estimate(search, &game->state, &node) + *visits * VISIT_COST;
        ++*visits;
        push(search, node);
    }
}

/* Returns whether the node ends the search. */
static bool expand(struct search *search, int index, struct game *game) {
    struct node *node = &search->nodes[index];
    if (node->parent >= 0) {
        load(search, node->parent, game);
        hold(game, node->move, MOVE_TICKS);
    }
    node->copy = search->copy_count++;
    memcpy(search->copies + (size_t)node->copy * search->game_size, game, search->game_size);
    const struct player *player = &game->state.player;
    bool resting = player->body.grounded || player->wall || game->state.screen != SCREEN_PLAY;
    if (node->reached_at && resting && survives(game, 0, SAFE_TICKS)) {
        return true;
    }
    for (int i = 0; i < MOVE_COUNT; i++) {
        try_move(search, index, MOVES[i], game);
    }
    return false;
}

static bool run_search(struct search *search, struct game *game, struct plan *plan) {
    push(search, (struct node){.parent = -1});
    while (search->heap_size > 0 && search->copy_count < MAX_EXPANDED) {
        int index = pop(search);
        if (expand(search, index, game)) {
            plan->length = search->nodes[index].reached_at;
            for (; index > 0; index = search->nodes[index].parent) {
                plan->moves[search->nodes[index].depth - 1] = search->nodes[index].move;
            }
            return true;
        }
    }
    return false;
}

bool find_plan(const struct game *game, int actor, struct plan *plan) {
    bp_job job = {0};
    struct game scratch = *game;
    struct world world = {&scratch.state, &game->content->levels[game->state.level]};
    size_t game_size =
        offsetof(struct game, state.actors) + game->state.actor_count * sizeof(struct actor);
    struct search search = {.start = game,
                            .goal = actor,
                            .distances = measure_from(&job, &world, actor),
                            .game_size = game_size,
                            .copies = bp_alloc(&job, MAX_EXPANDED, game_size),
                            .seen = bp_alloc(&job, SEEN_SIZE, 1),
                            .nodes = bp_alloc(&job, MAX_NODES, sizeof(struct node)),
                            .heap = bp_alloc(&job, MAX_NODES, sizeof(int))};
    bool found = !job.error[0] && run_search(&search, &scratch, plan);
    bp_job_free(&job);
    return found;
}
