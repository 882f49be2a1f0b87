/* bitplane group */
#include "base/file.h"
#include "base/path.h"
#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/convert/format.h"
#include "cli/files.h"
#include "cli/group/names.h"

#include <bitplane/reader.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { LIST, EXTRACT, PACK };
enum { INDEX_VERSION = 1 };

/* A folder's index keeps what its files cannot: their order, and how the header ends. No entry's
   file has small letters in its name. */
static const char index_name[] = "bitplane-group.txt";
static const char *const index_words[] = {"bitplane-group", "ending", "file"};
enum { VERSION_LINE, ENDING_LINE, FILE_LINE };
static const char *const endings[] = {"count", "zeros"};

static const char *path_in(bp_job *job, const char *folder, const char *name) {
    return bp_format(job, "%s/%s", folder, name);
}

static bool is_folder(const char *path) {
    return bp_look_at(path).kind == FOLDER;
}

static void list(const bp_group *group) {
    for (int index = 0; index < group->count; index++) {
        printf("%-12s %9zu\n", file_name_of(group, index).text,
               group->entries[index].contents.size);
    }
}

static bool describe_group(bp_job *job, const request *asked, bp_text *out) {
    bp_group group;
    if (!bp_read_group(job, asked->file, &group)) {
        return false;
    }
    say(out, "%d %s", group.count, group.count == 1 ? "entry" : "entries");
    for (int index = 0; index < group.count; index++) {
        const file_format *known = format_of_path(group.entries[index].name);
        say(out, "%-12s %9zu%s%s", file_name_of(&group, index).text,
            group.entries[index].contents.size, known ? "  " : "", known ? known->title : "");
    }
    return true;
}

const file_format group_format = {
    "group", "Apogee group file", "group", {"*.STN", "*.VOL", "*.CMP"}, .describe = describe_group};

/* Extracting */

/* A link that is there already could lead out of the folder. */
static bool check_target(bp_job *job, const char *folder, const char *name) {
    const char *path = path_in(job, folder, name);
    bp_file_facts file = bp_look_at(path ? path : "");
    if (file.is_link || (file.kind != NO_FILE && file.kind != PLAIN_FILE)) {
        return bp_fail(job, "%s is in the way, and is not a plain file", path);
    }
    return path != NULL;
}

static bool write_index(bp_job *job, const bp_group *group, const char *folder) {
    bp_output index;
    const char *path = path_in(job, folder, index_name);
    if (!path || !bp_output_open(&index, job, path)) {
        return false;
    }
    fprintf(index.stream,
            "%s %d\n# 'bitplane group pack' takes these files, in this order.\n%s %s\n",
            index_words[VERSION_LINE], INDEX_VERSION, index_words[ENDING_LINE],
            endings[group->uncounted]);
    for (int entry = 0; entry < group->count; entry++) {
        fprintf(index.stream, "%s %s\n", index_words[FILE_LINE], file_name_of(group, entry).text);
    }
    return bp_output_commit(&index, job);
}

static bool extract(bp_job *job, bp_bytes file, const bp_group *group, const char *folder) {
    bp_bytes repacked;
    bool done = bp_write_group(job, group, &repacked) && check_target(job, folder, index_name);
    for (int index = 0; done && index < group->count; index++) {
        done = check_target(job, folder, file_name_of(group, index).text);
    }
    if (done && (repacked.size != file.size || memcmp(repacked.data, file.data, file.size) != 0)) {
        bp_warn(job, "it has gaps, overlaps or stray bytes, so packing will give the same entries "
                     "but not the same file");
    }
    done = done && may_write(job);
    if (done && !bp_make_folders(folder, false)) {
        return bp_fail(job, "cannot make the folder %s: %s", folder, strerror(errno));
    }
    for (int index = 0; done && index < group->count; index++) {
        const char *path = path_in(job, folder, file_name_of(group, index).text);
        done = path && bp_write_file(job, path, group->entries[index].contents);
    }
    return done && write_index(job, group, folder);
}

/* Packing */

typedef struct packer {
    bp_job *job;
    bp_group group;
    bp_group_entry entries[BP_MAX_ENTRIES];
} packer;

static bool add_file(packer *to, const char *path) {
    if (!path || to->group.count == BP_MAX_ENTRIES) {
        return bp_fail(to->job, "a group file has room for %d entries, no more", BP_MAX_ENTRIES);
    }
    bp_group_entry *entry = &to->entries[to->group.count++];
    return bp_read_file(to->job, path, &entry->contents) && name_entry(to->job, path, entry);
}

