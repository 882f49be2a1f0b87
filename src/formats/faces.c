/* One shape to a table of rotated faces. */
#include <bitplane/formats/sprite.h>

#include "formats/colour.h"
#include "formats/planes.h"

#include <bitplane/maths.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_FACES = 1024, MAX_SIZE = 256, FEWEST_SAMPLES = 256, MOST_SAMPLES = 2048, NOISE = 48 };

typedef struct lathe {
    const uint8_t *shape; /* 1 for each source pixel that is part of it */
    int width, height;
    int size;      /* of a face */
    int samples;   /* along the side of a face's pixel */
    int *coverage; /* how many of each pixel's samples hit the shape */
    int *sorted;
    uint8_t *ink;
} lathe;

static int difference(bp_rgba a, bp_rgba b) {
    return abs(a.r - b.r) + abs(a.g - b.g) + abs(a.b - b.b);
}

static uint8_t *find_shape(bp_job *job, const bp_image *image) {
    int count = image->width * image->height;
    bool transparent = bp_has_transparency(image);
    uint8_t *shape = bp_alloc(job, (size_t)count, 1);
    for (int i = 0; shape && i < count; i++) {
        shape[i] = transparent ? bp_is_opaque(image->pixels[i])
                               : difference(image->pixels[i], image->pixels[0]) > NOISE;
    }
    if (shape && !memchr(shape, 1, (size_t)count)) {
        bp_fail(job, "there is no shape to turn: the whole picture is background");
        return NULL;
    }
    return shape;
}

static void measure_coverage(const lathe *work, double angle) {
    int side = work->size * work->samples;
    double step = fmax(work->width, work->height) / side * (1 - 1e-9);
    double cosine = cos(angle) * step;
    double sine = sin(angle) * step;
    memset(work->coverage, 0, sizeof(int) * (size_t)work->size * (size_t)work->size);
    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++) {
            double u = column - (side - 1) / 2.0;
            double v = row - (side - 1) / 2.0;
            double x = work->width / 2.0 + u * cosine + v * sine;
            double y = work->height / 2.0 - u * sine + v * cosine;
            if (x >= 0 && y >= 0 && x < work->width && y < work->height) {
                work->coverage[row / work->samples * work->size + column / work->samples] +=
                    work->shape[(int)y * work->width + (int)x];
            }
        }
    }
}

static int most_first(const void *a, const void *b) {
    return *(const int *)b - *(const int *)a;
}

static void choose_ink(const lathe *work) {
    int count = work->size * work->size;
    int total = 0;
    for (int i = 0; i < count; i++) {
        work->sorted[i] = work->coverage[i];
        total += work->coverage[i];
    }
    qsort(work->sorted, (size_t)count, sizeof(int), most_first);
    int whole = work->samples * work->samples;
    int threshold = work->sorted[bp_clamp((total + whole / 2) / whole, 1, count) - 1];
    for (int i = 0; i < count; i++) {
        work->ink[i] = work->coverage[i] > 0 && work->coverage[i] >= threshold;
    }
}

/* Quarter turns move whole pixels, so they are exact. */
static void store_turned(const lathe *work, const bp_sprite *faces, uint8_t *bytes, int face,
                         int quarters) {
    int size = work->size;
    int last = size - 1;
    const int corner[] = {0, last * size, last * size + last, last};
    const int step[] = {1, -size, -1, size};
    bp_pack_frame(faces, bytes, face, work->ink + corner[quarters & 3], step[quarters & 3],
                  step[(quarters + 3) & 3]);
}

bool bp_make_faces(bp_job *job, const bp_image *shape, int quarters, int count, int size,
                   bp_sprite *faces) {
    if (count < 1 || count > MAX_FACES || size < 1 || size > MAX_SIZE) {
        return bp_fail(job, "the limits are 1 to %d faces of 1 to %d pixels", MAX_FACES, MAX_SIZE);
    }
    *faces = (bp_sprite){size, size, count, .planes = 1};
    int longer = shape->width > shape->height ? shape->width : shape->height;
    lathe work = {.shape = find_shape(job, shape),
                  .width = shape->width,
                  .height = shape->height,
                  .size = size,
                  .samples = bp_clamp(bp_clamp(2 * longer, FEWEST_SAMPLES, MOST_SAMPLES) / size, 4,
                                      MOST_SAMPLES),
                  .coverage = bp_alloc(job, (size_t)size * (size_t)size, sizeof(int)),
                  .sorted = bp_alloc(job, (size_t)size * (size_t)size, sizeof(int)),
                  .ink = bp_alloc(job, (size_t)size, (size_t)size)};
    uint8_t *bytes = bp_alloc_sprite(job, faces);
    if (!work.shape || !work.coverage || !work.sorted || !work.ink || !bytes) {
        return false;
    }
    int distinct = count % 4 ? count : count / 4;
    for (int first = 0; first < distinct; first++) {
        measure_coverage(&work, M_PI_2 * (4 * first % count) / count);
        choose_ink(&work);
        for (int face = first; face < count; face += distinct) {
            store_turned(&work, faces, bytes, face, 4 * face / count - quarters);
        }
    }
    return true;
}
