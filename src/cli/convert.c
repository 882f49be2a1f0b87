/* bitplane convert */
#include "cli/commands.h"
#include "cli/convert/steps.h"
#include "core/sound/score.h"
#include "formats/picture/screen.h"
#include "formats/sound/recital.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MOST = 65536, USUAL_TILE = 8 };

static void parse_colours(const char *text, request *asked) {
    asked->coloured = true;
    if (strcasecmp(text, "auto") == 0) {
        return;
    }
    const char *rest = text;
    do {
        const char *digits = rest + strspn(rest, " $");
        char *end = NULL;
        unsigned long value = strtoul(digits, &end, 16);
        if (!isxdigit((unsigned char)*digits) || value > UINT8_MAX || (*end && *end != ',') ||
            asked->colour_count == BP_COUNT(asked->colours)) {
            misuse("--colours must be auto, or hex bytes such as 94,0E, not '%s'", text);
        }
        asked->colours[asked->colour_count++] = (uint8_t)value;
        rest = end;
    } while (*rest++);
}

/* Flags as they were typed, where the request has them in another form. */
typedef struct typed {
    const char *from, *colours, *background;
    int fit, pixel, cell_power;
} typed;

static void interpret(const typed *given, request *asked) {
    static const bp_point pixels[] = {{1, 1}, {2, 1}, {2, 2}};
    asked->from = given->from ? format_named("--from", given->from) : NULL;
    asked->fitted = given->fit != NOT_GIVEN;
    asked->fit = asked->fitted ? (bp_fit)given->fit : BP_FIT_CENTRE;
    asked->pixel = given->pixel == NOT_GIVEN ? (bp_point){0} : pixels[given->pixel];
    asked->cell_size = given->cell_power == NOT_GIVEN ? 0 : 1 << given->cell_power;
    asked->base_given = asked->export.base != NOT_GIVEN;
    asked->tile_given = asked->tile.x > 0;
    asked->tile = asked->tile_given ? asked->tile : (bp_point){USUAL_TILE, USUAL_TILE};
    if (given->colours) {
        parse_colours(given->colours, asked);
    }
    if (given->background) {
        asked->background = parse_rgb("--background", given->background);
    }
}

/* A guess is not a loss, so it does not fail --strict. It is announced only after success, so that
   a failure still prints just one line. */
static bool announce_guess(bp_job *job, const request *asked) {
    bp_job note = {.file = asked->path};
    if (asked->guessed && may_write(job)) {
        bp_fail(&note, "read as %s, a guess from its size alone; --from %s", asked->from->name,
                asked->file.size == BP_EGA_SCREEN_SIZE ? "ega-tiles reads tiles"
                                                       : "names the format");
        fprintf(stderr, "bitplane: note: %s\n", note.error);
    }
    return true;
}

static const char about[] =
    "Converts screens, fonts, tiles, maps and sounds. A file's name usually tells its format.\n"
    "Where it does not, give one of these to --from or --to:\n\n"
    "  screens   png  scr  tap  gr8  mic  xex  ega-screen  tzx (read)  sna (read)  z80 (read)\n"
    "  tiles     zx-tiles  ch8  fnt  fn2  antic4  ega-tiles  ega-masked  ega-font  faces\n"
    "  maps      atrview  atrmap  tiled (read);  cells  dat (written)\n"
    "  sounds    sound (text);  midi (read);  wav (written)\n"
    "  others    aseprite (read as a PNG is);  bin (any bytes, as they are)\n\n"
    "A name that ends in .zx0 is compressed: title.scr.zx0 holds a screen, and data.zx0 raw "
    "bytes.\n"
    "With --to FORMAT, an OUT that ends in .png is a preview of that format.\n" OUTPUT_FORMS;

static const char examples[] =
    "  bitplane convert title.scr -o title.png\n"
    "  bitplane convert title.png -o title.scr --strict --clashes clashes.png\n"
    "  bitplane convert photo.png -o photo.tap --fit cover --dither diffuse\n"
    "  bitplane convert photo.png -o preview.png --to xex --fit cover --dither ordered\n"
    "  bitplane convert title.png -o title.scr.zx0\n"
    "  bitplane convert font.png -o font.asm --to fnt --syntax mads\n"
    "  bitplane convert level.png -o tiles.bin --to zx-tiles --attributes ink.bin --map map.bin\n"
    "  bitplane convert level.png -o tiles.fnt --to antic4 --colours 00,28,CA,94 --map map.bin\n"
    "  bitplane convert DROP1.MNI -o backdrop.png --palette GAMEPAL.PAL\n"
    "  bitplane convert level.tmx -o level.h --layer ground\n"
    "  bitplane convert level.tmx -o font.s --to fnt --map map.s --keep-order --objects things.s "
    "\\\n"
    "      --header level.h\n"
    "  bitplane convert song.mid -o tune.txt --loop\n"
    "  bitplane convert tune.txt -o tune.wav --machine zx\n"
    "  bitplane convert STATUS.MNI -o status.png\n";

