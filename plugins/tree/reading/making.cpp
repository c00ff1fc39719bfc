#include "tree/reading/making.hpp"

#include "logic/reading/conversions.hpp"
#include "logic/reading/parser.hpp"

namespace ebertan::tree {

using logic::Expression;

std::optional<std::string> pointed_at(std::string_view text, std::string_view port) {
    if (text == "{=}" || text == "=") {
        return std::string(port);
    }
    if (text.size() < 3 || !text.starts_with('{') || !text.ends_with('}')) {
        return std::nullopt;
    }
    return std::string(logic::trimmed(text.substr(1, text.size() - 2)));
}

const char* Making::text(std::string_view port) const {
    if (const std::string* given = element.attribute(port)) {
        return given->c_str();
    }
    const Port* described = kind == nullptr ? nullptr : kind->port(port);
    return described == nullptr ? nullptr : described->fallback;
}

Expression Making::input(const char* port) const {
    const char* given = text(port);
    if (given == nullptr) {
        return context.fail('<' + element.type + "> needs the attribute " + logic::in_quotes(port));
    }
    const std::optional<std::string> pointed = pointed_at(given, port);
    if (!pointed) {
        return logic::constant(given);
    }
    std::optional<Expression> entry = board.find(*pointed, {}, context.faults); // whose key need not be a word
    Expression value = entry ? *std::move(entry) : read_value(*pointed, context);
    value.text = *pointed;
    return loading.spend(value.size, context.faults) ? std::move(value) : Expression();
}

Expression Making::input(const char* port, logic::Type type) const {
    return as(input(port), type, "the port " + logic::in_quotes(port), context);
}

size_t Making::choice(const char* port, std::initializer_list<const char*> words) const {
    const std::optional<size_t> index = loading.vocabulary.index_among(words, text(port));
    if (!index) {
        std::string listed;
        for (const char* word : words) {
            listed.append(listed.empty() ? "" : ", ").append(word);
        }
        context.faults.error("the port " + logic::in_quotes(port) + " must be one of " + listed + ", not " +
                             logic::in_quotes(text(port)));
    }
    return index.value_or(0);
}

uint8_t Making::outcome(const char* port) {
    const auto chosen = static_cast<uint8_t>(choice(port, {"SKIPPED", "RUNNING", "SUCCESS", "FAILURE"}));
    may_skip |= chosen == status::idle;
    lasts |= chosen <= status::running;
    return chosen;
}

std::string Making::key(const char* port) const {
    const char* given = text(port);
    if (given == nullptr || *given == '\0') {
        context.faults.error('<' + element.type + "> needs the attribute " + logic::in_quotes(port));
        return "_";
    }
    return pointed_at(given, port).value_or(given);
}

Expression Making::script(const char* port) const {
    if (text(port) == nullptr) {
        return input(port);
    }
    Expression code = read_value(text(port), context);
    return loading.spend(code.size, context.faults) ? std::move(code) : Expression();
}

Question Making::question(const Expression& condition, const std::string& text) const {
    logic::Program& program = loading.program;
    return {
        program.causes.add(as_condition(condition, context), text, element.origin, program.host),
        program.memory.add<uint8_t>("answer " + std::to_string(logic::Memory::hash_of(board.path() + text))),
        &program.causes};
}

logic::Compiled Making::compiled(const Expression& expression) const {
    return compile(expression, loading.program.host, element.origin);
}

void Making::keep_statuses() const {
    for (const std::unique_ptr<Node>& child : children) {
        child->status =
            child->status.exists() ? child->status : loading.program.memory.add<uint8_t>(child->identity);
    }
}

} // namespace ebertan::tree
