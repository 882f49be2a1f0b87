/* bitplane bake */
#include "cli/bake/bake.h"

#include "base/file.h"
#include "cli/bake/depfile.h"
#include "cli/colouring.h"
#include "cli/commands.h"
#include "cli/midi/midi.h"
#include "cli/naming.h"
#include "formats/pack/zx0.h"
#include "formats/source/engine.h"

#include <bitplane/formats/sound.h>

#include <string.h>

static bool bake_picture(bp_job *job, bake_order *order, const char *layers, output *out) {
    bp_image image;
    bp_animation animation;
    bp_sprite picture;
    if (!load_picture(job, order->path, layers, &image, &animation)) {
        return false;
    }
    take_frames(job, out, &animation, &order->recipe);
    bp_machine machine = order->recipe.machine;
    depth held = machine == BP_ZX ? ZX_COLOURS : machine == BP_EGA ? EGA_COLOURS : ONE_BIT;
    const colouring plain = {0};
    warn_of_ground(job, &plain, held, LOSE_GROUND, "a SPRITE with --mask alpha keeps it", &image);
    return suit_colours(job, &plain, held, "a SPRITE takes --palette and --dither", &image) &&
           bp_make_picture(job, &image, &order->recipe, &picture) &&
           save_for_engine(job, out, &picture);
}

/* Defines a pointer and a size. A zero follows the bytes, so that text is also a C string. */
static void emit_span(FILE *out, const char *type, const char *label, bp_bytes bytes) {
    bp_emit_array(out, label, "data", bytes, 1);
    fprintf(out, "const %s %s = {%s_data, %zu};\n", type, label, label, bytes.size);
}

static bool bake_file(bp_job *job, const bake_order *order, FILE *out) {
    bp_bytes file;
    if (!read_input(job, order->path, &file) || (order->packed && !bp_pack_zx0(job, file, &file))) {
        return false;
    }
    emit_span(out, "bp_bytes", order->label, file);
    return true;
}

static bool bake_sound(bp_job *job, const bake_order *order, FILE *out) {
    bp_bytes text;
    bp_sound sound;
    if (!read_input(job, order->path, &text)) {
        return false;
    }
    if (bp_is_midi(text)) {
        return bp_fail(job,
                       "a game takes sound text: 'bitplane convert' makes that from a MIDI file");
    }
    if (!bp_read_sound(job, text, &sound)) {
        return false;
    }
    emit_span(out, "bp_sound", order->label, (bp_bytes){sound.bytes, sound.size});
    return true;
}

static const struct kind {
    const char *name;
    bool (*bake)(bp_job *job, const bake_order *order, FILE *out);
} kinds[] = {
    {"picture", NULL}, /* it may have a header too, so it writes its own files */
    {"sound", bake_sound},
    {"map", bake_map},
    {"file", bake_file},
};

static const struct kind *find_kind(const char *name) {
    for (int i = 0; i < BP_COUNT(kinds); i++) {
        if (strcmp(name, kinds[i].name) == 0) {
            return &kinds[i];
        }
    }
    misuse("there is no kind of asset called '%s'; try 'bitplane bake --help'", name);
}

static const char about[] =
    "Writes an asset as C for a Bitplane game. bitplane_add_asset runs this for you.\n"
    "KIND is picture (a bp_sprite), sound (bp_sound), map (bp_map) or file (bp_bytes).\n";

static const char examples[] = "  bitplane bake picture title.png -o title.c --machine ega\n"
                               "  bitplane bake sound zap.txt -o zap.c --label zap_sound\n";

static bool bake_source(bp_job *job, const struct kind *kind, bake_order *order, const char *path) {
    bp_output file;
    if (!bp_output_open(&file, job, path)) {
        return false;
    }
    bp_emit_prologue(file.stream);
    if (!kind->bake(job, order, file.stream) || !may_write(job)) {
        bp_output_abandon(&file);
        return false;
    }
    return bp_output_commit(&file, job);
}

bool run_bake(bp_job *job, int argc, char **argv) {
    output out = {NEW_OUTPUT, .engine = true};
    int machine = BP_ZX;
    int dark = NOT_GIVEN;
    int pack = NOT_GIVEN;
    bp_point frame = {0};
    const char *layers = NULL;
    const char *depfile = NULL;
    const flag flags[] = {
        {"output", "OUT", "the file to write", 'o', .text = &out.path},
        {"machine", "zx|atari|ega", "the machine that a picture or a map is for (zx)",
         .choice = &machine},
        {"frame", "WxH", "cut a picture into frames", .size = &frame},
        LAYER_FLAG(layers),
        {"header", "FILE.h", "write an Aseprite file's tags as constants",
         .text = &out.header_path},
        {"ink", "light|dark", "which pixels are ink (dark on zx, light on atari)", .choice = &dark},
        {"pack", "zx0", "compress an asset of the kind 'file'", .choice = &pack},
        {"label", "NAME", "the asset's name in C (made from OUT's name)", .text = &out.label},
        {"depfile", "FILE", "write a rule for make that lists the files that were read",
         .text = &depfile},
        {0}};
    const usage command = {"bake KIND IN -o OUT.c", about, examples, flags, 2, 2};
    char **operands = parse_arguments(job, &command, argc, argv);
    const struct kind *kind = find_kind(operands[0]);
    if (pack != NOT_GIVEN && kind->bake != bake_file) {
        misuse("--pack is only for 'bake file', since the engine cannot unpack a %s", kind->name);
    }
    if ((layers || out.header_path) && kind->bake) {
        misuse("--layer and --header are for a picture");
    }
    check_output(&out, kind->name);
    spare_input(&out, 1, operands[1]);
    keep_apart(depfile, operands[1]);
    keep_apart(depfile, out.path);
    if (kind->bake == bake_map && strcmp(operands[1], "-") == 0) {
        misuse("give a Tiled map by its path, not through a pipe, since it names other files");
    }
    if (kind->bake == bake_map && dark > 0) {
        bp_warn(job, "--ink dark has no effect on a map, whose light pixels are ink");
    }
    bake_order order = {operands[1], out.label,
                        .recipe = {(bp_machine)machine, frame.x, frame.y,
                                   .dark_ink = dark == NOT_GIVEN ? machine == BP_ZX : dark},
                        .packed = pack != NOT_GIVEN};
    bool done = kind->bake ? bake_source(job, kind, &order, out.path)
                           : bake_picture(job, &order, layers, &out);
    return done && (!depfile || write_depfile(job, depfile, out.path));
}
