#include "logic/reading/conversions.hpp"

#include "logic/reading/vocabulary.hpp"

namespace ebertan::logic {
namespace {

Expression converted(Expression value, Type type) {
    std::string text = value.text;
    Expression result = composite(Expression::Kind::Convert, type, parts_of(std::move(value)));
    result.text = std::move(text);
    return result;
}

Expression parsed(Expression name, Type type, const std::string& subject, const Context& context) {
    if (!name.is_constant() || type == Type::Npc) {
        return converted(std::move(name), type);
    }
    if (const std::optional<Value> value = value_in(name.name, type)) {
        return {.type = type, .value = *value};
    }
    const char* example = is_somewhere(type) ? R"(, such as "4 16")" : "";
    return context.fail(subject + " must be " + in_words(type) + example + ", not " + in_quotes(name.name));
}

bool converts_plainly(Type from, Type to, const Context& context) {
    return (from == Type::Boolean && to == Type::Number) || (is_somewhere(from) && is_somewhere(to)) ||
           (from == Type::Name && to == Type::Action) ||
           (from == Type::Number && to == Type::Boolean && context.is_script());
}

bool is_nameable(Type type) {
    return type != Type::Nothing && type != Type::List;
}

} // namespace

std::string subject_of(const Expression& value) {
    return value.text.empty() ? in_words(value.type) : value.text;
}

Expression as(Expression value, Type type, const std::string& subject, const Context& context) {
    if (value.type == type || value.type == Type::Unknown || type == Type::Unknown) {
        return value;
    }
    if (type == Type::Point && value.type == Type::Name) {
        return as(as_somewhere(std::move(value), type, subject, context), type, subject, context);
    }
    const bool is_truth = value.is_constant() && value.type == Type::Number &&
                          (value.value.number == 0 || value.value.number == 1);
    if (value.is_constant() &&
        (type == Type::Boolean ? is_truth : type == Type::Number && is_numeric(value.type))) {
        return constant(value.value.number, type);
    }
    if (converts_plainly(value.type, type, context)) {
        return converted(std::move(value), type);
    }
    if (type == Type::Name && (value.type == Type::Word || value.type == Type::Action ||
                               (context.is_script() && is_nameable(value.type)))) {
        return as_text(std::move(value), context);
    }
    if (value.type == Type::Name && abi_type_of(type) != EBT_TYPE_NONE &&
        (context.is_script() || type == Type::Npc)) {
        return parsed(std::move(value), type, subject, context);
    }
    if (type == Type::Boolean || (type == Type::Name && !context.is_script())) {
        return context.fail(subject + " must be " +
                            (type == Type::Name ? "a name in quotes" : "true or false"));
    }
    return context.fail(subject + " must be " + in_words(type));
}

Expression as_somewhere(Expression value, Type type, const std::string& subject, const Context& context) {
    if (value.type == Type::Name && context.is_script()) {
        const Type written = value_in(value.name, Type::Point) ? Type::Point : Type::Place;
        const Type wanted = value.is_constant() ? written : type;
        return parsed(std::move(value), wanted, subject, context);
    }
    const bool fits = is_somewhere(value.type) || value.type == Type::Unknown;
    return fits ? std::move(value) : context.fail(subject + " must be a place or a point");
}

Expression like(const Expression& model, Expression value, const std::string& subject, const Context& context) {
    if ((model.type == Type::Word || model.type == Type::Action) && value.is_constant() &&
        value.type == Type::Name) {
        return context.vocabulary->constant_for(model.sense, value.name, context);
    }
    if (model.type == Type::Word && value.type != Type::Unknown &&
        (value.type != Type::Word || value.sense.words() != model.sense.words())) {
        return context.fail(subject + " must be one of its constants, as in " +
                            in_quotes(model.sense.example()));
    }
    return as(std::move(value), model.type, subject, context);
}

Expression as_text(Expression value, const Context& context) {
    if (!is_nameable(value.type)) {
        return context.fail(subject_of(value) + " is " + in_words(value.type) +
                            ", which cannot be made into text");
    }
    return value.type == Type::Name ? std::move(value) : converted(std::move(value), Type::Name);
}

Expression as_condition(Expression value, const Context& context) {
    const bool is_sense = value.kind == Expression::Kind::Sense;
    const bool may_be_none = value.type == Type::Word ? value.sense.words()->has_none()
                                                      : value.type == Type::Npc || value.type == Type::Action ||
                                                            value.type == Type::Serial;
    if (value.type == Type::Boolean || value.type == Type::Unknown) {
        return value;
    }
    if (may_be_none || (context.is_script() && (value.type == Type::Number || value.type == Type::Name))) {
        return converted(std::move(value), Type::Boolean);
    }
    const std::string subject = subject_of(value);
    if (is_sense) {
        return context.fail(subject + " must be compared, as in " + in_quotes(value.sense.example()));
    }
    return context.fail(subject + " is " + in_words(value.type) +
                        (value.type == Type::Number ? ", so compare it, as in " + in_quotes(subject + " > 0")
                                                    : ", and no condition"));
}

} // namespace ebertan::logic
