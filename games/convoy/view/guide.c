/* The pages that teach the game: the goal with the controls, the kinds, and the lesson. */
#include "view.h"

enum { CARD_CELLS = SPRITE_SIZE / CELL, PROMPT_ROW = ROWS - 1 };

/* The first page: the convoy on a strip of road, then the goal, then the controls. */
enum { STRIP_ROW = 2, STRIP_ROWS = 3, GOAL_ROW = 6, CONTROLS_ROW = 13, ACTION_COLUMN = 13 };

/* The second: two columns of cards. */
enum { CARDS_ROW = 2, CARDS_IN_COLUMN = 6, CAPTION_GAP = 3 };

static const struct {
    enum kind kind;
    int x;
} PROCESSION[] = {{KIND_SPARE, 14},     {KIND_SPARE, 32},   {KIND_SPARE, 50}, {KIND_SPARE, 68},
                  {KIND_LASERTRON, 87}, {KIND_MASTER, 128}, {KIND_SHOT, 160}, {KIND_BARREL, 192},
                  {KIND_CYCLOPS, 217},  {KIND_TWOEYES, 241}};

static const char *const GOAL[] = {
    "Four spare Vortons push the Lasertron",  "up the centre line to the alien ship.",
    "You are the master: clear their way.",   "Shoot aliens, pen mines behind barrels.",
    "If you fall, a spare takes your place.",
};

static const struct control {
    const char *button, *action;
} STEERING_CONTROLS[][2] = {
    [STEERING_DIRECT] = {{"ARROWS", "Go: up is up the road"}, {"HOLD Z", "Turn on the spot"}},
    [STEERING_CLASSIC] = {{"LEFT RIGHT", "Turn"}, {"UP DOWN", "Faster, slower"}},
};

static const struct control OTHER_CONTROLS[] = {
    {"SPACE", "Fire"}, {"BACKSPACE", "Rewind a mistake"}, {"ESC", "Pause, keys, steering"}};

static const struct card {
    enum kind kind;
    int colour;
    const char *name, *habit;
} CARDS[] = {
    {KIND_CYCLOPS, GREEN, "CYCLOPS", "Goes straight"},
    {KIND_TWOEYES, YELLOW, "TWO-EYES", "Wanders about"},
    {KIND_BIGMOUTH, WHITE, "BIG MOUTH", "Darts at random"},
    {KIND_DISC, CYAN, "DISC", "Hunts you down"},
    {KIND_MINE, GREEN, "MINE", "Pen it in!"},
    {KIND_FLAME, YELLOW, "FLAME", "Keep clear"},
    {KIND_BARREL, CYAN, "BARREL", "Push or shoot it"},
    {KIND_BLOCK, WHITE, "BLOCK", "Shots nudge it"},
    {KIND_BRICK, YELLOW, "BRICK", "Shots crumble it"},
    {KIND_GLASS, CYAN, "GLASS", "Stops shots"},
    {KIND_TILE, GREEN, "TILE", "Shots pass over"},
    {KIND_LASERTRON, WHITE, "LASERTRON", "Get it to zone 0"},
};

static const struct {
    const char *heading, *lines[2];
} LESSON[LESSON_STEPS] = {
    [LESSON_PARK] = {"1 PARK THE CONVOY",
                     {"It rolls whenever it can, into any danger.",
                      "Leave it behind a barrel, and go ahead."}},
    [LESSON_SHOOT] = {"2 SHOOT THE ALIENS",
                      {"Any that get past you will find the",
                       "convoy, and its spares are your lives."}},
    [LESSON_PEN] = {"3 PEN THE MINES",
                    {"Nothing destroys a mine. Shoot a barrel",
                     "across, to keep it off the centre line."}},
    [LESSON_RELEASE] = {"4 LET THE CONVOY GO",
                        {"When the road is safe, go back and", "shoot the barrel out of its way."}},
};

/* Black ink on paper of a lettering colour, as on the road. */
static int as_paper(int colour) {
    return BP_ATTRIBUTE(BP_ZX_BLACK, colour & BP_ZX_WHITE) | BP_ZX_BRIGHT;
}

/* Between two rows of chevrons. */
static void draw_heading(bp_display *display, const char *text) {
    bp_draw_sprite(display, &heading_picture, 0, 0, 0);
    write_centred(display, &bold_font, 0, WHITE, text);
}

