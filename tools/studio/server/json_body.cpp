#include "server/json_body.hpp"

#include <fmt/format.h>
#include <httplib.h>
#include <nlohmann/json.hpp>

namespace ebertan::studio {

using httplib::Request;
using nlohmann::json;

Reply json_reply(const json& value) {
    return {value.dump(-1, ' ', false, json::error_handler_t::replace)};
}

// Copying or printing a value recurses as deep as it is nested.
json body_of(const Request& request) {
    constexpr int deepest = 8;
    const auto check_depth = [](int depth, json::parse_event_t /*event*/, json& /*value*/) {
        if (depth > deepest) {
            throw std::runtime_error("the request's JSON is nested too deeply");
        }
        return true;
    };
    json body = json::parse(request.body, check_depth, false);
    if (!body.is_object()) {
        throw std::runtime_error("the request's body is not a JSON object");
    }
    return body;
}

std::string text_member(const json& body, const char* key) {
    if (!body.contains(key) || !body[key].is_string()) {
        throw std::runtime_error(fmt::format(R"(the request needs a text as "{}")", key));
    }
    return body[key];
}

} // namespace ebertan::studio
