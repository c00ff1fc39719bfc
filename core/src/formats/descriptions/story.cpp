#include "formats/descriptions/shared_parts.hpp"

namespace ebertan::core::descriptions {
namespace {

Parts game_state_parts() {
    const Part substate =
        element("Substate", name(), many(), "One goal. The text of the element is the goal's name.",
                {
                    attribute("object", name(), required,
                              "The name of the `<Object>` or the NPC that the goal is about."),
                    attribute("event", one_of(story_event_names), by_default(SubstateDefinition().event),
                              "What completes the goal: arriving at the object, killing it or using it."),
                });
    const Part follower = element("Follower", name(), many(), "The name of a state that can come next.",
                                  {attribute("condition", name(), otherwise("all goals must be met"),
                                             "The name of one goal (a `<Substate>`). The story moves to this "
                                             "follower as soon as that goal is met.")});
    return {
        element("Name", name(), required,
                "The name of the state. Followers and dialogue refer to it by this name."),
        element("Substates", optional, "The list of this state's goals.",
                {attribute("order", yes_or_no(), by_default(StoryStateDefinition().ordered),
                           "Whether the goals must be met in the order in which they are written."),
                 substate}),
        element("Followers", optional,
                "The list of states that can come next. If there are none, the story ends when this state's "
                "goals are met.",
                {follower}),
    };
}

} // namespace

const Part& story_file() {
    static const Part root = element(
        "Story", required, "The root of a file in `stories/`. It lists the states that the story goes through.",
        {element("GameState", many(1), "One state (stage) of the story. The story starts in the first one.",
                 game_state_parts())});
    return root;
}

} // namespace ebertan::core::descriptions
