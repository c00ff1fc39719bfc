#include "logic/reading/parser.hpp"

#include "logic/reading/conversions.hpp"
#include "logic/reading/operators.hpp"
#include "logic/reading/vocabulary.hpp"

namespace ebertan::logic {
namespace {

constexpr uint32_t deepest_nesting = 32;   // of brackets and signs
constexpr uint32_t most_levels = 128;      // of operations, one within another
constexpr uint32_t most_operations = 8192; // with those that parameters and ports bring in

// Its functions throw SyntaxError.
class Parser {
public:
    Parser(std::string_view text, const Context& context)
        : text_(text), tokens_(tokens_of(text, context.dialect)), context_(context) {}

    [[nodiscard]] bool is_at_end() const { return next().kind == Token::Kind::End; }

    Expression whole(const char* expected) {
        expected_ = expected;
        std::vector<Expression> statements;
        do {
            statements.push_back(statement());
            while (accept(";")) {
            }
        } while (context_.is_script() && !is_at_end() &&
                 (tokens_[position_ - 1].text == ";" || is_at_assignment()));
        expect_end(context_.is_script() ? R"(";")" : R"("and" or "or")");
        const Type type = statements.back().type;
        const Sense sense = statements.back().sense;
        Expression all = statements.size() == 1
                             ? std::move(statements.front())
                             : written(0, composite(Expression::Kind::Sequence, type, std::move(statements)));
        all.sense = sense;
        return all;
    }

    Expression whole_call(uint32_t kind) {
        const std::string name = word("a function");
        Arguments given = arguments();
        expect_end(given ? "nothing more" : "its arguments in brackets, or nothing more,");
        return written(0, context_.vocabulary->call(kind, name, std::move(given), context_));
    }

private:
    using Signs = std::initializer_list<std::string_view>;
    using Rule = Expression (Parser::*)();

    // A script needs no semicolon before one.
    [[nodiscard]] bool is_at_assignment() const {
        constexpr std::array signs{":=", "=", "+=", "-=", "*=", "/="};
        return next().kind == Token::Kind::Word && tokens_[position_ + 1].kind == Token::Kind::Sign &&
               std::ranges::count(signs, tokens_[position_ + 1].text) > 0;
    }

    Expression statement() {
        const size_t start = position_;
        if (!context_.is_script()) {
            return any_of();
        }
        if (is_at_assignment()) {
            const std::string& name = tokens_[position_++].text;
            const std::string_view sign = tokens_[position_++].text;
            Expression value = nested(&Parser::statement);
            if (sign != ":=" && sign != "=") {
                value = combination(sign.substr(0, 1), context_.vocabulary->operand(name, {}, context_),
                                    std::move(value), context_);
            }
            return written(start, assignment(name, std::move(value), sign == ":=", context_));
        }
        Expression first = any_of();
        if (!accept("?")) {
            return first;
        }
        Expression then = nested(&Parser::statement);
        expect(":");
        return written(start, choice(std::move(first), std::move(then), nested(&Parser::statement), context_));
    }

    Expression any_of() {
        return joined(Expression::Kind::Or, context_.is_script() ? "||" : "or", &Parser::all_of);
    }
    Expression all_of() {
        return joined(Expression::Kind::And, context_.is_script() ? "&&" : "and", &Parser::factor);
    }

    Expression joined(Expression::Kind kind, std::string_view sign, Rule part) {
        const size_t start = position_;
        std::vector<Expression> parts = parts_of((this->*part)());
        while (accept(sign)) {
            expected_ = "a condition";
            parts.push_back((this->*part)());
        }
        return parts.size() == 1 ? std::move(parts.front())
                                 : written(start, junction(kind, std::move(parts), context_));
    }

    Expression factor() {
        const size_t start = position_;
        return accept("not") ? written(start, negation(nested(&Parser::factor), context_)) : comparisons();
    }

    Expression comparisons() {
        const size_t start = position_;
        Expression left = bit_or();
        std::vector<Expression> links;
        while (const std::optional<Expression::Comparison> how = accept_comparison()) {
            if (!links.empty() && !context_.is_script()) {
                throw SyntaxError(R"(a comparison has two sides; join several with "and")");
            }
            expected_ = "a value";
            Expression right = bit_or();
            links.push_back(written(start, compared(*how, std::move(left), right, context_)));
            left = std::move(right);
        }
        if (links.size() > 1) {
            return written(start, junction(Expression::Kind::And, std::move(links), context_));
        }
        return std::move(links.empty() ? left : links.front());
    }

    Expression bit_or() { return chain({"|", "^"}, &Parser::bit_and); }
    Expression bit_and() { return chain({"&"}, &Parser::sum); }
    Expression sum() { return chain({"+", "-", ".."}, &Parser::product); }
    Expression product() { return chain({"*", "/", "%"}, &Parser::signed_value); }

    Expression chain(Signs signs, Rule part) {
        const size_t start = position_;
        Expression left = (this->*part)();
        while (const std::optional<std::string_view> sign = accept_any(signs)) {
            expected_ = "a value";
            left = written(start, combination(*sign, std::move(left), (this->*part)(), context_));
        }
        return left;
    }

    Expression signed_value() {
        const size_t start = position_;
        const std::optional<std::string_view> sign = accept_any({"-", "+", "!", "~"});
        if (!sign) {
            return selection();
        }
        Expression operand = nested(&Parser::signed_value);
        if (*sign == "+") {
            return as(std::move(operand), Type::Number, R"(what follows "+")", context_);
        }
        return written(start, *sign == "!" ? negation(std::move(operand), context_)
                                           : calculation(*formula_named(*sign, 1), parts_of(std::move(operand)),
                                                         context_));
    }

