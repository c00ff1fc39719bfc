// What plugin.h declares. This reads C only as that file writes it.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace ebertan::bindings {

inline constexpr const char* header_path = "plugin_api/include/ebertan/plugin.h";

struct Declaration {
    std::string type; // a function's is that of its result
    std::string name;
    std::string comment; // the one that follows on its line
    bool is_function = false;
    std::vector<Declaration> parameters;
};

// Throws std::runtime_error if there is no such struct.
std::vector<Declaration> members_of(std::string_view header, std::string_view name);

// Those of the enums, by their whole names.
std::map<std::string, uint32_t> constants_of(std::string_view header, std::string_view prefix);

} // namespace ebertan::bindings
