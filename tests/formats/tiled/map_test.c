/* Tiled maps as a game gets them. Their pictures are judged in tests/cli/convert. */
#include "formats/job_fixture.h"

#include <bitplane/formats.h>

#include <stdlib.h>
#include <unistd.h>

#define MAP(width)                                                                                 \
    "<map orientation='orthogonal' width='" #width "' height='1' tilewidth='8' tileheight='8'>"
#define TILESET "<tileset firstgid='1' source='set.tsx'/>"
#define CSV(attributes, cells) "<layer " attributes "><data encoding='csv'>" cells "</data></layer>"
#define BASE64(compression, text)                                                                  \
    "<layer name='L'><data encoding='base64' compression='" compression "'>" text "</data></"      \
    "layer>"
#define JSON_MAP "{'orientation':'orthogonal','width':1,'height':1,'tilewidth':8,'tileheight':8,"

static const char *const files[] = {"map", "set.tsx", "set.png", "bat.tx"};
static char folder[] = "/tmp/bitplane-tiled-XXXXXX";

/* JSON's quotes are typed as apostrophes here. XML does not mind which it gets. */
static void put(const char *path, const char *text) {
    size_t size = strlen(text);
    uint8_t *bytes = bp_alloc(&job, size, 1);
    for (size_t at = 0; at < size; at++) {
        bytes[at] = text[at] == '\'' ? '"' : (uint8_t)text[at];
    }
    assert_true(bp_write_file(&job, path, (bp_bytes){bytes, size}));
}

/* Tile 1 has a white left column on black, 2 the same on nothing, 3 is blue, and so is 4. */
static int make_tileset(void **fixture) {
    bp_image sheet;
    bp_bytes png;
    if (!mkdtemp(folder) || chdir(folder) != 0 || !bp_new_image(&job, 32, 8, &sheet)) {
        return 1;
    }
    for (int index = 0; index < 32 * 8; index++) {
        int tile = index % 32 / 8;
        bp_rgba left = {255, 255, 255, 255};
        bp_rgba rest = {0, 0, tile > 1 ? 0xaa : 0, tile == 1 ? 0 : 255};
        sheet.pixels[index] = tile < 2 && index % 8 == 0 ? left : rest;
    }
    assert_true(bp_write_png(&job, &sheet, &png) && bp_write_file(&job, "set.png", png));
    put("set.tsx", "<tileset name='set' tilewidth='8' tileheight='8'><image source='set.png'/>"
                   "<tile id='3' class='water'/><tile id='1' type='ladder'><properties>"
                   "<property name='a' value='tile'/><property name='b' value='tile'/>"
                   "<property name='c' value='tile'/></properties></tile></tileset>");
    return end_job(fixture);
}

static int remove_files(void **fixture) {
    (void)fixture;
    for (int index = 0; index < BP_COUNT(files); index++) {
        unlink(files[index]);
    }
    return rmdir(folder);
}

static bool load(const char *text, bp_map *map) {
    put("map", text);
    return bp_load_map(&job, "map", BP_EGA, map);
}

static bp_map loaded(const char *text) {
    bp_map map = {0};
    if (!load(text, &map)) {
        fail_msg("%s", job.error);
    }
    return map;
}

#define assert_cells(layer, ...)                                                                   \
    assert_memory_equal((layer).cells, ((uint16_t[]){__VA_ARGS__}),                                \
                        sizeof((uint16_t[]){__VA_ARGS__}))

/* As "name type x,y widthxheight key=value ...". */
static void assert_object(const bp_object *object, const char *wanted) {
    char text[256];
    bp_rect box = object->box;
    int length = snprintf(text, sizeof text, "%s %s %d,%d %dx%d", object->name, object->type, box.x,
                          box.y, box.width, box.height);
    for (const bp_property *each = object->properties; each->name; each++) {
        length += snprintf(text + length, sizeof text - (size_t)length, " %s=%s", each->name,
                           each->value);
    }
    assert_string_equal(text, wanted);
}

