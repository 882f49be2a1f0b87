/* What the app lays over the game's picture. */
#include "host/app/inside.h"

#include "core/video/kernels.h"

#include <inttypes.h>
#include <string.h>

static const uint32_t OUTLINE = 0xFFFF00FF;

static void outline_changed_cells(bp_app *app) {
    const bp_display *display = app->session->display;
    int width = display->mode.width;
    for (int row = 0; row < display->rows; row++) {
        for (int column = 0; column < display->columns; column++) {
            uint32_t *corner = app->screen + (row * width + column) * CELL;
            for (int i = 0; i < CELL && (display->shown.changed[row] >> column & 1); i += 2) {
                corner[i] = corner[i * width] = OUTLINE;
                corner[(CELL - 1) * width + i + 1] = corner[(i + 1) * width + CELL - 1] = OUTLINE;
            }
        }
    }
}

/* Copies what was just drawn on the panels' display onto the screen. */
static void lay_pixels_over(bp_app *app, bp_rect box) {
    bp_edges part;
    if (bp_intersect(box, bp_screen_edges(app->panels), &part)) {
        bp_present(app->panels, 0, app->panel_pixels);
        for (int y = part.top; y < part.bottom; y++) {
            int at = y * app->panels->mode.width + part.left;
            memcpy(app->screen + at, app->panel_pixels + at,
                   (size_t)(part.right - part.left) * sizeof *app->screen);
        }
    }
}

/* The same for planes, which are put together on the other page of the panels' display. */
static void lay_planes_over(bp_app *app, bp_rect box) {
    bp_display *panels = app->panels;
    bp_source drawn = {.image = bp_column(panels, 0, 0),
                       .column_step = panels->stride,
                       .plane_step = PLANE_BYTES,
                       .width = panels->mode.width,
                       .height = panels->mode.height};
    bp_rect clip = bp_set_clip(panels, box);
    panels->drawn = bp_other_page(panels);
    panels->kernels->blit(panels, &drawn, 0, 0, BP_COPY);
    panels->drawn = bp_other_page(panels);
    bp_set_clip(panels, clip);
}

/* What there is to lay over the picture. */
typedef struct extras {
    char state[64];
    bool menu, notice;
} extras;

static void describe_state(const bp_app *app, char *text, size_t size) {
    uint32_t tick = app->session->now->tick;
    if (app->overlay && app->backend.takes_planes) {
        int tenths = (int)(app->timeline->cost * 10 / MILLISECOND);
        snprintf(text, size, "t%" PRIu32 " %d.%d ms to draw", tick, tenths / 10, tenths % 10);
    } else if (app->overlay) {
        int tenths = (int)(app->timeline->cost / 100);
        snprintf(text, size, "t%" PRIu32 " %d cells %d.%d us", tick, app->timeline->changed_cells,
                 tenths / 10, tenths % 10);
    } else if (bp_app_is_rewinding(app)) {
        snprintf(text, size, tick > app->timeline->rewind.oldest ? "<< Rewind" : "<< No further");
    } else if (app->frozen) {
        snprintf(text, size, "t%" PRIu32 " F8 steps, F7 plays", tick);
    }
}

/* Returns whether there are any. */
static bool find_extras(const bp_app *app, extras *found) {
    bp_panel panel;
    found->state[0] = '\0';
    describe_state(app, found->state, sizeof found->state);
    found->menu = app->paused && !bp_app_menu(app, &panel);
    found->notice = app->notice[0] && !(app->ways & APP_HAS_WIDGETS);
    return found->state[0] || found->menu || found->notice;
}

static void draw_extras(bp_app *app, const extras *wanted, void (*lay_over)(bp_app *, bp_rect)) {
    if (wanted->state[0]) {
        lay_over(app, bp_draw_notice(app->panels, wanted->state, true));
    }
    if (wanted->menu) {
        bp_panel panel;
        bp_pause_describe(&app->pause, &panel);
        lay_over(app, bp_draw_panel(app->panels, &panel));
    }
    if (wanted->notice) {
        lay_over(app, bp_draw_notice(app->panels, app->notice, false));
    }
}

const uint32_t *bp_app_picture(bp_app *app) {
    bp_session *session = app->session;
    /* A tick presents its own frame, and the overlay shows the cells that this took. */
    if (!app->overlay || app->paused || bp_app_is_rewinding(app) || session->now->tick == 0) {
        bp_session_present(session);
    }
    extras wanted;
    if (!find_extras(app, &wanted)) {
        return session->pixels;
    }
    bp_rect bounds = bp_bounds(session->display);
    memcpy(app->screen, session->pixels, (size_t)(bounds.width * bounds.height) * sizeof(uint32_t));
    if (app->overlay) {
        outline_changed_cells(app);
    }
    draw_extras(app, &wanted, lay_pixels_over);
    return app->screen;
}

/* Gives the pixels of one value another, 32 at a time. They are looked for in `from`. */
static void recolour(bp_page *to, const bp_page *from, int value, int colour) {
    for (size_t at = 0; at < PLANE_BYTES; at += sizeof(uint32_t)) {
        uint32_t found = UINT32_MAX;
        uint32_t bits;
        for (int plane = 0; plane < EGA_PLANES; plane++) {
            memcpy(&bits, from->planes[plane] + at, sizeof bits);
            found &= value >> plane & 1 ? bits : ~bits;
        }
        for (int plane = 0; plane < EGA_PLANES && found; plane++) {
            memcpy(&bits, to->planes[plane] + at, sizeof bits);
            bits = colour >> plane & 1 ? bits | found : bits & ~found;
            memcpy(to->planes[plane] + at, &bits, sizeof bits);
        }
    }
}

static void draw_arrow(bp_display *display, bp_point tip) {
    enum { SIZE = 7 };
    for (int y = 0; y <= SIZE + 1; y++) {
        bp_fill_box(display, (bp_rect){tip.x, tip.y + y, y + 1, 1}, BP_EGA_BLACK);
        bp_fill_box(display, (bp_rect){tip.x + 1, tip.y + y, y > SIZE ? 0 : y - 1, 1},
                    BP_EGA_WHITE);
    }
}

bp_planes bp_app_planes(bp_app *app, const bp_point *pointer) {
    const bp_display *display = app->session->display;
    const bp_page *games = &display->pages[display->shown_page];
    bp_planes picture = {games, .border = (uint8_t)bp_faded_colour(display, display->border)};
    for (int i = 0; i < EGA_COLOURS; i++) {
        picture.palette[i] = (uint8_t)bp_faded_colour(display, i);
    }
    extras wanted;
    bool has_extras = find_extras(app, &wanted);
    if (!has_extras && !pointer) {
        return picture;
    }
    bp_page *joined = bp_other_page(app->panels);
    *joined = *games;
    picture.page = joined;
    /* The card has one palette. Words must stay readable, so the game's is worked into its pixels.
     */
    for (uint8_t i = 0; i < EGA_COLOURS && (wanted.menu || wanted.notice); i++) {
        if (picture.palette[i] != i) {
            recolour(joined, games, i, picture.palette[i]);
            picture.palette[i] = i;
        }
    }
    draw_extras(app, &wanted, lay_planes_over);
    if (pointer) {
        app->panels->drawn = bp_other_page(app->panels);
        draw_arrow(app->panels, *pointer);
        app->panels->drawn = bp_other_page(app->panels);
    }
    return picture;
}
