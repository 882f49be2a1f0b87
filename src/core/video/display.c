/* A display's modes, pages, clip and colour registers. */
#include "core/video/display.h"

#include "core/video/kernels.h"
#include "core/video/palette.h"

#include <string.h>

enum { ATARI_WHITE = 0x0E, ATARI_HUE = 0xF0, ATARI_LUMA = 0x0E };

static const bp_point DEFAULT_SIZES[] = {
    [BP_ZX] = {256, 192}, [BP_ATARI] = {320, 192}, [BP_EGA] = {320, 200}};

static bool complete_mode(bp_mode *mode) {
    if ((unsigned)mode->machine > BP_EGA || (unsigned)mode->tv > BP_NTSC) {
        return false;
    }
    bp_point usual = DEFAULT_SIZES[mode->machine];
    mode->width = mode->width ? mode->width : usual.x;
    mode->height = mode->height ? mode->height : usual.y;
    if (mode->machine != BP_ATARI) {
        return mode->width == usual.x && mode->height == usual.y;
    }
    return (mode->width == 256 || mode->width == 320) && mode->height > 0 &&
           mode->height <= MAX_HEIGHT && mode->height % CELL == 0;
}

bool bp_display_init(bp_display *display, bp_mode mode) {
    if (!complete_mode(&mode)) {
        return false;
    }
    memset(display, 0, sizeof *display);
    display->kernels = bp_kernels_up_to(WITH_AVX512);
    display->mode = mode;
    display->columns = mode.width / CELL;
    display->rows = mode.height / CELL;
    display->planes = mode.machine == BP_EGA ? EGA_PLANES : 1;
    display->stride = (mode.height + WIDEST_VECTOR - 1) / WIDEST_VECTOR * WIDEST_VECTOR;
    bp_display_set_tv(display, mode.tv);
    bp_display_reset(display);
    return true;
}

void bp_display_set_tv(bp_display *display, bp_tv tv) {
    bp_machine machine = display->mode.machine;
    for (int hue = 0; hue < 16; hue++) {
        int shown_hue = machine == BP_ATARI && tv == BP_NTSC ? bp_ntsc_hue(hue) : hue;
        for (int low = 0; low < 16; low++) {
            display->rgb[hue << 4 | low] = machine == BP_ZX ? bp_zx_rgb(low)
                                           : machine == BP_EGA
                                               ? bp_ega_rgb(low)
                                               : bp_atari_rgb(tv, shown_hue << 4 | low);
        }
    }
    display->mode.tv = tv;
    display->shown.valid = false;
}

void bp_display_reset(bp_display *display) {
    memset(display->pages, 0, sizeof display->pages);
    memset(display->tiles, 0, sizeof display->tiles);
    display->clip = bp_screen_edges(display);
    display->camera = (bp_point){0};
    display->drawn = display->pages;
    display->shown_page = 0;
    display->border = 0;
    display->fade = 0;
    display->bar.drawn = false;
    display->map_tiles = NULL;

    bp_colours *colours = &display->colours;
    memset(colours, 0, sizeof *colours);
    memset(colours->ink, ATARI_WHITE, sizeof colours->ink);
    bp_set_attributes(display, (bp_rect){0, 0, display->columns, display->rows},
                      BP_ATTRIBUTE(BP_ZX_WHITE, BP_ZX_BLACK));
    for (int i = 0; i < EGA_COLOURS; i++) {
        colours->palette[i] = (uint8_t)i;
    }
}

bp_rect bp_bounds(const bp_display *display) {
    return (bp_rect){0, 0, display->mode.width, display->mode.height};
}

bp_rect bp_set_clip(bp_display *display, bp_rect window) {
    bp_edges old = display->clip;
    if (!bp_intersect(window, bp_screen_edges(display), &display->clip)) {
        display->clip = (bp_edges){0};
    }
    return (bp_rect){old.left, old.top, old.right - old.left, old.bottom - old.top};
}

bp_point bp_set_camera(bp_display *display, bp_point camera) {
    bp_point old = display->camera;
    display->camera = camera;
    return old;
}

/* Drawing again costs less here than remembering what was drawn. */
bool bp_begin_part(bp_display *display, uint16_t key) {
    (void)display;
    (void)key;
    return true;
}

void bp_end_part(bp_display *display) {
    (void)display;
}

void bp_clear(bp_display *display, int colour) {
    display->kernels->fill(display, bp_screen_edges(display), colour);
    memset(display->colours.players, 0, sizeof display->colours.players);
    display->bar.drawn = false;
}

void bp_set_border(bp_display *display, int colour) {
    static const int MASKS[] = {[BP_ZX] = 7, [BP_ATARI] = 0xFE, [BP_EGA] = 15};
    display->border = colour & MASKS[display->mode.machine];
}

uint32_t bp_border_rgb(const bp_display *display) {
    bool ega = display->mode.machine == BP_EGA;
    return display->rgb[ega ? bp_faded_colour(display, display->border) : display->border];
}

void bp_set_line_colours(bp_display *display, int y, int count, int paper, int ink_luma) {
    bp_edges part;
    if (bp_intersect((bp_rect){0, y, 1, count}, bp_screen_edges(display), &part)) {
        size_t lines = (size_t)(part.bottom - part.top);
        memset(display->colours.paper + part.top, paper & (ATARI_HUE | ATARI_LUMA), lines);
        memset(display->colours.ink + part.top, (paper & ATARI_HUE) | (ink_luma & ATARI_LUMA),
               lines);
    }
}

void bp_flip(bp_display *display) {
    if (display->mode.machine == BP_EGA) {
        display->shown_page = (int)(display->drawn - display->pages);
        display->drawn = bp_other_page(display);
    }
}

void bp_set_palette(bp_display *display, int index, int colour) {
    if (index >= 0 && index < EGA_COLOURS) {
        display->colours.palette[index] = (uint8_t)(colour & 15);
    }
}

void bp_set_fade(bp_display *display, int steps) {
    display->fade = bp_clamp(steps, 0, BP_FADE_STEPS);
}

int bp_faded_colour(const bp_display *display, int index) {
    static const uint8_t DARKER[EGA_COLOURS] = {
        [BP_EGA_GREEN] = BP_EGA_DARK_GREY,       [BP_EGA_CYAN] = BP_EGA_BLUE,
        [BP_EGA_MAGENTA] = BP_EGA_BLUE,          [BP_EGA_BROWN] = BP_EGA_RED,
        [BP_EGA_LIGHT_GREY] = BP_EGA_DARK_GREY,  [BP_EGA_DARK_GREY] = BP_EGA_BLUE,
        [BP_EGA_LIGHT_BLUE] = BP_EGA_BLUE,       [BP_EGA_LIGHT_GREEN] = BP_EGA_GREEN,
        [BP_EGA_LIGHT_CYAN] = BP_EGA_CYAN,       [BP_EGA_LIGHT_RED] = BP_EGA_RED,
        [BP_EGA_LIGHT_MAGENTA] = BP_EGA_MAGENTA, [BP_EGA_YELLOW] = BP_EGA_BROWN,
        [BP_EGA_WHITE] = BP_EGA_LIGHT_GREY};
    int colour = display->colours.palette[index];
    for (int step = 0; step < display->fade; step++) {
        colour = DARKER[colour];
    }
    return colour;
}
