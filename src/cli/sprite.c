/* bitplane sprite */
#include "cli/sprite/sprite.h"

#include "cli/commands.h"

#include <string.h>

static void parse_key(const char *text, order *asked) {
    asked->keyed = true;
    asked->key = parse_rgb("--key", text);
    asked->recipe.mask = BP_MASK_ALPHA;
}

static void parse_mask(const char *text, order *asked) {
    asked->mask_given = true;
    if (strpbrk(text, "./") || strcmp(text, "-") == 0) {
        asked->mask_path = text;
        asked->recipe.mask = BP_MASK_IMAGE;
    } else {
        asked->recipe.mask =
            (bp_mask)choose("--mask, unless it names a file,", "none|alpha|outline", text);
    }
}

static void check_order(const order *asked, const output *outs) {
    const char *attributes = outs[ATTRIBUTES].path;
    if (outs[MAIN].engine && (asked->shifts || asked->layout != BP_LAYOUT_ROWS)) {
        misuse(
            "the engine has its own layout and shifts as it draws: drop --layout and --preshift");
    }
    if (bp_is_padded(asked->padding) && !asked->recipe.frame_width) {
        misuse("--margin and --spacing need the frames' size: give --frame WxH");
    }
    if (attributes && (asked->recipe.machine != BP_ZX || form_of(attributes) == AS_PICTURE)) {
        misuse("--attributes writes the Spectrum's colour bytes, as .bin or source");
    }
    if (attributes && outs[MAIN].engine) {
        misuse("for a game, 'bitplane bake picture' makes frames with attributes");
    }
    check_colouring(&asked->colouring);
}

static const char about[] =
    "Cuts a sheet into frames, left to right and then top to bottom. A mask bit of 1 lets the\n"
    "background show. On EGA, each image byte becomes four, for the planes B, G, R and I.\n\n"
    "  --mask alpha     the background shows through transparent pixels and the --key colour\n"
    "  --mask outline   it shows only outside the shape and a rim of one pixel\n"
    "  --mask FILE.png  it shows where a second picture is red or white\n"
    "  --layout rows    for each row, the mask bytes and then the image bytes\n"
    "  --layout pairs   for each row, a mask byte and an image byte in turn\n"
    "  --layout sp1     columns of such pairs, padded for z88dk's SP1\n"
    "  --layout sp1-columns\n"
    "                   the same, with the first column of every frame first\n\n" OUTPUT_FORMS;

static const char examples[] =
    "  bitplane sprite robot.png -o robot.asm --frame 24x24 --mask outline --syntax z80\n"
    "  bitplane sprite robot.png -o preview.png --frame 24x24 --mask outline\n"
    "  bitplane sprite ship.png -o ship.bin --key FF00FF --layout pairs --preshift 4\n"
    "  bitplane sprite coin.png -o coin.bin --frame 16x16 --mask alpha --attributes ink.bin\n"
    "  bitplane sprite hero.png -o hero.h --machine ega --frame 24x32 --mask alpha\n";

bool run_sprite(bp_job *job, int argc, char **argv) {
    output outs[OUTPUTS] = {{NEW_OUTPUT}, {NEW_OUTPUT}};
    order asked = {0};
    int machine = BP_ZX;
    int shift_power = NOT_GIVEN;
    bool mirror = false;
    bp_point frame = {0};
    const char *mask = NULL;
    const char *key = NULL;
    const flag flags[] = {
        OUTPUT_FLAGS(outs[MAIN]),
        {"machine", "zx|atari|ega", "ega has 16 colours, and the others one bit a pixel (zx)",
         .choice = &machine},
        {"frame", "WxH", "a frame's size (the whole picture, or Aseprite's canvas)",
         .size = &frame},
        LAYER_FLAG(asked.layers),
        PADDING_FLAGS(asked.padding),
        {"mask", "none|alpha|outline|FILE",
         "add a mask, as described above (none; with --key, alpha)", .text = &mask},
        {"key", "RRGGBB", "a colour that counts as transparent", .text = &key},
        {"layout", "rows|pairs|sp1|sp1-columns", "the order of a frame's bytes (rows)",
         .choice = &asked.layout},
        {"preshift", "1|2|4|8", "store each frame this many times, each shifted further right",
         .choice = &shift_power},
        COLOURING_FLAGS(asked.colouring),
        {"attributes", "FILE", "keep Spectrum colours, and write each cell's attribute to FILE",
         .text = &outs[ATTRIBUTES].path},
        {"mirror", NULL, "add mirrored frames after the others", .on = &mirror},
        {"engine", NULL, "write a bp_sprite for a Bitplane game", .on = &outs[MAIN].engine},
        {0}};
    const usage command = {"sprite IN -o OUT [FLAG...]", about, examples, flags, 1, 1};
    const char *path = *parse_arguments(job, &command, argc, argv);
    asked.recipe = (bp_recipe){(bp_machine)machine, frame.x, frame.y,
                               .dither = (bp_dither)asked.colouring.dither, .mirror = mirror};
    asked.held = machine == BP_EGA ? EGA_COLOURS : outs[ATTRIBUTES].path ? ZX_COLOURS : ONE_BIT;
    asked.shifts = shift_power == NOT_GIVEN ? 0 : 1 << shift_power;
    if (key) {
        parse_key(key, &asked);
    }
    if (mask) {
        parse_mask(mask, &asked);
    }
    check_order(&asked, outs);
    check_outputs(outs, (const char *[]){"sprite", "attributes"}, OUTPUTS);
    spare_input(outs, OUTPUTS, path);
    spare_input(outs, OUTPUTS, asked.mask_path);
    spare_input(outs, OUTPUTS, asked.colouring.palette_name);
    return load_palette(job, asked.held, &asked.colouring) && make_sprite(job, path, &asked, outs);
}
