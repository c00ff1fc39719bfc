#pragma once

#include "names/letter_case.hpp"

#include <cstdint>
#include <set>
#include <string>
#include <tuple>

namespace ebertan::logic {

// A line of a file.
struct Origin {
    const char* file = nullptr;
    uint32_t line = 0;
};

// The faults of one load. A file that is included twice has each reported once.
struct Findings {
    const ebt_host* host = nullptr; // null keeps them silent
    size_t error_count = 0;
    std::set<std::tuple<const char*, uint32_t, std::string>> reported{};
};

// Where the faults of one element go.
class Faults {
public:
    Faults(Findings& findings, Origin origin) : findings_(&findings), origin_(origin) {}

    [[nodiscard]] Origin origin() const { return origin_; }

    void error(const std::string& message) const {
        report(EBT_LOG_ERROR, message);
        ++findings_->error_count;
    }
    void warning(const std::string& message) const { report(EBT_LOG_WARNING, message); }

private:
    void report(uint32_t level, const std::string& message) const {
        const ebt_host* host = findings_->host;
        if (host != nullptr && findings_->reported.emplace(origin_.file, origin_.line, message).second) {
            host->report(host, level, origin_.file, origin_.line, message.c_str());
        }
    }

    Findings* findings_;
    Origin origin_;
};

inline std::string in_quotes(std::string_view text) {
    return '"' + std::string(text) + '"';
}

// For comparing with the language's own words, which are ASCII.
inline std::string folded(std::string_view text) {
    std::string result(text);
    for (char& letter : result) {
        letter = names::in_ascii_lower_case(letter);
    }
    return result;
}

} // namespace ebertan::logic
