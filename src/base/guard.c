#include "base/guard.h"

#include "base/system.h"
#include "base/text.h"

/* A file is known by its numbers, which all its names share. It is known by its whole path too,
   since it has no numbers before it is made, and new ones once it is replaced. */
typedef struct use {
    struct use *next;
    bp_file_facts facts;
    const char *name, *whole;
} use;

/* The user's files belong to the process, and not to any one job. */
static struct {
    bp_guard guard;
    use *inputs, *outputs;
    bp_job memory;
} run;

bp_guard bp_set_guard(bp_guard guard) {
    bp_guard before = run.guard;
    run.guard = guard;
    return before;
}

bp_guard bp_current_guard(void) {
    return run.guard;
}

void bp_end_guard(void) {
    bp_job_free(&run.memory);
    run.guard = GUARD_OFF;
    run.inputs = run.outputs = NULL;
}

static use identify(const char *path, char *whole) {
    use file = {.facts = bp_look_at(path), .name = path};
    bool is_plain = file.facts.kind == NO_FILE || file.facts.kind == PLAIN_FILE;
    file.whole = is_plain && bp_whole_path(path, whole) ? whole : "";
    return file;
}

static bool is_same(const use *first, const use *second) {
    return (first->facts.kind == PLAIN_FILE && second->facts.kind == PLAIN_FILE &&
            first->facts.device == second->facts.device &&
            first->facts.number == second->facts.number) ||
           (first->whole[0] && bp_same_path(first->whole, second->whole));
}

bool bp_same_file(const char *first, const char *second) {
    char wholes[2][BP_PATH_ROOM];
    use files[2] = {identify(first, wholes[0]), identify(second, wholes[1])};
    return is_same(&files[0], &files[1]);
}

static const use *find(const use *list, const use *file) {
    while (list && !is_same(list, file)) {
        list = list->next;
    }
    return list;
}

static bool note(bp_job *job, use **list, const use *file) {
    use *kept = bp_alloc(&run.memory, 1, sizeof *kept);
    if (kept) {
        *kept = (use){*list, file->facts, bp_format(&run.memory, "%s", file->name),
                      bp_format(&run.memory, "%s", file->whole)};
    }
    if (!kept || !kept->name || !kept->whole) {
        return bp_fail(job, "out of memory");
    }
    *list = kept;
    return true;
}

/* The message also names the first input, since a user may know a tileset only through its map. */
static bool refuse(bp_job *job, const use *output, const use *input) {
    const use *first = run.inputs ? run.inputs : input;
    while (first->next) {
        first = first->next;
    }
    bool is_first = first == input || is_same(first, input);
    job->file = output->name;
    job->line = 0;
    return bp_fail(job, "writing it would overwrite the input %.200s%s%.200s", input->name,
                   is_first ? "" : ", which is read along with ", is_first ? "" : first->name);
}

bool bp_guard_input(bp_job *job, const char *path) {
    if (run.guard == GUARD_OFF) {
        return true;
    }
    char whole[BP_PATH_ROOM];
    use file = identify(path, whole);
    const use *output = find(run.outputs, &file);
    return output ? refuse(job, output, &file) : note(job, &run.inputs, &file);
}

int bp_list_inputs(int skipped, void (*hear)(void *user, const char *path), void *user) {
    int count = 0;
    for (const use *input = run.inputs; input; input = input->next) {
        count++;
    }
    const use *input = run.inputs; /* the latest comes first */
    for (int i = count; hear && input && i > skipped; i--, input = input->next) {
        hear(user, input->name);
    }
    return count;
}

bool bp_guard_output(bp_job *job, const char *path) {
    if (run.guard == GUARD_OFF) {
        return true;
    }
    char whole[BP_PATH_ROOM];
    use file = identify(path, whole);
    const use *input = find(run.inputs, &file);
    /* Outputs are told apart by path alone: the numbers of one that was replaced may be reused. */
    const use *output = find(run.outputs, &(use){.whole = file.whole});
    if (output) {
        job->file = path;
        job->line = 0;
        return bp_fail(job, "writing it would overwrite the other output, %.200s", output->name);
    }
    return input ? refuse(job, &file, input) : note(job, &run.outputs, &file);
}
