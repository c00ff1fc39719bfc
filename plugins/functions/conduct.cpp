// The finer points of an NPC's own conduct: where it faces, how near it goes, and when.
#include "functions/groups.hpp"

#include <ebertan/plugin.hpp>

namespace ebertan::functions {
namespace {

void face_ahead(Npc npc) {
    npc.face_ahead();
}

void face_heading(Npc npc, double degrees) {
    constexpr double circle = 360;
    const double turned = std::fmod(degrees, circle);
    npc.face(static_cast<float>(turned < 0 ? turned + circle : turned));
}

void face_place(Npc npc, Cell place) {
    npc.face(place);
}

template <Pace pace>
void go_within(Npc npc, Cell place, double within) {
    constexpr double farthest = 1e6;
    npc.go_to(place, pace, static_cast<float>(std::clamp(within, 0.0, farthest)));
}

void tend_wounds(Npc npc) {
    if (npc.hp() < npc.senses().max_hp) {
        npc.cast_best();
    }
}

double tick_after(Npc npc, double seconds) {
    if (std::isnan(seconds)) {
        throw std::invalid_argument("the seconds are not a number");
    }
    return npc.tick_after(seconds);
}

} // namespace

Group conduct_functions() {
    return {
        command<face_ahead>("ff_FaceAhead",
                            "Keeps facing the target, or the direction of travel if there is none"),
        command<face_heading>("ff_FaceHeading", "Keeps facing a heading, in degrees clockwise from north",
                              "degrees"),
        command<face_place>("ff_FacePlace", "Keeps facing a place", "place"),
        command<go_within<Pace::Walk>>(
            "ff_GoNear", "Walks until the NPC is at most `within` cells from a place", "place", "within"),
        command<go_within<Pace::Run>>("ff_RunNear", "Runs until the NPC is at most `within` cells from a place",
                                      "place", "within"),
        command<tend_wounds>("ff_TendWounds", "Like ff_CastBest, but only if the NPC is hurt"),
        query<tick_after>("ff_TickAfter", "The first tick at which `seconds` will have passed", "seconds"),
    };
}

} // namespace ebertan::functions
