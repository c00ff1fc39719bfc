#include "tree/nodes/leaves.hpp"

#include "logic/reading/calls.hpp"
#include "logic/reading/operators.hpp"
#include "logic/running/performance.hpp"
#include "machine/chart.hpp"

namespace ebertan::tree {
namespace {

class Command final : public Node {
public:
    // `command` may be null.
    Command(logic::Compiled command, uint8_t outcome) : command_(std::move(command)), outcome_(outcome) {
        lets_sleep = !command_;
    }

private:
    [[nodiscard]] Outcomes tick(const Cohort& cohort, Members members) const override {
        if (command_) {
            command_->run(cohort, members);
        }
        return all_with(outcome_, members);
    }

    logic::Compiled command_;
    uint8_t outcome_;
};

class Check final : public Node {
public:
    explicit Check(Question question) : question_(std::move(question)) { lets_sleep = true; }

private:
    [[nodiscard]] Outcomes tick(const Cohort& cohort, Members members) const override {
        const Members passing = question_.ask(cohort, members);
        return {passing, members & ~passing};
    }

    Question question_;
};

// A lasting action or a machine. Once it has ended, it starts again at its next tick.
class Lasting final : public Node {
public:
    Lasting(Making& making, std::unique_ptr<logic::Runner> runner)
        : runner_(std::move(runner)), ending_(making.ending()) {
        making.lasts = lets_sleep = true;
    }

    [[nodiscard]] Footing settle(const Cohort& cohort, uint32_t member) const override {
        runner_->settle(cohort, member);
        return Node::settle(cohort, member);
    }

    void explain(const logic::Explaining& npc, uint32_t depth) const override {
        Node::explain(npc, depth);
        runner_->explain(npc, depth + 1);
    }

private:
    [[nodiscard]] Outcomes tick(const Cohort& cohort, Members members) const override {
        const Members under_way = running(cohort, members);
        const Outcomes outcomes = runner_->think(cohort, members);
        runner_->halt(cohort, outcomes.ended());
        note_progress(cohort, outcomes.running & ~under_way, outcomes.ended() & under_way, ending_);
        note_waiting(cohort, members, outcomes.running & under_way);
        return outcomes;
    }

    void halt(const Cohort& cohort, Members members) const override { runner_->halt(cohort, members); }

    std::unique_ptr<logic::Runner> runner_;
    uint32_t ending_;
};

std::unique_ptr<Node> make_machine(Making& making) {
    logic::Loading& loading = making.loading;
    const std::string file = making.key("file");
    logic::Holder holder{making.identity, {}, &making.board, making.element.origin};
    for (const auto& [port, text] : making.element.attributes) {
        if (port != "file" && port != "name" && !port.starts_with('_')) {
            holder.parameters.emplace_back(port, making.input(port.c_str()));
        }
    }
    std::optional<machine::Machine> read;
    if (making.is_last_pass && making.text("file") != nullptr) {
        const char* path = loading.find("machines", file, making.context.faults);
        loading.within_unless_faulty(path, making.context.faults,
                                     [&] { read = machine::read_machine(loading, path, holder); });
    }
    return std::make_unique<Lasting>(
        making, read ? std::make_unique<machine::Chart>(*std::move(read), loading.program) : nullptr);
}

} // namespace

std::unique_ptr<Node> command_node(logic::Compiled command) {
    return std::make_unique<Command>(std::move(command), status::success);
}

std::unique_ptr<Node> failing_node() {
    return std::make_unique<Command>(nullptr, status::failure);
}

// A query fails if it gives false, or nobody.
std::unique_ptr<Node> function_node(const ebt_function& function, Making& making) {
    std::vector<logic::Expression> arguments(function.parameter_count);
    std::string text = function.name;
    for (uint32_t index = 0; index < function.parameter_count; ++index) {
        const char* port = logic::parameter_of(function, index).name;
        arguments[index] = making.input(port);
        text.append(index == 0 ? "(" : ", ")
            .append(making.text(port) == nullptr ? "" : making.text(port))
            .append(index + 1 == function.parameter_count ? ")" : "");
    }
    logic::Expression call = call_of(function, std::move(arguments), making.context);
    if (function.kind == EBT_FUNCTION_LASTING) {
        return std::make_unique<Lasting>(
            making, performance_of(call, making.identity, making.element.origin, making.loading.program));
    }
    call.text = text;
    const bool is_condition = function.result_type == EBT_TYPE_BOOLEAN || function.result_type == EBT_TYPE_NPC;
    if (making.text("result") != nullptr) {
        // The entry has this type even while that of an argument is not known.
        making.board.note_write(making.key("result"), logic::type_of(function.result_type), true);
        call = assignment(making.key("result"), std::move(call), true, making.context);
    } else if (function.kind == EBT_FUNCTION_QUERY && !is_condition) {
        making.context.faults.error(
            text + R"( gives a value, so it needs a port such as result="{value}", or belongs in a script)");
    }
    return is_condition && function.kind == EBT_FUNCTION_QUERY
               ? std::make_unique<Check>(making.question(call, text))
               : command_node(making.compiled(call));
}

Kinds leaf_kinds() {
    const Port code{"code", "std::string", nullptr, ""};
    return {
        {"AlwaysSuccess", 0, 0, [](Making&) { return command_node(nullptr); }},
        {"AlwaysFailure", 0, 0, [](Making&) { return failing_node(); }},
        {"Script",
         0,
         0,
         [](Making& making) { return command_node(making.compiled(making.script("code"))); },
         {code}},
        {"ScriptCondition",
         0,
         0,
         [](Making& making) -> std::unique_ptr<Node> {
             const logic::Expression condition = making.script("code");
             return std::make_unique<Check>(making.question(condition, condition.text));
         },
         {code}},
        {"Machine",
         0,
         0,
         make_machine,
         {{"file", "std::string", nullptr, "Its name in machines/. Other ports are its parameters"}},
         "Runs a machine until it enters a state that ends it",
         true},
    };
}

} // namespace ebertan::tree
