#include "command.hpp"

#include "spelling.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace ebertan::cli {

Option flag(std::string name, bool& value, std::string help) {
    return {std::move(name), "", std::move(help), [&value](const std::string&) { value = true; },
            Option::Use::Flag};
}

Option text_option(std::string name, std::string placeholder, std::optional<std::string>& value,
                   std::string help) {
    return {std::move(name), std::move(placeholder), std::move(help),
            [&value](const std::string& text) { value = text; }};
}

Option required_argument(std::string name, std::string& value, std::string help) {
    return {std::move(name), "", std::move(help), [&value](const std::string& text) { value = text; },
            Option::Use::Required};
}

Option number_option(std::string name, std::optional<uint64_t>& value, uint64_t least, uint64_t most,
                     std::string help) {
    auto take = [name, &value, least, most](const std::string& text) {
        value = number_in<uint64_t>(text);
        if (!value || *value < least || *value > most) {
            throw UsageError(
                fmt::format(R"({} takes a whole number from {} to {}, not "{}")", name, least, most, text));
        }
    };
    return {std::move(name), "N", std::move(help), std::move(take)};
}

void check_choice(const std::string& name, const std::vector<std::string>& choices, const std::string& word) {
    if (std::ranges::find(choices, word) == choices.end()) {
        throw UsageError(fmt::format(R"({} takes {} or {}, not "{}"{})", name,
                                     fmt::join(choices.begin(), choices.end() - 1, ", "), choices.back(), word,
                                     did_you_mean(word, choices)));
    }
}

Option choice_option(std::string name, std::vector<std::string> choices, std::optional<std::string>& value,
                     std::string help) {
    std::string placeholder = fmt::format("{}", fmt::join(choices, "|"));
    auto take = [name, choices = std::move(choices), &value](const std::string& word) {
        check_choice(name, choices, word);
        value = word;
    };
    return {std::move(name), std::move(placeholder), std::move(help), std::move(take)};
}

Option json_flag(bool& value) {
    return flag("--json", value, "Print one JSON document and nothing else");
}

} // namespace ebertan::cli
