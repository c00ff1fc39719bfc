#include "machine/reading/expressions.hpp"

#include <array>

namespace ebertan::machine {
namespace {

constexpr uint32_t deepest_nesting = 32;

// In the order of Comparison.
constexpr std::array comparison_signs{"<", ">", "<=", ">=", "=", "<>"};

Condition negated(Condition condition) {
    Condition result{Condition::Kind::Not};
    result.parts.push_back(std::move(condition));
    return result;
}

bool is_identity(const Operand& operand) {
    return operand.kind == Operand::Kind::Sense && operand.sense.is_identity();
}

bool are_of_a_type(const Sense& one, const Sense& other) {
    const auto type_of = [](const Sense& sense) {
        return std::pair(sense.kind() == bindings::Kind::Self ? bindings::Kind::Npc : sense.kind(),
                         sense.field->type.enumeration);
    };
    return type_of(one) == type_of(other);
}

// What stands for an NPC or a name is a number only by accident.
void check_sides(const Condition& comparison, const Faults& faults) {
    const Operand& left = comparison.left;
    const Operand& right = comparison.right;
    if (!is_identity(left) && !is_identity(right)) {
        return;
    }
    const Sense& sense = is_identity(left) ? left.sense : right.sense;
    if (right.kind != Operand::Kind::Name &&
        !(is_identity(left) && is_identity(right) && are_of_a_type(left.sense, right.sense))) {
        faults.error(sense.path + " cannot be compared with that; use it as in " + in_quotes(sense.example()));
    } else if (comparison.comparison != Comparison::Equal && comparison.comparison != Comparison::Unequal) {
        faults.error(sense.path + R"( has no order, so compare it with "=" or "<>")");
    }
}

// Its functions throw SyntaxError.
class Parser {
public:
    Parser(std::string_view text, const Vocabulary& vocabulary, const Faults& faults)
        : tokens_(tokens_of(text)), vocabulary_(vocabulary), faults_(faults) {
        for (Token& token : tokens_) {
            if (is_truth(token)) {
                token.number = is_keyword(token, "true") || is_keyword(token, "yes") ? 1 : 0;
                token.kind = Token::Kind::Number;
            }
        }
    }

    Condition whole_condition() {
        if (next().kind == Token::Kind::End) {
            return {};
        }
        Condition result = any_of(0);
        expect_end(R"("and" or "or")");
        return result;
    }

    Call whole_call() {
        const Mention called = mention("a function");
        expect_end(called.arguments ? "nothing more" : "its arguments in brackets, or nothing more,");
        return vocabulary_.command(called, faults_);
    }

private:
    static bool is_keyword(const Token& token, std::string_view keyword) {
        return token.kind == Token::Kind::Word && folded(token.text) == keyword;
    }

    static bool is_truth(const Token& token) {
        const std::string word = folded(token.text);
        return token.kind != Token::Kind::Name &&
               (word == "true" || word == "yes" || word == "false" || word == "no");
    }

    Condition any_of(uint32_t depth) { return joined(Condition::Kind::Or, "or", &Parser::all_of, depth); }
    Condition all_of(uint32_t depth) { return joined(Condition::Kind::And, "and", &Parser::factor, depth); }

    Condition joined(Condition::Kind kind, std::string_view keyword, Condition (Parser::*part)(uint32_t),
                     uint32_t depth) {
        Condition whole{kind};
        do {
            whole.parts.push_back((this->*part)(depth));
        } while (accept(keyword));
        return whole.parts.size() == 1 ? std::move(whole.parts.front()) : std::move(whole);
    }

    Condition factor(uint32_t depth) {
        if (depth > deepest_nesting) {
            throw SyntaxError("it is nested more than " + std::to_string(deepest_nesting) + " deep");
        }
        if (accept("not")) {
            return negated(factor(depth + 1));
        }
        if (!accept("(")) {
            return comparison();
        }
        Condition inner = any_of(depth + 1);
        expect(")");
        return inner;
    }

