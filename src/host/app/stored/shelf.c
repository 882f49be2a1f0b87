#include "host/app/stored/shelf.h"

static const char UNREADABLE[] = "could not be read, and will be left alone.";
static const char NEWER[] = "came from a newer version, and will be left alone.";
static const char UNWRITABLE[] = "could not be stored: the disk may be full or read-only.";

static void say(const bp_shelf *shelf, const bp_stored_file *file, const char *trouble,
                const char *cause) {
    char message[400];
    char logged[sizeof message + sizeof((bp_job *)0)->error + sizeof " ()"];
    if (trouble == UNWRITABLE && shelf->storage.place) {
        snprintf(message, sizeof message, "%s could not be stored: %s may be full.", file->what,
                 shelf->storage.place);
    } else {
        snprintf(message, sizeof message, "%s %s", file->what, trouble);
    }
    snprintf(logged, sizeof logged, "%s (%s)", message, cause);
    shelf->tell(shelf->user, message);
    if (shelf->storage.log) {
        shelf->storage.log(shelf->storage.user, logged);
    }
}

/* A game may save on every tick. Returns false. */
static bool say_once(const bp_shelf *shelf, bp_stored_file *file, const char *trouble,
                     const char *cause) {
    if (file->trouble != trouble) {
        say(shelf, file, trouble, cause);
    }
    file->trouble = trouble;
    return false;
}

void bp_shelf_lock(const bp_shelf *shelf, bool locked) {
    if (shelf->storage.lock) {
        shelf->storage.lock(shelf->storage.user, locked);
    }
}

bool bp_shelf_read(const bp_shelf *shelf, bp_stored_file *file, bp_bytes *text, bp_job *job) {
    const bp_storage *storage = &shelf->storage;
    *text = (bp_bytes){0};
    if (storage->read && !storage->read(storage->user, file->name, text, job)) {
        return say_once(shelf, file, UNREADABLE, job->error);
    }
    job->file = file->name;
    return true;
}

bool bp_shelf_write(const bp_shelf *shelf, bp_stored_file *file, const bp_text *text,
                    bool durable) {
    const bp_storage *storage = &shelf->storage;
    bp_job job = {0};
    if (text && text->failed) {
        bp_fail(&job, "out of memory");
    } else if (storage->write) {
        storage->write(storage->user, file->name, text ? bp_text_bytes(text) : (bp_bytes){0},
                       durable, &job);
    }
    bp_job_free(&job);
    if (job.error[0]) {
        return say_once(shelf, file, UNWRITABLE, job.error);
    }
    file->trouble = NULL;
    return true;
}

bool bp_shelf_set_aside(const bp_shelf *shelf, bp_stored_file *file, bp_bytes text,
                        const char *cause) {
    const bp_storage *storage = &shelf->storage;
    char aside[sizeof file->name + 24];
    bp_job job = {0};
    bp_bytes taken;
    int number = 0;
    do {
        bp_job_free(&job);
        snprintf(aside, sizeof aside, "%s.damaged-%d", file->name, ++number);
    } while (storage->read(storage->user, aside, &taken, &job) && taken.data);
    bool moved = !job.error[0] && storage->write(storage->user, aside, text, true, &job) &&
                 storage->write(storage->user, file->name, (bp_bytes){0}, true, &job);
    bp_job_free(&job);
    if (!moved) {
        return say_once(shelf, file, UNREADABLE, cause);
    }
    char trouble[sizeof aside + 64];
    snprintf(trouble, sizeof trouble, "could not be read. %s %s.",
             storage->place ? "A copy was kept in" : "The file was kept as",
             storage->place ? storage->place : aside);
    say(shelf, file, trouble, cause);
    return true;
}

void bp_shelf_leave_newer(const bp_shelf *shelf, bp_stored_file *file, const char *cause) {
    say_once(shelf, file, NEWER, cause);
}
