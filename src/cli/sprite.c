/* bitplane sprite */
#include "cli/commands.h"
#include "cli/files.h"

#include <bitplane/formats/sprite.h>

bool run_sprite(bp_job *job, int argc, char **argv) {
    output out = {0};
    int machine = BP_ZX;
    int mask = BP_MASK_NONE;
    int dark = false;
    bool mirror = false;
    bp_point frame = {0};
    const flag flags[] = {{"output", "OUT", "the file to write", 'o', .text = &out.path},
                          {"machine", "zx|atari|ega", "(zx)", .choice = &machine},
                          {"frame", "WxH", "a frame's size (the whole picture)", .size = &frame},
                          {"mask", "none|alpha|outline", "(none)", .choice = &mask},
                          {"ink", "light|dark", "which pixels are ink (light)", .choice = &dark},
                          {"mirror", NULL, "add mirrored frames after the others", .on = &mirror},
                          {"engine", NULL, "write C for a Bitplane game", .on = &out.engine},
                          {"label", "NAME", "the name in source", .text = &out.label},
                          {"quiet", NULL, "do not print the size", .on = &out.quiet},
                          {0}};
    const usage command = {"sprite IN.png -o OUT",
                           "Cuts a sheet into sprites.\n",
                           "  bitplane sprite robot.png -o robot.c --engine --label robot\n",
                           flags,
                           1,
                           1};
    const char *path = *parse_arguments(&command, argc, argv);
    check_output(&out);
    bp_recipe recipe = {(bp_machine)machine,   frame.x,         frame.y, dark,
                        .mask = (bp_mask)mask, .mirror = mirror};
    bp_image sheet;
    bp_sprite sprite;
    return load_png(job, path, &sheet) && bp_make_sprite(job, &sheet, &recipe, &sprite) &&
           save_for_engine(job, &out, &sprite);
}
