#include "things/blast.h"
#include "view/thing_look.h"

static void paint_blast(DrawContext *scene, const Thing *blast, Stamp stamp) {
    static const ModelShape FIREBALL[] = {
        {.radius = 1, .finish = FINISH_GLOW, .fade = 0.1F},
        {.radius = 1, .finish = FINISH_LIGHT, .sprite = SPRITE_BURR, .fade = 0.35F, .spin = 0.2F},
        {.radius = 1, .finish = FINISH_LIGHT, .hollow = 0.04F},
        {.radius = 0.55F, .finish = FINISH_GLOW, .ink = INK_WHITE},
        {0}};
    float left = 1 - ((float)blast->ticks + scene->alpha) / (BLAST_TICKS + 1);
    float reach = thing_option(blast, BLAST_REACH);
    stamp.ink = blast->def.options[BLAST_HARMS] ? INK_HARM : INK_FLAME;
    stamp.grow = reach * (1 - 0.5F * left * left * left * left) - 1;
    stamp.fade = 1 - left * left;
    stamp.bright = true;
    paint(scene, FIREBALL, &stamp);
    paint_glow(scene, stamp.at, 2 * reach, INK_FLAME, left);
}

const ThingLook BLAST_LOOK = {{[PASS_STANDING] = paint_blast}, .reach = 5};
