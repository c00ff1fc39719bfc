// Ways of writing a file that must not change what it means.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace ebertan::test {

struct Rewriting {
    std::string name;
    std::function<std::string(const std::string& text)> apply;
};

// For XML and scripts alike, in which the only letters beyond ASCII are Š and š.
std::vector<Rewriting> ways_of_saving();

// For the shipped XML files.
std::vector<Rewriting> ways_of_typing();

std::string substituted(const std::string& text, const std::string& pattern, const std::string& replacement);

// Of A to Z, and Š.
std::string in_capitals(const std::string& text);

} // namespace ebertan::test