TEST(a_map_holds_the_tiles_in_use_with_the_solid_ones_first) {
    bp_map map = loaded(MAP(6) TILESET CSV("name='back'", "2,3,0,4,3,2") "<group visible='0'>" CSV(
        "name='marks' opacity='0.2'", "0,0,0,0,0,4") "</group></map>");
    assert_int_equal(map.solid.frames, 2);
    assert_int_equal(map.masked.frames, 1);
    assert_cells(map.layers[0], 3, 1, 0, 2, 1, 3);
    assert_cells(map.layers[1], 0, 0, 0, 0, 0, 2);
    assert_true(!map.layers[0].hidden && map.layers[1].hidden);
    const char *types[] = {"", "", "water", "ladder"};
    for (int tile = 0; tile < BP_COUNT(types); tile++) {
        assert_string_equal(map.tile_types[tile], types[tile]);
    }
    assert_memory_equal(map.solid.bytes + 7, "\xff\x00", 2);
    assert_memory_equal(map.masked.bytes + 7, "\x7f\x80", 2);
}

TEST(flips_make_new_tiles_only_where_they_show) {
    bp_map map = loaded(MAP(4) TILESET CSV("", "1,1073741825,2147483649,536870913") "</map>");
    assert_cells(map.layers[0], 1, 1, 2, 3);
    assert_memory_equal(map.solid.bytes, "\x80\x80", 2);
    assert_memory_equal(map.solid.bytes + 32, "\x01\x01", 2);
    assert_memory_equal(map.solid.bytes + 64, "\xff\x00", 2);
}

TEST(a_tile_wider_than_the_grid_is_cut_up) {
    bp_map map = loaded(MAP(3) "<tileset firstgid='1' tilewidth='16' tileheight='8'><image "
                               "source='set.png'/></tileset>" CSV("", "1,0,0") "</map>");
    assert_cells(map.layers[0], 1, 2, 0);
    assert_int_equal(map.masked.frames, 1);
}

/* Each cell but the first has the right half of one wide tile under the left half of the next. */
TEST(tiles_that_overlap_are_stacked_in_the_order_of_drawing) {
    bp_map map = loaded(MAP(4) "<tileset firstgid='1' tilewidth='16' tileheight='8'><image "
                               "source='set.png'/></tileset>" CSV("", "2,2147483649,2,0") "</map>");
    assert_cells(map.layers[0], 1, 2, 1, 1);
    assert_int_equal(map.solid.frames, 2);
    assert_memory_equal(map.solid.bytes + 32 + 7, "\xff\x01", 2);
}

TEST(an_object_inherits_from_its_template_and_its_tile) {
    put("bat.tx", "<template><tileset firstgid='5' source='set.tsx'/><object name='bat' gid='6'>"
                  "<properties><property name='b' value='template'/>"
                  "<property name='c' value='template'/></properties></object></template>");
    bp_map map =
        loaded(MAP(1) "<objectgroup><object template='bat.tx' x='16' y='24'>"
                      "<properties><property name='c'>two\nlines</property></properties></object>"
                      "<object template='bat.tx' name='' class='boss' width='32'/>"
                      "</objectgroup></map>");
    assert_object(&map.objects[0], "bat ladder 16,16 8x8 a=tile b=template c=two\nlines");
    assert_object(&map.objects[1], " boss 0,-8 32x8 a=tile b=template c=template");
}

TEST(an_objects_box_bounds_its_shape_wherever_it_is_moved_or_turned) {
    bp_map map =
        loaded(MAP(1) "<tileset firstgid='1' objectalignment='center'/>"
                      "<group offsetx='100'><objectgroup offsety='10'>"
                      "<object name='p' x='5' y='5'><polygon points='0,0 -3,4.6 7,-2'/></object>"
                      "<object name='r' width='20' height='6' rotation='90'/>"
                      "<object name='t' gid='2147483649' width='8' height='4'/>"
                      "</objectgroup></group></map>");
    assert_object(&map.objects[0], "p  102,13 10x7");
    assert_object(&map.objects[1], "r  94,10 6x20");
    assert_object(&map.objects[2], "t  96,8 8x4");
}

