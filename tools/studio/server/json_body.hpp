// The JSON of requests and of replies.
#pragma once

#include "server/reply.hpp"

#include <nlohmann/json_fwd.hpp>

namespace ebertan::studio {

Reply json_reply(const nlohmann::json& value);

// Throws unless it is an object.
nlohmann::json body_of(const httplib::Request& request);

// Throws unless it is there, and a text.
std::string text_member(const nlohmann::json& body, const char* key);

} // namespace ebertan::studio
