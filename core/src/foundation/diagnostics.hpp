#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

namespace ebertan::core {

class Log;

// Paths cross the API as UTF-8, which std::filesystem assumes only of char8_t.
std::filesystem::path path_from_utf8(std::string_view text);
std::string to_utf8(const std::filesystem::path& path);

// A part of a path, as the name of something in a world.
std::string to_name(const std::filesystem::path& part);

// Where something was written. Either part may be unknown: empty, or 0.
struct Source {
    std::string file;
    int line = 0;

    // Where a thing was written is no part of what it says, so two definitions may be equal wherever they
    // stand.
    bool operator==(const Source& /*other*/) const { return true; }
};

// "file:line: cause"
std::string message_at(const Source& source, std::string_view cause);

// "line 3", for a message at `here`; with the name of its file if that is another.
std::string line_of(const Source& other, const Source& here);

// Bad input. The message holds a line for each fault.
class InputError : public std::runtime_error {
public:
    explicit InputError(const std::string& message) : std::runtime_error(message) {}
    InputError(const Source& source, std::string_view cause) : InputError(message_at(source, cause)) {}
};

// Why a request of a game or a behaviour makes no sense. Nothing has been done.
class Nonsensical : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// Collects a load's faults, so that the user hears of them all at once, and of each only once.
class Diagnostics {
public:
    void error(const Source& source, std::string_view cause) { error(InputError(source, cause)); }
    void error(const InputError& error);
    void warning(const Source& source, std::string_view cause);

    // Runs `work`, and keeps its InputError. Returns whether it ran without adding an error.
    template <class Work>
    bool attempt(Work work) {
        const size_t before = error_count_;
        try {
            work();
        } catch (const InputError& failure) {
            error(failure);
        }
        return error_count_ == before;
    }

    // Counts repeats too.
    [[nodiscard]] size_t error_count() const { return error_count_; }
    [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }

    void throw_if_failed() const;

    // Logs the warnings, then throws if there were errors.
    void conclude(const Log& log) const;

private:
    std::vector<std::string> errors_;
    std::vector<std::string> warnings_;
    std::unordered_set<std::string> told_;
    size_t error_count_ = 0;
};

} // namespace ebertan::core
