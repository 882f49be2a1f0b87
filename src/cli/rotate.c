/* bitplane rotate */
#include "cli/commands.h"
#include "cli/files.h"

#include <bitplane/formats/sprite.h>

bool run_rotate(bp_job *job, int argc, char **argv) {
    output out = {0};
    int count = 128;
    int size = 16;
    int points = 3;
    const flag flags[] = {
        {"output", "OUT", "the file to write", 'o', .text = &out.path},
        {"faces", "N", "how many (128)", .number = &count, .low = 1, .high = 1024},
        {"size", "PX", "a face's side (16)", .number = &size, .low = 1, .high = 256},
        {"points", "right|down|left|up", "the way that IN points (up)", .choice = &points},
        {"engine", NULL, "write C for a Bitplane game", .on = &out.engine},
        {"label", "NAME", "the name in source", .text = &out.label},
        {"quiet", NULL, "do not print the size", .on = &out.quiet},
        {0}};
    const usage command = {"rotate IN.png -o OUT",
                           "Turns one picture into faces.\n",
                           "  bitplane rotate arrow.png -o arrow.c --engine --label arrow\n",
                           flags,
                           1,
                           1};
    const char *path = *parse_arguments(&command, argc, argv);
    check_output(&out);
    bp_image shape;
    bp_sprite faces;
    return load_png(job, path, &shape) && bp_make_faces(job, &shape, points, count, size, &faces) &&
           save_for_engine(job, &out, &faces);
}
