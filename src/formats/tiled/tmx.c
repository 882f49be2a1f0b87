/* Turns Tiled's XML into the tree that its JSON has. Attributes stay strings. */
#include "formats/tiled/reader.h"

#include "base/text.h"

#include <expat.h>
#include <string.h>

enum { MAX_DEPTH = 64 };

/* What becomes of an element. */
typedef enum fate {
    DROPPED,
    LISTED, /* it joins a list in its parent */
    MEMBER, /* it is a member of its parent */
    MERGED, /* its attributes and children are its parent's */
    IMAGE,  /* the same, with JSON's names for the attributes */
    CELL,   /* its "gid" joins a list in its parent */
    POINTS, /* its "points" are a list in its parent */
} fate;

typedef struct rule {
    const char *element;
    const char *parent; /* NULL for any */
    fate fate;
    const char *key;      /* in the parent */
    const char *type;     /* for its "type", if JSON gives it one */
    const char *text_key; /* for the text inside it, if that matters */
} rule;

/* The first that fits applies. */
static const rule rules[] = {
    {"tileset", "template", MEMBER, "tileset", NULL, NULL},
    {"tileset", NULL, LISTED, "tilesets", NULL, NULL},
    {"tileoffset", NULL, MEMBER, "tileoffset", NULL, NULL},
    {"image", NULL, IMAGE, NULL, NULL, NULL},
    {"tile", "tileset", LISTED, "tiles", NULL, NULL},
    {"animation", NULL, MERGED, NULL, NULL, NULL},
    {"frame", NULL, LISTED, "animation", NULL, NULL},
    {"layer", NULL, LISTED, "layers", "tilelayer", NULL},
    {"objectgroup", "tile", MEMBER, "objectgroup", NULL, NULL},
    {"objectgroup", NULL, LISTED, "layers", "objectgroup", NULL},
    {"imagelayer", NULL, LISTED, "layers", "imagelayer", NULL},
    {"group", NULL, LISTED, "layers", "group", NULL},
    {"data", "layer", MERGED, NULL, NULL, "data"},
    {"chunk", NULL, LISTED, "chunks", NULL, "data"},
    {"tile", NULL, CELL, "data", NULL, NULL},
    {"object", "template", MEMBER, "object", NULL, NULL},
    {"object", NULL, LISTED, "objects", NULL, NULL},
    {"polygon", NULL, POINTS, "polygon", NULL, NULL},
    {"polyline", NULL, POINTS, "polyline", NULL, NULL},
    {"point", "object", MEMBER, "point", NULL, NULL},
    {"ellipse", "object", MEMBER, "ellipse", NULL, NULL},
    {"capsule", "object", MEMBER, "capsule", NULL, NULL},
    {"text", "object", MEMBER, "text", NULL, "text"},
    {"item", NULL, LISTED, "value", NULL, "value"},
    {"properties", NULL, MERGED, NULL, NULL, NULL},
    {"property", NULL, LISTED, "properties", NULL, "value"},
    {NULL, NULL, DROPPED, NULL, NULL, NULL},
};

typedef struct open_element {
    char name[16]; /* cut short, but longer than any in the rules */
    const char *text_key;
    json_t *node; /* where its children go; NULL if they are dropped */
} open_element;

typedef struct tmx_parser {
    bp_job *job;
    XML_Parser expat;
    json_t *root;
    int depth;
    open_element open[MAX_DEPTH];
    bp_text text; /* since the last tag */
} tmx_parser;

static void stop(tmx_parser *parser, const char *cause) {
    parser->job->line = (int)XML_GetCurrentLineNumber(parser->expat);
    bp_fail(parser->job, "%s", cause);
    XML_StopParser(parser->expat, XML_FALSE);
}

/* These two take `value` over, even when they fail. */
static bool set(json_t *node, const char *key, json_t *value) {
    return json_object_set_new(node, key, value) == 0;
}

static bool append(json_t *node, const char *key, json_t *value) {
    if (!json_is_array(json_object_get(node, key))) {
        set(node, key, json_array());
    }
    return json_array_append_new(json_object_get(node, key), value) == 0;
}

static const char *attribute(const char **attributes, const char *name, const char *usual) {
    for (; *attributes; attributes += 2) {
        if (strcmp(attributes[0], name) == 0) {
            return attributes[1];
        }
    }
    return usual;
}

static bool copy_attributes(json_t *node, const char **attributes) {
    bool done = true;
    for (; done && *attributes; attributes += 2) {
        done = set(node, attributes[0], json_string(attributes[1]));
    }
    return done;
}

static json_t *new_node(const tmx_parser *parser, const char *type, const char **attributes) {
    json_t *node = json_pack("{si}", BP_LINE_KEY, (int)XML_GetCurrentLineNumber(parser->expat));
    if (!copy_attributes(node, attributes) || (type && !set(node, "type", json_string(type)))) {
        json_decref(node);
        return NULL;
    }
    return node;
}

