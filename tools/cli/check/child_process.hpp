#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <vector>

namespace ebertan::cli {

struct ChildEnd {
    enum class Way : uint8_t { Success, Failure, OutOfTime };

    Way way;
    std::string cause; // "SIGSEGV (Segmentation fault)", "exit status 3"
};

// Starts this program again, and waits for it. It is killed when its time is up.
ChildEnd run_child(std::vector<std::string> arguments, std::chrono::seconds limit);

// For the child to call. What it prints goes to standard error, and a crash leaves no dump and opens no window.
// Where the system can see to it, the child ends soon after its time even if the parent is gone.
void become_child(std::chrono::seconds limit);

} // namespace ebertan::cli
