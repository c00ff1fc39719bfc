#include "server/file_routes.hpp"

#include "machine/review.hpp"
#include "server/json_body.hpp"
#include "server/machine_text.hpp"
#include "server/new_names.hpp"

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
    for (const DocumentKind& kind : {machine_kind, tree_kind}) {
        json& listed = project[kind.folder] = json::array();
        for (const ListedDocument& document : folder.documents(kind)) {
            listed.push_back(
                {{"name", document.name}, {"path", document.path}, {"installed", document.is_installed}});
        }
    }
    return json_reply(project);
}

cli::Json::Object members_of(const DocumentFile& file) {
    return {{"text", file.text}, {"revision", file.revision}};
}

const char* conflict_between(const std::optional<std::string>& expected, const DocumentFile& found) {
    if (!expected) {
        return "the file already exists";
    }
    return found.revision ? "it has changed on disk since it was opened"
                          : "it has been deleted since it was opened";
}

void check_name(const DocumentPath& path, const json& body, Session& session, const ProjectFolder& folder,
                const cli::ReviewSettings& settings) {
    const bool is_copy = body.contains("from") && body["from"] == path.text;
    check_new_name({path, is_copy, json::parse(session.project()).at("behaviours")}, folder, settings);
}

Reply post_name(const Request& request, Session& session, const ProjectFolder& folder,
                const cli::ReviewSettings& settings) {
    const json body = body_of(request);
    const DocumentPath path(text_member(body, "path"));
    check_name(path, body, session, folder, settings);
    if (std::filesystem::exists(folder.file_of(path))) {
        throw Refusal(HttpStatus::Conflict, fmt::format("There is a {} named {} already. Choose another name",
                                                        path.kind->word, path.name()));
    }
    return {"{}"};
}

Reply put_document(const Request& request, Session& session, ProjectFolder& folder,
                   const cli::ReviewSettings& settings) {
    const DocumentPath path(request.get_param_value("path"));
    const json body = body_of(request);
    const bool is_new = body.contains("revision") && body["revision"].is_null();
    const auto expected = is_new ? std::nullopt : std::optional(text_member(body, "revision"));
    if (is_new) {
        check_name(path, body, session, folder, settings);
    }
    const auto revision = folder.write(path, text_member(body, "text"), expected);
    if (!revision) {
        const DocumentFile found = folder.conflicting(path);
        return refusal_reply(HttpStatus::Conflict, path.text + ": " + conflict_between(expected, found),
                             members_of(found));
    }
    const Reloaded reloaded = session.reload(folder.file_of(path));
    return json_reply({{"revision", *revision}, {"reload", reloaded.outcome}, {"message", reloaded.message}});
}

Reply post_review(const Request& request, Session& session, const ProjectFolder& folder,
                  cli::ReviewSettings settings) {
    const json body = body_of(request);
    const json project = json::parse(session.project());
    project.at("variables").get_to(settings.variables);
    project.at("actions").get_to(settings.actions);
    const DocumentPath path(text_member(body, "path"));
    const DocumentPath whole(text_member(body, body.contains("within") ? "within" : "path"));
    const std::string bytes = encoded(text_member(body, "text"));
    const cli::Review review =
        path.is_tree() ? cli::review_tree(folder.file_of(path), bytes, folder.file_of(whole), settings)
                       : cli::review_machine(path.name(), bytes, settings);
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

void add_file_routes(httplib::Server& server, Session& session, Workplace& workplace) {
    server.Get("/api/project",
               replying([&](const Request&) { return get_project(session, workplace.folder()); }));
    server.Get("/api/machine", replying([&](const Request& request) {
                   const DocumentPath path(request.get_param_value("path"));
                   return Reply{cli::Json(members_of(workplace.folder().read(path))).text()};
               }));
    server.Put("/api/machine", replying([&](const Request& request) {
                   return put_document(request, session, workplace.folder(), workplace.review_settings());
               }));
    server.Post("/api/name", replying([&](const Request& request) {
                    return post_name(request, session, workplace.folder(), workplace.review_settings());
                }));
    server.Post("/api/review", replying([&](const Request& request) {
                    return post_review(request, session, workplace.folder(), workplace.review_settings());
                }));
}

} // namespace ebertan::studio
