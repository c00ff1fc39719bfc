#include "machine/reading/vocabulary.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <span>

namespace ebertan::machine {
namespace {

constexpr const char* time_in_state = "time_in_state";

std::vector<const char*> names_from(const ebt_host* host, const char* (*name_of)(const ebt_host*, uint32_t)) {
    std::vector<const char*> names;
    for (uint32_t id = 1; name_of(host, id) != nullptr; ++id) {
        names.push_back(name_of(host, id));
    }
    return names;
}

// The index of the name that is spelt so, or else of the first that differs only in letter case.
std::optional<size_t> index_among(const ebt_host* host, const std::vector<const char*>& known,
                                  const std::string& word) {
    auto found = std::ranges::find_if(known, [&](const char* name) { return word == name; });
    if (found == known.end()) {
        found = std::ranges::find_if(
            known, [&](const char* name) { return names::are_same(host, word.c_str(), name); });
    }
    return found == known.end() ? std::nullopt : std::optional<size_t>(found - known.begin());
}

std::string spelt(double number) {
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr};
}

const ebt_parameter& parameter_of(const ebt_function& function, uint32_t index) {
    return *EBT_AT(const ebt_parameter, function.parameters, function.parameter_stride, index);
}

bool is_somewhere(const ebt_parameter& parameter) {
    return parameter.type == EBT_TYPE_PLACE || parameter.type == EBT_TYPE_POINT;
}

// How a call's arguments are written. Its places and points are all written as cells, or all as points.
class Spelling {
public:
    Spelling(const ebt_function& function, uint32_t where) : function_(&function), where_(where) {}

    [[nodiscard]] uint32_t type_of(const ebt_parameter& parameter) const {
        return is_somewhere(parameter) ? where_ : parameter.type;
    }

    // How many values are written for it; 0 if it cannot be written.
    [[nodiscard]] size_t width_of(const ebt_parameter& parameter) const {
        switch (type_of(parameter)) {
        case EBT_TYPE_NUMBER:
        case EBT_TYPE_BOOLEAN:
        case EBT_TYPE_NAME:
            return 1;
        case EBT_TYPE_PLACE:
            return 2;
        case EBT_TYPE_POINT:
            return 3;
        default:
            return 0;
        }
    }

    // None if a parameter cannot be written.
    [[nodiscard]] std::optional<size_t> count() const {
        size_t count = 0;
        for (uint32_t index = 0; index < function_->parameter_count; ++index) {
            const size_t width = width_of(parameter_of(*function_, index));
            if (width == 0) {
                return std::nullopt;
            }
            count += width;
        }
        return count;
    }

