#include "machine/review.hpp"

#include "machine/lua_states.hpp"

#include <ebertan/plugin/exceptions.hpp>

#include <algorithm>

namespace ebertan::cli {
namespace {

// Has the library call on the machine plugin's reader, and keeps what that makes.
class Reviewer {
public:
    ebt_check_options options() {
        return {.size = sizeof(ebt_check_options), .kind = EBT_FILE_CUSTOM, .read = read, .read_data = this};
    }

    [[nodiscard]] Review review(std::string_view name, std::vector<Remark> remarks) const {
        Review review{std::move(remarks)};
        if (model_ && std::ranges::count(review.remarks, Remark::Level::Error, &Remark::level) == 0) {
            review.files = state_files_of(*model_, name);
        }
        return review;
    }

private:
    static ebt_status read(void* reviewer, const ebt_host* host, const char* path) {
        return detail::reporting(
            host, [&] { static_cast<Reviewer*>(reviewer)->model_ = machine::read_machine(host, path); });
    }

    std::optional<machine::Machine> model_;
};

std::vector<const char*> c_strings(const std::vector<std::string>& names) {
    std::vector<const char*> texts(names.size());
    std::ranges::transform(names, texts.begin(), [](const std::string& name) { return name.c_str(); });
    return texts;
}

} // namespace

Review review_machine(std::string_view name, std::string_view bytes, const ReviewSettings& settings) {
    const std::string folder = settings.scenario_folder.string();
    const std::vector<const char*> variables = c_strings(settings.variables);
    const std::vector<const char*> actions = c_strings(settings.actions);
    Reviewer reviewer;
    ebt_check_options options = reviewer.options();
    options.folder = folder.empty() ? nullptr : folder.c_str();
    options.variables = variables.data();
    options.variable_count = static_cast<uint32_t>(variables.size());
    options.actions = actions.data();
    options.action_count = static_cast<uint32_t>(actions.size());
    return reviewer.review(
        name, remarks_on("(review).xml", options, settings.plugin_folders, settings.no_native_mods, bytes));
}

Review review_file(const std::filesystem::path& file, const HostSettings& host) {
    Reviewer reviewer;
    return reviewer.review(file.stem().string(), remarks_on(file.string(), reviewer.options(),
                                                            host.plugin_folders, host.no_native_mods));
}

} // namespace ebertan::cli
