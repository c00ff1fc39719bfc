#include "check/transcript.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

namespace ebertan::cli {
namespace {

// Stands for a line end within a text.
constexpr char inner_line_end = '\x1e';

// The first word, and the rest.
std::pair<std::string, std::string> split_word(const std::string& text) {
    const size_t space = text.find(' ');
    return {text.substr(0, space), space == std::string::npos ? "" : text.substr(space + 1)};
}

} // namespace

Transcript read_transcript(const std::filesystem::path& file) {
    Transcript transcript;
    std::ifstream lines(file, std::ios::binary);
    for (std::string line; std::getline(lines, line);) {
        std::ranges::replace(line, inner_line_end, '\n');
        const auto [word, text] = split_word(line);
        if (word == "stage") {
            transcript.stage = text;
        } else if (word == "behaviour") {
            transcript.behaviours.push_back(text);
        } else if (word == "problem") {
            const auto [kind, message] = split_word(text);
            transcript.problems.push_back({kind, message});
        } else if (word == "run") {
            transcript.runs.emplace_back();
        } else if (word == "footprint" && !transcript.runs.empty()) {
            Footprint& footprint = transcript.runs.back().emplace_back();
            std::istringstream(text) >> footprint.world >> footprint.memory;
        } else if (word == "complete") {
            transcript.is_complete = true;
        }
    }
    return transcript;
}

Scribe::Scribe(const std::filesystem::path& file) : file_(file, std::ios::binary) {}

void Scribe::enter(std::string stage) {
    if (stage != stage_) {
        stage_ = std::move(stage);
        write("stage", stage_);
    }
}

void Scribe::behaviour(const std::string& name) {
    write("behaviour", name);
}

void Scribe::problem(const std::string& kind, const std::string& message) {
    write("problem", kind + ' ' + message);
}

void Scribe::begin_run() {
    write("run");
}

void Scribe::footprint(Footprint footprint) {
    write("footprint", fmt::format("{} {}", footprint.world, footprint.memory));
}

void Scribe::complete() {
    write("complete");
}

void Scribe::write(const char* word, std::string text) {
    std::ranges::replace(text, '\n', inner_line_end);
    if (!(file_ << word << ' ' << text << '\n' << std::flush)) {
        throw std::runtime_error("cannot write to the folder for temporary files");
    }
}

} // namespace ebertan::cli
