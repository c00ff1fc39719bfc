#include "foundation/diagnostics.hpp"

#include "accents.hpp"
#include "foundation/limits.hpp"
#include "foundation/log.hpp"

#include <ebertan/plugin.h>

#include <algorithm>
#include <charconv>
#include <tuple>

#include <fmt/format.h>

namespace ebertan::core {
namespace {

// A file's folder and name, and a line. By these, a scenario comes before the files in the folders beside it.
using Rank = std::tuple<std::string_view, std::string_view, int>;

// It is read from the message, as that is all that a script engine gives.
Rank rank_of(std::string_view message) {
    const size_t end = message.find(": ");
    std::string_view file = message.substr(0, end == std::string_view::npos ? 0 : end);
    int line = 0;
    if (const size_t colon = file.find_last_not_of("0123456789");
        colon != std::string_view::npos && file[colon] == ':') {
        std::from_chars(file.data() + colon + 1, file.data() + file.size(), line);
        file = file.substr(0, colon);
    }
    const size_t name = file.rfind('/') + 1;
    return {file.substr(0, name), file.substr(name), line};
}

std::vector<std::string_view> in_order(const std::vector<std::string>& messages) {
    std::vector<std::string_view> sorted(messages.begin(), messages.end());
    std::ranges::stable_sort(sorted, {}, rank_of);
    return sorted;
}

} // namespace

std::filesystem::path path_from_utf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string to_utf8(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

std::string to_name(const std::filesystem::path& part) {
    return composed(to_utf8(part));
}

std::string message_at(const Source& source, std::string_view cause) {
    std::string place = source.file;
    if (!place.empty()) {
        place += source.line > 0 ? fmt::format(":{}: ", source.line) : ": ";
    }
    // Further lines are indented, so that a name with a line break cannot pass for another message.
    std::string message;
    for (const char letter : place.append(cause)) {
        if (message.ends_with('\n') && letter != ' ') {
            message += "  ";
        }
        message += letter;
    }
    return message;
}

std::string line_of(const Source& other, const Source& here) {
    return fmt::format("line {}{}", other.line, other.file == here.file ? "" : " of " + other.file);
}

void Diagnostics::error(const InputError& error) {
    ++error_count_;
    if (!is_flooded(*this) && told_.insert(error.what()).second) {
        errors_.emplace_back(error.what());
    }
}

void Diagnostics::warning(const Source& source, std::string_view cause) {
    std::string message = message_at(source, cause);
    if (told_.insert(message).second) {
        warnings_.push_back(std::move(message));
    }
}

void Diagnostics::conclude(const Log& log) const {
    for (const std::string_view warning : in_order(warnings_)) {
        log.write(EBT_LOG_WARNING, warning);
    }
    throw_if_failed();
}

void Diagnostics::throw_if_failed() const {
    if (errors_.empty()) {
        return;
    }
    const std::vector<std::string_view> errors = in_order(errors_);
    std::string message(errors.front());
    for (size_t index = 1; index < errors.size(); ++index) {
        message.append(1, '\n').append(errors[index]);
    }
    if (is_flooded(*this)) {
        message += fmt::format("\nand more errors; a load stops after {}", limits::errors);
    }
    throw InputError(message);
}

} // namespace ebertan::core
