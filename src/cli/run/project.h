/* A game's CMake project, as `bitplane run` configures and builds it. */
#ifndef CLI_PROJECT_H
#define CLI_PROJECT_H

#include "base/system.h"
#include "base/text.h"

typedef struct project {
    char start[BP_PATH_ROOM]; /* the folder that the user named or is in */
    char top[BP_PATH_ROOM];   /* the one with project() in its CMakeLists.txt */
    const char *build;        /* the build folder */
    const char *games;        /* in which bitplane_add_game describes each game */
    const char *log;
    uint64_t shown; /* for show_log */
    char name[256]; /* of the game's target */
} project;

/* What bitplane_add_game says of a game. It may change with each build. */
typedef struct description {
    const char *folder, *program, *module;
    const char *files; /* that it is built from, a line each */
} description;

/* Finds and configures the project that `start` lies in, and picks the game `name` or, with NULL,
   the one that lies nearest. */
bool open_project(bp_job *job, project *self, const char *start, const char *name, bool debugs);

bool describe_game(bp_job *job, const project *self, const char *name, description *game);

/* Builds the game's program or its module, and prints what the compilers say. The job's error is
   their first. */
bool build_game(bp_job *job, project *self, bool as_module);

#endif
