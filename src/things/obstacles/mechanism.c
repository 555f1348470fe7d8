#include "things/obstacles/mechanism.h"

#include "base/trig.h"

// A stroke follows a sine this much too tall, with its peaks cut off.
#define STROKE_EXCESS 1.25F

float piece_distance(const Piece *piece, Vec2 point) {
    Vec2 away = vec2_sub(point, piece->centre);
    if (piece->round) return vec2_length(away) - piece->half.x;
    away = vec2_rotate(away, trig_direction(-piece->angle));
    Vec2 beyond = vec2(fabsf(away.x) - piece->half.x, fabsf(away.y) - piece->half.y);
    return beyond.x > 0 && beyond.y > 0 ? vec2_length(beyond) : float_max(beyond.x, beyond.y);
}

float mechanism_pattern(const Mechanism *mechanism, uint32_t tick, float ahead) {
    if (!mechanism->automated) return 0;
    float ticks = (float)((tick + mechanism->phase) % mechanism->period) + ahead;
    float turn = (mechanism->reversed ? -TAU : TAU) * ticks / (float)mechanism->period;
    if (mechanism->gait == GAIT_SPIN) return turn;
    float wave = trig_sin(turn);
    if (mechanism->gait == GAIT_STROKE) {
        wave = float_clamp(wave * STROKE_EXCESS, -1, 1);
        wave *= 1.5F - 0.5F * wave * wave;
    }
    return float_lerp(mechanism->low, mechanism->high, (wave + 1) / 2);
}

Vec2 mechanism_link(const Mechanism *mechanism, const Stance *stance, int link, float *angle) {
    Vec2 joint = mechanism->anchor;
    *angle = mechanism->heading;
    for (int i = 0; i <= link; i++) {
        if (i > 0) joint = vec2_move(joint, trig_direction(*angle), mechanism->link_length);
        if (mechanism->on_rail)
            joint = vec2_move(joint, trig_direction(*angle), stance->joints[i]);
        else
            *angle += stance->joints[i];
    }
    return joint;
}

int mechanism_pose(const Mechanism *mechanism, const Stance *stance,
                   Piece pieces[MECHANISM_MAX_PIECES]) {
    for (int i = 0; i < mechanism->piece_count; i++) {
        Piece *piece = &pieces[i];
        *piece = mechanism->pieces[i];
        if (mechanism->sheathed && piece->link == 0) {
            float hidden = float_max(piece->half.x - piece->centre.x - stance->joints[0], 0);
            piece->centre.x += hidden / 2;
            piece->half.x -= hidden / 2;
        }
        Vec2 joint = mechanism_link(mechanism, stance, piece->link, &piece->angle);
        piece->centre = vec2_move(joint, trig_direction(piece->angle), piece->centre.x);
    }
    return mechanism->piece_count;
}

void mechanism_add_box(Mechanism *mechanism, PieceRole role, int link, float from, float to,
                       float breadth) {
    mechanism->pieces[mechanism->piece_count++] =
        (Piece){role, (int8_t)link, false, {(from + to) / 2, 0}, {(to - from) / 2, breadth / 2}};
}

void mechanism_add_circle(Mechanism *mechanism, PieceRole role, int link, float along,
                          float radius) {
    mechanism->pieces[mechanism->piece_count++] =
        (Piece){role, (int8_t)link, true, {along, 0}, {radius, radius}};
}
