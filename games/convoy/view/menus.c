/* The bar of buttons at the foot of a screen, and the choice of a zone to practise. */
#include "view.h"

#include <string.h>

/* A button can be hit a row of cells above where it is drawn. */
enum { BAR_Y = BAR_ROW * CELL, BAR_HEIGHT = 3 * CELL, LABEL_Y = BAR_Y + 4, NOTE_Y = BAR_Y + 13 };

enum { MAX_NOTE = 12, NOTE_TICKS = 100 };

static const struct button {
    const char *label, *note;
} BUTTONS[ACTIONS] = {{"START", "a new game"},  {"PRACTISE", "pick a zone"},
                      {"GUIDE", "how to play"}, {"BACK", "one page"},
                      {"NEXT", "one page"},     {"TITLE", "main menu"}};

static void fill_inset(bp_display *display, const bp_rect *box, uint8_t across, uint8_t down,
                       uint8_t colour) {
    bp_rect inset = {box->x + across, box->y + down, box->width - 2 * across,
                     box->height - 2 * down};
    bp_fill_box(display, inset, colour);
}

/* An outline with cut corners, or a block of yellow for the one that is selected. */
static void draw_frame(bp_display *display, const bp_rect *box, uint8_t colour, bool selected) {
    bp_set_attributes(display, bp_cells(*box), selected ? YELLOW : colour);
    fill_inset(display, box, 2, 1, INK);
    fill_inset(display, box, 1, 2, INK);
    if (!selected) {
        fill_inset(display, box, 2, 2, PAPER);
    }
}

static const char *how_to_choose(const bp_display *display) {
    const char *prompt = bp_prompt(display);
    return BP_8BIT || strlen(prompt) <= MAX_NOTE ? prompt : bp_control_name(display, BP_FIRE);
}

/* The selected button takes turns to say what it is for and how to choose it. */
void draw_bar(bp_display *display, const struct state *state) {
    const struct bar *bar = bar_of(state);
    bool prompts = bp_cycle(state->screen_ticks, NOTE_TICKS, 2) == 0;
    uint8_t look = (uint8_t)(bar->count << 3 | state->choice << 1 | prompts);
    if (!bp_begin_part(display, (uint16_t)(state->screen << 8 | look))) {
        return;
    }
    for (uint8_t i = 0; i < bar->count; i++) {
        bp_rect box = {bar->places[i].x, BAR_Y, bar->places[i].width, BAR_HEIGHT};
        const struct button *button = &BUTTONS[bar->actions[i]];
        uint8_t middle = (uint8_t)(box.x + box.width / 2);
        bool selected = i == state->choice;
        uint8_t ink = selected ? PAPER : INK;
        draw_frame(display, &box, CYAN, selected);
        write_around(display, &bold_font, middle, LABEL_Y, ink, button->label);
        write_around(display, &text_font, middle, NOTE_Y, ink,
                     selected && prompts ? how_to_choose(display) : button->note);
    }
    bp_end_part(display);
}

struct tile {
    uint8_t number;
    bool is_open, selected;
};

/* A zone that the player has yet to reach is dark, and has no number. */
static void draw_tile(bp_display *display, const void *what) {
    const struct tile *tile = what;
    const bp_rect *box = &zone_tiles[tile->number];
    uint8_t middle = (uint8_t)(box->x + box->width / 2);
    uint8_t ink = tile->selected ? PAPER : INK;
    if (tile->number == BACK_TILE) {
        draw_frame(display, box, CYAN, tile->selected);
        write_around(display, &text_font, middle, (uint8_t)(box->y + 12), ink, "Back");
    } else if (tile->is_open) {
        uint8_t zone = ZONE_OF_TILE(tile->number);
        draw_frame(display, box, GREEN, tile->selected);
        bp_draw_number(display, &zone_font, zone < 10 ? middle - zone_glyphs.width / 2 : middle,
                       box->y + 4, ink, zone, 1);
    } else {
        draw_frame(display, box, BP_ZX_BLUE | BP_ZX_BRIGHT, false);
    }
}

static void describe_choice(bp_display *display, uint8_t choice, const struct content *content) {
    enum { NAME_ROW = 19, RULE_ROW = 21, PROMPT_ROW = 23 };
    struct line line;
    start_line(&line, bp_prompt(display));
    if (choice == BACK_TILE) {
        add_text(&line, " to go back");
    } else {
        uint8_t zone = ZONE_OF_TILE(choice);
        add_text(&line, zone == FIRST_ZONE ? " to start" : " to practise");
        write_centred(display, &text_font, NAME_ROW, WHITE, content->zones[zone].name);
        write_centred(display, &text_font, RULE_ROW, CYAN,
                      zone == FIRST_ZONE ? "The whole road, from its beginning"
                                         : "Practice sets no high score");
    }
    colour_cells(display, YELLOW, 0, PROMPT_ROW, COLUMNS, 1);
    write_around(display, &text_font, MIDDLE, PROMPT_ROW * CELL, INK, line.text);
}

void draw_zones(bp_display *display, const struct state *state, const struct content *content) {
    if (!bp_begin_part(display, state->choice)) {
        return;
    }
    blank_screen(display);
    draw_heading(display, "PICK A ZONE");
    for (uint8_t number = 0; number < ZONE_TILES; number++) {
        struct tile tile = {number, ZONE_OF_TILE(number) >= state->best_zone,
                            number == state->choice};
        draw_group(display, draw_tile, &tile, sizeof tile);
    }
    describe_choice(display, state->choice, content);
    bp_end_part(display);
}
