/* libsmf 1.3 trusts its input. It reads past the end of a file that is cut short, and it aborts or
   loses its place at things that good files have: a text of over 127 bytes, an escaped event, a
   chunk of another kind, running status after a meta event. So each event's extent is checked here,
   and those that the tune does not need are emptied. */
#include "cli/midi/midi.h"

#include <string.h>

enum { CHUNK_HEADER = 8, FILE_HEADER = CHUNK_HEADER + 6, TRACKS_AT = 10, DIVISION_AT = 12 };
enum { STATUS_BIT = 0x80, SYSEX = 0xF0, ESCAPE = 0xF7, META = 0xFF };
enum { TEXT = 0x01, END_OF_TRACK = 0x2F, TEMPO = 0x51, TEMPO_SIZE = 3 };
enum { MAX_PULSES = 1 << 30, MAX_NUMBER_SIZE = 4, MAX_COPIED_EVENT = 10 };

typedef struct sieve {
    bp_job *job;
    const uint8_t *file, *at, *end; /* `end` is the track's */
    uint8_t *to;
    int tracks, events;
} sieve;

static bool has_name(bp_bytes bytes, size_t at, const char *name) {
    return bytes.size >= at + 4 && memcmp(bytes.data + at, name, 4) == 0;
}

/* Windows' .rmi is a MIDI file after a RIFF header. */
static bp_bytes unwrapped(bp_bytes file) {
    enum { RIFF_HEADER = 20 };
    bool is_wrapped = has_name(file, 8, "RMID") && has_name(file, RIFF_HEADER, "MThd");
    return is_wrapped ? (bp_bytes){file.data + RIFF_HEADER, file.size - RIFF_HEADER} : file;
}

bool bp_is_midi(bp_bytes file) {
    return has_name(unwrapped(file), 0, "MThd");
}

static size_t big_endian(const uint8_t *bytes, int count) {
    size_t number = 0;
    for (int i = 0; i < count; i++) {
        number = number << 8 | bytes[i];
    }
    return number;
}

static void put(sieve *self, const void *bytes, size_t count) {
    memcpy(self->to, bytes, count);
    self->to += count;
}

static bool damaged(const sieve *self, const char *what) {
    bp_fail(self->job, "track %d is damaged at byte %td: %s", self->tracks, self->at - self->file,
            what);
    return false;
}

static bool has_bytes(const sieve *self, int count) {
    return count <= self->end - self->at || damaged(self, "an event runs past the track's end");
}

/* Seven bits to a byte. */
static bool read_number(sieve *self, int *number) {
    *number = 0;
    for (int size = 0; size < MAX_NUMBER_SIZE && has_bytes(self, 1); size++) {
        *number = *number << 7 | (*self->at & ~STATUS_BIT);
        if (*self->at++ < STATUS_BIT) {
            return true;
        }
    }
    return damaged(self, "a number is too long");
}

/* A meta or system event, after its status. It sets `*type` to a meta event's. */
static bool copy_long_event(sieve *self, int status, int *type) {
    int size = 0;
    if (status == META && has_bytes(self, 1)) {
        *type = *self->at++;
    }
    if (!read_number(self, &size) || !has_bytes(self, size)) {
        return false;
    }
    if (*type == TEMPO && size == TEMPO_SIZE) {
        put(self, (uint8_t[]){META, BP_MIDI_TEMPO, TEMPO_SIZE}, 3);
        put(self, self->at, TEMPO_SIZE);
    } else {
        put(self, (uint8_t[]){META, TEXT, 0}, 3);
    }
    self->at += size;
    return true;
}

static bool copy_channel_event(sieve *self, int status) {
    enum { FIRST_SHORT = 0xC0, LAST_SHORT = 0xDF };
    int size = status >= FIRST_SHORT && status <= LAST_SHORT ? 1 : 2;
    if (status < STATUS_BIT || status >= SYSEX) {
        return damaged(self, "it does not begin a known event");
    }
    if (!has_bytes(self, size)) {
        return false;
    }
    if ((self->at[0] | self->at[size - 1]) & STATUS_BIT) {
        return damaged(self, "a value is above 127");
    }
    *self->to++ = (uint8_t)status;
    put(self, self->at, (size_t)size);
    self->at += size;
    return true;
}

