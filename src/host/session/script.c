#include "host/session/script.h"

#include "base/path.h"
#include "host/session/lines.h"

#include <bitplane/maths.h>

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

static int next_byte(bp_script *script) {
    int byte = EOF;
    if (script->stream) {
        byte = getc(script->stream);
    } else if (script->text.size > 0) {
        byte = *script->text.data++;
        script->text.size--;
    }
    script->at_end = byte == EOF;
    return byte;
}

/* Hands the reader the script's next line that has a word. It never reads past a line's end. */
static bool next_line(bp_script *script) {
    bp_reader *reader = &script->reader;
    uint8_t line[BP_MAX_LINE + 8];
    while (!script->at_end && !reader->job->error[0]) {
        size_t length = 0;
        int byte = next_byte(script);
        if (byte == '\n' && script->after_return) {
            byte = next_byte(script);
        }
        for (; byte != EOF && byte != '\n' && byte != '\r' && length < sizeof line - 1;
             byte = next_byte(script)) {
            line[length++] = (uint8_t)byte;
        }
        if (script->stream && ferror(script->stream)) {
            return bp_fail(reader->job, "cannot read it: %s", strerror(errno));
        }
        script->after_return = byte == '\r';
        line[length++] = '\n';
        reader->rest = (bp_bytes){line, length};
        bool found = bp_next_line(reader);
        reader->rest = (bp_bytes){0};
        if (found) {
            return true;
        }
    }
    return false;
}

static bool read_buttons(bp_script *script, char *word) {
    bp_job *job = script->reader.job;
    while (*word) {
        size_t length = strcspn(word, "+");
        int button = 0;
        while (button < BUTTON_NAMES && (strlen(bp_button_names[button]) != length ||
                                         memcmp(bp_button_names[button], word, length) != 0)) {
            button++;
        }
        if (button < (script->game->two_players ? BUTTON_NAMES : SECOND_BUTTONS)) {
            script->input.buttons |= bp_button_bit(button);
        } else if (button < BUTTON_NAMES) {
            return bp_fail(job, "'%s' is for a second player, and this game has one",
                           bp_button_names[button]);
        } else if (length > 0 && strcmp(word, "-") != 0) {
            word[length] = '\0';
            return bp_fail(job,
                           "'%.40s' is not a button: up, down, left, right, fire, jump, start, "
                           "back or - for none%s",
                           word, script->game->two_players ? "; player 2 has up2 and so on" : "");
        }
        word += length + (word[length] == '+');
    }
    return true;
}

/* "x,y", with any spaces. */
static bool read_pointer(bp_job *job, const char *text, bp_input *input) {
    char *end = NULL;
    long x = strtol(text, &end, 10);
    const char *comma = end + strspn(end, " \t");
    bool good = end != text && *comma == ',';
    long y = good ? strtol(comma + 1, &end, 10) : 0;
    if (!good || end == comma + 1 || *end || x < INT16_MIN || x > INT16_MAX || y < INT16_MIN ||
        y > INT16_MAX) {
        return bp_fail(job, "a pointer is written @x,y in pixels, not '@%.40s'", text);
    }
    input->pointing = true;
    input->x = (int16_t)x;
    input->y = (int16_t)y;
    return true;
}

/* The line after its number of ticks. `pointer` is the part after its '@', if it had one. */
static bool read_input(bp_script *script, const char *ticks, const char *pointer) {
    bp_reader *reader = &script->reader;
    bp_input *input = &script->input;
    input->buttons = 0;
    input->pointing = false;
    input->x = 0;
    input->y = 0;
    if (!bp_parse_number(reader->job, ticks, "the number of ticks", 0, MAX_LINE_TICKS,
                         &script->ticks)) {
        return false;
    }
    script->length += script->ticks;
    for (char *word = bp_next_word(reader); word; word = bp_next_word(reader)) {
        if (!read_buttons(script, word)) {
            return false;
        }
    }
    return !pointer || read_pointer(reader->job, pointer, input);
}

