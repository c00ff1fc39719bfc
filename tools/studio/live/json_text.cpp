#include "live/json_text.hpp"

#include <nlohmann/json.hpp>

namespace ebertan::studio {

std::string text_of_json(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json text_or_null(const char* text) {
    return text == nullptr ? Json() : Json(text);
}

Json cell_json(ebt_cell cell) {
    return {{"x", cell.x}, {"z", cell.z}};
}

} // namespace ebertan::studio