    Expression selection() {
        const size_t start = position_;
        Expression value = written(start, primary());
        while (const std::optional<std::string_view> sign = accept_any({"[", "."})) {
            if (*sign == ".") {
                value = written(start, coordinate(std::move(value), word("x, y or z"), context_));
                continue;
            }
            Expression index = nested(&Parser::statement);
            expect("]");
            value = written(start, item(std::move(value), std::move(index), context_));
        }
        return value;
    }

    Expression primary() {
        const Token& token = next();
        if (token.kind == Token::Kind::Number || token.kind == Token::Kind::Name) {
            ++position_;
            return token.kind == Token::Kind::Number ? constant(token.number) : constant(token.text);
        }
        if (const auto truth = accept_any({"true", "yes", "false", "no"})) {
            return constant(*truth == "true" || *truth == "yes" ? 1 : 0, Type::Boolean);
        }
        if (accept("(")) {
            Expression inner = nested(&Parser::statement);
            expect(")");
            return inner;
        }
        const std::string name = word(expected_);
        return context_.vocabulary->operand(name, arguments(), context_);
    }

    std::string word(const char* expected) {
        if (next().kind != Token::Kind::Word || is_next("and") || is_next("or") || is_next("not")) {
            fail(expected);
        }
        return tokens_[position_++].text;
    }

    Arguments arguments() {
        if (!accept("(")) {
            return std::nullopt;
        }
        std::vector<Expression> values;
        while (!accept(")")) {
            if (!values.empty() && !accept(",")) {
                fail(in_quotes(")"));
            }
            expected_ = "a value";
            values.push_back(nested(&Parser::statement));
        }
        return values;
    }

    Expression nested(Rule rule) {
        if (++depth_ > deepest_nesting) {
            throw SyntaxError("it is nested more than " + std::to_string(deepest_nesting) + " deep");
        }
        Expression inner = (this->*rule)();
        --depth_;
        return inner;
    }

    // Gives it the text from the token `start` up to here.
    [[nodiscard]] Expression written(size_t start, Expression expression) const {
        if (expression.depth > most_levels || expression.size > most_operations) {
            throw SyntaxError("it has more than " + std::to_string(most_operations) +
                              " operations, or more than " + std::to_string(most_levels) + " in a row");
        }
        expression.text = text_.substr(tokens_[start].start, tokens_[position_ - 1].end - tokens_[start].start);
        return expression;
    }

    std::optional<Expression::Comparison> accept_comparison() {
        using enum Expression::Comparison;
        const std::array signs{std::pair{"<", Less},
                               std::pair{">", Greater},
                               std::pair{"<=", AtMost},
                               std::pair{">=", AtLeast},
                               context_.is_script() ? std::pair{"==", Near} : std::pair{"=", Equal},
                               context_.is_script() ? std::pair{"!=", Far} : std::pair{"<>", Unequal}};
        for (const auto& [sign, how] : signs) {
            if (accept(sign)) {
                return how;
            }
        }
        return std::nullopt;
    }

    // A sign or a keyword. A script has only two keywords, and only in lower case.
    [[nodiscard]] bool is_next(std::string_view text) const {
        if (next().kind != Token::Kind::Word) {
            return next().kind == Token::Kind::Sign && next().text == text;
        }
        return context_.is_script() ? next().text == text && (text == "true" || text == "false")
                                    : next().text.size() == text.size() && folded(next().text) == text;
    }

    bool accept(std::string_view text) { return accept_any({text}).has_value(); }

    std::optional<std::string_view> accept_any(Signs signs) {
        for (const std::string_view sign : signs) {
            if (is_next(sign)) {
                ++position_;
                return sign;
            }
        }
        return std::nullopt;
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
        if (const std::string& found = next().text; context_.is_script() && (found == "and" || found == "or")) {
            throw SyntaxError("write " + in_quotes(found == "and" ? "&amp;&amp;" : "||") + " in place of " +
                              in_quotes(found));
        }
        if (!is_at_end()) {
            fail(expected);
        }
    }

    [[noreturn]] void fail(const std::string& expected) const {
        const std::string place =
            position_ == 0 ? " at the start" : " after " + in_quotes(tokens_[position_ - 1].text);
        throw SyntaxError("expected " + expected + place + ", not " +
                          (is_at_end() ? "the end" : in_quotes(next().text)));
    }

    [[nodiscard]] const Token& next() const { return tokens_[position_]; }

    std::string_view text_;
    std::vector<Token> tokens_;
    const Context& context_;
    size_t position_ = 0;
    uint32_t depth_ = 0;
    const char* expected_ = "a value";
};

template <class Read>
Expression parsing(const char* noun, std::string_view text, const Context& context, Read read) {
    try {
        Parser parser(text, context);
        return read(parser);
    } catch (const SyntaxError& error) {
        return context.fail(std::string(context.is_script() ? "the script" : noun) +
                            " does not parse: " + error.what());
    }
}

} // namespace

Expression read_value(std::string_view text, const Context& context) {
    return parsing("the value", text, context, [](Parser& parser) { return parser.whole("a value"); });
}

Expression read_condition(std::string_view text, const Context& context) {
    return parsing("the condition", text, context, [&](Parser& parser) {
        return parser.is_at_end() ? constant(1, Type::Boolean)
                                  : as_condition(parser.whole("a condition"), context);
    });
}

Expression read_call(std::string_view text, uint32_t kind, const Context& context) {
    return parsing("the call", text, context, [kind](Parser& parser) { return parser.whole_call(kind); });
}

} // namespace ebertan::logic
