#include "logic/reading/conversions.hpp"
#include "logic/reading/operators.hpp"
#include "logic/reading/parser.hpp"
#include "logic/running/performance.hpp"
#include "machine/reading/doubts.hpp"
#include "machine/reading/state_scope.hpp"
#include "tree/tree.hpp"

namespace ebertan::machine {
namespace {

using logic::Context;
using logic::Expression;
using Givens = std::vector<std::pair<std::string, Expression>>;

// In the order of the described words.
constexpr std::array value_abi_types{EBT_TYPE_NUMBER, EBT_TYPE_BOOLEAN, EBT_TYPE_NAME,
                                     EBT_TYPE_PLACE,  EBT_TYPE_POINT,   EBT_TYPE_NPC};

class MachineReader {
public:
    MachineReader(logic::Loading& loading, const char* path, const logic::Holder& holder)
        : loading_(loading), holder_(holder), outline_(loading, path), machine_(outline_.machine) {}

    std::optional<Machine> read() {
        if (outline_.units.empty()) {
            return std::nullopt;
        }
        machine_.identity = holder_.identity;
        machine_.is_flat = holder_.identity.empty() && !loading_.has_errors() &&
                           machine_.states[root].children.size() + 1 == machine_.states.size();
        take_room();
        Givens given = holder_.parameters;
        declare(outline_.units.front(), given);
        report_unused(given, {loading_.findings, holder_.origin});
        for (size_t state = 1; state < machine_.states.size(); ++state) {
            if (!machine_.states[state].is_history()) {
                read_state(static_cast<StateIndex>(state));
            }
        }
        for (const Unit& unit : outline_.units) {
            read_transitions(unit.element, unit, unit.state);
        }
        if (!machine_.states[root].start.empty()) {
            warn_of_doubts(machine_, loading_.findings);
        }
        return loading_.has_errors() ? std::nullopt : std::optional(std::move(machine_));
    }

private:
    [[nodiscard]] std::string identity_of(const std::string& name) const {
        return holder_.identity + '/' + name;
    }

    void take_room() {
        logic::Memory& memory = loading_.program.memory;
        machine_.states[root].since = memory.add<uint32_t>("since " + identity_of(""));
        for (size_t index = 1; index < machine_.states.size(); ++index) {
            State& state = machine_.states[index];
            const auto& [element, unit] = outline_.sources[index];
            memory.depend_on(state.name + ' ' + std::to_string(state.parent) + ' ' +
                             element.description().name);
            if (state.is_history()) {
                continue;
            }
            state.since = machine_.is_flat ? machine_.states[root].since
                                           : memory.add<uint32_t>("since " + identity_of(state.name));
            if (!element.text("do").empty() || !element.text("tree").empty()) {
                state.outcome = memory.add<uint32_t>("outcome of " + identity_of(state.name));
            }
            if (const std::optional<size_t> ends = outline_.choice(element, "ends", outline_.units[unit])) {
                state.ends = *ends == 0 ? logic::status::success : logic::status::failure;
            }
        }
    }

    // Calls `read` with the context of an element's expressions.
    template <class Read>
    auto in_context(const DescribedXml& element, const Unit& unit, StateIndex state, Read read) {
        StateScope scope(loading_, outline_, unit, state,
                         &unit == &outline_.units.front() ? holder_.scope : nullptr);
        return read(
            Context{&loading_.vocabulary, &scope, outline_.faults_of(element, unit), logic::Dialect::Machine});
    }

    // What is given in place of a parameter is taken out of `given`.
    void declare(Unit& unit, Givens& given) {
        for (const DescribedXml& element : unit.element.children_among({"Parameter", "Variable"})) {
            in_context(element, unit, unit.state, [&](const Context& context) {
                const std::string name = element.text("name");
                check_name(name, unit, context);
                const bool is_parameter = element.description().name == std::string_view("Parameter");
                Expression value =
                    is_parameter ? parameter(element, unit, given, context) : variable(element, unit, context);
                unit.values.emplace_back(name, std::move(value));
            });
        }
    }

    void check_name(const std::string& name, const Unit& unit, const Context& context) const {
        const auto is_it = [&](const char* other) {
            return names::are_same(loading_.program.host, name.c_str(), other);
        };
        if (std::ranges::any_of(unit.values, [&](const auto& value) { return is_it(value.first.c_str()); })) {
            context.faults.error("two parameters or variables are named " + logic::in_quotes(name));
        } else if (!name.empty() &&
                   (!logic::is_plain_word(name) ||
                    std::ranges::any_of(
                        std::array{"and", "or", "not", "true", "false", "yes", "no", "checkEvery"}, is_it))) {
            context.faults.error(logic::in_quotes(name) +
                                 " cannot be a name: use letters, digits and underscores, and no keyword");
        }
    }

