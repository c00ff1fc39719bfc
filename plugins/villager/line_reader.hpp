// Reading the lines of a dialogue file: their conditions and their placeholders.
#pragma once

#include "dialogue.hpp"

#include <ebertan/plugin/described_xml.hpp>

namespace villager {

// The <Line>s of `parent`. `stories` are the states that they may name.
Replies read_replies(ebertan::Setup setup, ebertan::DescribedXml parent,
                     const std::vector<std::string>& stories);

// An element's text, in which only these placeholders may stand.
Phrase read_phrase(ebertan::Setup setup, ebertan::DescribedXml element,
                   const std::vector<Placeholder>& allowed);

// The items between the `;`, with each run of white space as one space.
std::vector<std::string> split_list(std::string_view text);

inline std::string in_quotes(const std::string& text) {
    return '"' + text + '"';
}

} // namespace villager
