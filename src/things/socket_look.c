#include "base/trig.h"
#include "things/marble.h"
#include "things/marble_look.h"
#include "things/signal_look.h"
#include "things/socket.h"

// An empty one shows the ghost of the marble that it wants, and is too pale to be taken for a hole.
static void paint_socket(DrawContext *scene, const Thing *socket, Stamp stamp) {
    static const ModelShape CUP[] = {
        {.radius = 0.66F, .ink = INK_BRASS, .hollow = 0.2F, .bevel = 0.05F, .dashes = 6},
        {.radius = 0.52F, .ink = INK_BRASS, .bevel = 0.1F},
        {.radius = 0.38F, .finish = FINISH_MATTE, .ink = INK_IRON, .bevel = 0.02F},
        {0}};
    static const ModelShape WANTED[] = {{.radius = MARBLE_RADIUS + 0.07F,
                                         .finish = FINISH_LIGHT,
                                         .ink = INK_SKY,
                                         .hollow = 0.06F,
                                         .dashes = 8,
                                         .spin = 0.15F},
                                        {0}};
    paint_trail(scene, socket);
    paint(scene, CUP, &stamp);
    if (socket->sending) {
        Stamp marble = stamp;
        float unsettled = (1 - socket->extent) * (1 - socket->extent);
        Vec2 swirl = trig_direction(TAU * socket->extent);
        marble.at = vec2_move(
            stamp.at, vec2_rotate(((const Socket *)socket->state)->caught_at, swirl), unsettled);
        marble.angle = TAU * unsettled;
        paint(scene, MARBLE_MODEL, &marble);
        stamp.fade = float_max(stamp.fade, 1 - socket->extent);
    } else {
        paint(scene, WANTED, &stamp);
    }
    stamp.grow = -0.15F;
    paint_emblem(scene, socket, stamp, socket->sending);
}

const ThingLook SOCKET_LOOK = {{[PASS_FLOOR] = paint_socket}, TRAIL_REACH};
