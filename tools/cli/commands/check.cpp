#include "check/files.hpp"
#include "check/library.hpp"
#include "commands/commands.hpp"
#include "output/json.hpp"
#include "output/messages.hpp"
#include "output/text.hpp"
#include "run/wording.hpp"
#include "utf8_path.hpp"
#include "wrong_file.hpp"

#include <fmt/format.h>

namespace ebertan::cli {
namespace {

struct CheckRequest {
    std::vector<std::string> files;
    FileContext context;
    std::optional<uint64_t> time_limit;
    HostSettings host;
    bool json = false;
};

Findings findings_for(const std::string& file, const CheckRequest& request) {
    constexpr uint64_t usual_time_limit = 10;
    if (kind_by_extension(utf8_path(file)) != FileKind::Library) {
        return check_file(utf8_path(file), request.host, request.context);
    }
    if (request.host.no_native_mods) {
        return {"library", {}, {{"refused", "not run, as --no-native-mods is given"}}};
    }
    return check_library(utf8_path(file), request.host.plugin_folders,
                         std::chrono::seconds(request.time_limit.value_or(usual_time_limit)));
}

Json findings_json(const std::string& file, const Findings& findings) {
    Json::Array problems;
    Json::Array warnings;
    for (const Problem& problem : findings.problems) {
        if (problem.is_warning()) {
            warnings.emplace_back(problem.message);
        } else {
            problems.emplace_back(Json::Object{
                {"kind", problem.kind}, {"behaviour", problem.behaviour}, {"message", problem.message}});
        }
    }
    return Json::Object{{"file", file},
                        {"kind", findings.kind},
                        {"ok", problems.empty()},
                        {"behaviours", Json::Array(findings.behaviours.begin(), findings.behaviours.end())},
                        {"problems", problems},
                        {"warnings", warnings}};
}

void print_findings(const std::string& file, const Findings& findings) {
    std::string errors;
    for (const Problem& problem : findings.problems) {
        const auto& [kind, message, behaviour] = problem;
        if (problem.is_warning()) {
            complain("warning: " + message);
            continue;
        }
        // An error in a file starts with its own place.
        const bool has_place = kind == "error" && message.find(": ") < message.find('"');
        std::string line = has_place ? "" : file + ": ";
        line += behaviour ? *behaviour + ' ' : "";
        line += message;
        complain(line);
        errors += message + '\n';
    }
    hint_at_plugins(errors);
    std::string what = findings.kind;
    if (!findings.behaviours.empty()) {
        what += " with " + listed(findings.behaviours);
    }
    const size_t faults = findings.fault_count();
    std::string verdict = faults == 0 ? "ok" : counted(faults, "problem");
    if (const size_t warnings = findings.problems.size() - faults; warnings != 0) {
        verdict += ", " + counted(warnings, "warning");
    }
    fmt::print("{}: {} ({})\n", printable(file), verdict, printable(what));
    std::fflush(stdout);
}

Exit check_all(const CheckRequest& request) {
    if (request.files.empty()) {
        throw UsageError("FILE is required");
    }
    if (request.context.scenario) {
        expect_scenario(*request.context.scenario);
    }
    Json::Array files;
    bool is_well = true;
    for (const std::string& file : request.files) {
        const Findings findings = findings_for(file, request);
        is_well = is_well && findings.fault_count() == 0;
        if (request.json) {
            files.push_back(findings_json(file, findings));
        } else {
            print_findings(file, findings);
        }
    }
    if (request.json) {
        Json(Json::Object{{"ok", is_well}, {"files", files}}).print();
    }
    return is_well ? Exit::Done : Exit::BadInput;
}

} // namespace

Command check_command() {
    const auto request = std::make_shared<CheckRequest>();
    return {
        "check",
        "Find every error in a file, or test a library's behaviours",
        {{"FILE", "",
          "A scenario, a file that a scenario uses, a save, a recording or a library; may be repeated",
          [&files = request->files](const std::string& file) { files.push_back(file); }, Option::Use::Repeated},
         text_option("--scenario", "FILE", request->context.scenario,
                     "The scenario in which to load saves and recordings"),
         flag("--no-map", request->context.needs_no_map,
              "The game moves the bodies or finds the routes, so a scenario needs no map"),
         number_option("--time-limit", request->time_limit, 1, 86400,
                       "Seconds after which a library counts as hung (default: 10)"),
         plugins_option(request->host),
         no_native_mods_flag(request->host),
         json_flag(request->json)},
        [request] { return check_all(*request); }};
}

} // namespace ebertan::cli