    // Such as "(x, z, within)".
    [[nodiscard]] std::string names() const {
        const char* coordinates = where_ == EBT_TYPE_POINT ? "x, y, z" : "x, z";
        std::string listed;
        for (uint32_t index = 0; index < function_->parameter_count; ++index) {
            const ebt_parameter& parameter = parameter_of(*function_, index);
            listed +=
                (index == 0 ? "" : ", ") + std::string(is_somewhere(parameter) ? coordinates : parameter.name);
        }
        return '(' + listed + ')';
    }

private:
    const ebt_function* function_;
    uint32_t where_;
};

// Why these are too few or too many.
std::string miscount(const Spelling& with_cells, const Spelling& with_points, size_t given) {
    const std::optional<size_t> fewest = with_cells.count();
    const std::optional<size_t> most = with_points.count();
    if (!fewest || !most) {
        return "takes an NPC or a list, which a machine cannot give it";
    }
    if (*most == 0) {
        return "takes no arguments, not " + std::to_string(given);
    }
    return "takes " + std::to_string(*fewest) + (*fewest == 1 ? " argument " : " arguments ") +
           with_cells.names() +
           (*most == *fewest ? "" : " or " + std::to_string(*most) + ' ' + with_points.names()) + ", not " +
           std::to_string(given) +
           (given > *most ? "; a comma parts arguments, so a fraction needs a point" : "");
}

bool is_coordinate(const Token& token) {
    constexpr double largest = 1e6;
    return token.kind == Token::Kind::Number && std::abs(token.number) <= largest;
}

bool is_whole_coordinate(const Token& token) {
    return is_coordinate(token) && token.number == std::floor(token.number);
}

// What the argument must be; empty if it is that.
std::string unmet_need(const ebt_parameter& parameter, std::span<const Token> values) {
    const Token& value = values.front();
    const bool is_number = value.kind == Token::Kind::Number;
    if (parameter.type == EBT_TYPE_NAME) {
        return is_number ? "a name in quotes" : "";
    }
    if (parameter.type == EBT_TYPE_BOOLEAN) {
        return is_number && (value.number == 0 || value.number == 1) ? "" : "true or false";
    }
    if (values.size() == 2) {
        return std::ranges::all_of(values, is_whole_coordinate) ? ""
                                                                : "two whole numbers from -1000000 to 1000000";
    }
    if (values.size() == 3) {
        return std::ranges::all_of(values, is_coordinate) ? "" : "three numbers from -1000000 to 1000000";
    }
    if (!is_number) {
        return "a number";
    }
    const bool has_range = parameter.min != 0 || parameter.max != 0;
    const bool is_outside = has_range && (value.number < parameter.min || value.number > parameter.max);
    return is_outside ? "from " + spelt(parameter.min) + " to " + spelt(parameter.max) : "";
}

} // namespace

Vocabulary::Vocabulary(const ebt_host* host)
    : host_(host), variables_(names_from(host, host->variable_name)),
      actions_(names_from(host, host->action_name)) {
    for (ebt_function_id id = 1; host->function(host, id) != nullptr; ++id) {
        const ebt_function& function = *host->function(host, id);
        functions_.push_back(function.name);
        (function.kind == EBT_FUNCTION_COMMAND ? commands_ : queries_).push_back(function.name);
    }
    queries_.push_back(time_in_state);
}

Call Vocabulary::command(const Mention& mention, const Faults& faults) const {
    const ebt_function* function = function_named(mention.word);
    if (function == nullptr) {
        faults.error(unknown("function", mention.word, commands_));
        return {};
    }
    if (function->kind != EBT_FUNCTION_COMMAND) {
        faults.error(std::string(function->name) + " is a query: it does nothing, and belongs in a condition");
        return {};
    }
    return call(*function, mention, faults);
}

Operand Vocabulary::operand(const Mention& mention, const Faults& faults) const {
    if (mention.is_path()) {
        return sensed(mention, faults);
    }
    if (std::optional<Operand> known = known_operand(mention, faults)) {
        return *std::move(known);
    }
    if (mention.arguments || looks_like_function(mention.word)) {
        faults.error(unknown_value("function", mention.word, queries_));
        return {};
    }
    // A character that joins later may bring it, so it is looked up as it is read, as a script's is.
    if (const ebt_function* lookup = function_named("ff_GetVariable")) {
        return query(*lookup, {lookup->name, std::vector{Token{Token::Kind::Name, mention.word}}}, faults);
    }
    faults.error(unknown_value("variable", mention.word, variables_));
    return {};
}

Operand Vocabulary::flag(const Mention& mention, const Faults& faults) const {
    if (mention.is_path()) {
        Operand found = sensed(mention, faults);
        if (found.kind == Operand::Kind::Sense && !found.sense.is_condition()) {
            faults.error(mention.word + " must be compared, as in " + in_quotes(found.sense.example()));
        }
        return found;
    }
    const std::optional<Operand> known = known_operand(mention, faults);
    if (!known) {
        faults.error(unknown_value("function", mention.word, queries_));
    } else if (known->kind != Operand::Kind::Flag) {
        faults.error(mention.word + " is a number, so compare it, as in " +
                     in_quotes(mention.word + (mention.arguments ? "(...) > 0" : " > 0")));
    }
    return known.value_or(Operand());
}

