// The real program, running while a test goes on.
#pragma once

#include "cli/shell.hpp"

#include <csignal>
#include <thread>
#include <unistd.h>
#include <utility>

namespace ebertan::test {

class Background {
public:
    Background(const Shell& shell, const std::string& arguments) : shell_(&shell) {
        const std::string command = "cd '" + shell.folder.path().string() + "' && " + shell.prelude +
                                    " exec '" + shell.program + "' >stdout 2>stderr " + arguments;
        child_ = fork();
        REQUIRE(child_ != -1);
        if (child_ == 0) {
            std::signal(SIGINT, SIG_DFL);
            execl("/bin/sh", "sh", "-c", command.c_str(), nullptr);
            _exit(127);
        }
    }

    ~Background() {
        if (child_ > 0) {
            kill(child_, SIGKILL);
            waitpid(child_, nullptr, 0);
        }
    }

    Background(const Background&) = delete;
    Background& operator=(const Background&) = delete;

    static void wait_until(const std::function<bool()>& holds) {
        using namespace std::chrono_literals;
        const auto deadline = std::chrono::steady_clock::now() + 30s;
        while (!holds() && std::chrono::steady_clock::now() < deadline) {
            std::this_thread::sleep_for(10ms);
        }
        REQUIRE(holds());
    }

    // For "stdout", "stderr" or another file that it writes. Text in one file says nothing of how far it has
    // got with another, so each needs its own wait.
    void wait_for(const char* file, const std::string& part) const {
        INFO(std::string(file), ": ", part);
        wait_until(
            [&] { return fs::exists(shell_->folder.path() / file) && contains(shell_->read(file), part); });
    }

    // Presses Ctrl-C. The status is as a shell would give it.
    Result interrupt() {
        int status = 0;
        kill(child_, SIGINT);
        waitpid(std::exchange(child_, 0), &status, 0);
        return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), shell_->read("stdout"),
                shell_->read("stderr")};
    }

private:
    const Shell* shell_;
    pid_t child_ = 0;
};

} // namespace ebertan::test
