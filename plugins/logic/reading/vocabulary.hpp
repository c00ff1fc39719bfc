// What words mean in one world. A name that its user has given wins over one of ours.
#pragma once

#include "logic/reading/context.hpp"

namespace ebertan::logic {

class Vocabulary {
public:
    explicit Vocabulary(const ebt_host* host);

    [[nodiscard]] const ebt_host* host() const { return host_; }

    // A value. In a script it may be a command too.
    [[nodiscard]] Expression operand(const std::string& word, Arguments arguments,
                                     const Context& context) const;

    // Of a function that must be of this EBT_FUNCTION_* kind, which is not that of a query.
    [[nodiscard]] Expression call(uint32_t kind, const std::string& word, Arguments arguments,
                                  const Context& context) const;

    // What can be assigned to: one of the scope's variables, or a field of the intent.
    [[nodiscard]] Expression target(const std::string& word, const Context& context) const;

    // The constant that `name` stands for beside a sense that is a word or an action.
    [[nodiscard]] Expression constant_for(const Sense& sense, const std::string& name,
                                          const Context& context) const;

    // As the world spells it, if a parameter that is called "action" or "variable", or that has `names`, names
    // one.
    [[nodiscard]] std::string checked_name(const ebt_parameter& parameter, const std::string& name,
                                           const Context& context) const;

    // In any letter case; or null.
    [[nodiscard]] const ebt_function* function_named(const std::string& word) const;
    [[nodiscard]] const Names& functions() const { return functions_; }

    // The index of the name that is spelt so, or else of the first that differs only in letter case.
    [[nodiscard]] std::optional<size_t> index_among(const Names& known, const std::string& word) const;

    // Such as `unknown state "Fihgt"; did you mean "Fight"?`.
    [[nodiscard]] std::string unknown(const char* kind, const std::string& word, const Names& names) const;

    bool suggests = true; // which takes time

private:
    [[nodiscard]] std::optional<Expression> known(const std::string& word, Arguments& arguments,
                                                  const Context& context) const;
    [[nodiscard]] std::optional<Expression> of_the_world(const std::string& word, Arguments& arguments,
                                                         const Context& context) const;
    [[nodiscard]] std::optional<Expression> sensed(const std::string& word, const Arguments& arguments,
                                                   const Context& context) const;
    [[nodiscard]] Expression unheard_of(const std::string& word, const Arguments& arguments,
                                        const Context& context) const;
    [[nodiscard]] std::string known_name(const char* kind, const std::string& name,
                                         const Context& context) const;
    [[nodiscard]] bool looks_like_function(const std::string& word, const Names& values) const;
    [[nodiscard]] Names values_in(const Context& context) const;

    const ebt_host* host_;
    Names functions_;                // in the order of their ids
    std::array<Names, 3> of_a_kind_; // by EBT_FUNCTION_*
    Names variables_;
    Names actions_;
    std::vector<Sense> senses_ = all_senses();
};

} // namespace ebertan::logic
