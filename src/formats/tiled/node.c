/* Tiled's files, and the members of the nodes in them. */
#include "formats/tiled/reader.h"

#include "base/path.h"
#include "base/system.h"
#include "formats/buffer.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SPENT_MIB = 128, ITEM_SIZE = 32 };

bool bp_tiled_ok(const bp_tiled_reader *reader) {
    return reader->job->error[0] == '\0';
}

/* Expat reads that too. Without a byte order mark, it may begin with a zero. */
static bool is_utf16(bp_bytes file) {
    return bp_starts_with(file, "\xFF\xFE") || bp_starts_with(file, "\xFE\xFF") || !file.data[0];
}

static json_t *parse(bp_job *job, const char *path) {
    bp_bytes file = {0};
    if (!bp_read_document(job, path, &file)) {
        return NULL;
    }
    /* Names do not tell: a .json or .xml may hold any of them. */
    int first = bp_first_character(file);
    if (file.size == 0 || first == '{') {
        return bp_parse_json(job, file);
    }
    if (first == '<' || is_utf16(file)) {
        return bp_parse_tmx(job, file);
    }
    bp_fail(job, "it is not from Tiled, whose XML begins with < and whose JSON begins with {");
    return NULL;
}

json_t *bp_tiled_open(bp_tiled_reader *reader, const char *path, const char *type) {
    bp_job *job = reader->job;
    json_t *root = json_object_get(reader->documents, path);
    if (!root) {
        /* A file that is missing is the fault of the one that names it. */
        if (json_object_size(reader->documents) > 0 && !bp_can_read(path)) {
            bp_fail(job, "cannot open the %s %s: %s", type, path, strerror(errno));
            return NULL;
        }
        root = parse(job, path);
        if (json_object_set_new_nocheck(reader->documents, path, root) != 0) {
            bp_fail(job, "out of memory");
            return NULL;
        }
    }
    job->file = path;
    job->line = 0;
    /* Early JSON files have no type. */
    const char *found = bp_tiled_text(root, "type");
    if (found[0] && strcmp(found, type) != 0) {
        bp_fail(job, "it holds a '%.40s', not a Tiled %s", found, type);
        return NULL;
    }
    return root;
}

const char *bp_tiled_path(bp_tiled_reader *reader, const char *name) {
    const char *from = reader->job->file;
    int folder = bp_is_rooted(name) ? 0 : (int)(bp_base_name(from) - from);
    char path[BP_PATH_ROOM];
    if (snprintf(path, sizeof path, "%.*s%s", folder, from, name) >= (int)sizeof path) {
        bp_fail(reader->job, "the path %.60s... is too long", name);
    }
    return bp_tiled_keep(reader, path);
}

void bp_tiled_point_at(bp_tiled_reader *reader, const json_t *node) {
    const json_t *line = json_object_get(node, BP_LINE_KEY);
    if (line) {
        reader->job->line = (int)json_integer_value(line);
    }
}

const char *bp_tiled_text(const json_t *node, const char *key) {
    const char *text = json_string_value(json_object_get(node, key));
    return text ? text : "";
}

bool bp_tiled_is(const json_t *node, const char *key, const char *text) {
    return strcmp(bp_tiled_text(node, key), text) == 0;
}

const char *bp_tiled_type(const json_t *node) {
    return bp_tiled_text(node, bp_tiled_is(node, "type", "") ? "class" : "type");
}

bool bp_tiled_spend(bp_tiled_reader *reader, size_t size) {
    reader->spent += size + ITEM_SIZE;
    if (reader->spent > (size_t)MAX_SPENT_MIB << 20) {
        bp_fail(reader->job, "its names, properties and shapes pass the limit of %d MiB",
                MAX_SPENT_MIB);
    }
    return bp_tiled_ok(reader);
}

const char *bp_tiled_keep(bp_tiled_reader *reader, const char *text) {
    size_t size = strlen(text);
    const bp_word *word =
        bp_tiled_spend(reader, size) ? bp_look_up(reader->job, &reader->texts, text, size) : NULL;
    return word ? (const char *)word->key.data : "";
}

int bp_tiled_int(bp_tiled_reader *reader, const json_t *node, const char *key, int usual, int low,
                 int high) {
    int number = usual;
    bp_tiled_point_at(reader, node);
    if (bp_json_int(reader->job, json_object_get(node, key), key, low, high, &number) &&
        number < low) {
        bp_fail(reader->job, "%s is missing", key);
    }
    return number;
}

double bp_tiled_real(bp_tiled_reader *reader, const json_t *node, const char *key, double usual) {
    bp_tiled_point_at(reader, node);
    bp_json_real(reader->job, json_object_get(node, key), key, -BP_MAX_TILED_POSITION,
                 BP_MAX_TILED_POSITION, &usual);
    return usual;
}

bp_rgba bp_tiled_colour(bp_tiled_reader *reader, const json_t *node, const char *key,
                        bp_rgba usual) {
    const char *text = bp_tiled_text(node, key);
    const char *digits = text + (text[0] == '#');
    size_t count = strspn(digits, "0123456789abcdefABCDEF");
    if (text[0] == '\0') {
        return usual;
    }
    if (digits[count] || (count != 6 && count != 8)) {
        bp_tiled_point_at(reader, node);
        bp_fail(reader->job, "%s is '%.20s', not #RRGGBB or #AARRGGBB", key, text);
        return usual;
    }
    unsigned long argb = strtoul(digits, NULL, 16);
    return (bp_rgba){(uint8_t)(argb >> 16), (uint8_t)(argb >> 8), (uint8_t)argb,
                     count == 8 ? (uint8_t)(argb >> 24) : UINT8_MAX};
}
