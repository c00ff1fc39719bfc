#include "check/examiner.hpp"
#include "command/studio.hpp"
#include "commands/commands.hpp"
#include "output/messages.hpp"
#include "output/text.hpp"

#include <csignal>
#include <cstdio>

#ifdef _WIN32
#include <windows.h>
#endif

namespace ebertan::cli {
namespace {

#ifdef _WIN32
// A console has a code page of its own, which the manifest does not set and which outlasts the program.
const struct Utf8Console {
    Utf8Console() { SetConsoleOutputCP(CP_UTF8); }
    ~Utf8Console() { SetConsoleOutputCP(before); }

    UINT before = GetConsoleOutputCP();
} utf8_console;
#endif

Command program() {
    return {.name = "ebertan",
            .help = "Plays, measures and extends game NPCs.",
            .subcommands = {run_command(),
                            replay_command(),
                            bench_command(),
                            compare_command(),
                            sweep_command(),
                            plugins_command(),
                            check_command(),
                            export_command(),
                            map_command(),
                            path_command(),
                            studio::studio_command(),
                            {.name = "new",
                             .help = "Start a project",
                             .subcommands = {new_scenario_command(), new_machine_command(), new_tree_command(),
                                             new_plugin_command(), new_script_command()}}}};
}

Exit run_program(int argument_count, const char* const* arguments) {
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN); // a limit on a file's size is then an error to report, like a full disk
#endif
    try {
        note_arguments({arguments, arguments + argument_count});
        if (argument_count > 1 && arguments[1] == examiner_word) {
            examine({arguments + 2, arguments + argument_count});
            return Exit::Done;
        }
        const Exit status = dispatch(program(), argument_count, arguments);
        if (std::fflush(stdout) != 0) {
            throw std::runtime_error("cannot write to standard output");
        }
        return status;
    } catch (const UsageError& error) {
        complain(error.what());
        complain("Add --help to see what a command takes.");
        return Exit::BadUsage;
    } catch (const std::exception& error) {
        const std::string message = message_of(error);
        complain(message);
        hint_at_plugins(message);
        if (tells_of_missing_map(message)) {
            complain(
                "note: this command needs a map. A scenario without one runs only in a game that moves the "
                "bodies or finds the routes; \"ebertan check --no-map\" checks it, and \"ebertan replay\" "
                "plays what the game has recorded");
        }
        return Exit::BadInput;
    }
}

} // namespace
} // namespace ebertan::cli

int main(int argument_count, char** arguments) {
    return static_cast<int>(ebertan::cli::run_program(argument_count, arguments));
}
