#pragma once

#include "names/letter_case.hpp"

#include <ebertan/plugin/described_xml.hpp>

namespace ebertan::machine {

// Where the faults of one element go.
class Faults {
public:
    Faults(DescribedXml element, bool& has_errors) : element_(element), has_errors_(&has_errors) {}

    void error(const std::string& message) const {
        element_.error(message);
        *has_errors_ = true;
    }
    void warning(const std::string& message) const { element_.warning(message); }

private:
    DescribedXml element_;
    bool* has_errors_;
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

} // namespace ebertan::machine
