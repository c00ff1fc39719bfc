#include "foundation/diagnostics.hpp"

#include "foundation/limits.hpp"
#include "foundation/log.hpp"

#include <ebertan/plugin.h>

#include <fmt/core.h>

namespace ebertan::core {

std::filesystem::path path_from_utf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string to_utf8(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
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
    for (const std::string& warning : warnings_) {
        log.write(EBT_LOG_WARNING, warning);
    }
    throw_if_failed();
}

void Diagnostics::throw_if_failed() const {
    if (errors_.empty()) {
        return;
    }
    std::string message = errors_.front();
    for (size_t index = 1; index < errors_.size(); ++index) {
        message += '\n' + errors_[index];
    }
    if (is_flooded(*this)) {
        message += fmt::format("\nand more errors; a load stops after {}", limits::errors);
    }
    throw InputError(message);
}

} // namespace ebertan::core
