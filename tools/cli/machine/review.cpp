#include "machine/review.hpp"

#include "machine/lua_states.hpp"

#include <ebertan/plugin/exceptions.hpp>

#include <algorithm>

namespace ebertan::cli {
namespace {

// Has the library call on the machine plugin's reader, and keeps the Lua for what that makes.
class Reviewer {
public:
    // What Lua has no form for is an error only if it `must_export`.
    Reviewer(std::string_view name, bool must_export) : name_(name), must_export_(must_export) {}

    ebt_check_options options() {
        return {.size = sizeof(ebt_check_options), .kind = EBT_FILE_CUSTOM, .read = read, .read_data = this};
    }

    [[nodiscard]] Review review(std::vector<Remark> remarks) const {
        const bool has_errors = std::ranges::count(remarks, Remark::Level::Error, &Remark::level) > 0;
        return {std::move(remarks), has_errors ? std::vector<StateFile>() : files_};
    }

private:
    static ebt_status read(void* reviewer, const ebt_host* host, const char* path) {
        return detail::reporting(host, [&] { static_cast<Reviewer*>(reviewer)->read(host, path); });
    }

    void read(const ebt_host* host, const char* file) {
        logic::Program program(host);
        logic::Loading loading(program);
        const char* path = program.keep_path(file);
        loading.within(path, {loading.findings, {path, 1}}, [&] {
            if (const std::optional<machine::Machine> model = machine::read_machine(loading, path)) {
                loading.findings.host = must_export_ ? host : nullptr;
                files_ = state_files_of(*model, name_, loading);
            }
        });
        if (loading.has_errors()) {
            files_.clear();
        }
    }

    std::string name_;
    bool must_export_;
    std::vector<StateFile> files_;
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
    Reviewer reviewer(name, false);
    ebt_check_options options = reviewer.options();
    options.folder = folder.empty() ? nullptr : folder.c_str();
    options.variables = variables.data();
    options.variable_count = static_cast<uint32_t>(variables.size());
    options.actions = actions.data();
    options.action_count = static_cast<uint32_t>(actions.size());
    return reviewer.review(
        remarks_on("(review).xml", options, settings.plugin_folders, settings.no_native_mods, bytes));
}

Review review_file(const std::filesystem::path& file, const HostSettings& host, bool must_export) {
    Reviewer reviewer(file.stem().string(), must_export);
    return reviewer.review(
        remarks_on(file.string(), reviewer.options(), host.plugin_folders, host.no_native_mods));
}

} // namespace ebertan::cli
