#pragma once

#include "foundation/name_table.hpp"

#include <optional>

namespace ebertan::core {

// The kinds of name that a parameter can be held to.
namespace name_kinds {

inline constexpr std::string_view status = "status";
inline constexpr std::string_view tag = "tag";
inline constexpr std::string_view query = "query";
inline constexpr std::string_view board = "board";
inline constexpr std::string_view formation = "formation";

} // namespace name_kinds

// The names that a scenario's files declare, by kind. Play may add to them, but never while anyone thinks.
class KnownNames {
public:
    // With the names of blackboards and formations, which every scenario has.
    KnownNames();

    // Gives its id within its kind, counted from 1.
    uint32_t add(std::string_view kind, std::string_view name);
    void forget(std::string_view kind) { by_kind_.erase(std::string(kind)); }

    [[nodiscard]] const NameTable& of(std::string_view kind) const;

    // Why the name is refused, with the nearest that is known; or none.
    [[nodiscard]] std::optional<std::string> objection_to(std::string_view kind, std::string_view name) const;

    [[nodiscard]] bool are_all_among(const KnownNames& others) const;

    bool takes_any = false; // for a file that is checked without its scenario

private:
    std::map<std::string, NameTable, std::less<>> by_kind_;
};

} // namespace ebertan::core
