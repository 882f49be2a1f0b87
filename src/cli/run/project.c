#include "cli/run/project.h"

#include "base/programs.h"
#include "cli/prefix.h"
#include "cli/run/log.h"

#include <bitplane/maths.h>

#include <errno.h>
#include <string.h>
#include <strings.h>

/* "" if memory ran out, which the job then knows. */
static const char *join(bp_job *job, const char *first, const char *second) {
    const char *both = bp_format(job, "%s%s", first, second);
    return both ? both : "";
}

static bool starts_project(const char *folder) {
    bp_job job = {0};
    bp_bytes file = {0};
    bool found = false;
    bp_read_file(&job, join(&job, folder, "/CMakeLists.txt"), &file);
    for (const char *line = (const char *)file.data; line && !found; line = strchr(line, '\n')) {
        line += strspn(line, " \t\r\n\xEF\xBB\xBF");
        found = strncasecmp(line, "project", strlen("project")) == 0;
    }
    bp_job_free(&job);
    return found;
}

static bool find_top(bp_job *job, project *self, const char *start) {
    if (!bp_whole_path(start, self->start)) {
        return bp_fail(job, "%s: %s", start, strerror(errno));
    }
    memcpy(self->top, self->start, sizeof self->top);
    while (!starts_project(self->top)) {
        char *slash = strrchr(self->top, '/');
        if (!slash) {
            return bp_fail(job, "there is no game in %s; 'bitplane new' makes one", self->start);
        }
        *slash = '\0';
    }
    return true;
}

static bool succeeds(bp_job *job, const project *self, const char *const *words) {
    bp_program program;
    return bp_start_program(job, &program, words, self->log) &&
           bp_program_status(program, true) == 0;
}

/* Ninja finds what to build much sooner than make does. */
static bool has_ninja(const project *self) {
    return succeeds(&(bp_job){0}, self, (const char *[]){"ninja", "--version", NULL});
}

static bool configure(bp_job *job, project *self, bool debugs) {
    enum { GIVEN = 9 };
    const char *words[GIVEN + 3] = {"cmake",
                                    "-S",
                                    self->top,
                                    "-B",
                                    self->build,
                                    "--log-level=WARNING",
                                    "--no-warn-unused-cli",
                                    "-D_bitplane_live=ON",
                                    debugs ? "-DBITPLANE_DEBUG=ON" : "-DBITPLANE_DEBUG=OFF"};
    int count = GIVEN;
    char prefix[BP_PATH_ROOM];
    if (find_prefix(prefix)) {
        words[count++] = join(job, "-DCMAKE_PREFIX_PATH=", prefix);
    }
    if (bp_look_at(join(job, self->build, "/CMakeCache.txt")).kind == NO_FILE && has_ninja(self)) {
        words[count] = "-GNinja";
    }
    return show_log(job, self->log, self->top, succeeds(job, self, words), &self->shown);
}

bool describe_game(bp_job *job, const project *self, const char *name, description *game) {
    bp_bytes file;
    if (!bp_read_file(job, join(job, self->games, name), &file)) {
        return false;
    }
    job->file = NULL;
    char *rest = (char *)file.data;
    const char **lines[] = {&game->folder, &game->program, &game->module};
    for (int i = 0; i < BP_COUNT(lines); i++) {
        *lines[i] = rest;
        rest += strcspn(rest, "\n");
        if (*rest) {
            *rest++ = '\0';
        }
    }
    game->files = rest;
    return true;
}

static bool is_within(const char *path, const char *folder) {
    size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 && (!path[length] || path[length] == '/');
}

/* A game whose folder holds the start is nearer the deeper that is, and any other is far. */
static size_t nearness(bp_job *job, const project *self, const char *name) {
    description game;
    return describe_game(job, self, name, &game) && is_within(self->start, game.folder)
               ? strlen(game.folder)
               : 0;
}

static bool pick_game(bp_job *job, project *self, const char *wanted) {
    char **names = bp_list_folder(job, self->games);
    if (!names || !names[0]) {
        return bp_fail(job, "%s/CMakeLists.txt never calls bitplane_add_game", self->top);
    }
    const char *list = "";
    size_t best = 0;
    int equals = 0;
    for (; *names; names++) {
        size_t near = wanted ? strcmp(*names, wanted) == 0 : 1 + nearness(job, self, *names);
        if (near > best) {
            snprintf(self->name, sizeof self->name, "%s", *names);
            best = near;
            equals = 0;
        }
        equals += near == best;
        list = join(job, join(job, list, " "), *names);
    }
    return (best > 0 && equals == 1) ||
           bp_fail(job, "say which game to run, as in 'bitplane run GAME'. The games are:%s", list);
}

bool open_project(bp_job *job, project *self, const char *start, const char *name, bool debugs) {
    if (!find_top(job, self, start)) {
        return false;
    }
    self->build = join(job, self->top, debugs ? "/build/bitplane-debug" : "/build/bitplane-run");
    self->games = join(job, self->build, "/CMakeFiles/bitplane_games/");
    self->log = join(job, self->build, "/log.txt");
    if (job->error[0] || !bp_make_folders(self->build, false)) {
        return bp_fail(job, "cannot make the folder %s: %s", self->build, strerror(errno));
    }
    return configure(job, self, debugs) && pick_game(job, self, name);
}

bool build_game(bp_job *job, project *self, bool as_module) {
    char jobs[16];
    snprintf(jobs, sizeof jobs, "-j%d", bp_processor_count());
    const char *target = join(job, self->name, as_module ? "_live" : "");
    const char *words[] = {"cmake", "--build", self->build, jobs, "--target", target, NULL};
    return show_log(job, self->log, self->top, succeeds(job, self, words), &self->shown);
}