Operand Vocabulary::name_for(const Operand& left, const std::string& name, const Faults& faults) const {
    Operand right{.kind = Operand::Kind::Name};
    if (left.kind != Operand::Kind::Sense) { // its error is reported
        return right;
    }
    if (!left.sense.has_names()) {
        faults.error(left.sense.path + " is not a name; use it as in " + in_quotes(left.sense.example()));
        return right;
    }
    const bindings::Enumeration* words = left.sense.field->type.enumeration;
    const std::span constants = words == nullptr ? std::span<const bindings::Constant>()
                                                 : words->constants.subspan(words->has_none() ? 1 : 0);
    Names names = words == nullptr ? actions_ : Names();
    for (const bindings::Constant& constant : constants) {
        names.push_back(constant.name);
    }
    if (const std::optional<size_t> index = index_among(host_, names, name)) {
        right.name = names[*index];
        right.number = words == nullptr ? static_cast<uint32_t>(*index + 1) : constants[*index].value;
    } else {
        faults.error(unknown(words == nullptr ? "action" : words->name, name, names));
    }
    return right;
}

Operand Vocabulary::sensed(const Mention& mention, const Faults& faults) const {
    const std::string path = folded(mention.word);
    const auto found = std::ranges::find_if(senses_, [&](const Sense& sense) {
        return sense.kind() == bindings::Kind::Variables ? (path + '.').starts_with(sense.path + '.')
                                                         : path == sense.path;
    });
    if (found == senses_.end()) {
        Names paths;
        for (const Sense& sense : senses_) {
            paths.push_back(sense.path.c_str());
        }
        faults.error(unknown("sense", mention.word, paths));
        return {};
    }
    if (mention.arguments) {
        faults.error(found->path + " is not a function, so it takes no brackets");
    }
    Operand operand{.kind = Operand::Kind::Sense, .sense = *found};
    if (found->kind() == bindings::Kind::Variables) {
        const std::string variable = mention.word.substr(std::min(found->path.size() + 1, path.size()));
        if (const std::optional<size_t> index = index_among(host_, variables_, variable)) {
            operand.name = variables_[*index];
            operand.sense.part = static_cast<uint32_t>(*index + 1);
        } else {
            faults.error(variable.empty()
                             ? found->path + " needs a variable, as in " + in_quotes(found->example())
                             : unknown("variable", variable, variables_));
        }
    }
    return operand;
}

std::optional<Operand> Vocabulary::known_operand(const Mention& mention, const Faults& faults) const {
    const ebt_function* function = function_named(mention.word);
    const bool is_query = function != nullptr && function->kind != EBT_FUNCTION_COMMAND;
    if (!mention.arguments && !(is_query && mention.word == function->name)) {
        if (folded(mention.word) == time_in_state) {
            return Operand{.kind = Operand::Kind::TimeInState};
        }
        const std::optional<size_t> variable = index_among(host_, variables_, mention.word);
        if (variable && (!is_query || mention.word == variables_[*variable])) {
            return Operand{.kind = Operand::Kind::Variable, .name = variables_[*variable]};
        }
    }
    return function == nullptr ? std::nullopt : std::optional(query(*function, mention, faults));
}

Operand Vocabulary::query(const ebt_function& function, const Mention& mention, const Faults& faults) const {
    const std::string name = function.name;
    if (function.kind == EBT_FUNCTION_COMMAND) {
        faults.error(name + " is a command: it answers nothing, and belongs in a <Call>");
    } else if (function.result_type != EBT_TYPE_NUMBER && function.result_type != EBT_TYPE_BOOLEAN) {
        faults.error(name + " gives neither a number nor a boolean, so a condition cannot use it");
    } else {
        return {.kind = function.result_type == EBT_TYPE_NUMBER ? Operand::Kind::Query : Operand::Kind::Flag,
                .call = call(function, mention, faults)};
    }
    return {.kind = Operand::Kind::Flag};
}

