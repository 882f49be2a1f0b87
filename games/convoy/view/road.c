/* The play area: one picture for the scenery, then the objects from far to near.

   A picture gives the road's two colours to every cell that a sprite can reach, and hides the steps
   of those cells in the shadows of its walls. That is why nothing here touches an attribute. */
#include "view.h"

/* Each has several frames, which the zones take in turn so that neighbours differ. */
static const bp_sprite *const PICTURES[SCENERIES] = {
    [SCENERY_FOREST] = &forest_picture, [SCENERY_CROPS] = &crops_picture,
    [SCENERY_DESERT] = &desert_picture, [SCENERY_LAKE] = &lake_picture,
    [SCENERY_CLIFFS] = &cliffs_picture, [SCENERY_BRIDGE] = &bridge_picture,
    [SCENERY_CITY] = &city_picture,     [SCENERY_BASE] = &base_picture,
};

/* It bobs above him, and takes the colours of whatever is there. */
static void point_at_master(bp_display *display, const struct state *state) {
    enum { ABOVE_FOOT = 30, BOB = 2 };
    const struct object *master = &state->objects[state->master];
    bp_point foot;
    project(state->zone, master->x, master->y, &foot);
    bp_draw_sprite(display, &pointer_sprite, 0, foot.x - pointer_sprite.width / 2,
                   foot.y - ABOVE_FOOT - (BLINKS(state) ? BOB : 0));
}

static void paint_arrows(bp_display *display, uint8_t zone, const struct arrow *arrow,
                         uint8_t count) {
    int zone_before = zone_start(zone) - ZONE_LENGTH;
    for (; count > 0; count--, arrow++) {
        bool is_near = (unsigned)(arrow->y - zone_before) < 3 * ZONE_LENGTH;
        bp_point foot;
        if (is_near && project(zone, arrow->x, arrow->y, &foot)) {
            bp_draw_sprite(display, &arrow_sprite, arrow->heading, foot.x - FOOT_X,
                           foot.y - FOOT_Y);
        }
    }
}

/* In zone 0 the arrows lie on the landing, which is not in this part. */
static void draw_ground(bp_display *display, uint8_t zone, uint8_t scenery,
                        const struct arrow *arrows, uint8_t arrow_count) {
    const bp_sprite *picture = PICTURES[scenery];
    bp_draw_sprite(display, picture, zone % picture->frames, 0, 0);
    if (zone > 0) {
        paint_arrows(display, zone, arrows, arrow_count);
    }
}

void draw_road(bp_display *display, const struct state *state, uint8_t scenery,
               const struct arrow *arrows, uint8_t arrow_count) {
    uint8_t zone = state->zone;
    if (bp_begin_part(display, (uint16_t)(arrow_count << 8 | zone))) {
        draw_ground(display, zone, scenery, arrows, arrow_count);
        bp_end_part(display);
    }
    if (zone == 0) {
        draw_landing(display, state);
        paint_arrows(display, zone, arrows, arrow_count);
    }
    draw_objects(display, state);
    if (state->pointer > 0 && state->screen <= SCREEN_PLAY && state->death_pause == 0) {
        point_at_master(display, state);
    }
}
