#include "formats/picture/dither.h"

#include "formats/picture/planes.h"

#include <bitplane/maths.h>

#include <math.h>
#include <string.h>

enum { MATRIX_LEVELS = 64, PATTERN_COLOURS = 16 };

/* The eye sees detail in brightness more than in colour. */
static const float chroma_weight = 0.35F;

typedef bp_tone tone;

static tone tone_of_levels(float red, float green, float blue) {
    float luma = (BP_RED_SHARE * red + BP_GREEN_SHARE * green + BP_BLUE_SHARE * blue) / 256;
    return (tone){luma, chroma_weight * (blue - luma), 1.5F * chroma_weight * (red - luma)};
}

static tone tone_of(bp_rgba colour) {
    return tone_of_levels(colour.r, colour.g, colour.b);
}

/* Dots mix as light, not as sRGB levels. Between two far-apart colours, mixing levels looks washed
   out and turns deep red pink. A gamma of 1.5 mends that, and keeps the shadows that 2.2 would
   lose. */
static float glow(float level) {
    return level * sqrtf(level / BP_FULL);
}

static tone light_of(bp_rgba colour) {
    return tone_of_levels(glow(colour.r), glow(colour.g), glow(colour.b));
}

static tone add(tone a, float times, tone b) {
    return (tone){a.luma + times * b.luma, a.blue + times * b.blue, a.red + times * b.red};
}

static float dot(tone a, tone b) {
    return a.luma * b.luma + a.blue * b.blue + a.red * b.red;
}

/* The line from paper to ink, along which a dither of the two can reach any point. */
typedef struct pair {
    tone paper, towards_ink;
    float length_squared;
} pair;

static pair pair_of(tone paper, tone ink) {
    tone towards_ink = add(ink, -1, paper);
    return (pair){paper, towards_ink, dot(towards_ink, towards_ink)};
}

/* The share of ink, from 0 to 1, that comes nearest to a tone. */
static float ink_share(const pair *colours, tone wanted) {
    float share =
        dot(add(wanted, -1, colours->paper), colours->towards_ink) / colours->length_squared;
    return share < 0 ? 0 : share > 1 ? 1 : share;
}

/* The Spectrum has no muted colours, and grey is nearer to most of them than their own hue is. */
static tone vivid(bp_rgba colour) {
    const float most = 1.6F;
    tone plain = light_of(colour);
    float depth = plain.luma - glow(fminf(colour.r, fminf(colour.g, colour.b)));
    float times = depth * most > plain.luma ? plain.luma / depth : most; /* to full saturation */
    return (tone){plain.luma, plain.blue * times, plain.red * times};
}

/* How much an even mix of two colours would show as dots. Opposite hues, which only make a muddy
   grey, are the worst. */
static float grain_of(tone a, tone b) {
    const float by_contrast = 0.07F;
    const float by_opposition = 3;
    float opposition = fmaxf(0, -(a.blue * b.blue + a.red * b.red));
    return by_contrast * (a.luma - b.luma) * (a.luma - b.luma) + by_opposition * opposition;
}

bp_patch bp_patch_of(const bp_rgba *pixels, int count, bool dithered) {
    bp_patch patch = {.count = count, .dithered = dithered};
    for (int i = 0; i < count; i++) {
        patch.tones[i] = dithered ? vivid(pixels[i]) : tone_of(pixels[i]);
    }
    return patch;
}

float bp_pair_error(const bp_patch *patch, bp_rgba first, bp_rgba second) {
    /* A dither keeps the detail whatever the pair, so there the hue counts for more. */
    float hue_weight = patch->dithered ? 1.5F : 1;
    tone (*see)(bp_rgba) = patch->dithered ? light_of : tone_of;
    pair colours = pair_of(see(first), see(second));
    float grain = grain_of(see(first), see(second));
    float error = 0;
    for (int i = 0; i < patch->count; i++) {
        float share = ink_share(&colours, patch->tones[i]);
        if (!patch->dithered) {
            share = share > 0.5F ? 1 : 0;
        }
        tone miss = add(add(colours.paper, share, colours.towards_ink), -1, patch->tones[i]);
        error += miss.luma * miss.luma +
                 hue_weight * (miss.blue * miss.blue + miss.red * miss.red) +
                 grain * share * (1 - share);
    }
    return error;
}

