#include "interruption.hpp"

#include <atomic>
#include <csignal>
#include <cstdio>
#include <initializer_list>

namespace ebertan::cli {
namespace {

std::atomic<int> noted_signal = 0;

extern "C" void note_signal(int number) {
    noted_signal = number;
    std::signal(number, SIG_DFL);
}

} // namespace

void defer_interruptions() {
    for (const int number : {SIGINT, SIGTERM}) {
        // A shell has its background jobs ignore Ctrl-C.
        if (std::signal(number, note_signal) == SIG_IGN) {
            std::signal(number, SIG_IGN);
        }
    }
}

bool is_interrupted() {
    return noted_signal != 0;
}

void pass_on_interruption() {
    if (is_interrupted()) {
        std::fflush(stdout);
        std::raise(noted_signal);
    }
}

} // namespace ebertan::cli
