#include "logic/reading/calls.hpp"

#include "logic/reading/conversions.hpp"
#include "logic/reading/vocabulary.hpp"

#include <algorithm>

namespace ebertan::logic {
namespace {

std::string subject_of(const ebt_function& function, const ebt_parameter& parameter) {
    return function.name + (": the argument " + in_quotes(parameter.name));
}

// Such as "(x, z, within)".
std::string parameter_names(const ebt_function& function, const char* coordinates) {
    std::string listed;
    for (uint32_t index = 0; index < function.parameter_count; ++index) {
        const ebt_parameter& parameter = parameter_of(function, index);
        listed += (index == 0 ? "" : ", ") +
                  std::string(is_somewhere(type_of(parameter.type)) ? coordinates : parameter.name);
    }
    return '(' + listed + ')';
}

// Why these are too few or too many, where `places` parameters are to be written as numbers.
std::string miscount(const ebt_function& function, size_t places, size_t given) {
    const size_t fewest = function.parameter_count + places;
    const size_t most = fewest + places;
    if (most == 0) {
        return "takes no arguments, not " + std::to_string(given);
    }
    return "takes " + std::to_string(fewest) + (fewest == 1 ? " argument " : " arguments ") +
           parameter_names(function, places == 0 ? "place" : "x, z") +
           (places == 0 ? "" : " or " + std::to_string(most) + ' ' + parameter_names(function, "x, y, z")) +
           ", not " + std::to_string(given) +
           (given > most ? "; a comma separates arguments, so a fraction needs a point" : "");
}

Expression fitted(const ebt_function& function, const ebt_parameter& parameter, Expression given,
                  const Context& context) {
    const Type type = type_of(parameter.type);
    const std::string subject = subject_of(function, parameter);
    if (type == Type::List && given.type == Type::List) {
        const Type item = type_of(parameter.type & ~uint32_t{EBT_TYPE_LIST});
        const bool fits = item == given.item_type || (is_somewhere(item) && is_somewhere(given.item_type));
        return fits ? std::move(given) : context.fail(subject + " must be a list, each item " + in_words(item));
    }
    // The host turns a place into a point, or back.
    Expression value = is_somewhere(type) ? as_somewhere(std::move(given), type, subject, context)
                                          : as(std::move(given), type, subject, context);
    if (value.is_constant() && value.type == Type::Name) {
        value.name = context.vocabulary->checked_name(parameter, value.name, context);
    }
    const bool has_range = parameter.min != 0 || parameter.max != 0;
    if (value.is_constant() && value.type == Type::Number && has_range &&
        (value.value.number < parameter.min || value.value.number > parameter.max)) {
        return context.fail(subject + " must be from " + spelt(parameter.min) + " to " + spelt(parameter.max));
    }
    return value;
}

} // namespace

Expression place_of(std::vector<Expression> numbers, const std::string& subject, const Context& context) {
    const Type type = numbers.size() == 2 ? Type::Place : Type::Point;
    Expression whole = composite(Expression::Kind::Compose, type, std::move(numbers));
    const auto is_number = [](const Expression& part) { return is_numeric(part.type); };
    const bool has_numbers = std::ranges::all_of(whole.parts, is_number);
    if (whole.type == Type::Unknown ||
        (has_numbers && !std::ranges::all_of(whole.parts, &Expression::is_constant))) {
        return whole;
    }
    std::string written;
    for (const Expression& part : whole.parts) {
        written += spelt(part.value.number) + ' ';
    }
    if (const std::optional<Value> value = has_numbers ? value_in(written, type) : std::nullopt) {
        return {.type = type, .value = *value};
    }
    return context.fail(subject + " must be " + (type == Type::Place ? "two whole" : "three") +
                        " numbers from -1000000 to 1000000");
}

Expression call_of(const ebt_function& function, std::vector<Expression> arguments, const Context& context) {
    const Type result = function.kind == EBT_FUNCTION_QUERY ? type_of(function.result_type) : Type::Nothing;
    if (result == Type::List) {
        return context.fail(std::string(function.name) + " gives a list, which an expression cannot use");
    }
    for (uint32_t index = 0; index < function.parameter_count; ++index) {
        arguments[index] =
            fitted(function, parameter_of(function, index), std::move(arguments[index]), context);
    }
    const ebt_host* host = context.vocabulary->host();
    Expression call = composite(Expression::Kind::Call, result, std::move(arguments));
    call.index = host->function_id(host, function.name);
    call.name = function.name;
    return call;
}

Expression call_as_written(const ebt_function& function, Arguments arguments, const Context& context) {
    std::vector<Expression> given = std::move(arguments).value_or(std::vector<Expression>());
    if (std::ranges::count(given, Type::Unknown, &Expression::type) > 0) {
        return {};
    }
    const auto is_whole_place = [&](const Expression& one) { return is_somewhere(one.type); };
    ptrdiff_t unmatched = -std::ranges::count_if(given, is_whole_place);
    for (uint32_t index = 0; index < function.parameter_count; ++index) {
        unmatched += is_somewhere(type_of(parameter_of(function, index).type)) ? 1 : 0;
    }
    const auto places = static_cast<size_t>(std::max<ptrdiff_t>(unmatched, 0));
    const ptrdiff_t width = given.size() == function.parameter_count + places ? 2 : 3;
    if (given.size() != function.parameter_count + places * static_cast<size_t>(width - 1)) {
        return context.fail(function.name + (' ' + miscount(function, places, given.size())));
    }
    for (uint32_t index = 0; index < function.parameter_count && given.size() > function.parameter_count;
         ++index) {
        const ebt_parameter& parameter = parameter_of(function, index);
        if (const auto first = given.begin() + index;
            is_somewhere(type_of(parameter.type)) && !is_whole_place(*first)) {
            *first = place_of({first, first + width}, subject_of(function, parameter), context);
            given.erase(first + 1, first + width);
        }
    }
    return call_of(function, std::move(given), context);
}

} // namespace ebertan::logic
