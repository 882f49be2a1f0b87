/* The pages that teach the game: the goal with the controls, the kinds, and the lesson. */
#include "view.h"

enum { CARD_CELLS = SPRITE_SIZE / CELL, LINE_PITCH = CELL + 2, HEADING_Y = 4 };

/* The first page: the convoy on a strip of road, then the goal, then the controls. */
enum { STRIP_ROW = 2, STRIP_ROWS = 3, GOAL_ROW = 6, CONTROLS_Y = 104, ACTION_X = 104 };

/* The second: two columns of cards. */
enum { CARDS_ROW = 2, CARDS_IN_COLUMN = 6, CAPTION_GAP = 3 };

static const struct {
    uint8_t kind, x;
} PROCESSION[] = {{KIND_SPARE, 14},     {KIND_SPARE, 32},   {KIND_SPARE, 50}, {KIND_SPARE, 68},
                  {KIND_LASERTRON, 87}, {KIND_MASTER, 128}, {KIND_SHOT, 160}, {KIND_BARREL, 192},
                  {KIND_CYCLOPS, 217},  {KIND_TWOEYES, 241}};

static const char *const GOAL[] = {
    "Four spare Vortons push the Lasertron",  "up the centre line to the alien ship.",
    "You are the master: clear their way.",   "Shoot aliens, pen mines behind barrels.",
    "If you fall, a spare takes your place.",
};

static const struct control STEERING_CONTROLS[][4] = {
    {{NULL, DIRECTIONS, "Go: up is up the road"},
     {NULL, BP_JUMP, "Hold to turn on the spot"},
     {NULL, BP_FIRE, "Shoot"}},
    {{NULL, DIRECTIONS, "Left and right: turn"},
     {" ", 0, "Up, down: faster, slower"},
     {NULL, BP_FIRE, "Shoot"}},
};

static const struct control HOST_CONTROLS[3] = {{NULL, BP_REWIND, "Rewind a mistake"},
                                                {NULL, BP_PAUSE, "Pause, keys, steering"}};