TEST(properties_read_alike_from_xml_and_from_late_and_early_json) {
    static const char *const forms[] = {
        MAP(1) "<objectgroup><object name='o' type='t'><properties><property name='on' "
               "value='true'/>"
               "<property name='at' type='class'>\n<properties><property name='x' value='0.1'/>"
               "</properties>\n</property><property name='n' value='-3'/></properties></object>"
               "</objectgroup></map>",
        JSON_MAP "'layers':[{'objects':[{'name':'o','class':'t','properties':[{'name':'on',"
                 "'value':true},{'name':'at','value':{'x':0.1}},{'name':'n','value':-3}]}]}]}",
        JSON_MAP "'tilesets':[{'firstgid':1,'tiles':{'0':{'type':'t'}},"
                 "'tileproperties':{'0':{'on':true}}}],"
                 "'layers':[{'objects':[{'name':'o','gid':1,'properties':{'at.x':0.1,'n':-3}}]}]}"};
    for (int index = 0; index < BP_COUNT(forms); index++) {
        assert_object(loaded(forms[index]).objects, "o t 0,0 0x0 on=true at.x=0.1 n=-3");
    }
}

TEST(an_infinite_map_starts_at_its_first_chunk_and_so_do_its_objects) {
    bp_map map =
        loaded(JSON_MAP "'infinite':true,'tilesets':[{'firstgid':1,'source':'set.tsx'}],"
                        "'layers':[{'type':'tilelayer','chunks':["
                        "{'x':-15,'y':-16,'width':2,'height':1,'data':[0,3]},"
                        "{'x':640,'y':0,'width':1,'height':1,'data':[0]}]},"
                        "{'type':'tilelayer','chunks':[]},{'objects':[{'x':-120,'y':0}]}]}");
    assert_int_equal(map.width, 16);
    assert_int_equal(map.height, 16);
    assert_cells(map.layers[0], 0, 0, 1, 0);
    assert_object(map.objects, "  8,128 0x0");
}

TEST(raw_cells_are_as_wide_as_asked_or_needed) {
    bp_tiled map;
    bp_bytes cells = {0};
    put("map", MAP(2) CSV("name='Low'", "2147483655,0") CSV("name='high'", "1,258") "</map>");
    assert_true(bp_read_tiled(&job, "map", &map) && bp_tiled_cells(&job, &map, "low", 0, &cells));
    assert_int_equal(cells.size, 2);
    assert_memory_equal(cells.data, "\7\0", 2);
    assert_true(bp_tiled_cells(&job, &map, "low", 4, &cells));
    assert_memory_equal(cells.data, "\7\0\0\x80\0\0\0\0", 8);
    assert_true(bp_tiled_cells(&job, &map, NULL, 0, &cells));
    assert_int_equal(cells.size, 8);
    assert_memory_equal(cells.data, "\7\0\0\0\1\0\2\1", 8);
    assert_refused(bp_tiled_cells(&job, &map, NULL, 1, &cells), "reach 258");
    assert_refused(bp_tiled_cells(&job, &map, "sky", 1, &cells), "no tile layer called 'sky'");
}

