// The files that a command is asked to write, and the rules that keep them from doing harm.
#pragma once

#include "command.hpp"

namespace ebertan::cli {

enum class Format : uint8_t { Picture, Chart, Table, Events, Trace, Save, Recording, TreeModel };

// Each refusal is a UsageError. A file is known by any path or link to it.
class Outputs {
public:
    // Refuses a name whose extension promises another format, and the file of another option. This object and
    // `value` must outlive it.
    Option option(std::string name, Format format, std::optional<std::string>& value, std::string help);

    // Refuses to write over any of these. Only a save may replace `loaded_save`.
    void spare(const std::vector<std::string>& inputs,
               const std::optional<std::string>& loaded_save = std::nullopt) const;

private:
    struct Output {
        std::string option;
        Format format;
        std::string file;
    };

    void add(Output output);

    std::vector<Output> outputs_;
};

} // namespace ebertan::cli
