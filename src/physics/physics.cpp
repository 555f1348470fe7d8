#include "physics/physics.h"

#include <box2d/box2d.h>

#include <new>

#include "base/arena.h"

struct Physics final : b2ContactListener {
    b2World world{b2Vec2_zero};
    Arena *arena = arena_current();
    TouchFilter *filter = nullptr;
    void *context = nullptr;

    void PreSolve(b2Contact *contact, const b2Manifold * /*before*/) override {
        const b2FixtureUserData &a = contact->GetFixtureA()->GetUserData();
        const b2FixtureUserData &b = contact->GetFixtureB()->GetUserData();
        if (a.deadens || b.deadens) contact->SetRestitution(0);
        if (filter && !filter(context, a.tag, b.tag)) contact->SetEnabled(false);
    }
};

namespace {

constexpr int VELOCITY_ITERATIONS = 6;
constexpr int POSITION_ITERATIONS = 3;
constexpr float SLOWEST_BOUNCE = 1.5F; // Tiles a second. Below it the ball settles against a wall.

b2Vec2 to_box2d(Vec2 v) {
    return {v.x, v.y};
}

Vec2 from_box2d(b2Vec2 v) {
    return vec2(v.x, v.y);
}

// Body and Joint are Box2D's own objects under other names.
b2Body *unwrap(Body *body) {
    return reinterpret_cast<b2Body *>(body);
}

const b2Body *unwrap(const Body *body) {
    return reinterpret_cast<const b2Body *>(body);
}

// While one lasts, whatever Box2D allocates comes from the arena in which the physics was made.
class InArena {
  public:
    explicit InArena(const Physics *physics) : outer(arena_enter(physics->arena)) {}
    explicit InArena(Body *body) : InArena(unwrap(body)->GetUserData().physics) {}
    InArena(const InArena &) = delete;
    ~InArena() {
        arena_enter(outer);
    }

  private:
    Arena *outer;
};

struct NearestShape final : b2RayCastCallback {
    RayStopper *stops;
    void *context;
    Touch *touch;
    bool found = false;

    float ReportFixture(b2Fixture *fixture, const b2Vec2 &point, const b2Vec2 &normal,
                        float fraction) override {
        const uint32_t tag = fixture->GetUserData().tag;
        if (fixture->GetFilterData().maskBits == 0 || !stops(context, tag)) return -1;
        *touch = {tag, from_box2d(point), from_box2d(normal)};
        found = true;
        return fraction;
    }
};

void add_shape(Body *body, const Material *material, const b2Shape &shape) {
    const InArena scope(body);
    b2FixtureDef def;
    def.shape = &shape;
    def.density = material->density;
    def.friction = 0; // Seen from above, a ball rolls along what it touches.
    def.restitution = material->bounce;
    def.restitutionThreshold = SLOWEST_BOUNCE;
    def.filter.categoryBits = material->layer;
    def.filter.maskBits = material->meets;
    def.filter.groupIndex = material->group;
    def.userData.tag = material->tag;
    def.userData.deadens = material->deadens;
    unwrap(body)->CreateFixture(&def);
}

b2Joint *create_hinge(b2World &world, b2Body *base, const JointDef *def) {
    b2RevoluteJointDef hinge;
    hinge.Initialize(base, unwrap(def->body), to_box2d(def->anchor));
    hinge.enableLimit = def->low != def->high;
    hinge.lowerAngle = def->low;
    hinge.upperAngle = def->high;
    hinge.enableMotor = def->motor_force > 0;
    hinge.maxMotorTorque = def->motor_force;
    return world.CreateJoint(&hinge);
}

b2Joint *create_rail(b2World &world, b2Body *base, const JointDef *def) {
    b2PrismaticJointDef rail;
    rail.Initialize(base, unwrap(def->body), to_box2d(def->anchor), to_box2d(def->axis));
    rail.enableLimit = def->low != def->high;
    rail.lowerTranslation = def->low;
    rail.upperTranslation = def->high;
    rail.enableMotor = def->motor_force > 0;
    rail.maxMotorForce = def->motor_force;
    return world.CreateJoint(&rail);
}

} // namespace

Physics *physics_create(TouchFilter *filter, void *context) {
    auto *physics = new (arena_take(1, sizeof(Physics))) Physics;
    physics->filter = filter;
    physics->context = context;
    physics->world.SetContactListener(physics);
    // A sleeping body would ignore the next tilt.
    physics->world.SetAllowSleeping(false);
    physics->world.SetAutoClearForces(false);
    return physics;
}

void physics_destroy(Physics *physics) {
    if (physics) physics->~Physics();
    arena_release(physics);
}

void physics_step(Physics *physics, Vec2 gravity, float seconds) {
    const InArena scope(physics);
    physics->world.SetGravity(to_box2d(gravity));
    physics->world.Step(seconds, VELOCITY_ITERATIONS, POSITION_ITERATIONS);
}

void physics_shift_origin(Physics *physics, Vec2 origin) {
    physics->world.ShiftOrigin(to_box2d(origin));
}

