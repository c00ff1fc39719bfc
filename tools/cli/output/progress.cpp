#include "output/progress.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <string>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace ebertan::cli {
namespace {

using namespace std::chrono_literals;

constexpr int bar_width = 40;
constexpr int line_width = bar_width + 7;

bool on_terminal() {
#ifdef _WIN32
    static const bool terminal = _isatty(_fileno(stderr)) != 0;
#else
    static const bool terminal = isatty(STDERR_FILENO) != 0;
#endif
    return terminal;
}

} // namespace

Progress::Progress(uint64_t steps) : steps_(steps), next_drawing_(std::chrono::steady_clock::now() + 500ms) {}

Progress::~Progress() {
    erase();
}

void Progress::step() {
    done_ = std::min(done_ + 1, steps_); // a reload may lengthen a run
    if (!on_terminal() || std::chrono::steady_clock::now() < next_drawing_) {
        return;
    }
    next_drawing_ = std::chrono::steady_clock::now() + 100ms;
    const std::string filled(done_ * bar_width / steps_, '#');
    fmt::print(stderr, "\r[{:.<{}}] {:3}%", filled, bar_width, done_ * 100 / steps_);
}

void Progress::erase() {
    if (on_terminal()) {
        std::fprintf(stderr, "\r%*s\r", line_width, "");
    }
}

} // namespace ebertan::cli