    Expression parameter(const DescribedXml& element, const Unit& unit, Givens& given, const Context& context) {
        constexpr double largest = 1e38;
        logic::Parameter declared{element.text("name"),
                                  value_abi_types.at(outline_.choice(element, "type", unit).value_or(0))};
        const logic::Type item = logic::type_of(declared.type);
        declared.type |= outline_.choice(element, "list", unit) == 1U ? uint32_t{EBT_TYPE_LIST} : 0;
        declared.fallback =
            element.plain().has("default") ? std::optional(element.text("default")) : std::nullopt;
        declared.help = element.text("help");
        declared.is_outermost = unit.state == root && holder_.identity.empty();
        if (element.plain().has("min") || element.plain().has("max")) {
            declared.min = bound(element, "min", -largest);
            declared.max = bound(element, "max", largest);
        }
        if (declared.min > declared.max) {
            context.faults.error("min is more than max");
        }
        const auto with = std::ranges::find_if(given, [&](const auto& one) {
            return names::are_same(loading_.program.host, one.first.c_str(), declared.name.c_str());
        });
        if (with == given.end()) {
            return declared.name.empty() ? Expression()
                                         : loading_.program.add_parameter(std::move(declared), context.faults);
        }
        Context lenient = context; // as a port of a tree may have given it
        lenient.dialect = logic::Dialect::Script;
        const std::string subject = "the value given for " + logic::in_quotes(declared.name);
        Expression value = as(std::move(with->second), logic::type_of(declared.type), subject, lenient);
        given.erase(with);
        return value.type != logic::Type::List || value.item_type == item
                   ? std::move(value)
                   : context.fail(subject + " must be a list, each item " + in_words(item));
    }

    // The shortest number that gives the float is the one that was written.
    static double bound(const DescribedXml& element, const char* attribute, double fallback) {
        return logic::value_in(logic::spelt(element.plain().number(attribute, fallback, -1e38, 1e38)),
                               logic::Type::Number)
            .value_or(logic::Value{fallback})
            .number;
    }

    Expression variable(const DescribedXml& element, const Unit& unit, const Context& context) {
        const std::string name = unit.prefix + element.text("name");
        const std::string text = element.text("start");
        const std::optional<size_t> declared = outline_.choice(element, "type", unit);
        logic::Type type = logic::type_of(value_abi_types.at(declared.value_or(0)));
        Expression start{.type = type, .value = logic::zero_of(type)};
        if (declared && is_somewhere(type) &&
            (value_in(text, logic::Type::Place) || value_in(text, logic::Type::Point))) {
            Context lenient = context;
            lenient.dialect = logic::Dialect::Script;
            start = as(logic::constant(text), type, "the start", lenient);
        } else if (!text.empty()) {
            start = read_value(text, context);
            type = declared || abi_type_of(start.type) == EBT_TYPE_NONE ? type : start.type;
            start = as(std::move(start), type, "the start", context);
        }
        logic::OwnVariable& added = loading_.program.add_variable(
            holder_.identity.empty() ? name : identity_of(name), "variable " + identity_of(name), type);
        added.may_be_unset = false;
        machine_.starts.push_back({&added, std::move(start), context.faults.origin()});
        return reading_of(added);
    }

    static void report_unused(const Givens& given, const logic::Faults& faults) {
        for (const auto& [name, value] : given) {
            faults.error("the machine has no parameter " + logic::in_quotes(name));
        }
    }

    void read_state(StateIndex index) {
        const DescribedXml& element = outline_.sources[index].element;
        const Unit& unit = outline_.units[outline_.sources[index].unit];
        State& state = machine_.states[index];
        state.animation = element.text("animation").empty() ? machine_.states[state.parent].animation
                                                            : element.text("animation");
        for (const auto& [name, steps] :
             {std::pair{"Enter", &state.enter}, {"Execute", &state.execute}, {"Exit", &state.exit}}) {
            if (const std::optional<DescribedXml> list = element.child(name)) {
                *steps = read_steps(*list, unit, index);
            }
        }
        Givens given;
        for (const DescribedXml& with : element.children("With")) {
            given.emplace_back(with.text("name"), in_context(with, unit, index, [&](const Context& context) {
                                   return read_value(with.text("to"), context);
                               }));
        }
        in_context(element, unit, index,
                   [&](const Context& context) { read_contents(index, std::move(given), context); });
        read_transitions(element, unit, index);
    }

