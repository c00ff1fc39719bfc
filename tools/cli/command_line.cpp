#include "accents.hpp"
#include "command.hpp"
#include "output/text.hpp"
#include "spelling.hpp"
#include "utf8_path.hpp"
#include "wrong_file.hpp"

#include <ebertan/ebertan.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace ebertan::cli {
namespace {

// The disk may store the accents of a path another way than they were typed.
std::string as_on_disk(const std::string& typed) {
    std::error_code ignored;
    std::filesystem::path found;
    for (const std::filesystem::path& part : utf8_path(typed)) {
        std::filesystem::path next = found / part;
        if (!exists(next, ignored)) {
            for (const auto& entry :
                 std::filesystem::directory_iterator(found.empty() ? "." : found, ignored)) {
                const std::filesystem::path name = entry.path().filename();
                next = composed(name.string()) == composed(part.string()) ? found / name : next;
            }
        }
        found = next;
    }
    return found == utf8_path(typed) ? typed : found.string();
}

void declare(CLI::App& app, const Option& option) {
    if (option.use == Option::Use::Flag) {
        app.add_flag_callback(option.name, [&option] { option.take(""); }, option.help);
        return;
    }
    const auto take_all = [&option](const CLI::results_t& values) {
        if (values.size() > 1 && option.use != Option::Use::Repeated) {
            throw UsageError(option.name + " is given more than once");
        }
        const bool is_file = !option.name.starts_with('-') || option.placeholder.starts_with("FILE");
        for (const std::string& value : values) {
            option.take(is_file ? as_on_disk(value) : value);
        }
        return true;
    };
    CLI::Option* declared = app.add_option(option.name, take_all, option.help);
    declared->type_name(option.placeholder)->required(option.use == Option::Use::Required);
    if (!declared->get_positional()) {
        declared->take_all();
    } else if (option.use == Option::Use::Repeated) {
        declared->take_all()->expected(1, CLI::detail::expected_max_vector_size)->allow_extra_args();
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
    app.allow_extras(); // so that run_chosen can name what was probably meant
}

template <class Item>
std::vector<std::string> names_of(const std::vector<Item>& items) {
    std::vector<std::string> names(items.size());
    std::ranges::transform(items, names.begin(), &Item::name);
    return names;
}

UsageError unexpected_word(const Command& command, const std::string& word) {
    if (!word.starts_with('-')) {
        const FileKind kind = file_kind(utf8_path(word));
        const bool needs_option = kind == FileKind::Save || kind == FileKind::Library;
        return UsageError{'"' + word + "\" is one argument too many for " + command.name +
                          (needs_option ? advice_on(word) : "")};
    }
    const std::string name = word.substr(0, word.find('='));
    return UsageError{command.name + " has no option " + name + did_you_mean(name, names_of(command.options))};
}

UsageError missing_command(const Command& command, const std::vector<std::string>& words) {
    const std::vector<std::string> names = names_of(command.subcommands);
    std::string choices;
    for (const std::string& name : names) {
        append_item(choices, name);
    }
    choices = "; " + command.name + " takes: " + choices;
    if (words.empty()) {
        return UsageError{"a command is missing" + choices};
    }
    const std::string& word = words.front();
    std::string hint = did_you_mean(word, names);
    if (word.starts_with('-')) {
        hint = ", and options come after the command" + choices;
    } else if (word == "help" || word == "version") {
        hint = "; did you mean \"--" + word + "\"?";
    } else if (hint.empty() && file_kind(utf8_path(word)) != FileKind::Folder) {
        hint = advice_on(word);
    }
    return UsageError{'"' + word + "\" is no command" + (hint.empty() ? choices : hint)};
}

Exit run_chosen(const CLI::App& app, const Command& command) {
    std::vector<std::string> extras = app.remaining();
    std::erase(extras, "--");
    if (command.run) {
        if (!extras.empty()) {
            throw unexpected_word(command, extras.front());
        }
        return command.run();
    }
    for (const Command& subcommand : command.subcommands) {
        if (extras.empty() && app.got_subcommand(subcommand.name)) {
            return run_chosen(*app.get_subcommand(subcommand.name), subcommand);
        }
    }
    throw missing_command(command, extras);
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
        const std::string message = error.what(); // such as "--ticks: 1 required N missing"
        const bool lacks_value = message.starts_with("--") && message.ends_with(" missing");
        throw UsageError(lacks_value ? message.substr(0, message.find(':')) + " needs a value" : message);
    }
    return run_chosen(app, program);
}

} // namespace ebertan::cli
