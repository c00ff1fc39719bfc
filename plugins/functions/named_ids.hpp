// The variables and actions that a function is given by name.
#pragma once

#include "names/letter_case.hpp"

#include <ebertan/plugin/setup.hpp>

#include <vector>

namespace ebertan::functions {

// The id of a variable or an action, in any letter case, as machines find those that they know at their load.
// Throws, with the nearest of the world's names, if there is none such.
inline uint32_t id_of(const ebt_host* host, const char* kind, const char* name, uint32_t id,
                      const char* (*name_of)(const ebt_host*, uint32_t)) {
    if (id != 0) {
        return id;
    }
    std::vector<const char*> names;
    for (uint32_t known = 1; name_of(host, known) != nullptr; ++known) {
        if (names::are_same(host, name, names.emplace_back(name_of(host, known)))) {
            return known;
        }
    }
    throw std::invalid_argument("unknown " + std::string(kind) + " \"" + name + '"' +
                                Setup(host).did_you_mean(name, names));
}

inline ebt_variable variable_named(const ebt_host* host, const char* name) {
    return id_of(host, "variable", name, host->variable_id(host, name), host->variable_name);
}

inline ebt_action action_named(const ebt_host* host, const char* name) {
    return id_of(host, "action", name, host->action_id(host, name), host->action_name);
}

} // namespace ebertan::functions