Call Vocabulary::call(const ebt_function& function, const Mention& mention, const Faults& faults) const {
    Call call{host_->function_id(host_, function.name), function.name};
    std::span<const Token> rest = mention.arguments ? *mention.arguments : std::span<const Token>();
    const Spelling with_cells(function, EBT_TYPE_PLACE);
    const Spelling with_points(function, EBT_TYPE_POINT);
    const Spelling& spelling = with_cells.count() == rest.size() ? with_cells : with_points;
    if (spelling.count() != rest.size()) {
        faults.error(call.function + ' ' + miscount(with_cells, with_points, rest.size()));
        return call;
    }
    for (uint32_t index = 0; index < function.parameter_count; ++index) {
        const ebt_parameter& parameter = parameter_of(function, index);
        const std::span<const Token> values = rest.first(spelling.width_of(parameter));
        rest = rest.subspan(values.size());
        Argument& argument = call.arguments.emplace_back(Argument{spelling.type_of(parameter)});
        if (const std::string need = unmet_need(parameter, values); !need.empty()) {
            faults.error(call.function + ": the argument " + in_quotes(parameter.name) + " must be " + need);
        } else if (argument.type == EBT_TYPE_POINT) {
            argument.point = {static_cast<float>(values[0].number), static_cast<float>(values[1].number),
                              static_cast<float>(values[2].number)};
        } else if (argument.type == EBT_TYPE_PLACE) {
            argument.place = {static_cast<int32_t>(values[0].number), static_cast<int32_t>(values[1].number)};
        } else if (parameter.type == EBT_TYPE_NAME) {
            argument.name = checked_name(parameter, values[0].text, faults);
        } else {
            argument.number = values[0].number;
        }
    }
    return call;
}

// A parameter that is called "action" or "variable" names one.
std::string Vocabulary::checked_name(const ebt_parameter& parameter, const std::string& name,
                                     const Faults& faults) const {
    const std::string_view kind = parameter.name;
    if (kind != "action" && kind != "variable") {
        return name;
    }
    const Names& names = kind == "action" ? actions_ : variables_;
    if (const std::optional<size_t> index = index_among(host_, names, name)) {
        return names[*index];
    }
    faults.warning(kind == "action" ? unknown("action", name, names) : unknown_value("variable", name, names));
    return name;
}

const ebt_function* Vocabulary::function_named(const std::string& word) const {
    const std::optional<size_t> index = index_among(host_, functions_, word);
    return index ? host_->function(host_, static_cast<ebt_function_id>(*index + 1)) : nullptr;
}

// It starts as a function does, up to an underscore; or it is nearly a query's name, and no variable's.
bool Vocabulary::looks_like_function(const std::string& word) const {
    const std::string prefix = folded(word.substr(0, word.find('_') + 1));
    const auto starts_so = [&](const char* name) { return folded(name).starts_with(prefix); };
    const Setup setup(host_);
    return (!prefix.empty() && std::ranges::any_of(functions_, starts_so)) ||
           (!setup.did_you_mean(word, queries_).empty() && setup.did_you_mean(word, variables_).empty());
}

std::string Vocabulary::unknown(const char* kind, const std::string& word, const Names& names) const {
    return "unknown " + std::string(kind) + ' ' + in_quotes(word) + Setup(host_).did_you_mean(word, names);
}

// It may be a sense that lacks its "senses.".
std::string Vocabulary::unknown_value(const char* kind, const std::string& word, const Names& names) const {
    const auto sense = std::ranges::find(senses_, "senses." + folded(word), &Sense::path);
    return sense == senses_.end() ? unknown(kind, word, names)
                                  : unknown(kind, word, {}) + "; did you mean " + in_quotes(sense->path) + '?';
}

} // namespace ebertan::machine
