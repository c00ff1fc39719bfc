// A parser under test. docs/fuzzing.md describes each.
#pragma once

#include <algorithm>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace ebertan::fuzz {

class Target {
public:
    virtual ~Target() = default;

    [[nodiscard]] virtual std::vector<std::string> seeds() = 0;

    // Gives whether the product accepted it. Throws if a promise is broken.
    virtual bool run(std::string_view input) = 0;
};

// Throws if there is none.
std::unique_ptr<Target> target_named(const std::string& name);

// A file and a folder, which a target may lack.
std::filesystem::path dictionary_of(const std::string& target);
std::filesystem::path kept_inputs_of(const std::string& target);

// A target whose seeds are refused would pass for ever, and try nothing.
void expect_most_seeds(size_t accepted, size_t seeds);

std::unique_ptr<Target> xml_target();
std::unique_ptr<Target> trees_target();
std::unique_ptr<Target> conditions_target();
std::unique_ptr<Target> scripts_target();
std::unique_ptr<Target> maps_target();
std::unique_ptr<Target> saves_target();
std::unique_ptr<Target> recordings_target();

// Most inputs are the name of a file on a line of its own, and then the bytes to try.
struct NamedInput {
    explicit NamedInput(std::string_view input)
        : name(input.substr(0, input.find('\n'))),
          bytes(input.substr(std::min(name.size() + 1, input.size()))) {}

    std::string name;
    std::string_view bytes;
};

} // namespace ebertan::fuzz
