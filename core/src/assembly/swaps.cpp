#include "assembly/swaps.hpp"

#include "assembly/behaviour_files.hpp"
#include "foundation/spelling.hpp"

#include <algorithm>

namespace ebertan::core {

void retarget(BehaviourDefinition& behaviour, const std::string& to, const Catalog& catalog,
              const Files& files) {
    behaviour.name = to;
    behaviour.engine.clear();
    behaviour.script.clear();
    if (catalog.find(&Offers::behaviours, to)) {
        return;
    }
    // A single letter before the colon is a drive, and "res://" is a mounted folder.
    if (const size_t colon = to.find(':'); colon != std::string::npos && colon > 1 && colon != to.find("://")) {
        behaviour.engine = to.substr(0, colon);
        behaviour.name = to.substr(colon + 1);
    }
    const std::filesystem::path path = path_from_utf8(behaviour.name);
    if (const auto found = path.has_parent_path() ? files.locate(path, behaviour.source) : std::nullopt) {
        behaviour.script = *found;
        return;
    }
    // A machine hides a script of its name, unless an engine is named.
    if (behaviour.engine.empty() && find_machine(behaviour.name, files, behaviour.source)) {
        return;
    }
    try {
        behaviour.script = files.find_script(behaviour.name, behaviour.source, behaviour.engine);
    } catch (const InputError&) {
        if (const auto tree =
                behaviour.engine.empty() ? find_tree(behaviour.name, files, behaviour.source) : std::nullopt) {
            behaviour.engine = Files::tree_engine;
            behaviour.script = *tree;
            return;
        }
        if (path.has_extension() || equal_ignoring_case(behaviour.engine, Files::tree_engine)) {
            throw;
        }
        throw InputError(unknown_name("behaviour", to, behaviour_and_tree_names(catalog, files)));
    }
}

const std::string& swapped(const std::string& name, const Swaps& swaps) {
    const auto swap =
        std::find_if(swaps.begin(), swaps.end(), [&](const auto& one) { return one.first == name; });
    return swap == swaps.end() ? name : swap->second;
}

Swaps combined(Swaps first, const Swaps& second) {
    for (auto& [from, to] : first) {
        to = swapped(to, second);
    }
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

void apply_swaps(ScenarioDefinition& scenario, const Swaps& swaps, const Catalog& catalog, const Files& files) {
    for (GroupDefinition& group : scenario.groups) {
        if (!group.behaviour) {
            continue;
        }
        if (const std::string to = swapped(group.behaviour->name, swaps); to != group.behaviour->name) {
            retarget(*group.behaviour, to, catalog, files);
        }
    }
}

} // namespace ebertan::core
