#pragma once

#include <ebertan/plugin.h>

#include <string>

#include <nlohmann/json_fwd.hpp>

namespace ebertan::studio {

using Json = nlohmann::json;

// A script may say anything, so bytes that are not UTF-8 are replaced.
std::string text_of_json(const Json& json);

Json text_or_null(const char* text);
Json cell_json(ebt_cell cell);

} // namespace ebertan::studio
