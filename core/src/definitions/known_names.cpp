#include "definitions/known_names.hpp"

#include "definitions/squad.hpp"
#include "foundation/spelling.hpp"

#include <algorithm>

namespace ebertan::core {

KnownNames::KnownNames() {
    for (const char* name : board_names) {
        add(name_kinds::board, name);
    }
    for (const char* name : formation_names) {
        add(name_kinds::formation, name);
    }
}

uint32_t KnownNames::add(std::string_view kind, std::string_view name) {
    return by_kind_[std::string(kind)].add(name);
}

const NameTable& KnownNames::of(std::string_view kind) const {
    static const NameTable none;
    const auto found = by_kind_.find(kind);
    return found == by_kind_.end() ? none : found->second;
}

std::optional<std::string> KnownNames::objection_to(std::string_view kind, std::string_view name) const {
    const NameTable& known = of(kind);
    if (takes_any || known.find(name) != 0) {
        return std::nullopt;
    }
    return unknown_name(kind, name, known.names()) + (known.size() == 1 ? "; the scenario has none" : "");
}

bool KnownNames::are_all_among(const KnownNames& others) const {
    return std::ranges::all_of(by_kind_, [&](const auto& entry) {
        const NameTable& theirs = others.of(entry.first);
        return std::ranges::all_of(entry.second.names(),
                                   [&](const std::string& name) { return theirs.find(name) != 0; });
    });
}

} // namespace ebertan::core
