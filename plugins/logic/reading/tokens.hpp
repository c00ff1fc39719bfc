// The words and signs of an expression.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace ebertan::logic {

struct SyntaxError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// A machine writes `a = 1 and not b`, and a tree's script `a == 1 && !b`.
enum class Dialect : uint8_t { Machine, Script };

struct Token {
    enum class Kind : uint8_t { Word, Number, Name, Sign, End };

    Kind kind = Kind::End;
    std::string text; // as it is written, but a name is without its quotes
    double number = 0;
    size_t start = 0; // in the text
    size_t end = 0;
};

// The last is the end. Throws SyntaxError.
std::vector<Token> tokens_of(std::string_view text, Dialect dialect);

// Whether it is one word, with no point in it.
bool is_plain_word(std::string_view text);

} // namespace ebertan::logic
