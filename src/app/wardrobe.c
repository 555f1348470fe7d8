#include "app/wardrobe.h"

static void add_charms(Wardrobe *wardrobe, const Progress *progress) {
    const Loadout *loadout = &progress->loadout;
    for (Charm charm = 0; charm < CHARM_COUNT; charm++)
        wardrobe->charms[charm] = (CharmState){progress->owned.level[charm], loadout->level[charm],
                                               charm_highest_level(charm)};
    for (Pair pair = 0; pair < PAIR_COUNT; pair++)
        wardrobe->pairs[pair] = (PairState){PAIR_CHARMS[pair][0], PAIR_CHARMS[pair][1],
                                            loadout_has_pair(loadout, pair)};
}

Wardrobe wardrobe_of(Stage *labyrinth) {
    const Progress *progress = ((const Roaming *)labyrinth->state)->progress;
    const Loadout *loadout = &progress->loadout;
    Wardrobe wardrobe = {.slots = outfit_slots(progress),
                         .slots_used = loadout_charms(loadout),
                         .chosen = {[OUTFIT_BALL] = 1 << loadout->ball,
                                    [OUTFIT_POLISH] = 1 << loadout->polish,
                                    [OUTFIT_TRAIL] = 1 << loadout->trail,
                                    [OUTFIT_HANDICAP] = loadout->handicaps},
                         .offer_price = shop_price(progress, WARE_OFFER, 0),
                         .slot_price = shop_price(progress, WARE_SLOT, 0),
                         .lantern_price = shop_price(progress, WARE_LANTERN, 0),
                         .can_plant = shop_can_plant(labyrinth)};
    add_charms(&wardrobe, progress);
    for (OutfitPart part = 0; part < OUTFIT_PART_COUNT; part++)
        wardrobe.choices[part] = (int32_t)outfit_choices(progress, part);
    for (int ring = 1; ring <= SEAL_COUNT; ring++)
        if (outfit_prize(ring) != BALL_BRASS) wardrobe.ball_rings[outfit_prize(ring)] = ring;
    for (int i = 0; i < POLISH_COUNT; i++)
        wardrobe.polish_prices[i] = shop_price(progress, WARE_POLISH, i);
    for (int i = 0; i < TRAIL_COUNT; i++)
        wardrobe.trail_prices[i] = shop_price(progress, WARE_TRAIL, i);
    for (Feat feat = 0; feat < FEAT_COUNT; feat++)
        wardrobe.feats[feat] = (int32_t)(progress->feats >> feat & 1);
    return wardrobe;
}
