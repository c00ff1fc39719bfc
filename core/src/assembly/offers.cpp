#include "assembly/offers.hpp"

#include "accents.hpp"
#include "assembly/memory_layout.hpp"
#include "foundation/growable.hpp"

#include <set>
#include <span>

#include <fmt/format.h>

namespace ebertan::core {
namespace {

constexpr uint32_t most_memory = 1U << 20U;
constexpr uint32_t most_lasting_memory = 1024;

void require(bool holds, std::string_view owner, std::string_view fault) {
    if (!holds) {
        throw Refusal(fmt::format("{} {}", owner, fault));
    }
}

bool is_name(const char* text) {
    return text != nullptr && *text != '\0';
}

template <class Item>
std::span<const Item> list_of(const Item* items, uint32_t count, std::string_view owner,
                              std::string_view what) {
    require(count == 0 || items != nullptr, owner,
            fmt::format("declares {} {}, but their array is null", count, what));
    return {items, count};
}

// Names within one list, which must be there and differ.
class Names {
public:
    Names(std::string_view owner, std::string_view kind) : owner_(owner), kind_(kind) {}

    void add(const char* name) {
        require(is_name(name), owner_, fmt::format("has a {} without a name", kind_));
        require(seen_.insert(name).second, owner_, fmt::format(R"(has the {} "{}" twice)", kind_, name));
    }

private:
    std::string_view owner_;
    std::string_view kind_;
    std::set<std::string_view> seen_;
};

void check(const ebt_behaviour& behaviour, std::string_view owner) {
    require(behaviour.think != nullptr, owner, "has no think function");
    require(behaviour.state_count > 0, owner, "has no states");
    require(behaviour.memory_size <= most_memory, owner, "asks for more than 1 MiB of memory for each NPC");
    if (const std::optional<std::string> fault = check_fields(behaviour)) {
        throw Refusal(fmt::format("{} {}", owner, *fault));
    }
    Names states(owner, "state");
    for (const char* state : list_of(behaviour.states, behaviour.state_count, owner, "states")) {
        states.add(state);
    }
}

void check(const ebt_function& function, std::string_view owner) {
    const std::string_view name = function.name;
    constexpr std::string_view digits = "0123456789";
    constexpr std::string_view allowed = "0123456789_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    require(name.find_first_not_of(allowed) == std::string_view::npos && name.find_first_of(digits) != 0, owner,
            "needs a name of letters, digits and underscores, not starting with a digit");
    require(function.call != nullptr, owner, "has no call function");
    require(function.kind <= EBT_FUNCTION_LASTING, owner,
            fmt::format("has the kind {}, which is not a query, a command or a lasting action", function.kind));
    if (function.kind == EBT_FUNCTION_LASTING) {
        require(function.result_type == EBT_TYPE_NONE, owner,
                "is a lasting action, and so cannot have a result");
        require(function.memory_size <= most_lasting_memory, owner,
                fmt::format("asks for {} bytes of memory; the most is {}", function.memory_size,
                            most_lasting_memory));
    }
    require(function.kind != EBT_FUNCTION_COMMAND || function.result_type == EBT_TYPE_NONE, owner,
            "is a command, and so cannot have a result");
}

void check(const ebt_loader& loader, std::string_view owner) {
    require(loader.load != nullptr, owner, "has no load function");
}

void check(const ebt_selector& selector, std::string_view owner) {
    require(selector.choose != nullptr, owner, "has no choose function");
}

void check(const ebt_task_script& script, std::string_view owner) {
    require(script.enter != nullptr, owner, "has no enter function");
}

void check(const ebt_mover_hooks& /*hooks*/, std::string_view /*owner*/) {}

} // namespace

Offers::Offers(const ebt_library* library) {
    require(library != nullptr, "it", "gives no library");
    const ebt_library described = read_growable(library);
    require(is_name(described.id), "it", "has no id; is its ebt_library's size set?");
    id = composed(described.id);
    require(id.find(':') == std::string::npos, "its id", "has a colon in it");
    version = described.version == nullptr ? "" : described.version;

    add_all(described.behaviours, described.behaviour_count, "behaviour", behaviours);
    add_all(described.loaders, described.loader_count, "loader", loaders);
    add_all(described.mover_hooks, described.mover_hook_count, "set of mover hooks", mover_hooks);
    add_all(described.functions, described.function_count, "function", functions);
    add_all(described.selectors, described.selector_count, "selector", selectors);
    add_all(described.task_scripts, described.task_script_count, "task script", task_scripts);
}

void Offers::compose(const char*& name) {
    if (name != nullptr && !is_plainly_composed(name)) {
        name = names_.emplace_back(composed(name)).c_str();
    }
}

void Offers::compose(const char* const*& names, uint32_t count) {
    if (names != nullptr) {
        std::vector<const char*>& ours = name_lists_.emplace_back(names, names + count);
        for (const char*& name : ours) {
            compose(name);
        }
        names = ours.data();
    }
}

template <class Descriptor>
void Offers::add_all(const Descriptor* const* theirs, uint32_t count, std::string_view kind,
                     std::vector<Descriptor>& ours) {
    Names names("it", kind);
    for (const Descriptor* one : list_of(theirs, count, "it", fmt::format("of the kind {}", kind))) {
        Descriptor& descriptor = ours.emplace_back(read_growable(one));
        compose(descriptor.name);
        if constexpr (requires { descriptor.states; }) {
            compose(descriptor.states, descriptor.state_count);
            compose(descriptor.animations, descriptor.state_count);
        }
        names.add(descriptor.name);
        const std::string owner = fmt::format(R"(the {} "{}")", kind, descriptor.name);
        check(descriptor, owner);
        if constexpr (requires { descriptor.parameters; }) {
            copy_parameters(descriptor, owner);
        }
    }
}

template <class Descriptor>
void Offers::copy_parameters(Descriptor& descriptor, std::string_view owner) {
    list_of(descriptor.parameters, descriptor.parameter_count, owner, "parameters");
    std::vector<ebt_parameter>& parameters = parameters_.emplace_back();
    Names names(owner, "parameter");
    for (uint32_t index = 0; index < descriptor.parameter_count; ++index) {
        const auto* theirs =
            EBT_AT(const ebt_parameter, descriptor.parameters, descriptor.parameter_stride, index);
        require(theirs->size <= descriptor.parameter_stride, owner,
                "has a parameter_stride that is less than the size of a parameter");
        ebt_parameter& parameter = parameters.emplace_back(read_growable(theirs));
        compose(parameter.name);
        compose(parameter.fallback);
        names.add(parameter.name);
    }
    descriptor.parameters = parameters.data();
    descriptor.parameter_stride = sizeof(ebt_parameter);
}

} // namespace ebertan::core
