#include "logic/reading/vocabulary.hpp"

#include "logic/reading/built_ins.hpp"
#include "logic/reading/calls.hpp"
#include "logic/reading/operators.hpp"

#include <ebertan/plugin/setup.hpp>

#include <algorithm>

namespace ebertan::logic {
namespace {

Names names_from(const ebt_host* host, const char* (*name_of)(const ebt_host*, uint32_t)) {
    Names names;
    for (uint32_t id = 1; name_of(host, id) != nullptr; ++id) {
        names.push_back(name_of(host, id));
    }
    return names;
}

std::string misplaced(const ebt_function& function) {
    constexpr std::array reasons{
        " is a query: it changes nothing, and belongs in a condition",
        " is a command: it returns nothing, and belongs in a <Call>",
        " is a lasting action: it belongs in a state's \"do\", or in a tree as a node"};
    return function.name + std::string(reasons.at(function.kind));
}

} // namespace

Vocabulary::Vocabulary(const ebt_host* host)
    : host_(host), variables_(names_from(host, host->variable_name)),
      actions_(names_from(host, host->action_name)) {
    for (ebt_function_id id = 1; host->function(host, id) != nullptr; ++id) {
        const ebt_function& function = *host->function(host, id);
        functions_.push_back(function.name);
        of_a_kind_.at(function.kind).push_back(function.name);
    }
    const Names ours = built_in_names();
    of_a_kind_[EBT_FUNCTION_QUERY].insert(of_a_kind_[EBT_FUNCTION_QUERY].end(), ours.begin(), ours.end());
}

Expression Vocabulary::operand(const std::string& word, Arguments arguments, const Context& context) const {
    if (std::optional<Expression> found = known(word, arguments, context)) {
        return *std::move(found);
    }
    if (const size_t point = word.rfind('.');
        point != std::string::npos && point + 2 == word.size() && !arguments) {
        if (std::optional<Expression> whole = known(word.substr(0, point), arguments, context)) {
            whole->text = word.substr(0, point);
            return coordinate(*std::move(whole), word.substr(point + 1), context);
        }
    }
    return unheard_of(word, arguments, context);
}

std::optional<Expression> Vocabulary::known(const std::string& word, Arguments& arguments,
                                            const Context& context) const {
    std::optional<Expression> found =
        arguments ? std::nullopt : context.scope->find(word, arguments, context.faults);
    found = found ? std::move(found) : of_the_world(word, arguments, context);
    if (!found && arguments) {
        found = context.scope->find(word, arguments, context.faults);
    }
    found = found ? std::move(found) : built_in(word, arguments, context);
    found = found ? std::move(found) : sensed(word, arguments, context);
    if (const ebt_function* function = found ? nullptr : function_named(word)) {
        return context.fail(misplaced(*function));
    }
    return found;
}

// A query, or one of the NPC's variables.
std::optional<Expression> Vocabulary::of_the_world(const std::string& word, Arguments& arguments,
                                                   const Context& context) const {
    const ebt_function* function = function_named(word);
    const bool is_query = function != nullptr && function->kind == EBT_FUNCTION_QUERY;
    if (!arguments && (!is_query || word != function->name)) {
        const std::optional<size_t> variable = index_among(variables_, word);
        if (variable && (!is_query || word == variables_[*variable])) {
            return Expression{
                .kind = Expression::Kind::Variable, .type = Type::Number, .name = variables_[*variable]};
        }
    }
    if (is_query || (function != nullptr && function->kind == EBT_FUNCTION_COMMAND && context.is_script())) {
        return call_as_written(*function, std::move(arguments), context);
    }
    return std::nullopt;
}

std::optional<Expression> Vocabulary::sensed(const std::string& word, const Arguments& arguments,
                                             const Context& context) const {
    const std::string prefix =
        folded(word).starts_with("senses.") || folded(word).starts_with("intent.") ? "" : "senses.";
    const std::string path = prefix + folded(word);
    const auto found = std::ranges::find_if(senses_, [&](const Sense& sense) {
        return sense.kind() == bindings::Kind::Variables ? (path + '.').starts_with(sense.path + '.')
                                                         : path == sense.path;
    });
    if (found == senses_.end()) {
        return std::nullopt;
    }
    if (arguments) {
        return context.fail(found->path + " is not a function, so it takes no brackets");
    }
    Expression sense{.kind = Expression::Kind::Sense, .type = found->type(), .sense = *found};
    if (found->kind() == bindings::Kind::Variables) {
        const std::string variable = (prefix + word).substr(std::min(found->path.size() + 1, path.size()));
        const std::optional<size_t> index = index_among(variables_, variable);
        if (!index) {
            return context.fail(variable.empty()
                                    ? found->path + " needs a variable, as in " + in_quotes(found->example())
                                    : unknown("variable", variable, variables_));
        }
        sense.name = variables_[*index];
        sense.sense.part = static_cast<uint32_t>(*index + 1);
    }
    return sense;
}

Expression Vocabulary::unheard_of(const std::string& word, const Arguments& arguments,
                                  const Context& context) const {
    Names values = values_in(context);
    if (word.find('.') != std::string::npos) {
        for (const Sense& sense : senses_) {
            values.push_back(sense.path.c_str());
        }
        return context.fail(unknown("sense", word, values));
    }
    if (arguments || looks_like_function(word, values)) {
        return context.fail(unknown("function", word, of_a_kind_[EBT_FUNCTION_QUERY]));
    }
    const ebt_function* lookup = function_named("ff_GetVariable");
    if (lookup == nullptr) {
        return context.fail(unknown("variable", word, values));
    }
    // A character that joins later may bring it, so it is looked up as it is read, as a script's is.
    return call_as_written(*lookup, parts_of(constant(word)), context);
}

Expression Vocabulary::call(uint32_t kind, const std::string& word, Arguments arguments,
                            const Context& context) const {
    const ebt_function* function = function_named(word);
    if (function == nullptr) {
        return context.fail(
            unknown(kind == EBT_FUNCTION_LASTING ? "lasting action" : "function", word, of_a_kind_.at(kind)));
    }
    return function->kind == kind ? call_as_written(*function, std::move(arguments), context)
                                  : context.fail(misplaced(*function));
}

Expression Vocabulary::target(const std::string& word, const Context& context) const {
    std::optional<Expression> found = context.scope->find(word, {}, context.faults);
    if (!found && folded(word).starts_with("intent.")) {
        found = operand(word, {}, context);
    }
    if (found) {
        const bool is_writable = found->kind == Expression::Kind::Own ||
                                 (found->kind == Expression::Kind::Sense && found->sense.is_intent);
        return is_writable || found->type == Type::Unknown
                   ? *std::move(found)
                   : context.fail(in_quotes(word) + " can only be read");
    }
    if (index_among(variables_, word)) {
        return context.fail(in_quotes(word) + " is a variable of the character, which ff_SetVariable sets");
    }
    return context.fail(unknown("variable", word, context.scope->names()) +
                        (context.is_script() ? R"( (":=" makes a new one))" : ""));
}

Expression Vocabulary::constant_for(const Sense& sense, const std::string& name, const Context& context) const {
    const bindings::Enumeration* words = sense.words();
    const std::span constants = words == nullptr ? std::span<const bindings::Constant>()
                                                 : words->constants.subspan(words->has_none() ? 1 : 0);
    Names names = words == nullptr ? actions_ : Names();
    for (const bindings::Constant& word : constants) {
        names.push_back(word.name);
    }
    const std::optional<size_t> index = index_among(names, name);
    if (!index) {
        return context.fail(unknown(words == nullptr ? "action" : words->name, name, names));
    }
    Expression found =
        constant(words == nullptr ? static_cast<uint32_t>(*index + 1) : constants[*index].value, sense.type());
    found.name = names[*index];
    found.sense = sense;
    return found;
}

std::string Vocabulary::checked_name(const ebt_parameter& parameter, const std::string& name,
                                     const Context& context) const {
    if (parameter.names != nullptr) {
        return known_name(parameter.names, name, context);
    }
    const std::string_view kind = parameter.name;
    if (kind != "action" && kind != "variable") {
        return name;
    }
    const Names& names = kind == "action" ? actions_ : variables_;
    if (const std::optional<size_t> index = index_among(names, name)) {
        return names[*index];
    }
    context.faults.warning(unknown(parameter.name, name, kind == "action" ? actions_ : values_in(context)));
    return name;
}

std::string Vocabulary::known_name(const char* kind, const std::string& name, const Context& context) const {
    Names names;
    while (const char* known = host_->name_at(host_, kind, static_cast<uint32_t>(names.size()))) {
        names.push_back(known);
    }
    const std::optional<size_t> index = index_among(names, name);
    std::string spelt = index ? std::string(names[*index]) : name;
    if (const char* objection = host_->check_name(host_, kind, spelt.c_str())) {
        context.faults.error(objection);
    }
    return spelt;
}

const ebt_function* Vocabulary::function_named(const std::string& word) const {
    const std::optional<size_t> index = index_among(functions_, word);
    return index ? host_->function(host_, static_cast<ebt_function_id>(*index + 1)) : nullptr;
}

// It starts as a function does, up to an underscore; or it is nearly a query's name, and no variable's.
bool Vocabulary::looks_like_function(const std::string& word, const Names& values) const {
    const std::string prefix = folded(word.substr(0, word.find('_') + 1));
    Names queries;
    std::ranges::copy_if(functions_, std::back_inserter(queries), [&](const char* name) {
        return std::ranges::count(of_a_kind_[EBT_FUNCTION_QUERY], name) > 0;
    });
    queries.push_back("time_in_state");
    const auto starts_so = [&](const char* name) { return folded(name).starts_with(prefix); };
    const Setup setup(host_);
    return (!prefix.empty() && std::ranges::any_of(functions_, starts_so)) ||
           (suggests && !setup.did_you_mean(word, queries).empty() && setup.did_you_mean(word, values).empty());
}

// All that a word by itself can name.
Names Vocabulary::values_in(const Context& context) const {
    Names values = context.scope->names();
    values.insert(values.end(), variables_.begin(), variables_.end());
    for (const Sense& sense : senses_) {
        if (!sense.is_intent) {
            values.push_back(sense.path.c_str() + sense.path.find('.') + 1);
        }
    }
    return values;
}

std::optional<size_t> Vocabulary::index_among(const Names& known, const std::string& word) const {
    auto found = std::ranges::find_if(known, [&](const char* name) { return word == name; });
    if (found == known.end()) {
        found = std::ranges::find_if(
            known, [&](const char* name) { return names::are_same(host_, word.c_str(), name); });
    }
    return found == known.end() ? std::nullopt : std::optional<size_t>(found - known.begin());
}

std::string Vocabulary::unknown(const char* kind, const std::string& word, const Names& names) const {
    return "unknown " + std::string(kind) + ' ' + in_quotes(word) +
           (suggests ? Setup(host_).did_you_mean(word, names) : "");
}

} // namespace ebertan::logic
