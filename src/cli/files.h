/* What the subcommands read and write. The code is in the folder files/. */
#ifndef CLI_FILES_H
#define CLI_FILES_H

#include "cli/arguments.h"
#include "formats/aseprite/animation.h"
#include "formats/source/source.h"

#include <bitplane/formats/image.h>

typedef enum output_form { AS_BYTES, AS_PICTURE, AS_SOURCE } output_form;

/* A file to write. Start one as NEW_OUTPUT. */
typedef struct output {
    const char *path;
    const char *label;
    const char *header_path; /* where C is told of this output and those saved with it */
    int syntax;              /* a bp_syntax */
    int pack;                /* NOT_GIVEN, or 0 for ZX0 */
    bool exported;
    bool engine;
    bool preview; /* a picture of the bytes that the summary is about */
    output_form form;
    char own_label[BP_LABEL_ROOM];
    bp_bytes bytes;     /* what save_outputs writes */
    char summary[160];  /* what they are, and their size */
    bp_symbols symbols; /* which cli/naming.h adds */
} output;

#define NEW_OUTPUT .syntax = NOT_GIVEN, .pack = NOT_GIVEN

/* The rows of a command's flags that fill in an output. */
/* clang-format off */
#define OUTPUT_FLAGS(out)                                                                          \
    {"output", "OUT", "the file to write", 'o', .text = &(out).path},                              \
    {"syntax", BP_ASSEMBLERS, "the assembler that source is written for (ca65)",                   \
     .choice = &(out).syntax},                                                                     \
    {"label", "NAME", "the data's name in source (made from OUT's name)", .text = &(out).label},   \
    {"export", NULL, "make the source linkable, with constants for its frames and sizes",          \
     .on = &(out).exported},                                                                       \
    {"header", "FILE.h", "like --export, and also write a C header that declares it all",          \
     .text = &(out).header_path},                                                                  \
    {"pack", "zx0", "compress the bytes; so does an OUT that ends in .zx0", .choice = &(out).pack}

#define LAYER_FLAG(names)                                                                          \
    {"layer", "A,B,...", "the layers of an Aseprite file to draw (the visible ones)",              \
     .text = &(names)}

/* The rows that fill in a bp_padding. */
#define PADDING_FLAGS(padding)                                                                     \
    {"margin", "PX", "the empty border around a sheet (0)", .number = &(padding).margin,           \
     .high = UINT16_MAX},                                                                          \
    {"spacing", "PX", "the gap between a sheet's tiles or frames (0)",                             \
     .number = &(padding).spacing, .high = UINT16_MAX}
/* clang-format on */

/* For the help of a command that has those flags. */
#define OUTPUT_FORMS                                                                               \
    "OUT's extension says what to write: .bin is raw bytes, .png a picture, .h or .c a C array,\n" \
    "and .s, .asm or .inc assembler source. A file named - is standard input or output.\n"         \
    "Each flag's default is in brackets.\n"

/* The list ends in NULL. */
bool has_any_extension(const char *path, const char *const *extensions);

/* The form that a file's extension asks for. */
output_form form_of(const char *path);

/* Whether the flags or the name ask for these. Both can be asked before check_output. */
bool is_packed(const output *out);
bool is_exported(const output *out);

/* Exits unless the flags make sense together, and fills in the defaults. `kind` is a word for what
   the output holds, which becomes part of its label. */
void check_output(output *out, const char *kind);

/* The same for -o's output and those that go with it, where they have a path. These get its
   --export, --header and --pack. Its --syntax holds for whichever are assembler. */
void check_outputs(output *outs, const char *const *kinds, int count);

/* Exits if writing one file would replace another that is needed. Either may be NULL. */
void keep_apart(const char *written, const char *other);

/* Exits if an output would replace an input, which may be NULL. */
void spare_input(const output *outs, int count, const char *input);

/* Sets the summary, which also heads source as a comment and so takes no text from the user. */
void summarise(output *out, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* "" for one thing, else "s". */
const char *plural(size_t count);

/* False once a warning has failed the job, as under --strict. Ask before writing anything. */
bool may_write(const bp_job *job);

/* Packs and writes up to eight outputs and their header, none unless all can be written, and
   prints their summaries. Any without a path are passed over. */
bool save_outputs(bp_job *job, const output *outs, int count);

/* Writes a sprite as C for the engine, and its constants into any header. */
bool save_for_engine(bp_job *job, const output *out, const bp_sprite *sprite);

/* The path, or that of standard input or output for "-". */
const char *input_path(const char *path);
const char *output_path(const char *path);

/* Reads a file, or standard input for "-". */
bool read_input(bp_job *job, const char *path, bp_bytes *contents);

/* A job that holds memory for part of the work, and warns as the whole does. */
bp_job start_part(const bp_job *job);

/* Frees such a job, and passes on any error. */
void end_part(bp_job *job, bp_job *part);

/* Reads a PNG or an Aseprite file, as bp_read_picture does. */
bool load_picture(bp_job *job, const char *path, const char *layers, bp_image *image,
                  bp_animation *animation);

bool save_png(bp_job *job, const char *path, const bp_image *image);

#endif
