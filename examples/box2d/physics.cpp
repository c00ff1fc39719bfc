#include "physics.hpp"

#include "level.hpp"

namespace {

constexpr float grip = 12; // the most by which feet change a speed: metres a second, each second

b2PolygonShape square(float side) {
    b2PolygonShape shape;
    shape.SetAsBox(side / 2, side / 2);
    return shape;
}

b2CircleShape circle(float radius) {
    b2CircleShape shape;
    shape.m_radius = radius;
    return shape;
}

// Setting the velocity outright would undo every knock-back at once.
void walk(b2Body& body, b2Vec2 velocity, float seconds) {
    b2Vec2 change = velocity - body.GetLinearVelocity();
    if (change.Length() > grip * seconds) {
        change *= grip * seconds / change.Length();
    }
    body.ApplyLinearImpulseToCenter(body.GetMass() * change, true);
}

} // namespace

Physics::Physics(ebertan::World& world) : world_(world) {
    for (const ebertan::Point wall : points_marked('#')) {
        add(b2_staticBody, wall, square(1), 0);
    }
    for (const ebertan::Point place : points_marked('c')) {
        b2Body* crate = crates_.emplace_back(add(b2_dynamicBody, place, square(0.8F), 30));
        crate->SetLinearDamping(4);
        crate->SetAngularDamping(4);
    }
    for (const ebt_npc_info& npc : world.npcs()) {
        const float radius = npc.type == EBT_CHARACTER_BEAST ? 0.45F : 0.35F;
        bodies_[npc.npc] = add(b2_dynamicBody, npc.position, circle(radius), 200);
    }
}

void Physics::step() {
    const float seconds = 1.0F / static_cast<float>(world_.info().tick_rate);
    for (const auto& [npc, body] : bodies_) {
        body->SetEnabled(world_.npc(npc).alive != 0);
    }

    const auto wishes = world_.steering();
    for (const ebt_steering& wish : wishes) {
        walk(*bodies_.at(wish.npc), from_above(wish.velocity), seconds);
    }
    space_.Step(seconds, 8, 3);

    std::vector<ebt_body> reports;
    for (const ebt_steering& wish : wishes) {
        const b2Vec2 at = body(wish.npc).GetPosition();
        reports.push_back({sizeof(ebt_body), wish.npc, {at.x, 0, at.y}, wish.heading});
    }
    world_.report_bodies(reports);
}

void Physics::knock_back(ebt_npc npc, b2Vec2 from, float impulse) {
    b2Vec2 away = body(npc).GetPosition() - from;
    away.Normalize();
    bodies_.at(npc)->ApplyLinearImpulseToCenter(impulse * away, true);
}

b2Body* Physics::add(b2BodyType type, ebertan::Point position, const b2Shape& shape, float density) {
    b2BodyDef definition;
    definition.type = type;
    definition.position = from_above(position);
    b2Body* body = space_.CreateBody(&definition);
    body->CreateFixture(&shape, density)->SetFriction(0);
    return body;
}
