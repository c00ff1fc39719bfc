#include "server/api.hpp"

#include "machine/review.hpp"
#include "server/machine_text.hpp"
#include "server/reply.hpp"

#include <fmt/format.h>
#include <httplib.h>
#include <nlohmann/json.hpp>

namespace ebertan::studio {
namespace {

using httplib::Request;
using nlohmann::json;

constexpr const char* binary_type = "application/octet-stream";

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
        throw std::runtime_error("the request's body is no JSON object");
    }
    return body;
}

std::string text_member(const json& body, const char* key) {
    if (!body.contains(key) || !body[key].is_string()) {
        throw std::runtime_error(fmt::format(R"(the request needs a text as "{}")", key));
    }
    return body[key];
}

template <class Number>
Number number_parameter(const Request& request, const char* name) {
    const auto number = cli::number_in<Number>(request.has_param(name) ? request.get_param_value(name) : "0");
    if (!number) {
        throw std::runtime_error(fmt::format(R"(the request needs a whole number as "{}")", name));
    }
    return *number;
}

Reply get_project(Session& session, const ProjectFolder& folder) {
    json project = json::parse(session.project());
    project["folder"] = folder.path().string();
    project["machines"] = json::array();
    for (const ListedMachine& machine : folder.machines()) {
        project["machines"].push_back(
            {{"name", machine.name}, {"path", machine.path}, {"installed", machine.is_installed}});
    }
    return json_reply(project);
}

cli::Json::Object members_of(const MachineFile& file) {
    return {{"text", file.text}, {"revision", file.revision}};
}

const char* conflict_between(const std::optional<std::string>& expected, const MachineFile& found) {
    if (!expected) {
        return "there is such a file already";
    }
    return found.revision ? "it has changed on disk since it was opened"
                          : "it has been deleted since it was opened";
}

Reply put_machine(const Request& request, Session& session, ProjectFolder& folder) {
    const std::string path = request.get_param_value("path");
    const json body = body_of(request);
    const bool is_new = body.contains("revision") && body["revision"].is_null();
    const auto expected = is_new ? std::nullopt : std::optional(text_member(body, "revision"));
    const auto revision = folder.write_machine(path, text_member(body, "text"), expected);
    if (!revision) {
        const MachineFile found = folder.conflicting_machine(path);
        return refusal_reply(HttpStatus::Conflict, path + ": " + conflict_between(expected, found),
                             members_of(found));
    }
    const Reloaded reloaded = session.reload(folder.machine_file(path));
    return json_reply({{"revision", *revision}, {"reload", reloaded.outcome}, {"message", reloaded.message}});
}

Reply post_review(const Request& request, Session& session, cli::ReviewSettings settings) {
    const json body = body_of(request);
    const json project = json::parse(session.project());
    project.at("variables").get_to(settings.variables);
    project.at("actions").get_to(settings.actions);
    const cli::Review review =
        cli::review_machine(text_member(body, "name"), encoded(text_member(body, "text")), settings);
    json answer{{"messages", json::array()}, {"lua", json::array()}};
    for (const cli::Remark& remark : review.remarks) {
        const char* level = remark.level == cli::Remark::Level::Error ? "error" : "warning";
        answer["messages"].push_back({{"level", level}, {"line", remark.line}, {"text", remark.text}});
    }
    for (const cli::StateFile& file : review.files) {
        answer["lua"].push_back({{"name", file.name}, {"text", file.text}});
    }
    return json_reply(answer);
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

void add_api(httplib::Server& server, Session& session, ProjectFolder& folder, const cli::HostSettings& host) {
    const cli::ReviewSettings review{host.plugin_folders, host.no_native_mods, folder.path()};
    server.Get("/api/project", replying([&](const Request&) { return get_project(session, folder); }));
    server.Get("/api/machine", replying([&](const Request& request) {
                   return Reply{
                       cli::Json(members_of(folder.read_machine(request.get_param_value("path")))).text()};
               }));
    server.Put("/api/machine",
               replying([&](const Request& request) { return put_machine(request, session, folder); }));
    server.Post("/api/review", replying([&, review](const Request& request) {
                    return post_review(request, session, review);
                }));
    server.Get("/api/worlds",
               replying([&](const Request&) { return json_reply({{"paths", folder.worlds()}}); }));
    server.Get("/api/scene", replying([&](const Request&) { return Reply{session.scene()}; }));
    server.Get("/api/ground", replying([&](const Request&) { return Reply{session.ground(), binary_type}; }));
    server.Get("/api/frame", replying([&](const Request& request) { return get_frame(request, session); }));
    server.Post("/api/control",
                replying([&](const Request& request) { return post_control(request, session, folder); }));
}

} // namespace ebertan::studio
