#include "command.hpp"

#include <ebertan/ebertan.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace ebertan::cli {
namespace {

void declare(CLI::App& app, const Option& option) {
    if (option.use == Option::Use::Flag) {
        app.add_flag_callback(option.name, [&option] { option.take(""); }, option.help);
        return;
    }
    const auto take_all = [&option](const CLI::results_t& values) {
        std::for_each(values.begin(), values.end(), option.take);
        return true;
    };
    CLI::Option* declared = app.add_option(option.name, take_all, option.help);
    declared->type_name(option.placeholder)->required(option.use == Option::Use::Required);
    if (option.use == Option::Use::Repeated) {
        declared->take_all();
    }
}

void declare(CLI::App& app, const Command& command) {
    for (const Option& option : command.options) {
        declare(app, option);
    }
    for (const Command& subcommand : command.subcommands) {
        declare(*app.add_subcommand(subcommand.name, subcommand.help), subcommand);
    }
    app.require_subcommand(0, 1);
    app.allow_extras(!command.subcommands.empty()); // so that run_chosen can name the choices
}

Exit run_chosen(const CLI::App& app, const Command& command) {
    if (command.run) {
        return command.run();
    }
    const std::vector<std::string> extras = app.remaining();
    std::string choices;
    for (const Command& subcommand : command.subcommands) {
        if (extras.empty() && app.got_subcommand(subcommand.name)) {
            return run_chosen(*app.get_subcommand(subcommand.name), subcommand);
        }
        choices += (choices.empty() ? "" : ", ") + subcommand.name;
    }
    const std::string cause =
        extras.empty() ? "a command is missing" : '"' + extras.front() + "\" is no command";
    throw UsageError(cause + "; " + command.name + " takes: " + choices);
}

} // namespace

Exit dispatch(const Command& program, int argument_count, const char* const* arguments) {
    CLI::App app(program.help, program.name);
    app.set_version_flag("--version", program.name + " " + ebt_version());
    declare(app, program);
    try {
        app.parse(argument_count, arguments);
    } catch (const CLI::Success& request) {
        app.exit(request);
        return Exit::Done;
    } catch (const CLI::ParseError& error) {
        throw UsageError(error.what());
    }
    return run_chosen(app, program);
}

} // namespace ebertan::cli
