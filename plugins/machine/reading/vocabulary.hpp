// What the words of a machine mean in one world.
#pragma once

#include "machine/model.hpp"
#include "machine/reading/faults.hpp"
#include "machine/reading/tokens.hpp"

namespace ebertan::machine {

// A word as it is written, with its arguments if it has brackets. Each is a number or a name.
struct Mention {
    // Only a sense has a point in its name, so none can hide a variable or a function.
    [[nodiscard]] bool is_path() const { return word.find('.') != std::string::npos; }

    std::string word;
    std::optional<std::vector<Token>> arguments;
};

// Each function reports what is wrong, and then gives something harmless, so that reading can go on.
class Vocabulary {
public:
    explicit Vocabulary(const ebt_host* host);

    [[nodiscard]] Call command(const Mention& mention, const Faults& faults) const;

    // One side of a comparison.
    [[nodiscard]] Operand operand(const Mention& mention, const Faults& faults) const;

    // A condition by itself.
    [[nodiscard]] Operand flag(const Mention& mention, const Faults& faults) const;

    // A name in quotes that `left` is compared with.
    [[nodiscard]] Operand name_for(const Operand& left, const std::string& name, const Faults& faults) const;

private:
    using Names = std::vector<const char*>;

    [[nodiscard]] std::optional<Operand> known_operand(const Mention& mention, const Faults& faults) const;
    [[nodiscard]] Operand sensed(const Mention& mention, const Faults& faults) const;
    [[nodiscard]] Operand query(const ebt_function& function, const Mention& mention,
                                const Faults& faults) const;
    [[nodiscard]] Call call(const ebt_function& function, const Mention& mention, const Faults& faults) const;
    [[nodiscard]] std::string checked_name(const ebt_parameter& parameter, const std::string& name,
                                           const Faults& faults) const;
    [[nodiscard]] const ebt_function* function_named(const std::string& word) const;
    [[nodiscard]] bool looks_like_function(const std::string& word) const;
    [[nodiscard]] std::string unknown(const char* kind, const std::string& word, const Names& names) const;
    [[nodiscard]] std::string unknown_value(const char* kind, const std::string& word,
                                            const Names& names) const;

    const ebt_host* host_;
    Names functions_; // in the order of their ids
    Names commands_;
    Names queries_;
    Names variables_;
    Names actions_;
    std::vector<Sense> senses_ = all_senses();
};

} // namespace ebertan::machine