static const struct card {
    uint8_t kind, colour;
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

/* Shows a kind in the square of a sprite whose top left corner is given. */
static void exhibit(bp_display *display, const struct state *state, uint8_t kind, uint8_t x,
                    uint8_t y) {
    static const struct object MODEL = {.heading = AHEAD_RIGHT, .height = DISC_LOWEST};
    bp_point foot = {x + FOOT_X, y + FOOT_Y};
    struct object object;
    object = MODEL;
    object.kind = kind;
    draw_object(display, &object, state->screen_ticks, &foot);
}

static void write_lines(bp_display *display, uint8_t y, const char *const *lines, uint8_t count) {
    for (; count > 0; count--, y += LINE_PITCH) {
        write_around(display, &text_font, MIDDLE, y, INK, *lines++);
    }
}

/* The bold font has no small letters. */
static void write_in_capitals(bp_display *display, uint8_t y, const char *text) {
    struct line line;
    start_line(&line, text);
    for (char *letter = line.text; *letter; letter++) {
        if (*letter >= 'a' && *letter <= 'z') {
            *letter = (char)(*letter - 'a' + 'A');
        }
    }
    int margin = !BP_8BIT && plays_by_mouse(display) ? CELL : 2 * CELL; /* for "RIGHT CLICK" */
    bp_draw_text(display, &bold_font, margin, y, INK, line.text);
}

uint8_t list_controls(bp_display *display, uint8_t y, uint8_t pitch,
                      const struct control *control) {
    for (; control->action; control++) {
        const char *name =
            control->name ? control->name : bp_control_name(display, control->buttons);
        if (name[0]) {
            uint8_t rows = y % CELL ? 2 : 1;
            colour_cells(display, GREEN, 0, y / CELL, ACTION_X / CELL, rows);
            colour_cells(display, CYAN, ACTION_X / CELL, y / CELL, COLUMNS - ACTION_X / CELL, rows);
            write_in_capitals(display, y, name);
            bp_draw_text(display, &text_font, ACTION_X, y, INK, control->action);
            y = (uint8_t)(y + pitch);
        }
    }
    return y;
}

static void draw_controls(bp_display *display, const struct state *state) {
    enum { PITCH = CELL + 4 };
    const struct control *steering = STEERING_CONTROLS[state->steering];
    const struct control *others = HOST_CONTROLS;
    if (FIRST_RULES(state)) {
        list_first_controls(display, state, CONTROLS_Y);
        return;
    }
    if (!BP_8BIT && plays_by_mouse(display)) {
        steering = mouse_controls;
        others = mouse_host_controls;
    }
    list_controls(display, list_controls(display, CONTROLS_Y, PITCH, steering), PITCH, others);
}

static void draw_goal(bp_display *display, const struct state *state) {
    if (bp_begin_part(display, state->steering)) {
        blank_screen(display);
        draw_heading(display, "THE MISSION");
        colour_cells(display, AS_PAPER(CYAN), 0, STRIP_ROW, COLUMNS, STRIP_ROWS);
        write_lines(display, GOAL_ROW * CELL, GOAL, BP_COUNT(GOAL));
        draw_controls(display, state);
        bp_end_part(display);
    }
    for (uint8_t i = 0; i < BP_COUNT(PROCESSION); i++) {
        exhibit(display, state, PROCESSION[i].kind, (uint8_t)(PROCESSION[i].x - FOOT_X),
                STRIP_ROW * CELL);
    }
}

static uint8_t column_of_card(uint8_t number) {
    return number < CARDS_IN_COLUMN ? 0 : COLUMNS / 2;
}

static uint8_t row_of_card(uint8_t number) {
    uint8_t place = number < CARDS_IN_COLUMN ? number : (uint8_t)(number - CARDS_IN_COLUMN);
    return (uint8_t)(CARDS_ROW + place * CARD_CELLS);
}

/* All of a card but its picture. */
static void label_card(bp_display *display, const void *what) {
    uint8_t number = *(const uint8_t *)what;
    const struct card *card = &CARDS[number];
    uint8_t column = column_of_card(number);
    uint8_t row = row_of_card(number);
    uint8_t x = (uint8_t)(column * CELL + SPRITE_SIZE + CAPTION_GAP);
    colour_cells(display, card->colour, column, row, COLUMNS / 2, 2);
    colour_cells(display, AS_PAPER(card->colour), column, row, CARD_CELLS, CARD_CELLS);
    bp_draw_text(display, &bold_font, x, row * CELL + CELL - 1, INK, card->name);
    bp_draw_text(display, &text_font, x, row * CELL + 2 * CELL, INK, card->habit);
}

static void head_column(bp_display *display, uint8_t column, uint8_t colour, const char *text) {
    colour_cells(display, colour, column, 0, COLUMNS / 2, 2);
    bp_draw_text(display, &bold_font, column * CELL + SPRITE_SIZE + CAPTION_GAP, HEADING_Y, INK,
                 text);
}

static void draw_kinds(bp_display *display, const struct state *state) {
    if (bp_begin_part(display, 0)) {
        blank_screen(display);
        if (FIRST_RULES(state)) {
            head_first_kinds(display);
        } else {
            head_column(display, 0, RED, "THESE KILL");
            head_column(display, COLUMNS / 2, GREEN, "THESE DO NOT");
        }
        for (uint8_t i = 0; i < BP_COUNT(CARDS); i++) {
            draw_group(display, label_card, &i, sizeof i);
        }
        bp_end_part(display);
    }
    for (uint8_t i = 0; i < BP_COUNT(CARDS); i++) {
        exhibit(display, state, CARDS[i].kind, (uint8_t)(column_of_card(i) * CELL),
                (uint8_t)(row_of_card(i) * CELL));
    }
}

void draw_guide(bp_display *display, const struct state *state) {
    if (state->page == 0) {
        draw_goal(display, state);
    } else {
        draw_kinds(display, state);
    }
    if (FIRST_RULES(state)) {
        draw_prompts_without_menu(display, state);
    } else {
        draw_bar(display, state);
    }
}

void draw_lesson(bp_display *display, const struct state *state) {
    enum { FIRST_ROW = ROAD_HEIGHT / CELL, TEXT_Y = ROAD_HEIGHT + 3 };
    uint8_t step = (uint8_t)((unsigned)state->screen_ticks / LESSON_STEP_TICKS);
    draw_road(display, state, SCENERY_CROPS, NULL, 0);
    if (bp_begin_part(display, step)) {
        clear_cells(display, WHITE, 0, FIRST_ROW, COLUMNS, ROWS - FIRST_ROW);
        uint8_t text_y = TEXT_Y;
        if (FIRST_RULES(state)) {
            text_y = BAR_ROW * CELL;
            write_centred(display, &bold_font, BAR_ROW - 2, YELLOW, LESSON[step].heading);
        } else {
            clear_cells(display, YELLOW, 0, 0, COLUMNS, 2);
            write_around(display, &bold_font, MIDDLE, HEADING_Y, INK, LESSON[step].heading);
        }
        write_lines(display, text_y, LESSON[step].lines, BP_COUNT(LESSON[step].lines));
        bp_end_part(display);
    }
    if (!FIRST_RULES(state)) {
        draw_bar(display, state);
    }
}
