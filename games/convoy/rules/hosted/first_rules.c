/* The way from screen to screen under rules 1, which have no menus. */
#include "rules/rules.h"

/* These buttons start a game or end one, and a direction turns the page. */
enum { START_BUTTONS = BP_FIRE | BP_JUMP | BP_START };

void attract_without_menus(struct state *state, const bp_frame *frame) {
    static const struct {
        uint32_t page_ticks, pages;
        enum screen next;
    } SHOWS[] = {[SCREEN_TITLE] = {TITLE_TICKS, 1, SCREEN_GUIDE},
                 [SCREEN_GUIDE] = {GUIDE_PAGE_TICKS, GUIDE_PAGES, SCREEN_LESSON},
                 [SCREEN_LESSON] = {LESSON_TICKS, 1, SCREEN_DEMO},
                 [SCREEN_DEMO] = {DEMO_TICKS, 1, SCREEN_TITLE}};
    if (bp_pressed(frame, START_BUTTONS)) {
        start_game(state, frame->content, state->first_zone);
        return;
    }
    uint32_t page_ticks = SHOWS[state->screen].page_ticks;
    if (bp_pressed(frame, DIRECTIONS)) {
        state->screen_ticks += page_ticks - state->screen_ticks % page_ticks;
    }
    if (state->screen_ticks >= page_ticks * SHOWS[state->screen].pages) {
        show(state, SHOWS[state->screen].next);
    }
    state->page = (uint8_t)(state->screen_ticks / GUIDE_PAGE_TICKS);
}

void end_without_menus(struct state *state, const bp_frame *frame) {
    if (bp_pressed(frame, BP_UP)) {
        start_game(state, frame->content, state->furthest_zone);
    } else if (state->screen_ticks == OVER_TICKS || bp_pressed(frame, START_BUTTONS)) {
        show(state, SCREEN_TITLE);
    }
}
