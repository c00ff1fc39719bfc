#include "tree/reading/states.hpp"

namespace ebertan::tree {

void States::begin_with(const Element& main, const logic::Faults& faults) {
    if (!note(main, faults)) {
        all.push_back({"Default"});
    }
}

std::optional<uint32_t> States::note(const Element& element, const logic::Faults& faults) {
    constexpr size_t longest_name = 200;
    const std::string* name = element.attribute("_state");
    if (name == nullptr) {
        return std::nullopt;
    }
    if (name->empty() || name->size() > longest_name) {
        faults.error("a state's name has 1 to " + std::to_string(longest_name) + " bytes");
    }
    auto state = std::ranges::find(all, *name, &logic::Loaded::State::name);
    state = state == all.end() ? all.insert(state, {*name}) : state;
    if (all.size() > logic::most_states) {
        faults.error("a tree has at most " + std::to_string(logic::most_states) + " states");
    }
    if (const std::string* animation = element.attribute("_animation")) {
        if (state->animation.empty()) {
            state->animation = *animation;
        } else if (state->animation != *animation) {
            faults.error("the state " + logic::in_quotes(*name) + " has the animation " +
                         logic::in_quotes(state->animation) + " elsewhere");
        }
    }
    return static_cast<uint32_t>(state - all.begin());
}

std::optional<logic::Expression> States::find(const std::string& word, const logic::Arguments& arguments,
                                              const logic::Faults& faults) {
    using logic::Expression;
    if (!arguments || logic::folded(word) != "in_state") {
        return std::nullopt;
    }
    if (arguments->size() != 1 || !arguments->front().is_constant() ||
        arguments->front().type != logic::Type::Name) {
        faults.error("in_state takes the name of a state, in quotes");
        return Expression();
    }
    const std::string& name = arguments->front().name;
    const auto state = std::ranges::find(all, name, &logic::Loaded::State::name);
    if (state == all.end()) {
        logic::Names known(all.size());
        std::ranges::transform(all, known.begin(), [](const auto& one) { return one.name.c_str(); });
        faults.error(vocabulary_.unknown("state", name, known));
        return Expression();
    }
    return Expression{.kind = Expression::Kind::InState,
                      .type = logic::Type::Boolean,
                      .index = static_cast<uint32_t>(state - all.begin())};
}

} // namespace ebertan::tree
