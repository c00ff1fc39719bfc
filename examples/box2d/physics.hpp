// Every body, in Box2D and seen from above: Box2D's y is Ebertan's z.
#pragma once

#include <box2d/box2d.h>
#include <ebertan/ebertan.hpp>

#include <map>
#include <vector>

inline b2Vec2 from_above(ebertan::Point point) {
    return {point.x, point.z};
}

class Physics {
public:
    explicit Physics(ebertan::World& world);

    // Moves everyone by one tick, as near to how they wish as their feet allow, and tells Ebertan where they
    // are.
    void step();

    // Throws someone away from a point. The impulse is in newton seconds.
    void knock_back(ebt_npc npc, b2Vec2 from, float impulse);

    [[nodiscard]] const b2Body& body(ebt_npc npc) const { return *bodies_.at(npc); }
    [[nodiscard]] const std::vector<b2Body*>& crates() const { return crates_; }

private:
    b2Body* add(b2BodyType type, ebertan::Point position, const b2Shape& shape, float density);

    ebertan::World& world_;
    b2World space_{{0, 0}};
    std::map<ebt_npc, b2Body*> bodies_;
    std::vector<b2Body*> crates_;
};
