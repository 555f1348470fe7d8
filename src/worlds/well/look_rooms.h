// How the Well's side rooms, their signs and their wares are drawn.
#pragma once

#include "view/paint.h"
#include "worlds/well/well.h"

void side_room_paint(DrawContext *scene, const SideRoom *room);

// The gun that hangs under the ball.
void gun_paint(DrawContext *scene, Gear gun);
