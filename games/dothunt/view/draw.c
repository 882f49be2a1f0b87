/* What the screens have in common. */
#include "view.h"

#include "assets.h"

enum { TINT_LUMA = 4, CURSOR_LUMA = 12, BURST_SIZE = 48, BURST_PACE = 3 };

enum { CURSOR_CORNERS, CURSOR_CROSS };

struct view view;

const bp_sprite *const arrow_faces_by_shape[ARROW_SHAPES] = {
    &arrow_faces, &dart_faces, &needle_faces, &fir_faces, &drop_faces};

void overlay(const bp_sprite *sprite, uint8_t frame, int x, int y) {
    bp_blit(view.display, sprite, frame, x, y, BP_OR);
}

/* Players stand on even pixels, so ink that they tint has to as well. */
static int found_x(void) {
    return now.field.found_at.x & ~1;
}

/* A burst is cut into squares, most of which mirror each other and so take no memory on the Atari.
   A player tints each strip of three. */
void draw_burst(uint8_t hue) {
    enum { SQUARE = PLAYER_WIDTH, STRIPS = BURST_SIZE / SQUARE };
    enum { ALL_STRIPS = STRIPS * BURST_TICKS / BURST_PACE };
    int x = found_x() - BURST_SIZE / 2;
    int y = now.field.found_at.y - BURST_SIZE / 2;
    uint8_t frame;
    uint8_t strip;
    if (now.field.found == NO_DOT || now.found_age >= BURST_TICKS) {
        return;
    }
    frame = (uint8_t)(now.found_age / BURST_PACE * STRIPS);
    for (strip = 0; strip < STRIPS; ++strip, ++frame, x += SQUARE) {
        bp_set_player(view.display, PLAYER_TINT + strip, &burst_tint, frame, x, y,
                      COLOUR(hue, TINT_LUMA));
        overlay(&burst_sprite, frame, x, y);
        overlay(&burst_sprite, frame + ALL_STRIPS, x, y + SQUARE);
        overlay(&burst_sprite, frame + 2 * ALL_STRIPS, x, y + 2 * SQUARE);
    }
}

/* The burst, and after it the dot with its letter. */
void draw_find(uint8_t hue) {
    static char letter[2];
    int x = found_x() - ITEM_SIZE / 2;
    int y = now.field.found_at.y - ITEM_SIZE / 2;
    if (now.field.found == NO_DOT) {
        return;
    }
    if (now.found_age < BURST_TICKS) {
        draw_burst(hue);
        return;
    }
    if (bp_begin_part(view.display, now.field.found)) {
        letter[0] = (char)('A' + now.field.found);
        overlay(&dot_sprite, 0, x, y);
        bp_draw_text(view.display, view.font, x + CELL / 2, y + CELL / 2, PAPER, letter);
        bp_end_part(view.display);
    }
    bp_set_player(view.display, PLAYER_TINT, &dot_tint, 0, x, y, COLOUR(hue, TINT_LUMA));
}

/* It gets out of the way of a dot that it has just found. */
void draw_cursor(uint8_t hue) {
    bool is_hidden = now.field.found == now.field.live && cursor_on_dot();
    bp_set_player(view.display, PLAYER_CURSOR, is_hidden ? NULL : &cursor_sprite,
                  now.lock ? CURSOR_CROSS : CURSOR_CORNERS, now.field.cursor.x - PLAYER_WIDTH / 2,
                  now.field.cursor.y - CURSOR_HEIGHT / 2, COLOUR(hue, CURSOR_LUMA));
}

void colour_lines(uint8_t top, uint8_t count, uint8_t paper, uint8_t ink_luma) {
    bp_set_line_colours(view.display, top, count, paper, ink_luma);
}

/* A bar of dark ink on light paper, with bevelled edges. */
void colour_panel(uint8_t hue) {
    static const uint8_t LINES[] = {1, 1, 28, 1, 1};
    static const uint8_t LUMAS[] = {14, 12, 10, 8, 4};
    uint8_t y = FIELD_HEIGHT;
    uint8_t i;
    for (i = 0; i < (uint8_t)sizeof LINES; ++i) {
        colour_lines(y, LINES[i], (uint8_t)COLOUR(hue, LUMAS[i]), 0);
        y += LINES[i];
    }
}

void write_centred(uint8_t y, const char *text) {
    print_centred(y, "%s", text);
}

static char line[GRID_COLUMNS + 1];

static uint8_t append_in_capitals(uint8_t length, const char *text) {
    for (; *text && length < GRID_COLUMNS; ++text, ++length) {
        char letter = *text;
        line[length] = (char)(letter >= 'a' && letter <= 'z' ? letter - ('a' - 'A') : letter);
    }
    line[length] = '\0';
    return length;
}

void print_in_capitals(uint8_t y, const char *first, const char *second) {
    append_in_capitals(append_in_capitals(0, first), second);
    write_centred(y, line);
}

void dothunt_draw(const void *state, const void *content, bp_display *display) {
    static bp_font font = {NULL, BP_ORDER_ATARI};
    take_state(state);
    view.display = display;
    view.content = content;
    view.level = shown_level(&now, content);
    view.font = NULL;
    if (!BP_8BIT && view.content->glyphs.frames > 0) {
        font.glyphs = &view.content->glyphs;
        view.font = &font;
    }
    bp_clear(display, PAPER);
    if (now.screen == SCREEN_TITLE) {
        draw_title();
    } else if (now.screen == SCREEN_WON) {
        draw_ending();
    } else {
        draw_play();
    }
}
