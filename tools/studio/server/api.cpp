#include "server/api.hpp"

#include "command.hpp"
#include "server/file_routes.hpp"
#include "server/json_body.hpp"

#include <fmt/format.h>
#include <httplib.h>
#include <nlohmann/json.hpp>

namespace ebertan::studio {
namespace {

using httplib::Request;
using nlohmann::json;

constexpr const char* binary_type = "application/octet-stream";

template <class Number>
Number number_parameter(const Request& request, const char* name) {
    const auto number = cli::number_in<Number>(request.has_param(name) ? request.get_param_value(name) : "0");
    if (!number) {
        throw std::runtime_error(fmt::format(R"(the request needs a whole number as "{}")", name));
    }
    return *number;
}

Reply post_control(const Request& request, Session& session, const ProjectFolder& folder) {
    const json body = body_of(request);
    if (text_member(body, "do") == "open") {
        session.open(folder.world_file(text_member(body, "path")).string());
    } else {
        session.control(request.body);
    }
    return {"{}"};
}

Reply get_frame(const Request& request, Session& session) {
    const auto after = number_parameter<uint64_t>(request, "after");
    return {session.frame(after, number_parameter<ebt_npc>(request, "npc")), binary_type};
}

} // namespace

void add_api(httplib::Server& server, Session& session, Workplace& workplace) {
    add_file_routes(server, session, workplace);
    server.Get("/api/worlds",
               replying([&](const Request&) { return json_reply({{"paths", workplace.folder().worlds()}}); }));
    server.Get("/api/scene", replying([&](const Request& request) {
                   return Reply{session.scene(number_parameter<uint32_t>(request, "version"))};
               }));
    server.Get("/api/ground", replying([&](const Request&) { return Reply{session.ground(), binary_type}; }));
    server.Get("/api/frame", replying([&](const Request& request) { return get_frame(request, session); }));
    server.Post("/api/control", replying([&](const Request& request) {
                    return post_control(request, session, workplace.folder());
                }));
}

} // namespace ebertan::studio
