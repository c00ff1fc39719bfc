// A story machine, and the places that it speaks of, as plain data.
#pragma once

#include "definitions/map.hpp"
#include "definitions/spot.hpp"

#include <array>

namespace ebertan::core {

inline constexpr float usual_arrival_radius = 1.5F; // takes in the eight neighbours
inline constexpr float largest_arrival_radius = 100;

struct ObjectDefinition {
    Source source;
    std::string name;
    Cell cell{};
    float radius = usual_arrival_radius;
    std::optional<double> share_of_width = std::nullopt; // if `cell.x` was given so; from 0 to 1
    std::optional<double> share_of_depth = std::nullopt;
    Spot spot = {};
    std::vector<std::string> tags = {};
    uint32_t slots = 0; // 0 only without tags

    bool operator==(const ObjectDefinition&) const = default;
};

enum class StoryEvent : uint8_t { Arrive, Kill, Use };

inline constexpr std::array story_event_names{"arrive", "kill", "use"};

struct SubstateDefinition {
    Source source;
    std::string name;
    std::string object; // an <Object> or an NPC
    StoryEvent event = StoryEvent::Arrive;
};

struct FollowerDefinition {
    std::optional<uint32_t> condition; // the substate that leads to it; without one, all of them do
    uint32_t state = 0;
};

struct StoryStateDefinition {
    Source source;
    std::string name;
    bool ordered = false;
    std::vector<SubstateDefinition> substates;
    std::vector<FollowerDefinition> followers; // without any, the story ends here
};

struct StoryDefinition {
    Source source;                            // where the scenario names it
    std::vector<StoryStateDefinition> states; // the first is the start; none without a story
    std::vector<std::string> heroes;          // each goes through the story alone
    std::optional<HooksDefinition> task_script;
};

} // namespace ebertan::core
