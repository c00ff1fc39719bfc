#include "accents.hpp"
#include "commands/commands.hpp"
#include "installed.hpp"
#include "machine/review.hpp"
#include "machine/state_folder.hpp"
#include "output/json.hpp"
#include "output/messages.hpp"
#include "output/text.hpp"
#include "spelling.hpp"
#include "utf8_path.hpp"
#include "wrong_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <memory>

namespace ebertan::cli {
namespace {

struct ExportRequest {
    std::string machine;
    std::string folder;
    HostSettings host;
    bool json = false;
};

// A bare name is looked for as a scenario in the current folder would.
std::filesystem::path machine_file_of(const std::string& machine) {
    std::filesystem::path named = utf8_path(machine);
    if (named.has_parent_path() || named.has_extension()) {
        return named;
    }
    const std::array<std::filesystem::path, 2> folders{"machines", config_folder() / "machines"};
    std::vector<std::string> names;
    for (const std::filesystem::path& folder : folders) {
        std::error_code ignored; // there need be no such folder
        for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
            if (entry.path().extension() == ".xml" &&
                names.emplace_back(composed(entry.path().stem().string())) == composed(machine)) {
                return entry.path();
            }
        }
    }
    std::ranges::sort(names);
    const std::string guess = did_you_mean(machine, names);
    if (guess.empty()) {
        expect_file(machine, {FileKind::Machine});
    }
    const std::string places =
        fmt::format(R"(; looked in "{}", "{}")", folders[0].string(), folders[1].string());
    throw std::runtime_error(fmt::format(R"(unknown machine "{}"{})", machine, guess.empty() ? places : guess));
}

void print_export(const std::filesystem::path& file, const ExportRequest& request, const Review& review,
                  const std::vector<std::string>& removed) {
    if (request.json) {
        Json::Array written;
        for (const StateFile& state : review.files) {
            written.emplace_back(state.name);
        }
        Json(Json::Object{{"written", written}, {"removed", Json::Array(removed.begin(), removed.end())}})
            .print();
        return;
    }
    const std::filesystem::path folder = utf8_path(request.folder);
    const std::string as_path = printable((folder.has_parent_path() ? folder : "." / folder).generic_string());
    for (const std::string& name : removed) {
        fmt::print("Removed {}, which is no longer a state.\n", printable(name));
    }
    fmt::print(
        "Wrote {} to {}. To see them act as the machine does:\n\n  ebertan compare SCENARIO --swap {}={}\n",
        counted(review.files.size(), "state file"), as_path, printable(file.stem().string()), as_path);
}

Exit export_machine(const ExportRequest& request) {
    if (request.folder.empty()) {
        throw UsageError("--out needs the name of a folder");
    }
    const std::filesystem::path file = machine_file_of(request.machine);
    expect_file(file.string(), {FileKind::Machine});
    const Review review = review_file(file, worlds_with(request.host), /*must_export=*/true);
    for (const Remark& remark : review.remarks) {
        complain((remark.level == Remark::Level::Warning ? "warning: " : "") +
                 with_arguments_unbroken(remark.message));
    }
    if (review.files.empty()) {
        return Exit::BadInput;
    }
    print_export(file, request, review, replace_state_files(utf8_path(request.folder), review.files));
    return Exit::Done;
}

} // namespace

Command export_command() {
    const auto request = std::make_shared<ExportRequest>();
    return {"export",
            "Write a machine as Lua state files",
            {required_argument("MACHINE", request->machine, "A machine's file, or its name"),
             {"--out", "DIR", "The folder for the files, which is created if it does not exist",
              [&folder = request->folder](const std::string& name) { folder = name; }, Option::Use::Required},
             plugins_option(request->host),
             no_native_mods_flag(request->host),
             json_flag(request->json)},
            [request] { return export_machine(*request); }};
}

} // namespace ebertan::cli
