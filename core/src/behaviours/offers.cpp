#include "behaviours/offers.hpp"

#include "foundation/growable.hpp"

#include <set>
#include <span>

#include <fmt/core.h>

namespace ebertan::core {
namespace {

constexpr uint32_t most_memory = 1U << 20U;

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
    require(count == 0 || items != nullptr, owner, fmt::format("counts {} {} but gives none", count, what));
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

std::vector<ebt_parameter> parameters_of(const ebt_behaviour& behaviour, std::string_view owner) {
    list_of(behaviour.parameters, behaviour.parameter_count, owner, "parameters");
    std::vector<ebt_parameter> parameters;
    Names names(owner, "parameter");
    for (uint32_t index = 0; index < behaviour.parameter_count; ++index) {
        const auto* theirs =
            EBT_AT(const ebt_parameter, behaviour.parameters, behaviour.parameter_stride, index);
        require(theirs->size <= behaviour.parameter_stride, owner,
                "has a parameter_stride below a parameter's size");
        names.add(parameters.emplace_back(read_growable(theirs)).name);
    }
    return parameters;
}

} // namespace

Offers::Offers(const ebt_library* library) {
    require(library != nullptr, "it", "gives no library");
    const ebt_library described = read_growable(library);
    require(is_name(described.id), "it", "has no id; is its ebt_library's size set?");
    id = described.id;
    require(id.find(':') == std::string::npos, "its id", "has a colon in it");
    version = described.version == nullptr ? "" : described.version;

    Names behaviour_names("it", "behaviour");
    for (const ebt_behaviour* theirs :
         list_of(described.behaviours, described.behaviour_count, "it", "behaviours")) {
        behaviour_names.add(read_growable(theirs).name);
        add(theirs);
    }
    Names loader_names("it", "loader");
    for (const ebt_loader* theirs : list_of(described.loaders, described.loader_count, "it", "loaders")) {
        loader_names.add(read_growable(theirs).name);
        add(theirs);
    }
    Names hook_names("it", "set of mover hooks");
    for (const ebt_mover_hooks* theirs :
         list_of(described.mover_hooks, described.mover_hook_count, "it", "mover hooks")) {
        hook_names.add(mover_hooks.emplace_back(read_growable(theirs)).name);
    }
}

void Offers::add(const ebt_behaviour* theirs) {
    ebt_behaviour& behaviour = behaviours.emplace_back(read_growable(theirs));
    const std::string owner = fmt::format(R"(the behaviour "{}")", behaviour.name);
    require(behaviour.think != nullptr, owner, "has no think function");
    require(behaviour.state_count > 0, owner, "has no states");
    require(behaviour.memory_size <= most_memory, owner, "asks for more than 1 MiB of memory for each NPC");
    Names states(owner, "state");
    for (const char* state : list_of(behaviour.states, behaviour.state_count, owner, "states")) {
        states.add(state);
    }
    behaviour.parameters = parameters_.emplace_back(parameters_of(behaviour, owner)).data();
    behaviour.parameter_stride = sizeof(ebt_parameter);
}

void Offers::add(const ebt_loader* theirs) {
    const ebt_loader& loader = loaders.emplace_back(read_growable(theirs));
    require(loader.load != nullptr, fmt::format(R"(the loader "{}")", loader.name), "has no load function");
}

} // namespace ebertan::core