static bool copy_events(sieve *self) {
    int running = 0;
    int pulses = 0;
    for (int type = 0; self->at < self->end && type != END_OF_TRACK;) {
        const uint8_t *start = self->at;
        int delay = 0;
        if (++self->events > BP_MAX_MIDI_EVENTS) {
            return bp_fail(self->job, "it has more than the limit of %d events",
                           BP_MAX_MIDI_EVENTS);
        }
        if (!read_number(self, &delay) || !has_bytes(self, 1)) {
            return false;
        }
        pulses += delay;
        if (pulses > MAX_PULSES) {
            return damaged(self, "it lasts too long");
        }
        put(self, start, (size_t)(self->at - start));
        int status = *self->at & STATUS_BIT ? *self->at++ : running;
        bool is_long = status == META || status == SYSEX || status == ESCAPE;
        running = is_long ? running : status;
        type = 0;
        if (!(is_long ? copy_long_event(self, status, &type) : copy_channel_event(self, status))) {
            return false;
        }
    }
    put(self, (uint8_t[]){0, META, END_OF_TRACK, 0}, 4);
    return true;
}

static bool copy_track(sieve *self) {
    put(self, "MTrk....", CHUNK_HEADER);
    uint8_t *events = self->to;
    if (!copy_events(self)) {
        return false;
    }
    for (int i = 0; i < 4; i++) {
        events[-1 - i] = (uint8_t)((self->to - events) >> 8 * i);
    }
    return true;
}

static bool check_header(bp_job *job, bp_bytes file) {
    enum { FORMAT_AT = 8, SEPARATE_SONGS = 2 };
    if (!has_name(file, 0, "MThd") || file.size < FILE_HEADER ||
        big_endian(file.data + 4, 4) < FILE_HEADER - CHUNK_HEADER) {
        return bp_fail(job, "it is not a MIDI file: it does not begin with a whole MThd chunk");
    }
    size_t tracks = big_endian(file.data + TRACKS_AT, 2);
    if (tracks == 0 || tracks > BP_MAX_MIDI_TRACKS) {
        return bp_fail(job, "it has %zu tracks, and the limit is 1 to %d", tracks,
                       BP_MAX_MIDI_TRACKS);
    }
    if (big_endian(file.data + FORMAT_AT, 2) >= SEPARATE_SONGS && tracks > 1) {
        return bp_fail(job, "its tracks are separate songs: save one as MIDI of type 0 or 1");
    }
    size_t division = big_endian(file.data + DIVISION_AT, 2);
    return (division > 0 && division <= INT16_MAX) ||
           bp_fail(job, "its time is not counted in beats: save it with those, and not as SMPTE");
}

bool bp_sieve_midi(bp_job *job, bp_bytes file, bp_bytes *copy, int *event_count) {
    sieve self = {.job = job, .file = file.data};
    file = unwrapped(file);
    if (!check_header(job, file)) {
        return false;
    }
    /* An event has two bytes at least, and a track gains a header and an end. */
    int tracks = (int)big_endian(file.data + TRACKS_AT, 2);
    size_t events = file.size / 2 < BP_MAX_MIDI_EVENTS ? file.size / 2 : BP_MAX_MIDI_EVENTS;
    uint8_t *start = bp_alloc(job, events + 2 * (size_t)(tracks + 1), MAX_COPIED_EVENT);
    if (!start) {
        return false;
    }
    self.to = start;
    put(&self, "MThd\0\0\0\6\0\1", TRACKS_AT);
    put(&self, file.data + TRACKS_AT, FILE_HEADER - TRACKS_AT);
    for (size_t at = 0; self.tracks < tracks; at = (size_t)(self.end - file.data)) {
        if (file.size - at < CHUNK_HEADER ||
            big_endian(file.data + at + 4, 4) > file.size - at - CHUNK_HEADER) {
            return bp_fail(job, "it is cut short in track %d of %d", self.tracks + 1, tracks);
        }
        self.at = file.data + at + CHUNK_HEADER;
        self.end = self.at + big_endian(file.data + at + 4, 4);
        self.tracks += has_name(file, at, "MTrk");
        if (has_name(file, at, "MTrk") && !copy_track(&self)) {
            return false;
        }
    }
    *copy = (bp_bytes){start, (size_t)(self.to - start)};
    *event_count = self.events;
    return true;
}
