/* The subset's calls. There is one display, so the macros drop that argument. Neither compiler
   passes a struct, so they take its address, and a struct result is a static variable. */
#ifndef BITPLANE_SUBSET_CALLS_H
#define BITPLANE_SUBSET_CALLS_H

/* Drawing. The machine's header has the bp8_ names that are missing here, as functions or as
   macros. */

struct bp_map;

extern const bp_rect bp8_bounds;

void bp8_clear(uint8_t colour);
void bp8_set_border(uint8_t colour);
const bp_rect *bp8_set_clip(const bp_rect *window);
bool bp8_begin_part(unsigned key);
void bp8_end_part(void);

void bp8_fill_box(const bp_rect *box, uint8_t colour);
void bp8_draw_box(const bp_rect *box, uint8_t colour);
void bp8_draw_layer(const struct bp_map *map, int number, const bp_point *scroll);
void bp8_draw_backdrop(const bp_sprite *sprite, int frame, const bp_point *scroll);

void bp8_draw_text(const bp_font *font, int x, int y, uint8_t colour, const char *text);
void bp8_print(const bp_font *font, int x, int y, uint8_t colour, const char *format, ...);
void bp8_print_centred(const bp_font *font, int x, int y, uint8_t colour, const char *format, ...);
void bp8_draw_number(const bp_font *font, int x, int y, uint8_t colour, uint32_t number,
                     uint8_t digits);

const char *bp8_control_name(unsigned buttons);

#define bp_bounds(display) bp8_bounds
#define bp_clear(display, colour) bp8_clear(colour)
#define bp_set_border(display, colour) bp8_set_border(colour)
#define bp_set_attributes(display, cells, attribute) bp8_set_attributes(&(cells), attribute)
#define bp_set_line_colours(display, y, count, paper, ink_luma)                                    \
    bp8_set_line_colours(y, count, paper, ink_luma)
#define bp_set_player(display, player, sprite, frame, x, y, colour)                                \
    bp8_set_player(player, sprite, frame, x, y, colour)
#define bp_set_clip(display, window) (*bp8_set_clip(&(window)))
#define bp_begin_part(display, key) bp8_begin_part(key)
#define bp_end_part(display) bp8_end_part()

#define bp_draw_sprite(display, sprite, frame, x, y) bp8_draw_sprite(sprite, frame, x, y)
#define bp_blit(display, sprite, frame, x, y, blend) bp8_blit(sprite, frame, x, y, blend)
#define bp_draw_shape(display, sprite, frame, x, y, colour)                                        \
    bp8_draw_shape(sprite, frame, x, y, colour)
#define bp_fill_box(display, box, colour) bp8_fill_box(&(box), colour)
#define bp_draw_box(display, box, colour) bp8_draw_box(&(box), colour)
#define bp_draw_layer(display, map, layer, scroll) bp8_draw_layer(map, layer, &(scroll))
#define bp_draw_backdrop(display, sprite, frame, scroll) bp8_draw_backdrop(sprite, frame, &(scroll))

#define bp_draw_text(display, font, x, y, colour, text) bp8_draw_text(font, x, y, colour, text)
#define bp_print(display, ...) bp8_print(__VA_ARGS__)
#define bp_print_centred(display, ...) bp8_print_centred(__VA_ARGS__)
#define bp_draw_number(display, font, x, y, colour, number, digits)                                \
    bp8_draw_number(font, x, y, colour, number, digits)
#define bp_control_name(display, buttons) bp8_control_name(buttons)
#define bp_prompt(display) bp8_prompt()

/* The rest is in src/core/common, or else in src/platform/small unless the machine has a faster one
   of its own. */

void bp_fill_circle(bp_display *display, int x, int y, int radius, int colour);
void bp_draw_circle(bp_display *display, int x, int y, int radius, int colour);
void bp_wrap_text(const bp_font *font, int width, const char *text, char *lines, size_t size);
const char *bp_draw_lines(bp_display *display, const bp_font *font, const bp_rect *box, int colour,
                          const char *text);

#define bp_draw_wrapped(display, font, box, colour, text)                                          \
    bp_draw_lines(NULL, font, &(box), colour, text)

/* Geometry. */

bool bp8_overlap(const bp_rect *a, const bp_rect *b);
const bp_rect *bp8_cells(const bp_rect *box);
const bp_point *bp8_text_size(const bp_font *font, const char *text);
const bp_point *bp8_iso_project(const bp_point *origin, int along, int across, int height);
void bp_iso_sort(bp_iso_item *items, int count);

