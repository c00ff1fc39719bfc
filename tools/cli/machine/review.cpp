#include "machine/review.hpp"

#include "machine/lua_states.hpp"
#include "machine/nearby_names.hpp"
#include "setup_call.hpp"
#include "trial/places.hpp"
#include "trial/trial_world.hpp"

#include <algorithm>

namespace ebertan::cli {
namespace {

constexpr std::string_view reviewed_file = "(review).xml";

Remark remark_from(Remark::Level level, std::string_view message) {
    if (!message.starts_with(reviewed_file)) {
        return {level, 0, std::string(message)};
    }
    if (const auto place = placed(message)) {
        return {level, place->line, std::string(place->cause)};
    }
    return {level, 0, std::string(message.substr(std::min(message.size(), reviewed_file.size() + 2)))};
}

std::vector<Remark> remarks_from(const std::string& errors, const std::vector<std::string>& warnings) {
    std::vector<Remark> remarks;
    for (const std::string& line : lines_in(errors)) {
        if (remarks.empty() || line.starts_with(reviewed_file)) {
            remarks.push_back(remark_from(Remark::Level::Error, line));
        } else { // the error quotes a text of several lines
            remarks.back().text += '\n' + line;
        }
    }
    for (const std::string& warning : warnings) {
        remarks.push_back(remark_from(Remark::Level::Warning, warning));
    }
    std::ranges::stable_sort(remarks, {}, &Remark::line);
    return remarks;
}

void declare_all(const std::vector<std::string>& names, const ebt_host* host,
                 uint32_t (*declare)(const ebt_host*, const char*)) {
    for (const std::string& name : names) {
        if (!name.empty()) {
            declare(host, name.c_str());
        }
    }
}

} // namespace

Review review_machine(std::string_view name, std::string_view bytes, const ReviewSettings& settings) {
    const auto& [plugin_folders, no_native_mods, folder, given_variables, given_actions] = settings;
    const std::vector<std::string> variables =
        given_variables.empty() ? nearby_variables(folder) : given_variables;
    const std::vector<std::string> actions = given_actions.empty() ? nearby_actions(folder) : given_actions;
    const std::string path(reviewed_file);
    std::optional<machine::Machine> model;
    SetupCall reading([&](const ebt_host* host) {
        declare_all(variables, host, host->variable_id);
        declare_all(actions, host, host->action_id);
        model = machine::read_machine(host, path.c_str());
    });
    TrialWorld trial(plugin_folders, no_native_mods, folder);
    trial.world().supply(path, bytes);
    const std::string errors = reading.run_in(trial.world());

    Review review{remarks_from(errors, trial.warnings())};
    if (model && errors.empty()) {
        review.files = state_files_of(*model, name);
    }
    return review;
}

} // namespace ebertan::cli
