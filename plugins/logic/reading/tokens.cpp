#include "logic/reading/tokens.hpp"

#include "logic/reading/faults.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <span>

namespace ebertan::logic {
namespace {

struct Sign {
    std::string_view text;
    std::string_view instead = {}; // what to write, for one that belongs to another language
};

// In each list, a sign comes before any that it starts with.
constexpr auto machine_signs = std::to_array<Sign>({{"<>"},
                                                    {"==", "="},
                                                    {"!=", "<>"},
                                                    {"~=", "<>"},
                                                    {"=<", "<="},
                                                    {"=>", ">="},
                                                    {"&", "and"},
                                                    {"|", "or"},
                                                    {"!", "not"}});
constexpr auto script_signs = std::to_array<Sign>({{"<>", "!="},
                                                   {"=="},
                                                   {"!="},
                                                   {":="},
                                                   {"+="},
                                                   {"-="},
                                                   {"*="},
                                                   {"/="},
                                                   {"&&"},
                                                   {"||"},
                                                   {"&"},
                                                   {"|"},
                                                   {"^"},
                                                   {"~"},
                                                   {"!"},
                                                   {"?"},
                                                   {":"},
                                                   {";"}});
constexpr auto common_signs = std::to_array<Sign>({{"<="},
                                                   {">="},
                                                   {".."},
                                                   {"<"},
                                                   {">"},
                                                   {"="},
                                                   {"("},
                                                   {")"},
                                                   {"["},
                                                   {"]"},
                                                   {","},
                                                   {"+"},
                                                   {"-"},
                                                   {"*"},
                                                   {"/"},
                                                   {"%"},
                                                   {"."}});

// These come with text that is pasted from a word processor.
constexpr std::array<std::string_view, 5> curly_quotes{"“", "”", "„", "‘", "’"};

bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool is_letter(char letter) {
    const bool is_beyond_ascii = static_cast<unsigned char>(letter) >= 0x80;
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || letter == '_' ||
           is_beyond_ascii;
}

// Of the one that starts `text`, or 0. No-break spaces come with pasted text.
size_t space_length(std::string_view text) {
    if (text.starts_with("\xC2\xA0")) {
        return 2;
    }
    return text.substr(0, 1).find_first_of(" \t\r\n") == 0 ? 1 : 0;
}

// As in 1,000 and 12,500, but not 0,125 or 1,25.
bool could_group_thousands(std::string_view number) {

    const size_t comma = number.find(',');
    return comma >= 1 && comma <= 3 && number.size() == comma + 4 && !number.starts_with('0') &&
           std::ranges::count_if(number, is_digit) == std::ssize(number) - 1;
}

// In the one spelling that std::from_chars reads.
std::string standard_spelling(std::string number) {

    if (const size_t comma = number.find(','); comma != std::string::npos) {
        const bool is_ambiguous = could_group_thousands(number);
        const std::string written = number;
        number[comma] = '.';
        if (is_ambiguous) {
            throw SyntaxError(in_quotes(written) + " is ambiguous; write " +
                              std::string(written).erase(comma, 1) + " or " + number);
        }
    }
    return number;
}

// Each of these takes a token from the front of `rest`.

std::string take_front(std::string_view& rest, size_t length) {
    std::string taken(rest.substr(0, length));
    rest.remove_prefix(taken.size());
    return taken;
}

// A point before a letter belongs to it, as in `senses.hp`.
Token take_word(std::string_view& rest) {
    const auto has_letter = [&](size_t index) {
        return index < rest.size() && is_letter(rest[index]) && space_length(rest.substr(index)) == 0;
    };
    size_t length = 1;
    while (length < rest.size() &&
           (has_letter(length) || is_digit(rest[length]) || (rest[length] == '.' && has_letter(length + 1)))) {
        ++length;
    }
    return {Token::Kind::Word, take_front(rest, length)};
}

// Among arguments, a comma separates them. Anywhere else in a machine, one before a digit is a decimal comma.
Token take_number(std::string_view& rest, bool is_argument) {
    const bool is_hexadecimal = rest.starts_with("0x") || rest.starts_with("0X");
    const auto goes_on = [&](size_t index) {
        const char letter = rest[index];
        if (letter == ',') {
            return !is_argument && index + 1 < rest.size() && is_digit(rest[index + 1]);
        }
        const bool is_in_exponent = !is_hexadecimal && (rest[index - 1] == 'e' || rest[index - 1] == 'E');
        return is_digit(letter) || is_letter(letter) ||
               (letter == '.' && !rest.substr(index).starts_with("..")) ||
               (is_in_exponent && (letter == '-' || letter == '+'));
    };
    size_t length = 1;
    while (length < rest.size() && space_length(rest.substr(length)) == 0 && goes_on(length)) {
        ++length;
    }
    Token token{Token::Kind::Number, take_front(rest, length)};
    const std::string digits = standard_spelling(token.text);
    const char* end = digits.data() + digits.size();
    const auto [stop, error] =
        is_hexadecimal ? std::from_chars(digits.data() + 2, end, token.number, std::chars_format::hex)
                       : std::from_chars(digits.data(), end, token.number);
    if (error == std::errc::result_out_of_range) {
        throw SyntaxError("the number " + token.text + " is out of range");
    }
    if (error != std::errc() || stop != end || !std::isfinite(token.number)) {
        throw SyntaxError(in_quotes(token.text) + " is not a number");
    }
    return token;
}

Token take_name(std::string_view& rest) {
    const char quote = rest.front();
    Token token{Token::Kind::Name};
    while (true) {
        const size_t end = rest.find(quote, 1);
        if (end == std::string_view::npos) {
            throw SyntaxError(std::string("a name lacks its closing ") + quote);
        }
        token.text += rest.substr(1, end - 1);
        rest.remove_prefix(end + 1);
        if (!rest.starts_with(quote)) {
            return token;
        }
        token.text += quote;
    }
}

Token take_sign(std::string_view& rest, Dialect dialect) {
    using Signs = std::span<const Sign>;
    for (const Signs signs :
         {dialect == Dialect::Machine ? Signs(machine_signs) : Signs(script_signs), Signs(common_signs)}) {
        const auto sign =
            std::ranges::find_if(signs, [&](const Sign& one) { return rest.starts_with(one.text); });
        if (sign == signs.end()) {
            continue;
        }
        if (!sign->instead.empty()) {
            throw SyntaxError("write " + in_quotes(sign->instead) + " in place of " + in_quotes(sign->text));
        }
        return {Token::Kind::Sign, take_front(rest, sign->text.size())};
    }
    throw SyntaxError(in_quotes(rest.substr(0, 1)) + " has no meaning here");
}

Token take_token(std::string_view& rest, Dialect dialect, bool is_argument) {
    const char first = rest.front();
    if (std::ranges::any_of(curly_quotes, [&](std::string_view mark) { return rest.starts_with(mark); })) {
        throw SyntaxError(R"(write " or ' in place of a curly quotation mark)");
    }
    if (is_letter(first) || (first == '@' && dialect == Dialect::Script)) {
        return take_word(rest);
    }
    if (is_digit(first) || (first == '.' && rest.size() > 1 && is_digit(rest[1]))) {
        return take_number(rest, is_argument || dialect == Dialect::Script);
    }
    return first == '"' || first == '\'' ? take_name(rest) : take_sign(rest, dialect);
}

bool takes_arguments(const Token& token) {
    const std::string word = folded(token.text);
    return token.kind == Token::Kind::Word && word != "and" && word != "or" && word != "not";
}

} // namespace

bool is_plain_word(std::string_view text) {
    return !text.empty() && !is_digit(text.front()) &&
           std::ranges::all_of(text, [](char letter) { return is_letter(letter) || is_digit(letter); });
}

std::vector<Token> tokens_of(std::string_view text, Dialect dialect) {
    constexpr size_t longest_text = 4096;
    if (text.size() > longest_text) {
        throw SyntaxError("it is longer than " + std::to_string(longest_text) + " bytes");
    }
    std::vector<Token> tokens;
    std::vector<bool> holds_arguments{false}; // for each open bracket
    for (std::string_view rest = text;;) {
        while (const size_t length = space_length(rest)) {
            rest.remove_prefix(length);
        }
        if (rest.starts_with('(')) {
            holds_arguments.push_back(!tokens.empty() && takes_arguments(tokens.back()));
        } else if (rest.starts_with(')') && holds_arguments.size() > 1) {
            holds_arguments.pop_back();
        }
        const size_t start = text.size() - rest.size();
        Token& token =
            tokens.emplace_back(rest.empty() ? Token() : take_token(rest, dialect, holds_arguments.back()));
        token.start = start;
        token.end = text.size() - rest.size();
        if (token.kind == Token::Kind::End) {
            return tokens;
        }
    }
}

} // namespace ebertan::logic
