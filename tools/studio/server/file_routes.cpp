#include "server/file_routes.hpp"

#include "machine/review.hpp"
#include "server/json_body.hpp"
#include "server/machine_text.hpp"

#include <fmt/format.h>
#include <httplib.h>
#include <nlohmann/json.hpp>

namespace ebertan::studio {
namespace {

using httplib::Request;
using nlohmann::json;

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

} // namespace

void add_file_routes(httplib::Server& server, Session& session, ProjectFolder& folder,
                     const cli::HostSettings& host) {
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
}

} // namespace ebertan::studio