bool physics_cast_ray(Physics *physics, Vec2 from, Vec2 to, RayStopper *stops, void *context,
                      Touch *touch) {
    if (from.x == to.x && from.y == to.y) return false;
    NearestShape nearest;
    nearest.stops = stops;
    nearest.context = context;
    nearest.touch = touch;
    physics->world.RayCast(&nearest, to_box2d(from), to_box2d(to));
    return nearest.found;
}

Body *body_create(Physics *physics, const BodyDef *def) {
    const InArena scope(physics);
    b2BodyDef body;
    body.type = def->fixed ? b2_staticBody : def->driven ? b2_kinematicBody : b2_dynamicBody;
    body.userData.physics = physics;
    body.position = to_box2d(def->position);
    body.angle = def->angle;
    body.linearDamping = def->drag;
    body.angularDamping = def->spin_drag;
    body.fixedRotation = def->upright;
    body.gravityScale = def->weightless ? 0 : 1;
    return reinterpret_cast<Body *>(physics->world.CreateBody(&body));
}

void body_destroy(Body *body) {
    unwrap(body)->GetWorld()->DestroyBody(unwrap(body));
}

Pose body_pose(const Body *body) {
    return {from_box2d(unwrap(body)->GetPosition()), unwrap(body)->GetAngle()};
}

void body_set_pose(Body *body, Pose pose) {
    const InArena scope(body);
    unwrap(body)->SetTransform(to_box2d(pose.position), pose.angle);
}

Vec2 body_velocity(const Body *body) {
    return from_box2d(unwrap(body)->GetLinearVelocity());
}

void body_set_velocity(Body *body, Vec2 velocity) {
    unwrap(body)->SetLinearVelocity(to_box2d(velocity));
}

void body_set_present(Body *body, bool present) {
    const InArena scope(body);
    unwrap(body)->SetEnabled(present);
}

void body_scale_mass(Body *body, float factor) {
    b2Body *scaled = unwrap(body);
    scaled->ResetMassData();
    b2MassData mass{};
    scaled->GetMassData(&mass);
    mass.mass *= factor;
    mass.I *= factor;
    scaled->SetMassData(&mass);
}

void body_head_for(Body *body, Pose pose, float seconds) {
    b2Body *moving = unwrap(body);
    const b2Transform there(to_box2d(pose.position), b2Rot(pose.angle));
    const b2Vec2 way = b2Mul(there, moving->GetLocalCenter()) - moving->GetWorldCenter();
    moving->SetLinearVelocity(1 / seconds * way);
    moving->SetAngularVelocity((pose.angle - moving->GetAngle()) / seconds);
}

void body_add_circle(Body *body, const Material *material, Vec2 centre, float radius) {
    b2CircleShape circle;
    circle.m_p = to_box2d(centre);
    circle.m_radius = radius;
    add_shape(body, material, circle);
}

void body_add_box(Body *body, const Material *material, Vec2 centre, Vec2 half_size) {
    b2PolygonShape box;
    box.SetAsBox(half_size.x, half_size.y, to_box2d(centre), 0);
    add_shape(body, material, box);
}

void body_add_edge(Body *body, const Material *material, const Vec2 points[4]) {
    b2EdgeShape edge;
    edge.SetOneSided(to_box2d(points[0]), to_box2d(points[1]), to_box2d(points[2]),
                     to_box2d(points[3]));
    add_shape(body, material, edge);
}

int body_touches(Body *body, Touch *touches, int capacity) {
    int count = 0;
    for (b2ContactEdge *edge = unwrap(body)->GetContactList(); edge && count < capacity;
         edge = edge->next) {
        b2Contact *contact = edge->contact;
        if (!contact->IsTouching() || !contact->IsEnabled()) continue;
        b2WorldManifold manifold;
        contact->GetWorldManifold(&manifold);
        const bool other_is_first = contact->GetFixtureA()->GetBody() == edge->other;
        b2Fixture *other = other_is_first ? contact->GetFixtureA() : contact->GetFixtureB();
        touches[count++] = {
            other->GetUserData().tag, from_box2d(manifold.points[0]),
            from_box2d(other_is_first ? manifold.normal : -manifold.normal),
            from_box2d(edge->other->GetLinearVelocityFromWorldPoint(manifold.points[0]))};
    }
    return count;
}

Joint *joint_create(Physics *physics, const JointDef *def) {
    const InArena scope(physics);
    b2Body *base = unwrap(def->base);
    return reinterpret_cast<Joint *>(def->kind == JOINT_HINGE
                                         ? create_hinge(physics->world, base, def)
                                         : create_rail(physics->world, base, def));
}

float joint_position(const Joint *joint) {
    const auto *base = reinterpret_cast<const b2Joint *>(joint);
    if (base->GetType() == e_revoluteJoint)
        return static_cast<const b2RevoluteJoint *>(base)->GetJointAngle();
    return static_cast<const b2PrismaticJoint *>(base)->GetJointTranslation();
}

void joint_drive(Joint *joint, float speed) {
    auto *base = reinterpret_cast<b2Joint *>(joint);
    if (base->GetType() == e_revoluteJoint)
        static_cast<b2RevoluteJoint *>(base)->SetMotorSpeed(speed);
    else
        static_cast<b2PrismaticJoint *>(base)->SetMotorSpeed(speed);
}
