#include "logic/reading/operators.hpp"

#include "logic/reading/conversions.hpp"
#include "logic/reading/vocabulary.hpp"

#include <algorithm>
#include <cmath>

namespace ebertan::logic {
namespace {

using Kind = Expression::Kind;
using Comparison = Expression::Comparison;

// The type that two values are compared in, or chosen in; unknown if there is none.
Type common_type(const Expression& left, const Expression& right, const Context& context) {
    if (is_numeric(left.type) && is_numeric(right.type)) {
        return left.type == right.type ? left.type : Type::Number;
    }
    if (is_somewhere(left.type) && is_somewhere(right.type)) {
        return left.type == right.type ? left.type : Type::Place;
    }
    if (left.type == right.type) {
        const bool are_alike = left.type != Type::Word || left.sense.words() == right.sense.words();
        return are_alike && left.type != Type::List ? left.type : Type::Unknown;
    }
    const auto [name, other] = left.type == Type::Name ? std::tie(left, right) : std::tie(right, left);
    if (name.type != Type::Name || other.type == Type::List || other.type == Type::Nothing ||
        other.type == Type::Serial) {
        return Type::Unknown;
    }
    if (other.type == Type::Word || other.type == Type::Action) {
        return name.is_constant() ? other.type : Type::Name;
    }
    const Type spelt_type = other.type == Type::Boolean ? Type::Number : other.type;
    return context.is_script() || other.type == Type::Npc ? spelt_type : Type::Unknown;
}

void bring_to(Type type, Expression& one, Expression& other, const Context& context) {
    for (auto [value, model] : {std::tie(one, other), std::tie(other, one)}) {
        if (value.type != type && (value.type != Type::Boolean || type != Type::Number)) {
            const std::string subject = "the value that is used with " + subject_of(model);
            value = model.type == type ? like(model, std::move(value), subject, context)
                                       : as(std::move(value), type, subject, context);
        }
    }
}

Expression incomparable(const Expression& left, const Expression& right, const Context& context) {
    const auto [sense, other] =
        left.kind == Kind::Sense && (left.type != Type::Number || right.kind != Kind::Sense)
            ? std::tie(left, right)
            : std::tie(right, left);
    if (sense.kind != Kind::Sense) {
        return context.fail(subject_of(left) + " is " + in_words(left.type) + ", and cannot be compared with " +
                            in_words(right.type));
    }
    return context.fail(sense.sense.path +
                        (other.type == Type::Name ? " is not a name" : " cannot be compared with that") +
                        "; use it as in " + in_quotes(sense.sense.example()));
}

} // namespace

Expression calculation(const Formula& formula, std::vector<Expression> operands, const Context& context) {
    for (Expression& operand : operands) {
        const std::string subject = subject_of(operand) + ", as a part of " + in_quotes(formula.name) + ',';
        operand = as(std::move(operand), Type::Number, subject, context);
    }
    Expression whole = composite(Kind::Formula, Type::Number, std::move(operands));
    whole.formula = &formula;
    if (whole.type == Type::Unknown || formula.needs_whole_numbers ||
        !std::ranges::all_of(whole.parts, &Expression::is_constant)) {
        return whole;
    }
    const auto operand = [&](size_t index) {
        return index < formula.arity ? whole.parts[index].value.number : 0;
    };
    const double result = formula.apply(operand(0), operand(1), operand(2));
    return std::isfinite(result) ? constant(result) : std::move(whole);
}

Expression combination(std::string_view sign, Expression left, Expression right, const Context& context) {
    if (sign == ".." ||
        (sign == "+" && context.is_script() && left.type == Type::Name && right.type == Type::Name)) {
        Expression first = as_text(std::move(left), context);
        return composite(Kind::Join, Type::Name,
                         parts_of(std::move(first), as_text(std::move(right), context)));
    }
    return calculation(*formula_named(sign, 2), parts_of(std::move(left), std::move(right)), context);
}

Expression compared(Comparison how, Expression left, Expression right, const Context& context) {
    if (left.type == Type::Unknown || right.type == Type::Unknown) {
        return {};
    }
    const Type type = common_type(left, right, context);
    if (type == Type::Unknown || type == Type::Nothing) {
        return incomparable(left, right, context);
    }
    if (how < Comparison::Equal && !is_numeric(type) && (type != Type::Name || !context.is_script())) {
        return context.fail(subject_of(left.type == type ? left : right) +
                            " has no order, so compare it with " +
                            (context.is_script() ? R"("==" or "!=")" : R"("=" or "<>")"));
    }
    if (how >= Comparison::Near && !is_numeric(type)) {
        how = how == Comparison::Near ? Comparison::Equal : Comparison::Unequal;
    }
    bring_to(type, left, right, context);
    return comparison(how, std::move(left), std::move(right));
}

Expression negation(Expression condition, const Context& context) {
    return composite(Kind::Not, Type::Boolean, parts_of(as_condition(std::move(condition), context)));
}

Expression junction(Kind kind, std::vector<Expression> conditions, const Context& context) {
    for (Expression& condition : conditions) {
        condition = as_condition(std::move(condition), context);
    }
    return composite(kind, Type::Boolean, std::move(conditions));
}

Expression choice(Expression condition, Expression then, Expression otherwise, const Context& context) {
    condition = as_condition(std::move(condition), context);
    if (then.type == Type::Unknown || otherwise.type == Type::Unknown) {
        // A variable that is chosen from itself has the type of the other branch.
        return {.type = std::max(then.type, otherwise.type)};
    }
    Type type = common_type(then, otherwise, context);
    if (type == Type::Unknown) {
        return context.fail(std::string("one branch gives ") + in_words(then.type) + ", and the other " +
                            in_words(otherwise.type));
    }
    if (is_somewhere(type) && then.type != otherwise.type) {
        type = Type::Point;
    }
    bring_to(type, then, otherwise, context);
    const Sense sense = then.sense;
    Expression whole =
        composite(Kind::Choice, type, parts_of(std::move(condition), std::move(then), std::move(otherwise)));
    whole.sense = sense;
    return whole;
}

Expression coordinate(Expression whole, const std::string& axis, const Context& context) {
    const std::string name = folded(axis);
    const bool has_it =
        is_somewhere(whole.type) && (name == "x" || name == "z" || (name == "y" && whole.type == Type::Point));
    if (!has_it && whole.type != Type::Unknown) {
        return context.fail(subject_of(whole) + " is " + in_words(whole.type) + ", which has no " +
                            in_quotes(axis));
    }
    Expression part = composite(Kind::Coordinate, Type::Number, parts_of(std::move(whole)));
    part.name = name;
    return part;
}

Expression item(Expression list, Expression index, const Context& context) {
    if (list.type != Type::List && list.type != Type::Name && list.type != Type::Unknown) {
        return context.fail(subject_of(list) + " is " + in_words(list.type) + ", and no list");
    }
    const Type type = list.type == Type::List ? list.item_type : list.type;
    return composite(Kind::Item, type,
                     parts_of(std::move(list), as(std::move(index), Type::Number, "an index", context)));
}

Expression presence_of(Expression value) {
    const bool may_lack = value.kind == Kind::Parameter || value.kind == Kind::Own;
    return may_lack ? composite(Kind::Has, Type::Boolean, parts_of(std::move(value)))
                    : constant(1, Type::Boolean);
}

Expression assignment(const std::string& word, Expression value, bool creates, const Context& context) {
    context.scope->note_write(word, value.type, creates);
    Expression target = context.vocabulary->target(word, context);
    value = like(target, std::move(value), "what is assigned to " + in_quotes(word), context);
    if (value.is_constant() && value.type == Type::Name && value.name.size() > OwnVariable::longest_name) {
        return context.fail("a variable holds a name of at most " + std::to_string(OwnVariable::longest_name) +
                            " bytes");
    }
    const Type type = target.type;
    const Sense sense = target.sense;
    Expression whole = composite(Kind::Assign, type, parts_of(std::move(target), std::move(value)));
    whole.index = creates ? 1 : 0;
    whole.sense = sense;
    return whole;
}

} // namespace ebertan::logic
