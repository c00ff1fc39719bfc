#include "machine/reading/tokens.hpp"

#include "machine/reading/faults.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace ebertan::machine {
namespace {

struct Sign {
    std::string_view text;
    std::string_view instead = {}; // what to write, for one that belongs to another language
};

// Each comes before any that it starts with.
constexpr std::array signs{
    Sign{"<="},       Sign{">="},       Sign{"<>"},       Sign{"==", "="}, Sign{"!=", "<>"}, Sign{"~=", "<>"},
    Sign{"=<", "<="}, Sign{"=>", ">="}, Sign{"&", "and"}, Sign{"|", "or"}, Sign{"!", "not"}, Sign{"<"},
    Sign{">"},        Sign{"="},        Sign{"("},        Sign{")"},       Sign{","}};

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
    number.remove_prefix(number.starts_with('-') ? 1 : 0);
    const size_t comma = number.find(',');
    return comma >= 1 && comma <= 3 && number.size() == comma + 4 && !number.starts_with('0') &&
           std::ranges::count_if(number, is_digit) == std::ssize(number) - 1;
}

// In the one spelling that std::from_chars reads.
std::string standard_spelling(std::string number) {
    if (number.starts_with('+')) {
        number.erase(0, 1);
    }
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

// Among arguments, a comma parts them. Anywhere else, one before a digit is a decimal comma.
Token take_number(std::string_view& rest, bool is_argument) {
    const auto goes_on = [&](size_t index) {
        const char letter = rest[index];
        if (letter == ',') {
            return !is_argument && index + 1 < rest.size() && is_digit(rest[index + 1]);
        }
        const bool is_in_exponent = rest[index - 1] == 'e' || rest[index - 1] == 'E';
        return is_digit(letter) || is_letter(letter) || letter == '.' ||
               (is_in_exponent && (letter == '-' || letter == '+'));
    };
    size_t length = 1;
    while (length < rest.size() && space_length(rest.substr(length)) == 0 && goes_on(length)) {
        ++length;
    }
    Token token{Token::Kind::Number, take_front(rest, length)};
    const std::string digits = standard_spelling(token.text);
    const char* end = digits.data() + digits.size();
    const auto [stop, error] = std::from_chars(digits.data(), end, token.number);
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

Token take_sign(std::string_view& rest) {
    for (const Sign& sign : signs) {
        if (!rest.starts_with(sign.text)) {
            continue;
        }
        if (!sign.instead.empty()) {
            throw SyntaxError("write " + in_quotes(sign.instead) + " in place of " + in_quotes(sign.text));
        }
        return {Token::Kind::Sign, take_front(rest, sign.text.size())};
    }
    throw SyntaxError(in_quotes(rest.substr(0, 1)) + " has no meaning here");
}

Token take_token(std::string_view& rest, bool is_argument) {
    const char first = rest.front();
    if (std::ranges::any_of(curly_quotes, [&](std::string_view mark) { return rest.starts_with(mark); })) {
        throw SyntaxError(R"(write " or ' in place of a curly quotation mark)");
    }
    if (is_letter(first)) {
        return take_word(rest);
    }
    const bool has_plus_sign = first == '+' && rest.size() > 1 && is_digit(rest[1]);
    if (is_digit(first) || first == '.' || first == '-' || has_plus_sign) {
        return take_number(rest, is_argument);
    }
    return first == '"' || first == '\'' ? take_name(rest) : take_sign(rest);
}

bool takes_arguments(const Token& token) {
    const std::string word = folded(token.text);
    return token.kind == Token::Kind::Word && word != "and" && word != "or" && word != "not";
}

} // namespace

std::vector<Token> tokens_of(std::string_view text) {
    constexpr size_t longest_text = 4096;
    if (text.size() > longest_text) {
        throw SyntaxError("it is longer than " + std::to_string(longest_text) + " bytes");
    }
    std::vector<Token> tokens;
    bool is_argument = false;
    while (true) {
        while (const size_t length = space_length(text)) {
            text.remove_prefix(length);
        }
        if (text.empty()) {
            tokens.emplace_back();
            return tokens;
        }
        if (text.starts_with('(') || text.starts_with(')')) {
            is_argument = text.starts_with('(') && !tokens.empty() && takes_arguments(tokens.back());
        }
        tokens.push_back(take_token(text, is_argument));
    }
}

} // namespace ebertan::machine
