// A command, described as plain data so that only command_line.cpp pays for the parser's header.
#pragma once

#include <charconv>
#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace ebertan::cli {

enum class Exit : uint8_t { Done = 0, BadInput = 1, BadUsage = 2, Faulted = 3 };

// Ends the program with Exit::BadUsage. Any other exception ends it with Exit::BadInput.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct Option {
    enum class Use : uint8_t { Flag, Optional, Required, Repeated };

    std::string name;        // "--ticks", or "SCENARIO" for an argument known by its position
    std::string placeholder; // for its value, in the help
    std::string help;
    std::function<void(const std::string& value)> take; // may throw UsageError
    Use use = Use::Optional;
};

// One with `subcommands` has no `run` of its own.
struct Command {
    std::string name;
    std::string help;
    std::vector<Option> options;
    std::function<Exit()> run;
    std::vector<Command> subcommands;
};

// Nothing unless the whole of `text` is such a number.
template <class Number>
std::optional<Number> number_in(std::string_view text) {
    Number number{};
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && stop == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

// Each of these stores into `value`, which must outlive the option.
Option flag(std::string name, bool& value, std::string help);
Option text_option(std::string name, std::string placeholder, std::optional<std::string>& value,
                   std::string help);
Option required_argument(std::string name, std::string& value, std::string help);
Option number_option(std::string name, std::optional<uint64_t>& value, uint64_t least, uint64_t most,
                     std::string help);
Option choice_option(std::string name, std::vector<std::string> choices, std::optional<std::string>& value,
                     std::string help);
Option json_flag(bool& value);

// Throws UsageError unless `word` is one of the choices of the option `name`.
void check_choice(const std::string& name, const std::vector<std::string>& choices, const std::string& word);

// Parses the arguments, and runs the subcommand of `program` that they name.
Exit dispatch(const Command& program, int argument_count, const char* const* arguments);

} // namespace ebertan::cli