TEST(a_bad_map_is_refused_with_its_place_and_cause) {
    static const char *const cases[][2] = {
        {"", "map: it is empty"},
        {MAP(1) "\n<layer>", "map:2: bad XML"},
        {"{\n'width':", "map:2: bad JSON"},
        {"// a note\n{}", "map: it is not from Tiled"},
        {"<tileset/>", "not a Tiled map"},
        {"<map orientation='isometric'/>", "isometric maps are not supported"},
        {"<map orientation='orthogonal'/>", "width is missing"},
        {MAP(wide) "</map>", "width is not a number"},
        {MAP(1) "\n\n<tileset firstgid='1' source='gone.tsx'/></map>",
         "map:3: cannot open the tileset gone.tsx"},
        {MAP(1) "<tileset firstgid='1' source='map'/></map>", "not a Tiled tileset"},
        {MAP(1) "<objectgroup><object template='gone.tx'/></objectgroup></map>",
         "template gone.tx"},
        {MAP(1) "<objectgroup><object gid='3'/></objectgroup></map>", "tile 3, which is in no"},
        {MAP(1) "<tileset firstgid='1'><tile id='0'><image "
                "source='gone.png'/></tile></tileset>" CSV("", "1") "</map>",
         "picture gone.png"},
        {MAP(2) TILESET CSV("name='L'", "1,5") "</map>", "cell 1,0 of layer 'L' has tile 5"},
        {MAP(2) CSV("name='L'", "1") "</map>", "layer 'L' holds 1 cells, but its size calls for 2"},
        {MAP(2) CSV("name='L'", "1,2,3") "</map>", "more than the 2 cells"},
        {MAP(2) CSV("name='L'", "1,-2") "</map>", "cell 2 of layer 'L'"},
        {MAP(1) CSV("tintcolor='red'", "0") "</map>", "tintcolor is 'red'"},
        {MAP(1) BASE64("", "AQ!AAA==") "</map>", "damaged base64"},
        {MAP(1) BASE64("zlib", "AQAAAA==") "</map>", "damaged zlib"},
        {MAP(1) BASE64("zstd", "AQAAAA==") "</map>", "damaged zstd"},
        {MAP(1) BASE64("lzma", "AQAAAA==") "</map>", "'lzma' is not supported"},
    };
    for (int index = 0; index < BP_COUNT(cases); index++) {
        assert_refused(load(cases[index][0], &(bp_map){0}), cases[index][1]);
    }
}

TEST(a_small_file_cannot_ask_for_much) {
    static const char *const cases[][2] = {
        {MAP(16000000) CSV("", "0") CSV("", "0") "</map>", "32000000 cells, and the limit"},
        {MAP(1) CSV("width='100000' height='100000'", "0") "</map>", "and the limit"},
        {MAP(1000000) "</map>", "past the limit"},
        {JSON_MAP "'infinite':true,'layers':[{'type':'tilelayer','chunks':["
                  "{'x':-9000000,'y':-9000000,'width':1,'height':1,'data':[1]},"
                  "{'x':9000000,'y':9000000,'width':1,'height':1,'data':[1]}]}]}",
         "and the limit"},
        {"<!DOCTYPE map [<!ENTITY a 'aaaa'>]>" MAP(1) "</map>", "DOCTYPE"},
    };
    for (int index = 0; index < BP_COUNT(cases); index++) {
        assert_refused(load(cases[index][0], &(bp_map){0}), cases[index][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_map_holds_the_tiles_in_use_with_the_solid_ones_first),
        CASE(flips_make_new_tiles_only_where_they_show),
        CASE(a_tile_wider_than_the_grid_is_cut_up),
        CASE(tiles_that_overlap_are_stacked_in_the_order_of_drawing),
        CASE(an_object_inherits_from_its_template_and_its_tile),
        CASE(an_objects_box_bounds_its_shape_wherever_it_is_moved_or_turned),
        CASE(properties_read_alike_from_xml_and_from_late_and_early_json),
        CASE(an_infinite_map_starts_at_its_first_chunk_and_so_do_its_objects),
        CASE(raw_cells_are_as_wide_as_asked_or_needed),
        CASE(a_bad_map_is_refused_with_its_place_and_cause),
        CASE(a_small_file_cannot_ask_for_much),
    };
    return cmocka_run_group_tests(tests, make_tileset, remove_files);
}
