// Draws the house as SVG, with its floors pulled apart, and the trails that the bodies really took.
#pragma once

#include "geometry.hpp"

#include <map>
#include <string>

class Picture {
public:
    explicit Picture(const ebertan::World& world) : world_(world) {}

    // Call it once each tick.
    void follow_bodies();

    // Writes a few words above where someone is now.
    void note(ebt_npc npc, std::string text);

    void write(const std::string& path) const;

    struct Footprint {
        Point at;
        bool is_chasing;
    };

private:
    const ebertan::World& world_;
    std::map<ebt_npc, std::vector<Footprint>> trails_;
    std::vector<std::pair<Point, std::string>> notes_;
};
