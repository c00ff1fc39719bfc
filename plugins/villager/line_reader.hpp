// Reading the lines of a dialogue file: their conditions and their placeholders.
#pragma once

#include "dialogue.hpp"

namespace villager {

// Whom a list of lines is about.
enum class Concern : uint8_t {
    Nobody,
    Named,     // the one that was asked about
    Remembered // the one of its latest news, if it has any
};

// The children with that name. Any past the `most` are an error, and are left out.
std::vector<ebertan::Xml> children_up_to(size_t most, ebertan::Xml parent, const std::string& name);

// The <Line>s of `parent`. `stories` are the states that they may name.
Replies read_replies(ebertan::Setup setup, ebertan::Xml parent, Concern concern,
                     const std::vector<std::string>& stories);

// An element's text, in which only these placeholders may stand.
Phrase read_phrase(ebertan::Setup setup, ebertan::Xml element, const std::vector<Placeholder>& allowed);

// The items between the `;`, with each run of white space as one space.
std::vector<std::string> split_list(std::string_view text);

inline std::string in_quotes(const std::string& text) {
    return '"' + text + '"';
}

} // namespace villager
