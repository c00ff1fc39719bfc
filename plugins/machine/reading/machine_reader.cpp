#include "machine/model.hpp"
#include "machine/reading/description.hpp"
#include "machine/reading/expressions.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace ebertan::machine {
namespace {

class MachineReader {
public:
    MachineReader(const ebt_host* host, DescribedXml root)
        : setup_(host), vocabulary_(host), root_(root), elements_(root.uncounted_children("State")),
          marks_(elements_.size()) {
        machine_.states.resize(elements_.size());
    }

    std::optional<Machine> read() {
        check_whole();
        name_states();
        const std::string start = root_.text("start");
        const std::optional<size_t> first = start.empty() ? 0 : state_named(start, faults_of(root_));
        for (size_t state = 0; state < elements_.size(); ++state) {
            read_state(state);
        }
        if (first && !elements_.empty()) {
            machine_.start = *first;
            mark_reachable();
        }
        for (size_t state = 0; state < elements_.size(); ++state) {
            check_joins(state, first.has_value());
        }
        return has_errors_ ? std::nullopt : std::optional(std::move(machine_));
    }

private:
    struct Marks {
        bool is_misnamed = false;
        bool is_joined = false;
        bool is_reachable = false;
    };

    void check_whole() {
        constexpr double any_format = 1e6;
        if (root_.plain().number("format", 1, 1, any_format) != 1) {
            faults_of(root_).error("this release reads machines of format 1, not " + root_.text("format"));
        }
        if (elements_.empty()) {
            faults_of(root_).error("the machine has no states");
        } else if (elements_.size() > most_states) {
            faults_of(elements_[most_states])
                .error("a machine has at most " + std::to_string(most_states) + " states");
        }
    }

    // An export has a file for each state, and many file systems ignore letter case.
    void name_states() {
        constexpr size_t longest_name = 200;
        for (size_t state = 0; state < elements_.size(); ++state) {
            const std::string& name = machine_.states[state].name = elements_[state].text("name");
            if (name.size() > longest_name) {
                faults_of(elements_[state])
                    .error("a state's name has at most " + std::to_string(longest_name) + " bytes");
            }
            if (name.empty() || name.size() > longest_name) {
                marks_[state].is_misnamed = has_errors_ = true;
                continue;
            }
            if (const char* earlier = state < most_states ? namesake_of(name) : nullptr) {
                marks_[state].is_misnamed = true;
                faults_of(elements_[state])
                    .error("two states are named " + in_quotes(name) +
                           (name == earlier ? "" : ", but for the letter case of " + in_quotes(earlier)));
            }
            states_by_name_.try_emplace(name, state);
            state_names_.push_back(name.c_str());
        }
    }

    // Among the states that are named so far, in any letter case; or null.
    [[nodiscard]] const char* namesake_of(const std::string& name) const {
        const auto found = std::ranges::find_if(state_names_, [&](const char* other) {
            return names::are_same(setup_.host(), name.c_str(), other);
        });
        return found == state_names_.end() ? nullptr : *found;
    }

    [[nodiscard]] std::optional<size_t> state_named(const std::string& name, const Faults& faults) const {
        if (const auto found = states_by_name_.find(name); found != states_by_name_.end()) {
            return found->second;
        }
        faults.error("unknown state " + in_quotes(name) + setup_.did_you_mean(name, state_names_));
        return std::nullopt;
    }

    void read_state(size_t index) {
        const DescribedXml& element = elements_[index];
        State& state = machine_.states[index];
        state.animation = element.text("animation");
        for (const char* for_the_editor : {"x", "y"}) {
            (void)element.number(for_the_editor);
        }
        state.enter = read_calls(element, "Enter");
        state.execute = read_calls(element, "Execute");
        state.exit = read_calls(element, "Exit");
        if (state.enter.empty() && state.execute.empty() && state.exit.empty()) {
            faults_of(element).error("the state " + in_quotes(state.name) + " calls no function");
        }
        read_transitions(index);
    }

    std::vector<Call> read_calls(const DescribedXml& state, const char* list_name) {
        std::vector<Call> calls;
        if (const auto list = state.child(list_name)) {
            for (const DescribedXml& call : list->children("Call")) {
                calls.push_back(read_call(call.text(), vocabulary_, faults_of(call)));
            }
        }
        return calls;
    }

    void read_transitions(size_t from) {
        State& state = machine_.states[from];
        std::set<size_t> destinations;
        bool always_leaves = false;
        for (const DescribedXml& element : elements_[from].children("Transition")) {
            const Faults faults = faults_of(element);
            const std::string name = element.text("to");
            const std::optional<size_t> to = name.empty() ? std::nullopt : state_named(name, faults);
            Condition when = read_condition(element.text("when"), vocabulary_, faults);
            marks_[from].is_joined |= to != from; // one that names no state has its own error
            if (!to) {
                has_errors_ = true;
                continue;
            }
            marks_[*to].is_joined |= *to != from;
            const std::string pair = in_quotes(state.name) + " to " + in_quotes(machine_.states[*to].name);
            if (!destinations.insert(*to).second) {
                faults.error("two transitions lead from " + pair + R"(; join their conditions with "or")");
            } else if (always_leaves) {
                faults.warning("the transition from " + pair + " is never taken, as one before it always is");
            }
            always_leaves |= when.kind == Condition::Kind::Always;
            state.transitions.push_back({*to, std::move(when)});
        }
    }

    void mark_reachable() {
        std::vector<size_t> open{machine_.start};
        marks_[machine_.start].is_reachable = true;
        while (!open.empty()) {
            const State& state = machine_.states[open.back()];
            open.pop_back();
            for (const Transition& transition : state.transitions) {
                if (!std::exchange(marks_[transition.to].is_reachable, true)) {
                    open.push_back(transition.to);
                }
            }
        }
    }

    void check_joins(size_t state, bool has_start) {
        if (marks_[state].is_misnamed) {
            return;
        }
        const Faults faults = faults_of(elements_[state]);
        const std::string subject = "the state " + in_quotes(machine_.states[state].name);
        if (!marks_[state].is_joined) {
            faults.error(subject + " is joined to no other" +
                         (elements_.size() == 1 ? "; a machine needs two states and a transition" : ""));
        } else if (has_start && !marks_[state].is_reachable) {
            faults.warning(subject + " cannot be reached from " +
                           in_quotes(machine_.states[machine_.start].name));
        }
    }

    Faults faults_of(const DescribedXml& element) { return {element, has_errors_}; }

    Setup setup_;
    Vocabulary vocabulary_;
    DescribedXml root_;
    std::vector<DescribedXml> elements_;
    std::vector<Marks> marks_;
    Machine machine_;
    std::map<std::string, size_t> states_by_name_;
    std::vector<const char*> state_names_;
    bool has_errors_ = false;
};

} // namespace

std::optional<Machine> read_machine(const ebt_host* host, const char* path) {
    const auto root = DescribedXml::open(Setup(host), path, machine_file());
    return root ? MachineReader(host, *root).read() : std::nullopt;
}

} // namespace ebertan::machine