/* A recording writes '%', '#' and control characters in a path as %XX. */
static const char *decode_path(bp_job *job, const char *text) {
    char *path = bp_alloc(job, strlen(text) + 1, 1);
    for (char *to = path; to && *text; to++) {
        int escaped = bp_escaped_byte(text);
        *to = (char)(escaped >= 0 ? escaped : *text);
        text += escaped >= 0 ? BP_ESCAPE_SIZE : 1;
    }
    return path;
}

static bool read_file_line(bp_script *script, bp_setup *setup) {
    bp_job *job = script->reader.job;
    const char *name = bp_next_word(&script->reader);
    int flag = name ? bp_find_file_flag(script->game, name) : -1;
    /* A script may name files to read, never files to write. */
    if (flag < 0 || script->game->file_flags[flag].exits) {
        return bp_fail(job, "this game reads no file called '%.40s'", name ? name : "");
    }
    setup->files[flag] = decode_path(job, bp_rest_of_line(&script->reader));
    return setup->files[flag] && (setup->files[flag][0] || bp_fail(job, "the path is missing"));
}

/* type TEXT: it joins what earlier lines have yet to type. */
static bool read_typing(bp_script *script) {
    bp_job *job = script->reader.job;
    const char *text = bp_rest_of_line(&script->reader);
    size_t length = strlen(script->typing);
    while (*text) {
        int escaped = bp_escaped_byte(text);
        int code = escaped >= 0 ? escaped : (unsigned char)*text;
        if (!bp_can_be_typed(code)) {
            return bp_fail(job, "'type' takes printable ASCII, and %%08 to erase");
        }
        if (length == MAX_TYPING) {
            return bp_fail(job, "more than %d characters are waiting to be typed", MAX_TYPING);
        }
        script->typing[length++] = (char)code;
        script->typing[length] = '\0';
        text += escaped >= 0 ? BP_ESCAPE_SIZE : 1;
    }
    return true;
}

static bool read_version(bp_script *script) {
    bp_reader *reader = &script->reader;
    int version = 0;
    if (bp_next_number(reader, "the version", 1, INT32_MAX, &version) && version > SCRIPT_VERSION) {
        script->is_newer = true;
        bp_fail(reader->job, "this script is of version %d, and needs a newer release of the game",
                version);
    }
    return !reader->job->error[0];
}

static bool read_game_name(bp_script *script) {
    const char *name = bp_rest_of_line(&script->reader);
    size_t same = 0;
    while (name[same] &&
           tolower((unsigned char)name[same]) == tolower((unsigned char)script->name[same])) {
        same++;
    }
    return (!name[same] && !script->name[same]) ||
           bp_fail(script->reader.job, "this script is for '%.40s', not %s", name, script->name);
}

static bool read_rules_version(bp_script *script, bp_setup *setup) {
    int newest = bp_max(script->game->rules_version, 1);
    if (!bp_next_number(&script->reader, "the rules' version", INT32_MIN, INT32_MAX,
                        &setup->rules)) {
        return false;
    }
    if (setup->rules > newest) {
        bp_warn(
            script->reader.job,
            "it asks for rules %d, but this game's newest are %d, so it may play out differently",
            setup->rules, newest);
        setup->rules = newest;
        script->is_newer = true;
    }
    return true;
}

/* end TICKS: shows that no line before it is lost or changed in length. */
static bool read_end(bp_script *script) {
    int length = 0;
    script->is_whole =
        bp_next_number(&script->reader, "the total number of ticks", 0, INT32_MAX, &length) &&
        length == script->length;
    script->at_end = true;
    return script->is_whole ||
           bp_fail(script->reader.job,
                   "the lines add up to %lld ticks, not to %d, so the script is damaged",
                   (long long)script->length, length);
}

/* Those before KEPT belong to the header alone. */
enum { VERSION, GAME, RULES, SEED, LEVEL, TV, MONO, FILE_PATH, KEPT, OPTION, RESTART, TYPE, END };

static const char *const KEYWORDS[] = {
    "bitplane-input", "game", "rules",  "seed",    "level", "tv", "mono",
    "file",           "kept", "option", "restart", "type",  "end"};

