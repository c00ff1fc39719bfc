#include "command/working_copy.hpp"

#include "file_bytes.hpp"
#include "installed.hpp"
#include "output/text.hpp"
#include "server/disk.hpp"
#include "whole_file.hpp"
#include "wrong_file.hpp"

#include <fmt/format.h>

namespace ebertan::studio {

namespace fs = std::filesystem;

namespace {

constexpr const char* copy_name = "ebertan-studio";

// A name that is neither a file nor shipped is left for the core to explain.
fs::path file_named(const std::string& scenario) {
    return cli::is_shipped_name(scenario) ? cli::config_folder() / (scenario + ".xml") : fs::path(scenario);
}

// Not by fs::copy, which would keep the permissions of a read-only installation, and could leave half a file.
void copy_missing_files(const fs::path& from, const fs::path& to) {
    fs::create_directories(to);
    for (const fs::directory_entry& entry : fs::directory_iterator(from)) {
        const fs::path copy = to / entry.path().filename();
        if (entry.is_directory()) {
            copy_missing_files(entry.path(), copy);
        } else if (!fs::exists(fs::symlink_status(copy))) {
            write_whole_file(copy, cli::file_bytes(entry.path()));
        }
    }
}

} // namespace

fs::path file_to_work_on(const std::string& scenario) {
    fs::path file = file_named(scenario);
    const fs::path config = fs::weakly_canonical(cli::config_folder());
    if (!fs::is_regular_file(file)) {
        return file;
    }
    if (!is_within(file, config)) {
        return fs::absolute(file);
    }
    const fs::path here = fs::current_path();
    const fs::path copy = here.filename() == copy_name ? here : here / copy_name;
    const auto refusal = [&](const std::string& cause) {
        return std::runtime_error(fmt::format(
            "{} is installed, so the studio works on a copy, but {} {}; start it in a folder of your own",
            scenario, copy.string(), cause));
    };
    if (is_within(copy, config)) {
        throw refusal("would be among the installed files");
    }
    try {
        copy_missing_files(config, copy);
    } catch (const std::system_error& error) {
        throw refusal(fmt::format("cannot be written ({})", error.code().message()));
    }
    fmt::print("The installed files stay as they are: you work on a copy, in {}\n",
               cli::printable(copy.string()));
    return copy / fs::canonical(file).lexically_relative(config);
}

} // namespace ebertan::studio
