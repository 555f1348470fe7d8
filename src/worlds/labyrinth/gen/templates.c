#include "worlds/labyrinth/gen/templates.h"

#include <stddef.h>
#include <string.h>

#include "base/embedded.h"
#include "base/memory.h"
#include "worlds/labyrinth/gen/survey.h"
#include "worlds/labyrinth/gen/template_json.h"

// A weight is divided for each use near by, so that of an opening is first scaled up.
enum { REPEAT_DISFAVOUR = 4, OPENING_SCALE = 32 };

static int compare_names(const void *a, const void *b) {
    static_assert(offsetof(Template, name) == 0, "a name can stand for its template");
    return strcmp(a, b);
}

bool template_makes(const Template *template, Shape shape) {
    Shape own = shape_of(template->doors);
    if (own == shape) return true;
    if (template->ousted >> shape & 1) return false;
    if (template->opening != NO_OPENING) return own == SHAPE_CROSS;
    if (template->ring == 0 || template->role == ROLE_PUZZLE || shape == SHAPE_DEAD_END)
        return false;
    return own == SHAPE_CROSS ? shape == SHAPE_T : own == SHAPE_T && shape != SHAPE_CROSS;
}

static void deal_decks(TemplateSet *set) {
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++) {
        TemplateDeck *deck = &set->decks[shape];
        for (int i = 0; i < set->count; i++)
            if (template_makes(&set->all[i], shape)) deck->cards[deck->count++] = (uint16_t)i;
    }
}

// A bit for each floor that a template has, and for each kind of thing.
typedef struct {
    uint64_t floors, things;
} Kit;

static Kit kit_of(const Template *template) {
    static_assert(TILE_KIND_COUNT <= 64, "each needs a bit");
    Kit kit = {0};
    for (int i = 0; i < ROOM_TILES * ROOM_TILES; i++) {
        TileKind floor = template->tiles[i / ROOM_TILES][i % ROOM_TILES].floor;
        if (floor != TILE_FLOOR && TILE_KINDS[floor].collider == COLLIDER_NONE)
            kit.floors |= (uint64_t)1 << floor;
    }
    for (const ThingDef *def = template->things; def < template->things + template->thing_count;
         def++) {
        // A sender is nothing without what it works, and a listener is met with its sender.
        if (def->kind->wiring == WIRING_SENDS) continue;
        int number = 0;
        while (THING_KINDS[number] && THING_KINDS[number] != def->kind) number++;
        kit.things |= (uint64_t)1 << number % 64;
    }
    return kit;
}

static void count_novelties(TemplateSet *set) {
    Kit known = {0};
    for (int ring = 1; ring <= RING_COUNT; ring++) {
        Kit inner = known;
        for (Template *each = set->all; each < set->all + set->count; each++) {
            if (each->ring != ring) continue;
            Kit kit = kit_of(each);
            each->novelties = (uint8_t)(__builtin_popcountll(kit.floors & ~inner.floors) +
                                        __builtin_popcountll(kit.things & ~inner.things));
            known = (Kit){known.floors | kit.floors, known.things | kit.things};
        }
    }
}

// A plain hall with these doors, which no change to templates/ can alter.
static void make_stand_in(Template *template, int doors) {
    *template = template_blank();
    template->spawn_point = true;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        for (int along = 0; along < ROOM_TILES; along++) {
            bool door = doors & side_bit(side) && along >= DOOR_FIRST - 1 && along <= DOOR_LAST + 1;
            RoomCell cell = side_cell(side, along, 0);
            template->tiles[cell.y][cell.x].floor = door ? TILE_FLOOR : TILE_WALL;
        }
    }
    survey_template(template, &(Error){0});
}

static void complete(TemplateSet *set) {
    static const uint8_t DOORS[SHAPE_COUNT] = {1, 5, 3, 7, 15}; // An example of each shape.
    deal_decks(set);
    count_novelties(set);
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
    uint8_t replaced = 0;
    for (int i = 0; i < count; i++) {
        set->all[set->count++] = templates[i];
        replaced |= 1 << shape_of(templates[i].doors);
    }
    for (int i = 0; i < base_count; i++) {
        if (replaced >> shape_of(base->all[i].doors) & 1) continue;
        set->all[set->count] = base->all[i];
        set->all[set->count++].ousted = replaced;
    }
    qsort(set->all, set->count, sizeof(Template), compare_names);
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
    if (!templates) templates = templates_built_in();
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

static uint64_t hash_things(uint64_t hash, const Template *template) {
    for (const ThingDef *def = template->things; def < template->things + template->thing_count;
         def++) {
        hash = hash_vec2(hash_text(hash, def->kind->name), place_between((Place){0}, def->at));
        hash = hash_point(hash_vec2(hash, def->span), def->facing, def->signal);
        hash = hash_point(hash, def->needs, 2 * def->mirrored + def->inverted);
        hash = hash_bytes(hash, def->options, sizeof def->options);
    }
    return hash;
}

uint64_t templates_hash(const TemplateSet *templates) {
    uint64_t hash = 0;
    for (const Template *each = templates->all; each < templates->all + templates->count; each++) {
        hash = hash_bytes(hash, each->tiles, sizeof each->tiles);
        hash = hash_point(hash, each->weight, 2 * each->certain + each->spawn_point);
        hash = hash_point(hash_point(hash, each->ring, each->opening), each->role, each->solution);
        hash = hash_bytes(hash, each->spots, (size_t)each->spot_count * sizeof(Spot));
        hash = hash_bytes(hash, each->gold, (size_t)each->gold_count * sizeof(RoomCell));
        hash = hash_things(hash, each);
    }
    return hash;
}

const Template *templates_named(const TemplateSet *templates, const char *name) {
    return bsearch(name, templates->all, templates->count, sizeof(Template), compare_names);
}

// The ways to weigh a deck, from the most particular on.
enum { WEIGH_OPENING, WEIGH_NEED, WEIGH_CALM, WEIGH_SPAWN_POINTS, WEIGH_ALL, WEIGH_COUNT };

static int weigh(const Template *template, const Need *need, int way, int uses) {
    if (way == WEIGH_ALL) return template->weight;
    if (way == WEIGH_SPAWN_POINTS)
        return need->lantern && template->spawn_point ? template->weight : 0;
    if (need->lantern && !template->spawn_point) return 0;
    bool opens = need->opening != NO_OPENING && template->opening == need->opening;
    int weight = template->weight *
                 (way == WEIGH_OPENING ? opens * OPENING_SCALE : pacing_favour(need, template));
    return template->ring && weight > 0 ? 1 + weight / (1 + REPEAT_DISFAVOUR * uses) : weight;
}

int templates_draw(const TemplateSet *templates, Need need, const uint8_t *uses, Random *random) {
    const TemplateDeck *deck = &templates->decks[shape_of(need.doors)];
    for (int way = 0; way < WEIGH_COUNT; way++) {
        if (way == WEIGH_CALM) need.role = ROLE_CALM;
        int64_t total = 0;
        int32_t sums[TEMPLATES_MAX];
        for (int i = 0; i < deck->count; i++) {
            int card = deck->cards[i];
            total += weigh(&templates->all[card], &need, way, uses ? uses[card] : 0);
            sums[i] = total < INT32_MAX ? (int32_t)total : INT32_MAX;
        }
        if (total == 0) continue;
        int lot = random_below(random, sums[deck->count - 1]);
        int drawn = 0;
        while (drawn < deck->count - 1 && sums[drawn] <= lot) drawn++;
        return deck->cards[drawn];
    }
    return -1;
}