/* Bayer's 8×8 matrix: the coordinates' bits, interleaved and reversed. */
static int matrix_level(int x, int y) {
    int level = 0;
    for (int bit = 0; bit < 3; bit++) {
        level = level << 2 | ((x ^ y) >> bit & 1) << 1 | (y >> bit & 1);
    }
    return level;
}

typedef struct reducer {
    const bp_image *image;
    bp_dither dither;
    bp_palette palette;
    bool as_light;
    tone tones[BP_COLOURS];
    bool any_colour;           /* each pixel may take any of the palette, as on EGA; */
    const uint8_t *attributes; /* or one of its cell's two; */
    pair colours;              /* or one of these two */
} reducer;

static tone seen(const reducer *work, bp_rgba colour) {
    return work->as_light ? light_of(colour) : tone_of(colour);
}

/* A dither of two colours blurs fine detail, so that is made stronger first. */
static tone sharpened(const reducer *work, int x, int y) {
    const bp_image *image = work->image;
    const float strength = 0.8F;
    const int reach = 2;
    tone here = seen(work, image->pixels[y * image->width + x]);
    float around = 0;
    int count = 0;
    for (int row = y - reach; row <= y + reach; row++) {
        for (int column = x - reach; column <= x + reach; column++) {
            bp_rgba pixel = image->pixels[bp_clamp(row, 0, image->height - 1) * image->width +
                                          bp_clamp(column, 0, image->width - 1)];
            around += bp_is_opaque(pixel) ? seen(work, pixel).luma : here.luma;
            count++;
        }
    }
    here.luma += strength * (here.luma - around / (float)count);
    return here;
}

static int choose_ink(const reducer *work, int x, int y, tone *error) {
    pair colours = work->colours;
    if (work->attributes) {
        int attribute = work->attributes[y / 8 * bp_whole_bytes(work->image->width) + x / 8];
        colours = pair_of(work->tones[bp_cell_colour(attribute, false)],
                          work->tones[bp_cell_colour(attribute, true)]);
    }
    float share = ink_share(&colours, seen(work, work->image->pixels[y * work->image->width + x]));
    if (work->dither != BP_DITHER_NONE && share > 0 && share < 1) {
        share = ink_share(&colours, sharpened(work, x, y));
    }
    if (work->dither == BP_DITHER_ORDERED) {
        return share * MATRIX_LEVELS > (float)matrix_level(x, y) + 0.5F;
    }
    /* Only error that this pair can make good goes on; the rest would smear across the cells. A
       pixel that is all ink or all paper takes none, which keeps flat areas clean. */
    if (share > 0 && share < 1) {
        share += dot(*error, colours.towards_ink) / colours.length_squared;
    }
    int ink = share > 0.5F;
    *error = add((tone){0}, share - (float)ink, colours.towards_ink);
    return ink;
}

/* Takes the colour nearest to `wanted` plus the error so far, and leaves what is still missing. */
static int take_nearest(const reducer *work, tone wanted, tone *error) {
    /* A tone that the palette cannot reach would pile up error without end. */
    const float kept = 0.95F;
    wanted = add(wanted, kept, *error);
    int best = 0;
    for (int i = 0; i < work->palette.count; i++) {
        tone miss = add(wanted, -1, work->tones[i]);
        if (i == 0 || dot(miss, miss) < dot(*error, *error)) {
            best = i;
            *error = miss;
        }
    }
    return best;
}

/* Finds colours whose mean is the one wanted, and lets the matrix pick from them, dark to light. */
static int choose_from_pattern(const reducer *work, tone wanted, int level) {
    int pattern[PATTERN_COLOURS];
    tone error = {0};
    for (int count = 0; count < PATTERN_COLOURS; count++) {
        int colour = take_nearest(work, wanted, &error);
        int at = count;
        for (; at > 0 && work->tones[pattern[at - 1]].luma > work->tones[colour].luma; at--) {
            pattern[at] = pattern[at - 1];
        }
        pattern[at] = colour;
    }
    return pattern[level * PATTERN_COLOURS / MATRIX_LEVELS];
}

