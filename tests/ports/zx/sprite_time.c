/* zx_sprite_time STEM

   Prints the most T-states that the program of sprite/ takes to put its sprite into the tile, at
   any x and y: from the call to the painter until it returns, and what recording worked out for it.
 */
#include "spectrum.h"

#include <stdio.h>
#include <stdlib.h>

enum { FRAMES = 300, PLACES = 64 };

static int stack_of(const spectrum *machine) {
    return z80ex_get_reg(machine->processor, regSP);
}

/* Runs the routine that is about to start. Returns its T-states, less any interrupt's. */
static int time_routine(spectrum *machine) {
    enum { HANDLER = 0x9191 };
    int stack = stack_of(machine);
    int caller = *byte_at(machine, stack) | *byte_at(machine, stack + 1) << 8;
    int total = 0;
    while (next_address(machine) != caller) {
        int address = next_address(machine);
        int taken = step(machine);
        if (next_address(machine) != HANDLER) {
            total += taken;
            continue;
        }
        while (next_address(machine) != address) {
            step(machine);
        }
    }
    return total;
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fprintf(stderr, "usage: zx_sprite_time STEM\n");
        return EXIT_FAILURE;
    }
    spectrum *machine = load_spectrum(find_model("48k"), argv[1]);
    int prepare = address_of(machine, "fit_sprite");
    int paint = address_of(machine, "paint_quickly");
    int most = 0;
    int count = 0;
    for (int preparing = 0; machine->frames < FRAMES;) {
        if (next_address(machine) == prepare) {
            preparing = time_routine(machine);
        } else if (next_address(machine) == paint) {
            int taken = preparing + time_routine(machine);
            most = taken > most ? taken : most;
            count++;
        } else {
            step(machine);
        }
    }
    free_spectrum(machine);
    if (count < PLACES) {
        fprintf(stderr, "the sprite was painted only %d times\n", count);
        return EXIT_FAILURE;
    }
    printf("%d\n", most);
    return EXIT_SUCCESS;
}