static bool read_header_line(bp_script *script, int keyword, bp_setup *setup) {
    bp_reader *reader = &script->reader;
    int tv = 0;
    switch (keyword) {
    case VERSION:
        return read_version(script);
    case GAME:
        return read_game_name(script);
    case RULES:
        return read_rules_version(script, setup);
    case SEED:
        return bp_parse_seed(reader->job, bp_next_word(reader), &setup->seed);
    case LEVEL:
        return bp_next_number(reader, "the level", 0, INT32_MAX, &setup->level);
    case TV:
        bp_next_choice(reader, "tv", bp_tv_names, 2, &tv);
        setup->tv = (bp_tv)tv;
        return !reader->job->error[0];
    case MONO:
        setup->mono = true;
        return true;
    default:
        return read_file_line(script, setup);
    }
}

static bool read_keyword_line(bp_script *script, int keyword, bp_setup *setup) {
    bp_reader *reader = &script->reader;
    switch (keyword) {
    case KEPT:
        return setup ? bp_read_kept(reader, &setup->store)
                     : bp_read_kept_entry(reader, &script->kept);
    case OPTION:
        return bp_read_option(reader, script->game, script->input.options);
    case RESTART:
        script->input.restart = true;
        return true;
    case TYPE:
        return read_typing(script);
    case END:
        return read_end(script);
    default:
        return setup ? read_header_line(script, keyword, setup)
                     : bp_fail(reader->job, "'%s' must come before the first line of input",
                               KEYWORDS[keyword]);
    }
}

/* Reads up to and including the next line that is played. `setup` is NULL once the header is
   over. */
static bp_script_line read_on(bp_script *script, bp_setup *setup) {
    bp_reader *reader = &script->reader;
    while (next_line(script)) {
        bool is_input = !isalpha((unsigned char)reader->text[strspn(reader->text, " \t")]);
        char *pointer = is_input ? strchr(reader->text, '@') : NULL;
        if (pointer) {
            *pointer++ = '\0';
        }
        const char *word = bp_next_word(reader);
        if (is_input) {
            return read_input(script, word, pointer) ? LINE_INPUT : LINE_NONE;
        }
        int keyword = 0;
        while (keyword < BP_COUNT(KEYWORDS) && strcmp(word, KEYWORDS[keyword]) != 0) {
            keyword++;
        }
        if (keyword == BP_COUNT(KEYWORDS)) {
            bp_fail(reader->job,
                    "a line starts with a number of ticks or with a header word such as 'seed', "
                    "not with '%.40s'",
                    word);
        } else if (read_keyword_line(script, keyword, setup) && bp_end_of_line(reader) &&
                   keyword == KEPT && !setup) {
            return LINE_KEPT;
        }
    }
    return LINE_NONE;
}

bool bp_script_open(bp_script *script, const bp_game *game, const char *name, bp_setup *setup,
                    bp_job *job) {
    script->game = game;
    script->name = name;
    script->reader.job = job;
    setup->rules = script->has_newest_rules ? game->rules_version : bp_min(game->rules_version, 1);
    script->ahead = read_on(script, setup);
    memcpy(setup->options, script->input.options, sizeof setup->options);
    return !job->error[0];
}

bp_script_line bp_script_next(bp_script *script) {
    bp_script_line ahead = script->ahead;
    script->ahead = LINE_NONE;
    return ahead != LINE_NONE ? ahead : read_on(script, NULL);
}

void bp_script_type(bp_script *script) {
    script->input.typed = script->typing[0];
    if (script->input.typed) {
        memmove(script->typing, script->typing + 1, strlen(script->typing));
    }
}

bool bp_script_check(bp_script *script, const bp_game *game, const char *name, bp_setup *setup,
                     bp_job *job) {
    bp_job listener = *job;
    job->warn = NULL;
    bp_script_open(script, game, name, setup, job);
    for (bp_script_line line = bp_script_next(script); line != LINE_NONE;
         line = bp_script_next(script)) {
        for (int tick = 0; line == LINE_INPUT && tick < script->ticks && script->typing[0];
             tick++) {
            bp_script_type(script);
        }
    }
    job->warn = listener.warn;
    return !job->error[0];
}
