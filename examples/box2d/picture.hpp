// Draws the castle as SVG, with the trails that Box2D's bodies really took.
#pragma once

#include "physics.hpp"

#include <string>

class Picture {
public:
    Picture(const ebertan::World& world, const Physics& physics) : world_(world), physics_(physics) {}

    // Call it once each tick.
    void follow_bodies();
    void mark_hit(ebt_npc victim);

    void write(const std::string& path) const;

private:
    const ebertan::World& world_;
    const Physics& physics_;
    std::map<ebt_npc, std::vector<b2Vec2>> trails_;
    std::vector<b2Vec2> hits_;
};
