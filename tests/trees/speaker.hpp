// An NPC who runs a tree, and is known by what it says.
#pragma once

#include "support/stage.hpp"

namespace ebertan::test {

struct Speaker : Stage {
    using Says = std::vector<std::string>;

    void give_file(const std::string& xml) {
        folder.write("trees/Main.xml", xml);
        load(npc_xml("Orla", {4, 4}, "Adept", "<Tree>Main</Tree>"));
    }

    // In the last tick, with spaces between them. A fault counts as words.
    [[nodiscard]] std::string words_of(ebt_npc npc) const {
        std::string words;
        for (const ebt_event& event : world.events()) {
            if (event.npc == npc && (event.type == EBT_EVENT_SAY || event.type == EBT_EVENT_FAULT)) {
                words.append(words.empty() ? "" : " ").append(event.text);
            }
        }
        return words;
    }

    Says says_in(size_t ticks) {
        Says says(ticks);
        for (std::string& words : says) {
            world.tick();
            words = words_of(world.find("Orla"));
        }
        return says;
    }
};

} // namespace ebertan::test
