/* The pages of "How to play". */
#include "view.h"

/* Pixels. */
enum { TOP = 4, WIDTH = 304, HEIGHT = 192, HEADING = 13, FIRST_ROW = 38, ROWS_HEIGHT = 140 };
enum { FIGURE_X = 36, TEXT_X = 64, PROMPT = 180 };

enum { MAX_ROWS = 5 };

/* Two lines of text, beside an object or else beside the hero in a pose. */
struct row {
    const char *text;
    enum kind kind;
    enum pose pose;
};

static const struct page {
    const char *title;
    int count;
    struct row rows[MAX_ROWS];
} PAGES[GUIDE_PAGES] = {
    {"MOVES",
     4,
     {{"Arrows or WASD run. Esc\npauses; Backspace rewinds.", .pose = POSE_WALK},
      {"Space or Z jumps. Hold it\nto go higher.", .pose = POSE_JUMP},
      {"Jump at a yellow wall to\ncling. Up and down climb.", .pose = POSE_CLING},
      {"X or Ctrl drops a bomb.\nThen stand well back!", .kind = KIND_LIT_BOMB}}},
    {"FINDS",
     5,
     {{"A star is 200 points, and\n1,000 more at the exit.", .kind = KIND_STAR},
      {"A heart fills one of your\nhealth cells.", .kind = KIND_POWERUP},
      {"A hamburger adds a cell.\nTwo are hidden.", .kind = KIND_HAMBURGER},
      {"You can carry nine bombs.\nNo exit needs one.", .kind = KIND_BOMB},
      {"A blast opens a cracked\nwall. What lies behind?", .kind = KIND_CRACKED}}},
    {"FOES",
     4,
     {{"A crawler walks its ledge.\nLand on it to beat it.", .kind = KIND_CRAWLER},
      {"A hopper crouches before\nit leaps at you.", .kind = KIND_HOPPER},
      {"A flitter flies in waves.\nBounce off it to go high.", .kind = KIND_FLITTER},
      {"A spitter is too spiky to\nland on. Use a bomb.", .kind = KIND_SPITTER}}},
};

void draw_guide(const struct view *view) {
    const struct state *state = view->state;
    const struct page *page = &PAGES[state->cursor];
    int pitch = ROWS_HEIGHT / page->count;
    draw_panel(view, TOP, WIDTH, HEIGHT);
    draw_heading(view, HEADING, page->title);
    for (int i = 0; i < page->count; i++) {
        const struct row *row = &page->rows[i];
        bp_point middle = {FIGURE_X, FIRST_ROW + i * pitch + pitch / 2};
        if (row->kind == KIND_NONE) {
            draw_hero(view, row->pose, state->clock, middle);
        } else {
            draw_kind(view, row->kind, state->clock, middle);
        }
        draw_text(view, TEXT_X, middle.y - LINE, row->text);
    }
    draw_prompt(view, PROMPT);
}
