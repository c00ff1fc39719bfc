// What a measurement was made on.
#pragma once

#include "output/json.hpp"

#include <ebertan/ebertan.hpp>

#include <map>

namespace ebertan::cli {

struct Computer {
    explicit Computer(const World& world);

    // The start of a benchmark's document.
    [[nodiscard]] Json::Object json() const;
    void print() const;

    // The CPU and the compiler.
    [[nodiscard]] std::string line() const;

    std::string cpu;
    std::map<std::string, std::string> engines; // each loader's line of help, by its name
};

} // namespace ebertan::cli