    void read_contents(StateIndex index, Givens given, const Context& context) {
        const DescribedXml& element = outline_.sources[index].element;
        State& state = machine_.states[index];
        const std::string action = element.text("do");
        const std::string tree = element.text("tree");
        if (!action.empty()) {
            state.action =
                performance_of(read_call(action, EBT_FUNCTION_LASTING, context),
                               "action of " + identity_of(state.name), state.origin, loading_.program);
        }
        if (!action.empty() && !tree.empty()) {
            context.faults.error(
                R"(a state has "do" or "tree", not both; a <Parallel> can hold one state with each)");
        }
        if (const auto included = std::ranges::find(outline_.units, index, &Unit::state);
            included != outline_.units.end()) {
            declare(*included, given);
        }
        if (tree.empty()) {
            report_unused(given, context.faults);
            return;
        }
        const char* path = loading_.find("trees", tree, context.faults);
        loading_.within_unless_faulty(path, context.faults, [&] {
            state.tree =
                tree::read_tree(loading_, path,
                                {identity_of(state.name), std::move(given), context.scope, state.origin})
                    .runner;
        });
    }

    std::vector<Step> read_steps(const DescribedXml& list, const Unit& unit, StateIndex state) {
        std::vector<Step> steps;
        for (const DescribedXml& element : list.children_among({"Call", "Set"})) {
            in_context(element, unit, state, [&](const Context& context) {
                const bool is_call = element.description().name == std::string_view("Call");
                steps.push_back({is_call ? read_call(element.text(), EBT_FUNCTION_COMMAND, context)
                                         : setting(element, context),
                                 context.faults.origin()});
                count(steps.back().what, unit, context);
            });
        }
        return steps;
    }

    Expression setting(const DescribedXml& element, const Context& context) {
        const std::string name = element.text("name");
        const std::string value = element.text("to");
        if (name.empty() || value.empty()) {
            ++loading_.findings.error_count; // which the description has reported
            return {};
        }
        return assignment(name, read_value(value, context), true, context);
    }

    void read_transitions(const DescribedXml& holder, const Unit& unit, StateIndex from) {
        const bool is_from_any = &holder.description() == &unit.element.description();
        for (const DescribedXml& element : holder.children("Transition")) {
            Transition transition = in_context(element, unit, from, [&](const Context& context) {
                return read_transition(element, unit, from, context);
            });
            transition.is_internal = outline_.choice(element, "internal", unit) == 1U || is_from_any;
            machine_.states[from].transitions.push_back(std::move(transition));
        }
    }

    Transition read_transition(const DescribedXml& element, const Unit& unit, StateIndex from,
                               const Context& context) {
        Transition transition{.when = read_condition(element.text("when"), context),
                              .steps = read_steps(element, unit, from),
                              .text = from == root ? "any state" : machine_.states[from].name,
                              .origin = context.faults.origin()};
        for (const char* attribute : {"to", "on", "after", "when"}) {
            if (const std::string text = element.text(attribute); !text.empty()) {
                transition.text.append(1, ' ').append(attribute).append(1, ' ').append(text);
            }
        }
        if (const std::string to = element.text("to"); !to.empty()) {
            transition.to = outline_.states_named(to, unit, context.faults);
        } else if (transition.steps.empty() && !element.plain().has("on")) {
            context.faults.error(R"(<Transition> needs the attribute "to", or something to do)");
        }
        const std::string kinds = element.text("on");
        for (std::string_view rest = kinds; !rest.empty();) {
            transition.on.emplace_back(logic::take_item(rest));
        }
        if (const std::string after = element.text("after"); !after.empty()) {
            const Expression seconds = as(read_value(after, context), logic::Type::Number, "after", context);
            Expression is_time = comparison(Expression::Comparison::AtLeast,
                                            static_cast<StateScope*>(context.scope)->time_in_state(), seconds);
            transition.when =
                junction(Expression::Kind::And, logic::parts_of(std::move(is_time), std::move(transition.when)),
                         context);
        }
        count(transition.when, unit, context);
        return transition;
    }

    // What is past the limit is dropped, so that it takes no memory.
    void count(Expression& expression, const Unit& unit, const Context& context) {
        if ((unit.state != root || loading_.is_in_included_file()) &&
            !loading_.spend(expression.size, context.faults)) {
            expression = {};
        }
    }

    logic::Loading& loading_;
    const logic::Holder& holder_;
    Outline outline_;
    Machine& machine_;
};

} // namespace

std::optional<Machine> read_machine(logic::Loading& loading, const char* path, const logic::Holder& holder) {
    return MachineReader(loading, path, holder).read();
}

} // namespace ebertan::machine