static bool add_image(json_t *parent, const char **attributes) {
    /* clang-format off */
    const char *renamed[] = {
        "image", attribute(attributes, "source", ""),
        "transparentcolor", attribute(attributes, "trans", ""),
        "imagewidth", attribute(attributes, "width", "0"),
        "imageheight", attribute(attributes, "height", "0"),
        NULL};
    /* clang-format on */
    return copy_attributes(parent, renamed);
}

/* "x,y x,y ..." */
static bool add_points(json_t *parent, const char *key, const char *text) {
    bool done = true;
    for (text += strspn(text, " "); done && *text; text += strspn(text, " ")) {
        size_t x_size = strcspn(text, ", ");
        const char *y = text + x_size + (text[x_size] == ',');
        size_t y_size = strcspn(y, " ");
        done = append(parent, key, json_pack("{ss% ss%}", "x", text, x_size, "y", y, y_size));
        text = y + y_size;
    }
    return done;
}

static bool add_element(const tmx_parser *parser, const open_element *parent, open_element *element,
                        const char **attributes) {
    const rule *fit = rules;
    while (fit->element && (strcmp(fit->element, element->name) != 0 ||
                            (fit->parent && strcmp(fit->parent, parent->name) != 0))) {
        fit++;
    }
    element->text_key = fit->text_key;
    switch (fit->fate) {
    case LISTED:
        element->node = new_node(parser, fit->type, attributes);
        return append(parent->node, fit->key, json_incref(element->node));
    case MEMBER:
        element->node = new_node(parser, fit->type, attributes);
        return set(parent->node, fit->key, json_incref(element->node));
    case MERGED:
        element->node = json_incref(parent->node);
        return copy_attributes(parent->node, attributes);
    case IMAGE:
        return add_image(parent->node, attributes);
    case CELL:
        return append(parent->node, fit->key, json_string(attribute(attributes, "gid", "0")));
    case POINTS:
        return add_points(parent->node, fit->key, attribute(attributes, "points", ""));
    default:
        return true;
    }
}

static void start_element(void *user, const char *name, const char **attributes) {
    tmx_parser *parser = user;
    if (parser->depth == MAX_DEPTH) {
        stop(parser, "its elements lie more than 64 deep");
        return;
    }
    open_element *element = &parser->open[parser->depth++];
    *element = (open_element){0};
    snprintf(element->name, sizeof element->name, "%s", name);
    parser->text.size = 0;
    bool done = true;
    if (parser->depth == 1) {
        parser->root = new_node(parser, name, attributes);
        element->node = json_incref(parser->root);
        done = parser->root != NULL;
    } else if (element[-1].node) {
        done = add_element(parser, element - 1, element, attributes);
    }
    if (!done) {
        stop(parser, "out of memory");
    }
}

static void add_text(void *user, const char *text, int size) {
    tmx_parser *parser = user;
    bp_append_bytes(&parser->text, text, (size_t)size);
    if (parser->text.failed) {
        stop(parser, "out of memory");
    }
}

static void end_element(void *user, const char *name) {
    (void)name;
    tmx_parser *parser = user;
    open_element *element = &parser->open[--parser->depth];
    if (element->text_key && parser->text.size > 0 &&
        !json_object_get(element->node, element->text_key) &&
        !set(element->node, element->text_key,
             json_stringn(parser->text.data, parser->text.size))) {
        stop(parser, "out of memory");
    }
    json_decref(element->node);
    parser->text.size = 0;
}

/* Entities can make a small file huge. Early maps have a DOCTYPE, but one that declares nothing. */
static void start_doctype(void *user, const char *name, const char *system_id,
                          const char *public_id, int declares) {
    (void)name;
    (void)system_id;
    (void)public_id;
    if (declares) {
        stop(user, "a DOCTYPE with declarations of its own is not supported");
    }
}

json_t *bp_parse_tmx(bp_job *job, bp_bytes file) {
    if (!bp_check_document_size(job, file)) {
        return NULL;
    }
    tmx_parser parser = {.job = job, .expat = XML_ParserCreate(NULL)};
    if (!parser.expat) {
        bp_fail(job, "out of memory");
        return NULL;
    }
    XML_SetUserData(parser.expat, &parser);
    XML_SetElementHandler(parser.expat, start_element, end_element);
    XML_SetCharacterDataHandler(parser.expat, add_text);
    XML_SetStartDoctypeDeclHandler(parser.expat, start_doctype);
    if (XML_Parse(parser.expat, (const char *)file.data, (int)file.size, true) != XML_STATUS_OK) {
        job->line = (int)XML_GetCurrentLineNumber(parser.expat);
        bp_fail(job, "bad XML: %s", XML_ErrorString(XML_GetErrorCode(parser.expat)));
        json_decref(parser.root);
        parser.root = NULL;
    }
    while (parser.depth > 0) {
        json_decref(parser.open[--parser.depth].node);
    }
    bp_text_free(&parser.text);
    XML_ParserFree(parser.expat);
    return parser.root;
}
