#pragma once

#include <ebertan/plugin/npc.hpp>

namespace villager {

// What the random numbers of one think are for. A spot takes two draws for each try, so it comes last.
enum Draw : uint8_t {
    HomeDraw,
    WorkplaceDraw,
    LatenessDraw,
    PauseDraw,
    BeatDraw,
    LineDraw,
    SwerveDraw,
    SpotDraw
};

// From 0 to below `count`.
inline uint32_t draw_below(ebertan::Npc npc, uint32_t draw, size_t count) {
    return static_cast<uint32_t>(npc.random(draw) * static_cast<double>(count));
}

} // namespace villager
