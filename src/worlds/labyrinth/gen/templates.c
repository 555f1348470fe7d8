#include "worlds/labyrinth/gen/templates.h"

#include <string.h>

#include "base/embedded.h"
#include "base/memory.h"
#include "worlds/labyrinth/gen/survey.h"
#include "worlds/labyrinth/gen/template_json.h"

static void insert_by_name(TemplateSet *set, const Template *template) {
    int i = set->count++;
    for (; i > 0 && strcmp(set->all[i - 1].name, template->name) > 0; i--)
        set->all[i] = set->all[i - 1];
    set->all[i] = *template;
}

static void deal_decks(TemplateSet *set) {
    for (int i = 0; i < set->count; i++) {
        const Template *template = &set->all[i];
        for (int spawn = 0; spawn <= (int)template->spawn_point; spawn++) {
            TemplateDeck *deck = &set->decks[shape_of(template->doors)][spawn];
            deck->cards[deck->count++] = (uint8_t)i;
            deck->weight += template->weight;
        }
    }
}

// A plain hall with these doors, which no change to templates/ can alter.
static void make_stand_in(Template *template, int doors) {
    *template = (Template){
        .spawn_point = true, .weight = TEMPLATE_USUAL_WEIGHT, .gold_count = -1, .spot_count = -1};
    for (Side side = 0; side < SIDE_COUNT; side++) {
        for (int along = 0; along < ROOM_TILES; along++) {
            bool door = doors & side_bit(side) && along >= DOOR_FIRST - 1 && along <= DOOR_LAST + 1;
            RoomCell cell = side_cell(side, along, 0);
            template->tiles[cell.y][cell.x] = door ? TILE_FLOOR : TILE_WALL;
        }
    }
    survey_template(template, &(Error){0});
}

static void complete(TemplateSet *set) {
    static const uint8_t DOORS[SHAPE_COUNT] = {1, 5, 3, 7, 15}; // An example of each shape.
    deal_decks(set);
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++)
        make_stand_in(&set->stand_ins[shape], DOORS[shape]);
    for (int i = 0; i < set->count; i++) set->edition = int_max(set->edition, set->all[i].edition);
}

static TemplateSet *without_newest(const TemplateSet *set) {
    TemplateSet *earlier = memory_take(1, sizeof(TemplateSet));
    earlier->all = memory_take(set->count, sizeof(Template));
    for (int i = 0; i < set->count; i++)
        if (set->all[i].edition < set->edition) earlier->all[earlier->count++] = set->all[i];
    return earlier;
}

TemplateSet *templates_create(const Template *templates, int count, const TemplateSet *base) {
    TemplateSet *set = memory_take(1, sizeof(TemplateSet));
    int base_count = base ? base->count : 0;
    set->all = memory_take(count + base_count, sizeof(Template));
    bool replaced[SHAPE_COUNT] = {0};
    for (int i = 0; i < count; i++) {
        insert_by_name(set, &templates[i]);
        replaced[shape_of(templates[i].doors)] = true;
    }
    for (int i = 0; i < base_count; i++)
        if (!replaced[shape_of(base->all[i].doors)]) insert_by_name(set, &base->all[i]);
    if (set->count > TEMPLATES_MAX) {
        templates_destroy(set);
        return NULL;
    }
    for (TemplateSet *each = set; each; each = each->earlier) {
        complete(each);
        if (each->edition > 1) each->earlier = without_newest(each);
    }
    return set;
}

void templates_destroy(TemplateSet *templates) {
    while (templates) {
        TemplateSet *earlier = templates->earlier;
        free(templates->all);
        free(templates);
        templates = earlier;
    }
}

const TemplateSet *templates_of_edition(const TemplateSet *templates, int edition) {
    while (templates->earlier && templates->edition > edition) templates = templates->earlier;
    return templates;
}

// A file that is refused is left out, so that no maze holds a room that cannot be crossed.
const TemplateSet *templates_built_in(void) {
    static const TemplateSet *built_in;
    if (built_in) return built_in;
    Template *read = memory_take(embedded_template_count, sizeof(Template));
    int count = 0;
    for (int i = 0; i < embedded_template_count && count < TEMPLATES_MAX; i++) {
        const EmbeddedFile *file = &embedded_templates[i];
        count += template_read(&read[count], file->name, file->bytes, file->size, &(Error){0});
    }
    built_in = templates_create(read, count, NULL);
    free(read);
    return built_in;
}

uint64_t templates_hash(const TemplateSet *templates) {
    uint64_t hash = 0;
    for (const Template *each = templates->all; each < templates->all + templates->count; each++) {
        hash = hash_bytes(hash, each->tiles, sizeof each->tiles);
        hash = hash_point(hash, each->weight, each->spawn_point);
        hash = hash_bytes(hash, each->spots, (size_t)each->spot_count * sizeof(Spot));
        hash = hash_bytes(hash, each->gold, (size_t)each->gold_count * sizeof(RoomCell));
    }
    return hash;
}

const Template *templates_named(const TemplateSet *templates, Shape shape, const char *name) {
    const TemplateDeck *deck = &templates->decks[shape][0];
    for (int i = 0; i < deck->count; i++)
        if (strcmp(templates->all[deck->cards[i]].name, name) == 0)
            return &templates->all[deck->cards[i]];
    return NULL;
}

int templates_draw(const TemplateSet *templates, Shape shape, bool spawn_point, Random *random) {
    const TemplateDeck *deck =
        &templates->decks[shape][spawn_point && templates->decks[shape][1].count > 0];
    if (deck->count == 0) return -1;
    const uint8_t *card = deck->cards;
    for (int lot = random_below(random, deck->weight); (lot -= templates->all[*card].weight) >= 0;)
        card++;
    return *card;
}
