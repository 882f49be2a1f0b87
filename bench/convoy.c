/* Convoy's winning replay, drawn and presented. Stretches of it are raced. */
#include "sdl_scene.h"

#include "convoy.h"

#include <bitplane/trial.h>

#include <float.h>

enum { FRAMES = 32, TICKS_BETWEEN = 100, MAX_STRETCHES = 1000, TURNS = 5 };

typedef struct stretch {
    struct state states[FRAMES];
    sdl_scene scenes[FRAMES];
    uint32_t first_tick, ticks_played;
    const void *content;
    bp_display *display;
    SDL_Surface *screen, *our_pixels, *peer_pixels;
} stretch;

typedef void frame_drawer(stretch *self, int frame);

static void ours(stretch *self, int frame) {
    bp_this_game.draw(&self->states[frame], self->content, self->display);
    bp_present(self->display, self->first_tick + (uint32_t)frame, self->our_pixels->pixels);
}

static void sdl_in_full(stretch *self, int frame) {
    draw_scene(&self->scenes[frame], self->screen, self->peer_pixels);
}

static void sdl_changes(stretch *self, int frame) {
    draw_scene_changes(&self->scenes[frame], self->screen, self->peer_pixels);
}

/* Plays on to the next stretch that is all in play. False at the replay's end. */
static bool gather(stretch *self, bp_trial *run) {
    for (int frame = -TICKS_BETWEEN; frame < FRAMES; frame++) {
        if (!bp_trial_step(run)) {
            return false;
        }
        self->ticks_played++;
        const struct state *state = bp_trial_state(run);
        if (state->screen != SCREEN_PLAY) {
            frame = -1;
        } else if (frame >= 0) {
            self->states[frame] = *state;
        }
    }
    self->first_tick = self->ticks_played - FRAMES + 1;
    return true;
}

static void trace_and_compare(stretch *self) {
    for (int frame = 0; frame < FRAMES; frame++) {
        trace_scene(&self->scenes[frame], &bp_this_game, &self->states[frame], self->content,
                    self->first_tick + (uint32_t)frame, self->display, self->our_pixels->pixels);
        sdl_changes(self, frame);
        require_same_pixels(self->our_pixels, self->peer_pixels);
        sdl_in_full(self, frame);
        require_same_pixels(self->our_pixels, self->peer_pixels);
    }
}

/* A side's best of some turns, of which the first fills the caches that tracing emptied. The first
   frame is not timed, but brings the screen to where the others follow from. */
static double time_frames(stretch *self, frame_drawer *draw) {
    double best = DBL_MAX;
    for (int turn = 0; turn < TURNS; turn++) {
        draw(self, 0);
        double start = nanoseconds();
        for (int frame = 1; frame < FRAMES; frame++) {
            draw(self, frame);
        }
        double time = nanoseconds() - start;
        best = time < best ? time : best;
    }
    return best / (FRAMES - 1);
}

void race_convoy(void) {
    static stretch self;
    static double our_times[MAX_STRETCHES], full_times[MAX_STRETCHES], change_times[MAX_STRETCHES];
    bp_job job = {0};
    bp_trial *run = bp_trial_open(&job, GAMES "/convoy/replays/win.txt");
    require(run != NULL, job.error);
    self.content = bp_trial_frame(run)->content;
    self.display = bp_display_new((bp_mode){.machine = BP_ZX});
    require(self.display != NULL, "there is memory for a display");
    bp_rect size = bp_bounds(self.display);
    self.screen = new_indexed(self.display, size.width, size.height);
    self.our_pixels = new_pixels(self.display);
    self.peer_pixels = new_pixels(self.display);

    int count = 0;
    for (; count < MAX_STRETCHES && gather(&self, run); count++) {
        trace_and_compare(&self);
        our_times[count] = time_frames(&self, ours);
        full_times[count] = time_frames(&self, sdl_in_full);
        change_times[count] = time_frames(&self, sdl_changes);
        forget_scenes();
    }
    require(count > 0, "the replay plays the game");
    publish("convoy_frame", "SDL2, the same scene in full",
            summarise(our_times, full_times, count, 1));
    publish("convoy_frame_rects", "SDL2, given the changed rectangles",
            summarise(our_times, change_times, count, 1));

    SDL_FreeSurface(self.screen);
    free_pixels(self.our_pixels);
    free_pixels(self.peer_pixels);
    bp_display_free(self.display);
    bp_trial_free(run);
    bp_job_free(&job);
}