/* `error` comes in as what the neighbours have left to this pixel, and goes out as its own. */
static int choose_value(const reducer *work, int x, int y, tone *error) {
    bp_rgba colour = work->image->pixels[y * work->image->width + x];
    if (!bp_is_opaque(colour)) {
        *error = (tone){0};
        return BP_SEE_THROUGH;
    }
    if (!work->any_colour) {
        return choose_ink(work, x, y, error);
    }
    int nearest = bp_nearest_colour(&work->palette, colour);
    if (work->dither == BP_DITHER_NONE || bp_same_rgb(colour, work->palette.colours[nearest])) {
        *error = (tone){0};
        return nearest;
    }
    return work->dither == BP_DITHER_ORDERED
               ? choose_from_pattern(work, tone_of(colour), matrix_level(x, y))
               : take_nearest(work, tone_of(colour), error);
}

/* Floyd and Steinberg's diffusion, to and fro. `here` and `below` reach a pixel past each edge. */
static void diffuse_row(const reducer *work, int y, tone *here, tone *below, uint8_t *values) {
    int width = work->image->width;
    int step = y % 2 ? -1 : 1;
    for (int x = y % 2 ? width - 1 : 0; x >= 0 && x < width; x += step) {
        tone error = here[x];
        values[x] = (uint8_t)choose_value(work, x, y, &error);
        here[x + step] = add(here[x + step], 7.0F / 16, error);
        below[x - step] = add(below[x - step], 3.0F / 16, error);
        below[x] = add(below[x], 5.0F / 16, error);
        below[x + step] = add(below[x + step], 1.0F / 16, error);
    }
    memset(here - 1, 0, ((size_t)width + 2) * sizeof *here);
}

static uint8_t *reduce(bp_job *job, reducer *work) {
    int width = work->image->width;
    uint8_t *values = bp_alloc(job, (size_t)width, (size_t)work->image->height);
    tone *errors = bp_alloc(job, 2 * ((size_t)width + 2), sizeof *errors);
    if (!values || !errors) {
        return NULL;
    }
    for (int i = 0; i < work->palette.count; i++) {
        work->tones[i] = seen(work, work->palette.colours[i]);
    }
    tone *rows[] = {errors + 1, errors + width + 3};
    for (int y = 0; y < work->image->height; y++) {
        if (work->dither == BP_DITHER_DIFFUSE) {
            diffuse_row(work, y, rows[y % 2], rows[1 - y % 2], values + y * width);
            continue;
        }
        for (int x = 0; x < width; x++) {
            values[y * width + x] = (uint8_t)choose_value(work, x, y, &(tone){0});
        }
    }
    return values;
}

uint8_t *bp_reduce(bp_job *job, const bp_image *image, const bp_recipe *recipe) {
    tone black = tone_of(BP_BLACK);
    tone white = tone_of(BP_WHITE);
    reducer work = {image,
                    recipe->dither,
                    bp_machine_palette(recipe->machine),
                    .as_light = recipe->dither != BP_DITHER_NONE && recipe->machine != BP_EGA,
                    .any_colour = recipe->machine == BP_EGA,
                    .colours = recipe->dark_ink ? pair_of(white, black) : pair_of(black, white)};
    return reduce(job, &work);
}

uint8_t *bp_reduce_to(bp_job *job, const bp_image *image, const bp_palette *palette,
                      bp_dither dither) {
    reducer work = {image, dither, *palette, .any_colour = true};
    return reduce(job, &work);
}

uint8_t *bp_reduce_cells(bp_job *job, const bp_image *image, const uint8_t *attributes,
                         bp_dither dither) {
    reducer work = {image, dither, bp_machine_palette(BP_ZX), .as_light = dither != BP_DITHER_NONE,
                    .attributes = attributes};
    return reduce(job, &work);
}
