// The words and signs of a condition or a call.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace ebertan::machine {

struct SyntaxError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct Token {
    enum class Kind : uint8_t { Word, Number, Name, Sign, End };

    Kind kind = Kind::End;
    std::string text; // as it is written, but a name is without its quotes
    double number = 0;
};

// The last is the end. Throws SyntaxError.
std::vector<Token> tokens_of(std::string_view text);

} // namespace ebertan::machine