/* Shows a kind in the square of a sprite whose top left corner is given. */
static void exhibit(bp_display *display, enum kind kind, uint32_t ticks, int x, int y) {
    struct object object = {.kind = (uint8_t)kind, .heading = AHEAD_RIGHT, .height = DISC_LOWEST};
    draw_object(display, &object, ticks, (bp_point){x + FOOT_X, y + FOOT_Y});
}

/* Returns the row for the next. */
static int list_controls(bp_display *display, int row, const struct control *controls, int count) {
    for (int i = 0; i < count; i++, row += 2) {
        bp_set_attributes(display, (bp_rect){0, row, ACTION_COLUMN, 1}, GREEN);
        bp_set_attributes(display, (bp_rect){ACTION_COLUMN, row, COLUMNS - ACTION_COLUMN, 1}, CYAN);
        bp_draw_text(display, &bold_font, 2 * CELL, row * CELL, INK, controls[i].button);
        bp_draw_text(display, &text_font, ACTION_COLUMN * CELL, row * CELL, INK,
                     controls[i].action);
    }
    return row;
}

static void draw_goal(bp_display *display, const struct state *state) {
    draw_heading(display, "THE MISSION");
    bp_set_attributes(display, (bp_rect){0, STRIP_ROW, COLUMNS, STRIP_ROWS}, as_paper(CYAN));
    for (int i = 0; i < BP_COUNT(PROCESSION); i++) {
        exhibit(display, PROCESSION[i].kind, state->screen_ticks, PROCESSION[i].x - FOOT_X,
                STRIP_ROW * CELL);
    }
    for (int line = 0; line < BP_COUNT(GOAL); line++) {
        bp_print_centred(display, &text_font, MIDDLE, GOAL_ROW * CELL + line * (CELL + 2), INK,
                         "%s", GOAL[line]);
    }
    int row = list_controls(display, CONTROLS_ROW, STEERING_CONTROLS[state->steering],
                            BP_COUNT(*STEERING_CONTROLS));
    list_controls(display, row, OTHER_CONTROLS, BP_COUNT(OTHER_CONTROLS));
}

static void draw_card(bp_display *display, const struct card *card, uint32_t ticks, int column,
                      int row) {
    int x = column * CELL;
    int y = row * CELL;
    bp_set_attributes(display, (bp_rect){column, row, COLUMNS / 2, 2}, card->colour);
    bp_set_attributes(display, (bp_rect){column, row, CARD_CELLS, CARD_CELLS},
                      as_paper(card->colour));
    exhibit(display, card->kind, ticks, x, y);
    bp_draw_text(display, &bold_font, x + SPRITE_SIZE + CAPTION_GAP, y + CELL - 1, INK, card->name);
    bp_draw_text(display, &text_font, x + SPRITE_SIZE + CAPTION_GAP, y + 2 * CELL, INK,
                 card->habit);
}

static void draw_kinds(bp_display *display, uint32_t ticks) {
    draw_heading(display, "ON THE ROAD");
    for (int i = 0; i < BP_COUNT(CARDS); i++) {
        draw_card(display, &CARDS[i], ticks, i / CARDS_IN_COLUMN * COLUMNS / 2,
                  CARDS_ROW + i % CARDS_IN_COLUMN * CARD_CELLS);
    }
    write_centred(display, &text_font, PROMPT_ROW - 2, CYAN, "Those on the left kill at a touch");
}

void draw_guide(bp_display *display, const struct state *state) {
    blank_screen(display);
    if (state->screen_ticks < GUIDE_PAGE_TICKS) {
        draw_goal(display, state);
    } else {
        draw_kinds(display, state->screen_ticks);
    }
    write_centred(display, &bold_font, PROMPT_ROW, YELLOW, "PRESS FIRE TO START");
}

void draw_lesson(bp_display *display, const struct state *state) {
    enum { HEADING_ROW = ROAD_HEIGHT / CELL + 1, TEXT_ROW = HEADING_ROW + 2 };
    uint32_t step = state->screen_ticks / LESSON_STEP_TICKS;
    blank_screen(display);
    bp_rect whole = bp_set_clip(display, (bp_rect){0, 0, SCREEN_WIDTH, ROAD_HEIGHT});
    draw_road(display, state, &lesson_road);
    bp_set_clip(display, whole);
    write_centred(display, &bold_font, HEADING_ROW, YELLOW, LESSON[step].heading);
    for (int line = 0; line < BP_COUNT(LESSON[step].lines); line++) {
        bp_print_centred(display, &text_font, MIDDLE, TEXT_ROW * CELL + line * (CELL + 2), INK,
                         "%s", LESSON[step].lines[line]);
    }
}
