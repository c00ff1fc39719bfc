// What a child process tells its parent. Each line goes to a file at once, and so outlasts a crash.
#pragma once

#include "check/findings.hpp"

#include <cstdint>
#include <filesystem>
#include <fstream>

namespace ebertan::cli {

// Digests of all that has come about by the end of one tick.
struct Footprint {
    uint64_t world = 0;
    uint64_t memory = 0; // the behaviour's
};

struct Transcript {
    std::string stage = "while starting"; // the last that it came to
    std::vector<std::string> behaviours;
    std::vector<Problem> problems;
    std::vector<std::vector<Footprint>> runs; // from tick 0
    bool is_complete = false;
};

Transcript read_transcript(const std::filesystem::path& file);

class Scribe {
public:
    explicit Scribe(const std::filesystem::path& file);

    // As in "crashes in think at tick 7".
    void enter(std::string stage);
    [[nodiscard]] const std::string& stage() const { return stage_; }

    void behaviour(const std::string& name);
    void problem(const std::string& kind, const std::string& message);
    void begin_run();
    void footprint(Footprint footprint);
    void complete();

private:
    void write(const char* word, std::string text = "");

    std::ofstream file_;
    std::string stage_;
};

} // namespace ebertan::cli
