#include "machine/review.hpp"

#include "machine/lua_states.hpp"
#include "utf8_path.hpp"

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

// As the tree's reader spells the paths that it includes.
std::string text_of(const std::filesystem::path& path) {
    const std::u8string text = path.lexically_normal().generic_u8string();
    return {text.begin(), text.end()};
}

std::vector<Remark> remarks_in_scenario(const std::string& file, ebt_check_options options,
                                        const ReviewSettings& settings, const UnsavedFile& unsaved) {
    const std::string folder = text_of(settings.scenario_folder);
    const std::vector<const char*> variables = c_strings(settings.variables);
    const std::vector<const char*> actions = c_strings(settings.actions);
    options.size = sizeof options;
    options.folder = folder.empty() ? nullptr : folder.c_str();
    options.variables = variables.data();
    options.variable_count = static_cast<uint32_t>(variables.size());
    options.actions = actions.data();
    options.action_count = static_cast<uint32_t>(actions.size());
    return remarks_on(file, options, settings.make_world, unsaved);
}

constexpr const char* nameless_file = "(review).xml";

} // namespace

Review review_machine(std::string_view name, std::string_view bytes, const ReviewSettings& settings) {
    Reviewer reviewer(name, false);
    return reviewer.review(
        remarks_in_scenario(nameless_file, reviewer.options(), settings, {nameless_file, bytes}));
}

Review review_tree(const std::filesystem::path& file, std::string_view bytes,
                   const std::filesystem::path& whole, const ReviewSettings& settings) {
    return {remarks_in_scenario(text_of(whole), {.kind = EBT_FILE_SCRIPT}, settings, {text_of(file), bytes}),
            {}};
}

std::optional<std::filesystem::path> file_found(const char* folder, const std::string& name,
                                                const ReviewSettings& settings) {
    struct Search {
        const char* folder;
        const char* name;
        std::optional<std::filesystem::path> found;
    } search{folder, name.c_str(), std::nullopt};
    const auto look = [](void* data, const ebt_host* host, const char* /*path*/) {
        return detail::reporting(host, [&] {
            Search& wanted = *static_cast<Search*>(data);
            if (const char* path = host->find_file(host, wanted.folder, wanted.name, "")) {
                wanted.found = utf8_path(path);
            }
        });
    };
    remarks_in_scenario(nameless_file, {.kind = EBT_FILE_CUSTOM, .read = look, .read_data = &search}, settings,
                        {nameless_file, "<Machine/>"});
    return search.found;
}

Review review_file(const std::filesystem::path& file, const MakeWorld& make_world, bool must_export) {
    Reviewer reviewer(file.stem().string(), must_export);
    return reviewer.review(remarks_on(file.string(), reviewer.options(), make_world));
}

} // namespace ebertan::cli
