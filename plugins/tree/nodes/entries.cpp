// Nodes that set, unset and watch the entries of a blackboard.
#include "logic/reading/operators.hpp"
#include "tree/nodes/leaves.hpp"

namespace ebertan::tree {
namespace {

std::unique_ptr<Node> make_set(Making& making) {
    return command_node(
        making.compiled(assignment(making.key("output_key"), making.input("value"), true, making.context)));
}

// Only an entry of its own blackboard goes, and none that a port is remapped to.
std::unique_ptr<Node> make_unset(Making& making) {
    const std::string key = making.key("key");
    const logic::OwnVariable* entry =
        making.board.has_own(key) ? making.board.watch(key, making.context.faults) : nullptr;
    return command_node(logic::operation_of(
        [is_set = entry == nullptr ? Slot<uint8_t>() : entry->is_set,
         writes = entry == nullptr ? Slot<uint32_t>() : entry->writes](const Cohort& cohort, uint32_t member) {
            cohort.set(is_set, logic::only(member), 0);
            cohort.set(writes, logic::only(member), 0);
        }));
}

class UpdateWatcher {
public:
    explicit UpdateWatcher(Making& making) : seen_(making.memory<uint32_t>("seen")) {
        const std::string key = making.key("entry");
        const logic::OwnVariable* entry = making.board.watch(key, making.context.faults);
        writes_ = entry == nullptr ? writes_ : entry->writes;
        cause_ = making.loading.program.causes.add(key + " was updated", making.element.origin);
        if (!writes_.exists()) {
            making.context.faults.warning("nothing in the tree writes the entry " + logic::in_quotes(key));
        }
    }

    // Those for whom it has been written since they last asked.
    [[nodiscard]] Members ask(const Cohort& cohort, Members members) const {
        const Members updated = those_of(members & ~cohort.holding(writes_, members, 0), [&](uint32_t member) {
            return std::exchange(cohort.at(seen_, member), cohort.at(writes_, member)) !=
                   cohort.at(writes_, member);
        });
        note_progress(cohort, 0, updated, cause_);
        return updated;
    }

private:
    Slot<uint32_t> seen_;
    Slot<uint32_t> writes_;
    uint32_t cause_;
};

class WasEntryUpdated final : public Node {
public:
    explicit WasEntryUpdated(Making& making) : watcher_(making) {}

private:
    [[nodiscard]] Outcomes tick(const Cohort& cohort, Members members) const override {
        const Members updated = watcher_.ask(cohort, members);
        return {updated, members & ~updated};
    }

    UpdateWatcher watcher_;
};

class IfUpdated final : public Node {
public:
    IfUpdated(Making& making, uint8_t otherwise)
        : watcher_(making), is_busy_(making.memory<uint8_t>("is busy")), otherwise_(otherwise) {
        making.lasts = true;
        making.may_skip |= otherwise == status::idle;
    }

private:
    [[nodiscard]] Outcomes tick(const Cohort& cohort, Members members) const override {
        const Members between = cohort.holding(is_busy_, members, 0);
        const Members waiting = between & ~watcher_.ask(cohort, between);
        Outcomes outcomes = execute_child(cohort, members & ~waiting);
        cohort.set(is_busy_, members, 0);
        cohort.set(is_busy_, outcomes.running, 1);
        return outcomes |= all_with(otherwise_, waiting);
    }

    void halt(const Cohort& cohort, Members members) const override {
        cohort.set(is_busy_, members, 0);
        reset_children(cohort, members);
    }

    UpdateWatcher watcher_;
    Slot<uint8_t> is_busy_;
    uint8_t otherwise_;
};

} // namespace

Kinds entry_kinds() {
    const Port entry{"entry", "", nullptr, ""};
    return {
        {"SetBlackboard", 0, 0, make_set, {{"value", "", nullptr, ""}, {"output_key", "", nullptr, ""}}},
        {"UnsetBlackboard", 0, 0, make_unset, {{"key", "std::string", nullptr, ""}}},
        {"WasEntryUpdated", 0, 0, maker<WasEntryUpdated>, {entry}},
        {"SkipUnlessUpdated", 1, 1, maker<IfUpdated, status::idle>, {entry}},
        {"WaitValueUpdate", 1, 1, maker<IfUpdated, status::running>, {entry}},
    };
}

} // namespace ebertan::tree
