#include "check/child_process.hpp"

#include "installed.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <map>
#include <system_error>

#ifdef _WIN32
#include <io.h>
#include <process.h>
#include <windows.h>
#else
#include <csignal>
#include <cstring>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

extern char** environ; // NOLINT(readability-redundant-declaration): not every <unistd.h> has it
#endif

namespace ebertan::cli {
namespace {

std::vector<char*> argument_list(std::vector<std::string>& arguments) {
    std::vector<char*> list(arguments.size() + 1);
    for (size_t index = 0; index < arguments.size(); ++index) {
        list[index] = arguments[index].data();
    }
    return list;
}

ChildEnd exited_with(uint32_t status) {
    return {status == 0 ? ChildEnd::Way::Success : ChildEnd::Way::Failure,
            fmt::format("exit status {}", status)};
}

} // namespace

#ifdef _WIN32

ChildEnd run_child(std::vector<std::string> arguments, std::chrono::seconds limit) {
    const std::string program = program_file().string();
    arguments.insert(arguments.begin(), program);
    for (std::string& argument : arguments) { // they are numbers and paths, which hold no quotation mark
        argument = '"' + argument + (argument.ends_with('\\') ? "\\\"" : "\"");
    }
    const intptr_t started = _spawnv(_P_NOWAIT, program.c_str(), argument_list(arguments).data());
    if (started == -1) {
        throw std::system_error(errno, std::generic_category(), "cannot start " + program);
    }
    const auto child = reinterpret_cast<HANDLE>(started);
    const bool has_ended =
        WaitForSingleObject(child, static_cast<DWORD>(limit.count() * 1000)) == WAIT_OBJECT_0;
    if (!has_ended) {
        TerminateProcess(child, 1);
        WaitForSingleObject(child, INFINITE);
    }
    DWORD status = 0;
    GetExitCodeProcess(child, &status);
    CloseHandle(child);
    if (!has_ended) {
        return {ChildEnd::Way::OutOfTime, ""};
    }
    const std::map<DWORD, const char*> names{{EXCEPTION_ACCESS_VIOLATION, " (access violation)"},
                                             {EXCEPTION_ILLEGAL_INSTRUCTION, " (illegal instruction)"},
                                             {EXCEPTION_INT_DIVIDE_BY_ZERO, " (division by zero)"},
                                             {EXCEPTION_STACK_OVERFLOW, " (stack overflow)"}};
    constexpr DWORD first_exception = 0x80000000;
    if (status < first_exception) {
        return exited_with(status);
    }
    return {ChildEnd::Way::Failure,
            fmt::format("exception 0x{:08X}{}", status, names.contains(status) ? names.at(status) : "")};
}

void become_child(std::chrono::seconds /*limit*/) {
    _dup2(_fileno(stderr), _fileno(stdout));
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    SetUnhandledExceptionFilter([](EXCEPTION_POINTERS*) -> LONG { return EXCEPTION_EXECUTE_HANDLER; });
}

#else

ChildEnd run_child(std::vector<std::string> arguments, std::chrono::seconds limit) {
    const std::string program = program_file().string();
    arguments.insert(arguments.begin(), program);
    std::signal(SIGCHLD, SIG_DFL); // if it were inherited as ignored, there would be no status to wait for
    pid_t child = 0;
    if (const int error =
            posix_spawn(&child, program.c_str(), nullptr, nullptr, argument_list(arguments).data(), environ);
        error != 0) {
        throw std::system_error(error, std::generic_category(), "cannot start " + program);
    }
    const auto deadline = std::chrono::steady_clock::now() + limit;
    int status = 0;
    while (waitpid(child, &status, WNOHANG) == 0) {
        if (std::chrono::steady_clock::now() > deadline) {
            kill(child, SIGKILL);
            waitpid(child, &status, 0);
            return {ChildEnd::Way::OutOfTime, ""};
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    if (WIFEXITED(status)) {
        return exited_with(static_cast<uint32_t>(WEXITSTATUS(status)));
    }
    const std::map<int, const char*> names{{SIGABRT, "SIGABRT"}, {SIGBUS, "SIGBUS"},   {SIGFPE, "SIGFPE"},
                                           {SIGILL, "SIGILL"},   {SIGSEGV, "SIGSEGV"}, {SIGTRAP, "SIGTRAP"}};
    const int number = WTERMSIG(status);
    const std::string name = names.contains(number) ? names.at(number) : fmt::format("signal {}", number);
    return {ChildEnd::Way::Failure, fmt::format("{} ({})", name, strsignal(number))};
}

void become_child(std::chrono::seconds limit) {
    constexpr unsigned grace_seconds = 5;
    dup2(STDERR_FILENO, STDOUT_FILENO);
    const rlimit none{0, 0};
    setrlimit(RLIMIT_CORE, &none);
    alarm(static_cast<unsigned>(limit.count()) + grace_seconds);
}

#endif

} // namespace ebertan::cli
