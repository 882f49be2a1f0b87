/* All that differs between operating systems: files and folders, signals and the clock. A system
   implements it in a folder of its own here, and nothing else includes that system's headers.
   Paths are UTF-8, and those returned have forward slashes.
   A function that fails leaves the cause in errno. */
#ifndef BASE_SYSTEM_H
#define BASE_SYSTEM_H

#include <bitplane/job.h>

#include <stdio.h>

/* The size of a buffer that a function here puts a path in. */
enum { BP_PATH_ROOM = 4096 };

/* Paths that stand for the standard streams on every system. */
#define BP_STANDARD_INPUT "/dev/stdin"
#define BP_STANDARD_OUTPUT "/dev/stdout"

/* Files and folders. */

typedef enum bp_file_kind { NO_FILE, PLAIN_FILE, FOLDER, SPECIAL_FILE } bp_file_kind;

/* What is at the far end of a path. */
typedef struct bp_file_facts {
    bp_file_kind kind;
    bool is_link;            /* the path's own last part is one, even if it leads nowhere */
    uint64_t device, number; /* together, the same for all of a file's names */
    uint64_t size;
    int64_t changed; /* in nanoseconds */
} bp_file_facts;

bp_file_facts bp_look_at(const char *path);

bool bp_can_read(const char *path);

/* Opens a file as fopen does. */
FILE *bp_open_file(const char *path, const char *mode);

bool bp_remove_file(const char *path);

/* The path from the root, with no links in it. The file need not exist, but its folder must. */
bool bp_whole_path(const char *path, char *whole);

/* Whether two whole paths are one, on a system that may ignore the case of letters. */
bool bp_same_path(const char *first, const char *second);

/* Makes a folder and any above it that are missing. If they are `personal`, others cannot look. */
bool bp_make_folders(const char *path, bool personal);

/* The names in a folder that are not hidden, in order and up to a NULL, in the job's memory. */
char **bp_list_folder(bp_job *job, const char *path);

/* Where this user's programs keep their data. */
bool bp_data_folder(char *path);

bool bp_program_path(char *path);

/* Starts as zeros. */
typedef struct bp_lock {
    bool is_held;
    intptr_t handle;
} bp_lock;

/* Waits until no other program has locked the folder, and locks it. After two seconds, or where
   folders cannot be locked, it goes on without. */
void bp_lock_folder(bp_lock *lock, const char *path);

void bp_unlock(bp_lock *lock);

/* Whole-file writes. */

/* A new file that takes the place of another only when it is finished. */
typedef struct bp_draft {
    char target[BP_PATH_ROOM];
    char path[BP_PATH_ROOM + 48]; /* "" for a device, a pipe or a standard stream */
} bp_draft;

/* The draft gets the old file's permissions. What cannot be replaced is written to directly. The
   draft must stay where it is in memory until it is placed or dropped. */
FILE *bp_open_draft(bp_draft *draft, const char *path);

/* Waits until what has been flushed to a file is on the disk. */
bool bp_sync_file(FILE *stream);

/* Puts a closed draft in its target's place. If it is `durable`, the new name is to reach the disk
   too, where a system can promise that. */
bool bp_rename_draft(const bp_draft *draft, bool durable);

/* Has a signal that ends the program remove the file at `path`, or no longer. The text must last
   meanwhile. */
void bp_remove_on_signal(const char *path, bool wanted);

/* The process. */

/* From now on, a signal that ends the program removes its drafts first. If it is `patient`, the
   first request to stop is only noted, and a closed pipe is an error of the write. */
void bp_catch_signals(bool patient);

bool bp_was_asked_to_stop(void);

/* Has a crash or a failed assertion call `last_words` before the program ends. NULL undoes that. */
void bp_catch_crashes(void (*last_words)(void *user), void *user);

bool bp_is_terminal(FILE *stream);

/* In nanoseconds from some moment. It never goes back. */
int64_t bp_time_now(void);

#endif
