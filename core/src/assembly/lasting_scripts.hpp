// The scripts that give a world lasting actions: all those in the folder `lasting` of any root.
#pragma once

#include "assembly/content.hpp"
#include "assembly/script.hpp"

namespace ebertan::core {

inline constexpr std::string_view lasting_folder = "lasting";

struct LastingScript {
    HooksDefinition definition;
    Found<ebt_loader> loader;

    bool operator==(const LastingScript& other) const {
        return definition.script == other.definition.script && loader.descriptor == other.loader.descriptor;
    }
};

// By root, and then by name. A file hides those of its name in later roots. One that no loader takes is left
// out.
std::vector<LastingScript> find_lasting_scripts(const Content& content, Diagnostics& diagnostics);

} // namespace ebertan::core