static bool read_index_line(packer *to, bp_reader *reader, const char *folder) {
    int kind = 0;
    int value = 0;
    if (!bp_next_choice(reader, "a line's first word", index_words, BP_COUNT(index_words), &kind)) {
        return false;
    }
    if (kind == FILE_LINE) {
        const char *name = bp_rest_of_line(reader);
        if (name[0] == '\0' || bp_base_name(name) != name) {
            return bp_fail(to->job, "'file' needs the name of a file in this folder");
        }
        return add_file(to, path_in(to->job, folder, name));
    }
    if (kind == VERSION_LINE) {
        return bp_next_number(reader, "the version", 1, INDEX_VERSION, &value) &&
               bp_end_of_line(reader);
    }
    bool done = bp_next_choice(reader, "the ending", endings, BP_COUNT(endings), &value);
    to->group.uncounted = value;
    return done && bp_end_of_line(reader);
}

static bool add_indexed_files(packer *to, const char *folder, const char *index) {
    bp_reader reader = {.job = to->job};
    bool done = bp_read_file(to->job, index, &reader.rest);
    while (done && bp_next_line(&reader)) {
        done = read_index_line(to, &reader, folder);
        to->job->file = index;
    }
    return to->job->error[0] == '\0';
}

static bool add_folder(packer *to, const char *folder) {
    const char *index = path_in(to->job, folder, index_name);
    if (index && bp_look_at(index).kind != NO_FILE) {
        return add_indexed_files(to, folder, index);
    }
    char **names = bp_list_folder(to->job, folder);
    to->job->file = folder;
    if (!names || !names[0]) {
        return bp_fail(to->job, "%s", names ? "it holds no files" : strerror(errno));
    }
    while (*names && add_file(to, path_in(to->job, folder, *names))) {
        names++;
    }
    return !*names;
}

static bool pack(bp_job *job, char **paths, const output *out) {
    packer to = {.job = job, .group.entries = to.entries};
    for (; *paths; paths++) {
        if (!(is_folder(*paths) ? add_folder : add_file)(&to, *paths)) {
            return false;
        }
    }
    bp_bytes file;
    job->file = out->path;
    job->line = 0;
    return may_write(job) && bp_write_group(job, &to.group, &file) &&
           (!is_packed(out) || bp_pack_zx0(job, file, &file)) &&
           bp_write_file(job, out->path, file);
}

static const char about[] =
    "Handles Apogee's .STN, .VOL and .CMP archives, of up to 200 entries and 256 MiB.\n\n"
    "  list FILE               prints each entry's name and size\n"
    "  extract FILE -o DIR     writes the entries, and their order in bitplane-group.txt\n"
    "  pack DIR|FILE... -o OUT takes files in the order given. From a folder it takes those that\n"
    "                          bitplane-group.txt names or, without one, all by name\n\n"
    "In an extracted file's name, %XX stands for a character that DOS would not allow, and +2\n"
    "marks the second entry that has the same name.\n";

static const char examples[] = "  bitplane group list COSMO1.STN\n"
                               "  bitplane group extract COSMO1.STN -o cosmo\n"
                               "  bitplane group pack cosmo -o COSMO1.STN\n"
                               "  bitplane group pack STATUS.MNI FONTS.MNI -o HUD.STN\n";

bool run_group(bp_job *job, int argc, char **argv) {
    const char *out = NULL;
    int packer_named = NOT_GIVEN;
    const flag flags[] = {{"output", "OUT", "the folder or file to write", 'o', .text = &out},
                          {"pack", "zx0", "compress the archive; so does an OUT that ends in .zx0",
                           .choice = &packer_named},
                          {0}};
    const usage command = {
        "group list|extract|pack IN... [-o OUT]", about, examples, flags, 2, argc};
    char **operands = parse_arguments(job, &command, argc, argv);
    int action = choose("the action", "list|extract|pack", operands[0]);
    if ((action == LIST) != (out == NULL)) {
        misuse("group %s %s", operands[0], out ? "takes no -o" : "needs an output, named with -o");
    }
    if (action == PACK) {
        return pack(job, operands + 1, &(output){output_path(out), .pack = packer_named});
    }
    if (packer_named != NOT_GIVEN) {
        misuse("--pack is for 'group pack'");
    }
    if (operands[2]) {
        misuse("group %s takes one file, and '%s' is a second", operands[0], operands[2]);
    }
    request input = {.path = operands[1]};
    bp_group group;
    if (!read_input(job, input.path, &input.file) ||
        (has_packed_input(&input) && !unpack_input(job, &input)) ||
        !bp_read_group(job, input.file, &group)) {
        return false;
    }
    if (action == EXTRACT) {
        return extract(job, input.file, &group, out);
    }
    list(&group);
    return true;
}