#define bp_overlap(a, b) bp8_overlap(&(a), &(b))
#define bp_cells(box) (*bp8_cells(&(box)))
#define bp_text_size(font, text) (*bp8_text_size(font, text))
#define bp_iso_project(origin, along, across, height)                                              \
    (*bp8_iso_project(&(origin), along, across, height))

/* Maps. */

typedef struct bp_map {
    int width, height;
    bp_sprite solid, masked;
    const char *const *tile_types;
    int layer_count, object_count;
    const bp_layer *layers;
    const bp_object *objects;
    const bp_property *properties;
    const bp_property *const *tile_properties;
} bp_map;

enum { BP_MAX_CHANGES = 128 };

typedef struct bp_changes {
    uint8_t count;
    uint16_t cells[BP_MAX_CHANGES];
    uint8_t tiles[BP_MAX_CHANGES];
} bp_changes;

const char *bp_find_property(const bp_property *properties, const char *name);
const char *bp_tile_type_at(const bp_map *map, int layer, int x, int y);
int bp_tile_at(const bp_map *map, const bp_changes *changes, int layer, int x, int y);
const char *bp_tile_property(const bp_map *map, int tile, const char *name);
int bp_find_tile(const bp_map *map, const char *type);
bool bp_set_tile(const bp_map *map, bp_changes *changes, int layer, int x, int y, int tile);
unsigned bp_move_box(const bp_map *map, const bp_changes *changes, int layer, bp_rect *box, int dx,
                     int dy);
void bp8_draw_map(const bp_map *map, const bp_changes *changes, int number);

#define bp_draw_map(display, map, changes, layer) bp8_draw_map(map, changes, layer)

/* Sums. */

#define BP_COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

bp_angle bp_atan2(int y, int x);
int bp_sin(int angle);
int bp_cos(int angle);
int bp_random(uint32_t *seed, int count);
int bp_min(int a, int b);
int bp_max(int a, int b);
int bp_clamp(int value, int low, int high);
int bp_sign(int value);
int bp_cycle(uint32_t ticks, int pace, int count);
bool bp_count_down(uint8_t *ticks);

/* A tick. */

#define bp_held(frame, buttons) (((frame)->held & (buttons)) != 0)
#define bp_pressed(frame, buttons) (((frame)->pressed & (buttons)) != 0)
#define bp_go_on(frame) bp_pressed(frame, BP_FIRE | BP_JUMP | BP_START)
#define bp_go_back(frame) bp_pressed(frame, BP_BACK)
#define bp_typed(frame) '\0'
#define bp_music(frame, tune) ((void)((frame)->music = (tune)))

int bp_axis_x(const bp_frame *frame);
int bp_axis_y(const bp_frame *frame);
void bp_play(bp_frame *frame, const bp_sound *effect);
bool bp_menu(bp_frame *frame, const bp_rect *items, int count, uint8_t *selected);
bool bp_edit_name(bp_frame *frame, char *name, int size);

/* The store lasts until the machine is switched off. */

bool bp8_keep(const char *name, const int32_t *numbers, uint8_t count, bool is_record);
int bp8_recall(const char *name, int32_t *numbers, uint8_t count);

#define bp_keep(frame, name, numbers, count) bp8_keep(name, numbers, count, false)
#define bp_keep_record(frame, name, numbers, count) bp8_keep(name, numbers, count, true)
#define bp_recall(frame, name, numbers, count) bp8_recall(name, numbers, count)

/* The game. Nothing reads a report here. */

#define bp_report_number(report, key, number) ((void)0)
#define bp_report_text(report, key, text) ((void)0)
#define bp_report_object(report, key) ((void)0)
#define bp_report_array(report, key) ((void)0)
#define bp_report_end(report) ((void)0)

/* What the runtime needs of BP_GAME, which also defines `uint8_t bp8_state[]`. */
typedef struct bp8_program {
    void (*init)(void *state, bp_frame *frame); /* may be NULL */
    void (*tick)(void *state, bp_frame *frame);
    void (*draw)(const void *state, const void *content, bp_display *display);
} bp8_program;

extern const bp8_program bp8_game;
extern const uint8_t bp8_content[];

/* cc65 has no designated initialisers, and most members name things that stay on the desktop. So
   the baker reads the declaration there, and gives what is needed of it in baked.h. */
#ifdef BP8_BAKED
#include "baked.h"
#define BP_GAME(...)                                                                               \
    BP8_CHECK_CONTENT                                                                              \
    uint8_t bp8_state[BP8_STATE_SIZE];                                                             \
    const bp8_program bp8_game = {BP8_INIT, BP8_TICK, BP8_DRAW};
#else
#define BP_GAME(...)
#endif

#endif
