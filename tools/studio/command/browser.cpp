#include "command/browser.hpp"

#include "output/text.hpp"

#include <array>
#include <csignal>
#include <thread>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

extern char** environ; // NOLINT(readability-redundant-declaration): not every <unistd.h> has it

namespace ebertan::studio {
namespace {

#ifdef __APPLE__
constexpr const char* desktop_opener = "open";
#else
constexpr const char* desktop_opener = "xdg-open";
#endif

// In a process group of its own, so that Ctrl-C does not close the user's browser. Returns 0 if it cannot
// start.
pid_t start_apart(std::string program, std::string argument) {
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t all;
    sigfillset(&all);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        posix_spawn_file_actions_addopen(&streams, stream, "/dev/null", O_RDWR, 0);
    }

    const std::array<char*, 3> arguments{program.data(), argument.data(), nullptr};
    pid_t child = 0;
    const int error = posix_spawnp(&child, program.c_str(), &streams, &attributes, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&streams);
    posix_spawnattr_destroy(&attributes);
    return error == 0 ? child : 0;
}

void warn_of_no_browser() {
    cli::complain(std::string("warning: ") + desktop_opener +
                  " could not start a browser; open the address yourself");
}

} // namespace

void open_in_browser(std::string address) {
    const pid_t child = start_apart(desktop_opener, std::move(address));
    if (child == 0) {
        warn_of_no_browser();
        return;
    }
    // It may last as long as the browser does.
    std::thread([child] {
        if (int status = 0; waitpid(child, &status, 0) == child && status != 0) {
            warn_of_no_browser();
        }
    }).detach();
}

} // namespace ebertan::studio
