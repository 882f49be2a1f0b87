/* Palettes as paint programs save them, and as people type them. */
#include "formats/picture/palette.h"

#include "base/text.h"
#include "formats/aseprite/aseprite.h"
#include "formats/aseprite/document.h"
#include "formats/ega/duke.h"
#include "formats/picture/indexed.h"
#include "formats/picture/screen.h"

#include <bitplane/maths.h>
#include <bitplane/reader.h>

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_TEXT = 1 << 20, HEX_DIGITS = 6 };

static void add(bp_palette *palette, bp_rgba colour) {
    if (palette->count < BP_COLOURS) {
        palette->colours[palette->count++] = (bp_rgba){colour.r, colour.g, colour.b, BP_FULL};
    }
}

static bool list_colours(bp_job *job, const bp_image *image, bp_palette *palette) {
    return bp_list_colours(image, BP_COLOURS, palette) ||
           bp_fail(job, "it is not in indexed colour, and has more than %d colours", BP_COLOURS);
}

static bool read_png(bp_job *job, bp_bytes file, bp_palette *palette) {
    bp_indexed indexed;
    bp_image image;
    if (!bp_read_indexed_png(job, file, &indexed)) {
        return false;
    }
    for (int i = 0; i < bp_real_colours(&indexed); i++) {
        add(palette, indexed.colours[i]);
    }
    return indexed.count > 0 ||
           (bp_read_png(job, file, &image) && list_colours(job, &image, palette));
}

/* Entries that a file does not set are all zero. */
static bool read_aseprite(bp_job *job, bp_bytes file, bp_palette *palette) {
    bp_ase_document document;
    bp_image image;
    if (!bp_open_aseprite(job, file, &document)) {
        return false;
    }
    const bp_rgba *colours = document.frames[0].palette;
    if (!colours) {
        return bp_read_aseprite(job, file, NULL, &image, NULL) &&
               list_colours(job, &image, palette);
    }
    int count = BP_ASE_COLOURS;
    while (count > 0 && colours[count - 1].a == 0 && bp_rgb(colours[count - 1]) == 0) {
        count--;
    }
    for (int i = 0; i < count; i++) {
        add(palette, colours[i]);
    }
    return true;
}

/* After some lines of heading, a line is red, green, blue and maybe a name. */
static bool read_decimal(bp_job *job, bp_bytes text, int heading, bp_palette *palette) {
    bp_reader reader = {.job = job, .rest = text};
    for (int line = 0; bp_next_line(&reader); line++) {
        const char *first = bp_next_word(&reader);
        int red = 0;
        int green = 0;
        int blue = 0;
        if (line < heading || strchr(first, ':')) {
            continue;
        }
        if (!bp_parse_number(job, first, "red", 0, BP_FULL, &red) ||
            !bp_next_number(&reader, "green", 0, BP_FULL, &green) ||
            !bp_next_number(&reader, "blue", 0, BP_FULL, &blue)) {
            return false;
        }
        add(palette, (bp_rgba){(uint8_t)red, (uint8_t)green, (uint8_t)blue, BP_FULL});
    }
    job->line = 0;
    return job->error[0] == '\0';
}

static bool read_hex(bp_job *job, const char *text, bp_palette *palette) {
    const char *between = " ,;#\t\r\n";
    while (*(text += strspn(text, between))) {
        int length = (int)strcspn(text, between);
        if (length != HEX_DIGITS || strspn(text, "0123456789abcdefABCDEF") != HEX_DIGITS) {
            return bp_fail(job, "'%.*s' is not a colour such as FF8000", bp_min(length, 20), text);
        }
        add(palette, bp_unpack((uint32_t)strtoul(text, NULL, 16)));
        text += length;
    }
    return true;
}

static const char *skip(const char *text, const char *start) {
    return strncasecmp(text, start, strlen(start)) == 0 ? text + strlen(start) : text;
}

static bool read_text(bp_job *job, bp_bytes file, bp_palette *palette) {
    if (file.size > MAX_TEXT) {
        return bp_fail(job, "it is larger than the limit of 1 MiB for a palette");
    }
    if (memchr(file.data, 0, file.size)) {
        return bp_fail(job, "it is not a palette: give a PNG or Aseprite file, a .gpl, a JASC .pal "
                            "or a list of RRGGBB");
    }
    const char *copy = bp_format(job, "%.*s", (int)file.size, (const char *)file.data);
    if (!copy) {
        return false;
    }
    const char *text = skip(copy, "\xEF\xBB\xBF");
    text += strspn(text, " \t\r\n");
    int heading = skip(text, "GIMP") != text ? 1 : skip(text, "JASC-PAL") != text ? 3 : 0;
    return heading ? read_decimal(job, file, heading, palette) : read_hex(job, text, palette);
}

static bool is_text(bp_bytes file) {
    for (size_t i = 0; i < file.size; i++) {
        if (iscntrl(file.data[i]) && !isspace(file.data[i])) {
            return false;
        }
    }
    return true;
}

static bool read_any(bp_job *job, bp_bytes file, bp_palette *palette) {
    if (bp_is_png(file)) {
        return read_png(job, file, palette);
    }
    if (bp_is_aseprite(file)) {
        return read_aseprite(job, file, palette);
    }
    if ((file.size == BP_DUKE_PALETTE_SIZE || file.size == BP_DUKE_SCREEN_SIZE) && !is_text(file)) {
        return bp_read_duke_palette(job, file.data + file.size - BP_DUKE_PALETTE_SIZE, palette);
    }
    return read_text(job, file, palette);
}

bool bp_read_palette(bp_job *job, bp_bytes file, bp_palette *palette) {
    *palette = (bp_palette){0};
    return read_any(job, file, palette) &&
           (palette->count >= 2 || bp_fail(job, "a palette needs two colours at least"));
}
