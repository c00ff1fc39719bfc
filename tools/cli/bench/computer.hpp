// What a measurement was made on.
#pragma once

#include "output/json.hpp"

#include <ebertan/ebertan.hpp>

#include <chrono>
#include <ctime>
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

// How much of a core this program has had, since this object was made.
class ShareOfCore {
public:
    // Other programs' turns count as the behaviours' time, and the slower a behaviour, the more of them fall in
    // it.
    void warn_if_low() const;

private:
    std::clock_t used_at_start_ = std::clock();
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

} // namespace ebertan::cli
