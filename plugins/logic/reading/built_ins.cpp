#include "logic/reading/built_ins.hpp"

#include "logic/reading/calls.hpp"
#include "logic/reading/conversions.hpp"
#include "logic/reading/operators.hpp"

namespace ebertan::logic {
namespace {

using Given = std::vector<Expression>;

struct BuiltIn {
    const char* name;
    uint32_t arity;
    Expression (*make)(Given given, const Context& context);
};

Expression distance_between(Given ends, const Context& context) {
    for (Expression& end : ends) {
        end = as_somewhere(std::move(end), Type::Place, "an argument of distance", context);
    }
    if (ends[0].type != ends[1].type) {
        for (Expression& end : ends) {
            end = as(std::move(end), Type::Point, "", context);
        }
    }
    return composite(Expression::Kind::Distance, Type::Number, std::move(ends));
}

Expression count_of(Given given, const Context& context) {
    const Type type = given[0].type;
    return type == Type::List || type == Type::Name || type == Type::Unknown
               ? composite(Expression::Kind::Count, Type::Number, std::move(given))
               : context.fail("count takes a list");
}

constexpr auto built_ins = std::to_array<BuiltIn>({
    {"if", 3,
     [](Given given, const Context& context) {
         return choice(std::move(given[0]), std::move(given[1]), std::move(given[2]), context);
     }},
    {"place", 2,
     [](Given given, const Context& context) {
         return place_of(std::move(given), "the arguments of place", context);
     }},
    {"point", 3,
     [](Given given, const Context& context) {
         return place_of(std::move(given), "the arguments of point", context);
     }},
    {"distance", 2, distance_between},
    {"count", 1, count_of},
    {"has", 1, [](Given given, const Context&) { return presence_of(std::move(given[0])); }},
});

Expression miscounted(const std::string& name, uint32_t arity, size_t given, const Context& context) {
    return context.fail(name + " takes " + std::to_string(arity) + (arity == 1 ? " argument" : " arguments") +
                        ", not " + std::to_string(given));
}

} // namespace

std::optional<Expression> built_in(const std::string& word, Arguments& arguments, const Context& context) {
    const std::string name = folded(word);
    if (!arguments) {
        return name == "nobody" ? std::optional(constant(0, Type::Npc)) : std::nullopt;
    }
    const size_t count = arguments->size();
    for (const BuiltIn& one : built_ins) {
        if (name == one.name) {
            return count == one.arity ? one.make(*std::move(arguments), context)
                                      : miscounted(name, one.arity, count, context);
        }
    }
    for (const Formula& formula : all_formulas()) {
        if (name == formula.name) {
            return count == formula.arity ? calculation(formula, *std::move(arguments), context)
                                          : miscounted(name, formula.arity, count, context);
        }
    }
    return std::nullopt;
}

Names built_in_names() {
    Names names{"time_in_state", "in_state"};
    for (const BuiltIn& one : built_ins) {
        names.push_back(one.name);
    }
    for (const Formula& formula : all_formulas()) {
        if (std::string_view(formula.name).size() > 1) {
            names.push_back(formula.name);
        }
    }
    return names;
}

} // namespace ebertan::logic
