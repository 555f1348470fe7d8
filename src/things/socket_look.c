#include "things/signal_look.h"

static void paint_socket(DrawContext *scene, const Thing *socket, Stamp stamp) {
    static const ModelShape CUP[] = {{.radius = 0.5F, .ink = INK_BRASS, .hollow = 0.16F}, {0}};
    paint_trail(scene, socket);
    paint(scene, CUP, &stamp);
    paint_emblem(scene, socket, stamp, socket->sending);
}

const ThingLook SOCKET_LOOK = {{[PASS_FLOOR] = paint_socket}, TRAIL_REACH};
