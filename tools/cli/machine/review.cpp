#include "machine/review.hpp"

#include "machine/lua_states.hpp"
#include "names/letter_case.hpp"

#include <ebertan/plugin/exceptions.hpp>

#include <algorithm>

namespace ebertan::cli {
namespace {

bool has_other_spelling(const ebt_host* host, const std::string& variable) {
    for (ebt_variable id = 1; host->variable_name(host, id) != nullptr; ++id) {
        if (const char* other = host->variable_name(host, id);
            variable != other && names::are_same(host, variable.c_str(), other)) {
            return true;
        }
    }
    return false;
}

// A machine takes the letter case that its world has, and `senses.variables` does not. So where characters
// differ on it, as with "mana" and "Mana", an export must ask as it runs.
void look_up_doubtful_variables(const ebt_host* host, machine::Condition& condition) {
    using Kind = machine::Operand::Kind;
    constexpr const char* lookup = "ff_GetVariable";
    for (machine::Operand* operand : {&condition.left, &condition.right}) {
        const bool is_variable = operand->kind == Kind::Variable || operand->sense.path == "senses.variables";
        if (is_variable && has_other_spelling(host, operand->name)) {
            *operand = {
                .kind = Kind::Query,
                .call = {.function = lookup, .arguments = {{.type = EBT_TYPE_NAME, .name = operand->name}}}};
        }
    }
    for (machine::Condition& part : condition.parts) {
        look_up_doubtful_variables(host, part);
    }
}

std::optional<machine::Machine> read_for_export(const ebt_host* host, const char* path) {
    std::optional<machine::Machine> model = machine::read_machine(host, path);
    if (model) {
        for (machine::State& state : model->states) {
            for (machine::Transition& transition : state.transitions) {
                look_up_doubtful_variables(host, transition.when);
            }
        }
    }
    return model;
}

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
            host, [&] { static_cast<Reviewer*>(reviewer)->model_ = read_for_export(host, path); });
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
