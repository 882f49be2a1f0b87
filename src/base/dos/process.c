/* The program's end, whether planned or not, and the clocks. */
#include "base/dos/dos.h"
#include "base/programs.h"
#include "base/system.h"

#include <inttypes.h>
#include <stdlib.h>
#include <sys/time.h>
#include <sys/times.h>
#include <time.h>
#include <unistd.h>

enum { EXIT_CRASHED = 3 };

static struct {
    void (*last_words)(void *user);
    void *user;
} crash;

void _exit(int status) {
    bp_give_back_machine();
    bp_dos_call(CALL_END_PROGRAM, (bp_registers){.ax = (uint8_t)status});
    __builtin_unreachable();
}

/* The loader always catches Ctrl+C and Ctrl+Break. */
void bp_catch_signals(bool patient) {
    (void)patient;
}

/* So nothing but a crash ends the program while it has a draft. */
void bp_remove_on_signal(const char *path, bool wanted) {
    (void)path, (void)wanted;
}

/* DOS only notices Ctrl+C when it is called, so this also looks at the next key in the BIOS. */
bool bp_was_asked_to_stop(void) {
    enum { BIOS_DATA = 0x400, NEXT_KEY = 0x41A, END_OF_KEYS = 0x41C, CONTROL_C = 3 };
    uint16_t next = bp_low_word(NEXT_KEY);
    return bp_resident.asked_to_stop ||
           (next != bp_low_word(END_OF_KEYS) && bp_low_memory[BIOS_DATA + next] == CONTROL_C);
}

void bp_catch_crashes(void (*last_words)(void *user), void *user) {
    crash.last_words = last_words;
    crash.user = user;
}

void abort(void) {
    void (*last_words)(void *user) = crash.last_words;
    crash.last_words = NULL;
    bp_give_back_machine();
    if (last_words) {
        last_words(crash.user);
    }
    _exit(EXIT_CRASHED);
}

/* The loader comes here after a fault, on a spare stack. */
_Noreturn void bp_dos_fault(void) {
    enum { DIVISION = 0, INSTRUCTION = 6, NO_COPROCESSOR = 7, STACK = 12, PROTECTION = 13 };
    int fault = bp_resident.fault;
    bp_give_back_machine();
    if (fault == NO_COPROCESSOR) {
        fputs("This game uses floating point, and needs a 387 or a 486DX for it.\n", stderr);
        _exit(EXIT_FAILURE);
    }
    fprintf(stderr, "Fault %d at %" PRIX32 "h%s\n", fault, bp_resident.fault_address,
            fault == DIVISION                       ? ": division by zero"
            : fault == INSTRUCTION                  ? ": no such instruction"
            : fault == STACK || fault == PROTECTION ? ": a stray pointer, or the stack is full"
                                                    : "");
    abort();
}

bool bp_is_terminal(FILE *stream) {
    return isatty(fileno(stream));
}

int64_t bp_time_now(void) {
    enum { TIMER_0 = 0x40, TIMER_MODE = 0x43, LATCH = 0 };
    enum { BEAT_CLOCKS = 8523, BEAT_NANOSECONDS = 7143084, CLOCK_NANOSECONDS = 838 };
    static int64_t latest;
    uint32_t beats;
    int clocks_left;
    do {
        beats = bp_resident.beats;
        bp_write_port(TIMER_MODE, LATCH);
        clocks_left = bp_read_port(TIMER_0);
        clocks_left |= bp_read_port(TIMER_0) << 8;
    } while (beats != bp_resident.beats);
    /* The count starts again a moment before its interrupt arrives. */
    int64_t now =
        (int64_t)beats * BEAT_NANOSECONDS + (BEAT_CLOCKS - clocks_left) * CLOCK_NANOSECONDS;
    latest = now > latest ? now : latest;
    return latest;
}

clock_t times(struct tms *spent) {
    *spent = (struct tms){.tms_utime = (clock_t)(bp_time_now() / (1000000000 / CLOCKS_PER_SEC))};
    return spent->tms_utime;
}

/* DOS knows no time zone, so its time passes for UTC. */
int gettimeofday(struct timeval *now, void *zone) {
    enum { DOS_DATE = 0x2A00, DOS_TIME = 0x2C00, DAYS_BEFORE_1970 = 719469 };
    (void)zone;
    bp_registers date = bp_dos_call(CALL_DOS, (bp_registers){.ax = DOS_DATE});
    bp_registers time = bp_dos_call(CALL_DOS, (bp_registers){.ax = DOS_TIME});
    /* Counted from March, a year ends with its leap day, and five months have 153 days. */
    int months = date.cx * 12 + (date.dx >> 8) - 3;
    int year = months / 12;
    time_t days = year * 365 + year / 4 - year / 100 + year / 400 + (months % 12 * 153 + 2) / 5 +
                  (date.dx & 0xFF) - DAYS_BEFORE_1970;
    now->tv_sec = ((days * 24 + (time.cx >> 8)) * 60 + (time.cx & 0xFF)) * 60 + (time.dx >> 8);
    now->tv_usec = (time.dx & 0xFF) * 10000;
    return 0;
}

const void *bp_load_module(bp_job *job, void **module, const char *path, const char *name) {
    (void)name;
    *module = NULL;
    bp_fail(job, "%s: a game cannot load code under DOS", path);
    return NULL;
}

void bp_unload_module(void *module) {
    (void)module;
}

bool bp_survives(void (*trial)(void *user), void *user, unsigned seconds) {
    (void)trial, (void)user, (void)seconds;
    return true;
}
