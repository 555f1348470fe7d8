// The set of room templates from which the Labyrinth is stamped. A set owns its templates.
#pragma once

#include "base/random.h"
#include "worlds/labyrinth/gen/pacing.h"

enum { TEMPLATES_MAX = 512 };

// The templates that can make one shape of room, as indices into their set.
typedef struct {
    int count;
    uint16_t cards[TEMPLATES_MAX];
} TemplateDeck;

typedef struct TemplateSet TemplateSet;
struct TemplateSet {
    Template *all; // Sorted bytewise by name.
    int count;
    Template stand_ins[SHAPE_COUNT];
    TemplateDeck decks[SHAPE_COUNT];
    int edition;          // That of its newest template.
    TemplateSet *earlier; // The set without the templates of that edition. NULL in the first.
};

// The rooms of templates/, read on the first call and kept for the life of the program.
const TemplateSet *templates_built_in(void);

// A set of copies of `templates`, whose names differ, and of the templates of `base` for the shapes
// that those lack. `base` may be NULL. Returns NULL if that makes more than TEMPLATES_MAX.
TemplateSet *templates_create(const Template *templates, int count, const TemplateSet *base);
void templates_destroy(TemplateSet *templates);

// The part of the set that an edition has. NULL stands for the built-in set.
const TemplateSet *templates_of_edition(const TemplateSet *templates, int edition);

// Changes whenever anything in the set does that could change play.
uint64_t templates_hash(const TemplateSet *templates);
static inline uint64_t templates_edition_hash(const TemplateSet *templates, int edition) {
    return templates_hash(templates_of_edition(templates, edition));
}

// NULL if there is none of that name.
const Template *templates_named(const TemplateSet *templates, const char *name);

// Whether it can be laid with the doors of that shape. One that belongs to a ring may have a door
// too many, which is then walled up, and one of the opening any number.
bool template_makes(const Template *template, Shape shape);

// A weighted choice among the opening's templates, or else among those that meet a need, the calm
// ones, or all of that shape. `uses` counts how often each has been laid near by, and may be NULL.
// Returns an index into `all`, or -1 if the shape has no template.
int templates_draw(const TemplateSet *templates, Need need, const uint8_t *uses, Random *random);
