// The set of room templates from which the Labyrinth is stamped. A set owns its templates.
#pragma once

#include "base/random.h"
#include "worlds/labyrinth/gen/template.h"

enum { TEMPLATES_MAX = 256 };

// Templates to draw from, as indices into their set.
typedef struct {
    int count, weight;
    uint8_t cards[TEMPLATES_MAX];
} TemplateDeck;

typedef struct TemplateSet TemplateSet;
struct TemplateSet {
    Template *all; // Sorted bytewise by name.
    int count;
    Template stand_ins[SHAPE_COUNT];
    // For each shape, a deck of all its templates and a deck of its spawn points.
    TemplateDeck decks[SHAPE_COUNT][2];
    int edition;          // That of its newest template.
    TemplateSet *earlier; // The set without the templates of that edition. NULL in the first.
};

// The rooms of templates/, read on the first call and kept for the life of the program.
const TemplateSet *templates_built_in(void);

// A set of copies of `templates`, whose names differ, and of the templates of `base` for the shapes
// that those lack. `base` may be NULL. Returns NULL if that makes more than TEMPLATES_MAX.
TemplateSet *templates_create(const Template *templates, int count, const TemplateSet *base);
void templates_destroy(TemplateSet *templates);

// The part of the set that an edition has.
const TemplateSet *templates_of_edition(const TemplateSet *templates, int edition);

// Changes whenever anything in the set does that could change play.
uint64_t templates_hash(const TemplateSet *templates);

// NULL if there is none of that shape and name.
const Template *templates_named(const TemplateSet *templates, Shape shape, const char *name);

// A weighted choice among the templates of a shape: among its spawn points if `spawn_point` and it
// has any. Returns an index into `all`, or -1 if the shape has no template.
int templates_draw(const TemplateSet *templates, Shape shape, bool spawn_point, Random *random);
