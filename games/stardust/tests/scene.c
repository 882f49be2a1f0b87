#include "scene.h"

struct scene scene;
struct state *const state = &scene.state;
bp_status *const status = &scene.state.status;

static const char tile_letters[] = " #|-^";
static const char *const tile_types[] = {"", "solid", "cling", "platform", "hazard"};
static const char object_letters[] = "PE*b+HXS?chfsB";
static const char *const object_types[] = {"player",    "exit",    "star",    "bomb", "powerup",
                                           "hamburger", "cracked", "spring",  "sign", "crawler",
                                           "hopper",    "flitter", "spitter", "boss"};
static const bp_property sign_text[] = {{"text", "Hello"}, {NULL, NULL}};
static const bp_property no_properties[] = {{NULL, NULL}};

static void add_letter(char letter, int x, int y) {
    const char *tile = strchr(tile_letters, letter);
    if (tile) {
        scene.cells[y * scene.map.width + x] = (uint16_t)(tile - tile_letters);
        return;
    }
    const char *object = strchr(object_letters, letter);
    assert_non_null(object);
    int index = scene.map.object_count++;
    scene.objects[index] = (bp_object){.id = index + 1,
                                       .name = "",
                                       .type = object_types[object - object_letters],
                                       .box = {x * TILE, y * TILE, TILE, TILE},
                                       .properties = sign_text};
}

void draw_scene(const char *const *rows) {
    bp_job_free(&scene.job);
    memset(&scene, 0, sizeof scene);
    scene.layer = (bp_layer){.name = "ground", .cells = scene.cells};
    scene.map =
        (bp_map){.width = (int)strlen(rows[0]),
                 .solid = {.width = TILE, .height = TILE, .frames = BP_COUNT(tile_types) - 1},
                 .tile_types = tile_types,
                 .layer_count = 1,
                 .layers = &scene.layer,
                 .objects = scene.objects,
                 .properties = no_properties};
    for (; rows[scene.map.height]; scene.map.height++) {
        assert_int_equal(strlen(rows[scene.map.height]), scene.map.width);
        for (int x = 0; x < scene.map.width; x++) {
            add_letter(rows[scene.map.height][x], x, scene.map.height);
        }
    }
}

const char *read_scene(void) {
    if (read_level(&scene.job, &scene.map, &scene.content.levels[0])) {
        scene.content.level_count = 1;
        scene.frame = (bp_frame){.content = &scene.content, .level = 1};
        stardust_init(state, &scene.frame);
    }
    return scene.job.error;
}

void start(const char *const *rows) {
    draw_scene(rows);
    assert_string_equal(read_scene(), "");
    hold(0, 1);
}

uint32_t hold(unsigned buttons, int ticks) {
    uint32_t events = 0;
    for (int i = 0; i < ticks; i++) {
        scene.frame.pressed = buttons & ~scene.frame.held;
        scene.frame.held = buttons;
        stardust_step(state, &scene.frame);
        events |= state->events;
    }
    return events;
}

void hold_until(unsigned buttons, uint32_t event) {
    for (int tick = 0; !(hold(buttons, 1) & event); tick++) {
        assert_in_range(tick, 0, 10 * SECOND);
    }
}

uint32_t tap(unsigned button) {
    hold(0, 1);
    return hold(button, 1);
}

bp_point feet(void) {
    return feet_of(&state->player.body);
}

struct actor *find(enum kind kind) {
    for (int i = 0; i < state->actor_count; i++) {
        if (state->actors[i].kind == kind) {
            return &state->actors[i];
        }
    }
    return NULL;
}

struct world scene_world(void) {
    return (struct world){state, &scene.content.levels[state->level]};
}