    Condition comparison() {
        Condition result{Condition::Kind::Compare};
        const Token& first = next();
        const std::optional<Mention> left = mention_unless_number("a condition");
        const std::optional<Comparison> sign = accept_comparison();
        if (!sign) {
            return left ? Condition{Condition::Kind::Flag, vocabulary_.flag(*left, faults_)} : constant(first);
        }
        result.left = operand(first, left);
        result.comparison = *sign;
        const Token& second = next();
        if (second.kind == Token::Kind::Name && left && left->is_path()) {
            result.right = vocabulary_.name_for(result.left, tokens_[position_++].text, faults_);
        } else {
            result.right = operand(second, mention_unless_number("a number, a variable or a query"));
        }
        check_sides(result, faults_);
        if (accept_comparison()) {
            throw SyntaxError(R"(a comparison has two sides; join several with "and")");
        }
        return result;
    }

    [[nodiscard]] Condition constant(const Token& token) const {
        if (!is_truth(token)) {
            fail("a comparison");
        }
        return token.number != 0 ? Condition() : negated({});
    }

    [[nodiscard]] Operand operand(const Token& first, const std::optional<Mention>& mentioned) const {
        return mentioned ? vocabulary_.operand(*mentioned, faults_) : Operand{.number = first.number};
    }

    std::optional<Mention> mention_unless_number(const std::string& expected) {
        if (next().kind != Token::Kind::Number) {
            return mention(expected);
        }
        ++position_;
        return std::nullopt;
    }

    Mention mention(const std::string& expected) {
        if (next().kind != Token::Kind::Word || is_keyword(next(), "and") || is_keyword(next(), "or") ||
            is_keyword(next(), "not")) {
            fail(expected);
        }
        Mention result{tokens_[position_++].text};
        if (accept("(")) {
            result.arguments = arguments();
        }
        return result;
    }

    std::vector<Token> arguments() {
        std::vector<Token> values;
        if (accept(")")) {
            return values;
        }
        do {
            if (next().kind != Token::Kind::Number && next().kind != Token::Kind::Name) {
                fail("a number, or a name in quotes,");
            }
            values.push_back(tokens_[position_++]);
        } while (accept(","));
        expect(")");
        return values;
    }

    std::optional<Comparison> accept_comparison() {
        for (size_t index = 0; index < comparison_signs.size(); ++index) {
            if (accept(comparison_signs[index])) {
                return static_cast<Comparison>(index);
            }
        }
        return std::nullopt;
    }

    // A keyword or a sign.
    bool accept(std::string_view text) {
        const bool matches =
            is_keyword(next(), text) || (next().kind == Token::Kind::Sign && next().text == text);
        position_ += matches ? 1 : 0;
        return matches;
    }

    void expect(std::string_view sign) {
        if (!accept(sign)) {
            fail(in_quotes(sign));
        }
    }

    void expect_end(const std::string& expected) {
        if (accept(")")) {
            throw SyntaxError("a bracket is closed that was never opened");
        }
        if (next().kind != Token::Kind::End) {
            fail(expected);
        }
    }

    [[noreturn]] void fail(const std::string& expected) const {
        const std::string place =
            position_ == 0 ? " at the start" : " after " + in_quotes(tokens_[position_ - 1].text);
        const std::string found = next().kind == Token::Kind::End ? "the end" : in_quotes(next().text);
        throw SyntaxError("expected " + expected + place + ", not " + found);
    }

    [[nodiscard]] const Token& next() const { return tokens_[position_]; }

    std::vector<Token> tokens_;
    size_t position_ = 0;
    const Vocabulary& vocabulary_;
    const Faults& faults_;
};

} // namespace

Condition read_condition(std::string_view text, const Vocabulary& vocabulary, const Faults& faults) {
    try {
        return Parser(text, vocabulary, faults).whole_condition();
    } catch (const SyntaxError& error) {
        faults.error(std::string("the condition does not parse: ") + error.what());
        return {Condition::Kind::Flag};
    }
}

Call read_call(std::string_view text, const Vocabulary& vocabulary, const Faults& faults) {
    try {
        return Parser(text, vocabulary, faults).whole_call();
    } catch (const SyntaxError& error) {
        faults.error(std::string("the call does not parse: ") + error.what());
        return {};
    }
}

} // namespace ebertan::machine
