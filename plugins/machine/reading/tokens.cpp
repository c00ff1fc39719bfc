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

bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool is_letter(char letter) {
    const bool is_beyond_ascii = static_cast<unsigned char>(letter) >= 0x80;
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || letter == '_' ||
           is_beyond_ascii;
}

// Each of these takes a token from the front of `rest`.

std::string take_front(std::string_view& rest, size_t length) {
    std::string taken(rest.substr(0, length));
    rest.remove_prefix(taken.size());
    return taken;
}

Token take_word(std::string_view& rest) {
    size_t length = 1;
    while (length < rest.size() && (is_letter(rest[length]) || is_digit(rest[length]))) {
        ++length;
    }
    return {Token::Kind::Word, take_front(rest, length)};
}

Token take_number(std::string_view& rest) {
    const auto goes_on = [&](size_t index) {
        const char letter = rest[index];
        const bool is_in_exponent = rest[index - 1] == 'e' || rest[index - 1] == 'E';
        return is_digit(letter) || is_letter(letter) || letter == '.' ||
               (is_in_exponent && (letter == '-' || letter == '+'));
    };
    size_t length = 1;
    while (length < rest.size() && goes_on(length)) {
        ++length;
    }
    Token token{Token::Kind::Number, take_front(rest, length)};
    const char* end = token.text.data() + token.text.size();
    const auto [stop, error] = std::from_chars(token.text.data(), end, token.number);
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

Token take_token(std::string_view& rest) {
    const char first = rest.front();
    if (is_letter(first)) {
        return take_word(rest);
    }
    if (is_digit(first) || first == '.' || first == '-') {
        return take_number(rest);
    }
    return first == '"' || first == '\'' ? take_name(rest) : take_sign(rest);
}

} // namespace

std::vector<Token> tokens_of(std::string_view text) {
    constexpr size_t longest_text = 4096;
    if (text.size() > longest_text) {
        throw SyntaxError("it is longer than " + std::to_string(longest_text) + " bytes");
    }
    std::vector<Token> tokens;
    while (true) {
        text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
        if (text.empty()) {
            tokens.emplace_back();
            return tokens;
        }
        tokens.push_back(take_token(text));
    }
}

} // namespace ebertan::machine