bool run_convert(bp_job *job, int argc, char **argv) {
    output outs[OUTPUTS];
    for (int i = 0; i < OUTPUTS; i++) {
        outs[i] = (output){NEW_OUTPUT};
    }
    request asked = {.export.base = NOT_GIVEN, .machine = NOT_GIVEN};
    const char *to = NULL;
    typed given = {.fit = NOT_GIVEN, .pixel = NOT_GIVEN, .cell_power = NOT_GIVEN};
    const flag flags[] = {
        OUTPUT_FLAGS(outs[MAIN]),
        {"from", "FORMAT", "the format to read", .text = &given.from},
        {"to", "FORMAT", "the format to write", .text = &to},
        {"fit", "inside|cover|centre",
         "scale the picture to fit the screen or to fill it, or only centre it",
         .choice = &given.fit, .heading = "Pictures and colours"},
        COLOURING_FLAGS(asked.colouring),
        {"background", "RRGGBB", "the colour to put behind transparent pixels",
         .text = &given.background},
        {"attributes", "FILE", "the file that has the colours of zx-tiles, a byte for each cell",
         .text = &outs[ATTRIBUTES].path},
        {"pixel", "1x1|2x1|2x2", "how large an antic4 pixel is drawn in the picture (detected)",
         .choice = &given.pixel},
        {"clashes", "FILE.png", "also draw the cells that have more colours than a Spectrum allows",
         .text = &asked.clashes_path},
        {"colours", "XX,XX,...|auto",
         "Atari colour bytes in hex; auto takes the picture's, for EGA too",
         .text = &given.colours},
        {"width", "PX", "the width of an Atari screen, or of a picture of tiles",
         .number = &asked.width, .low = 1, .high = MOST},
        {"size", "PX", "the width and height of a face, with --from faces (16)",
         .number = &asked.face_size, .low = 1, .high = 256},
        {"font", "N", "take one of a file's fonts, counted from 1 (all)", .number = &asked.font,
         .low = 1, .high = MOST, .heading = "Taking a part of the input"},
        {"screen", "N", "take one screen of a tape, snapshot, MapMaker or FontMaker file",
         .number = &asked.screen, .low = 1, .high = MOST},
        {"layer", "NAME", "take one layer of a Tiled map, or layers A,B,... of an Aseprite file",
         .text = &asked.export.layer},
        {"map", "FILE", "store equal tiles once, and write the map of tile numbers to FILE",
         .text = &outs[MAP].path, .heading = "Tiles and maps"},
        {"tile", "WxH", "the tiles' size (8x8; with --keep-order, the map's)", .size = &asked.tile},
        PADDING_FLAGS(asked.padding),
        {"keep-order", NULL, "keep all of a Tiled map's tiles, in their order",
         .on = &asked.keep_order},
        {"base", "N", "the first tile's number (0; for a Tiled map without --map, 1)",
         .number = &asked.export.base, .high = UINT16_MAX},
        {"objects", "FILE", "write a Tiled map's objects and properties as tables",
         .text = &outs[OBJECTS].path},
        {"types", "A,B,...", "give these types the numbers 1, 2... in the tables of --objects",
         .text = &asked.export.types},
        {"cell-size", "1|2|4", "bytes in a map's cell (as few as will do)",
         .choice = &given.cell_power},
        {"machine", "zx|atari|ega", "the machine whose sound a .wav has (atari)",
         .choice = &asked.machine, .heading = "Sound"},
        {"seconds", "N", "the length of a .wav (the sound played once)", .number = &asked.seconds,
         .low = 1, .high = BP_MAX_RECITAL_SECONDS},
        {"voices", "N", "the most voices to use for a MIDI file's notes (4)",
         .number = &asked.voices, .low = 1, .high = BP_VOICES},
        {"loop", NULL, "make a MIDI file's tune loop", .on = &asked.loops},
        {0}};
    const usage command = {"convert IN -o OUT [FLAG...]", about, examples, flags, 1, 1};
    asked.path = *parse_arguments(job, &command, argc, argv);
    asked.out_path = outs[MAIN].path;
    interpret(&given, &asked);
    return plan_conversion(job, &asked, to, outs) && make_outputs(job, &asked, outs) &&
           announce_guess(job, &asked);
}
