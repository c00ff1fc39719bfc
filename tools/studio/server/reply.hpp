#pragma once

#include "output/json.hpp"
#include "server/refusal.hpp"

#include <functional>

namespace httplib {
struct Request;
struct Response;
} // namespace httplib

namespace ebertan::studio {

struct Reply {
    std::string body;
    const char* type = "application/json";
    int status = 200;
};

// `details` go beside the `error`.
Reply refusal_reply(HttpStatus status, const std::string& message, cli::Json::Object details = {});

void send_reply(Reply reply, httplib::Response& response);

// A handler for httplib, which sends what `answer` returns, or a refusal for what it throws.
std::function<void(const httplib::Request&, httplib::Response&)>
replying(std::function<Reply(const httplib::Request&)> answer);

} // namespace ebertan::studio
