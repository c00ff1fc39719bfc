#include "formats/descriptions/shared_parts.hpp"

namespace ebertan::core::descriptions {
namespace {

Parts game_state_parts() {
    const Part substate =
        element("Substate", name(), many(), "The name of a goal.",
                {
                    attribute("object", name(), required, "An `<Object>` of the scenario, or an NPC."),
                    attribute("event", one_of(story_event_names), by_default(SubstateDefinition().event),
                              "What must happen to the object."),
                });
    const Part follower = element("Follower", name(), many(), "The name of a state that may come next.",
                                  {attribute("condition", name(), otherwise("all of them together"),
                                             "The substate that leads to it, as soon as that is met.")});
    return {
        element("Name", name(), required, "What followers and dialogue call it."),
        element("Substates", optional, "The goals of this state.",
                {attribute("order", yes_or_no(), by_default(StoryStateDefinition().ordered),
                           "Whether the goals count only in the order written."),
                 substate}),
        element("Followers", optional, "The states that may come next. Without any, the story ends here.",
                {follower}),
    };
}

} // namespace

const Part& story_file() {
    static const Part root = element(
        "Story", required, "The states that a story goes through, as a file in `stories/`.",
        {element("GameState", many(1), "A stage of the story. The first is the start.", game_state_parts())});
    return root;
}

} // namespace ebertan::core::descriptions
