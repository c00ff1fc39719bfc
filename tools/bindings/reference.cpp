// The tables, as a page of the manual.
#include "bindings/services.hpp"
#include "files.hpp"
#include "names/letter_case.hpp"
#include "notation.hpp"

#include <fmt/format.h>

namespace ebertan::bindings {
namespace {

constexpr const char* reference_page = R"(<!-- {origin} -->
# Senses, intent and functions

What an NPC knows, decides and can ask, in every kind of behaviour. Distances are in cells, and headings in degrees
clockwise from north. A type with `?` may be missing: `nil` in Lua, `null` in C#, and 0 in C.

A `Cell` is a square of the ground, by its `x` and `z`. A `Point` is a position in world units, by its `x`, `y` (up) and `z`.
A `Where` is either.

| in | a sense is written |
|---|---|
| [Lua](scripting.md), [a machine or a tree](expressions.md#senses) | `senses.enemy_distance` |
| [C#](csharp.md) | `npc.EnemyDistance` |
| [C++](plugins.md) | `npc.senses().enemy_distance` |

## Senses

All are read-only. In C, `tick` is in the batch and `tick_rate` in the host, and there is no `time`. In C#, a missing
`TaskNumber` is 0.

| `senses.` | type | C# | meaning |
|---|---|---|---|
{senses}
## Intent

A field stands until it is replaced, unless it says "once".

| `intent.` | type | C# | meaning |
|---|---|---|---|
{intent}
## Functions

Those under `World` need no thinking NPC, and so also serve a task script. In C, `can_see_point` is `can_see` for a point.

| Lua | C#, of `Npc` | C, of `ebt_host` | meaning |
|---|---|---|---|
{host}
## A task script's director

| Lua, of `director` | C#, of `Director` | C, of `ebt_director` | meaning |
|---|---|---|---|
{director}
## Constants
{constants})";

// A table's cell cannot hold a bar.
std::string for_a_reader(std::string_view lua) {
    std::string text(lua);
    for (const auto& [from, to] : {std::pair<std::string_view, const char*>{"ebertan.", ""}, {"|", " or "}}) {
        for (size_t at = text.find(from); at != std::string::npos; at = text.find(from, at)) {
            text.replace(at, from.size(), to);
        }
    }
    return text;
}

std::string anchor_of(std::string heading) {
    for (char& letter : heading) {
        letter = names::in_ascii_lower_case(letter);
    }
    return heading;
}

std::string field_rows(std::span<const Field> fields) {
    std::string rows;
    for (const Field& field : fields) {
        if (field.type.kind == Kind::Hidden) {
            continue;
        }
        std::string type =
            fmt::format("`{}{}`", for_a_reader(lua_type(field.type)), field.type.is_optional() ? "?" : "");
        if (field.type.enumeration != nullptr) {
            type = fmt::format("[{}](#{})", type, anchor_of(field.type.enumeration->type_name));
        }
        rows += fmt::format("| `{}` | {} | `{}` | {} |\n", field.name, type, csharp_member(field), field.help);
    }
    return rows;
}

std::string service_rows(std::span<const Service> services) {
    std::string rows;
    for (const Service& service : services) {
        if (!service.lua.empty()) {
            rows += fmt::format("| `{}` | `{}` | `{}` | {} |\n", for_a_reader(service.lua), service.csharp,
                                service.name, service.help);
        }
    }
    return rows;
}

std::string constant_section(const Enumeration& enumeration) {
    std::string text =
        fmt::format("\n### {}\n\n{}. In C they are `{}*`.\n\n| name | C# | meaning |\n|---|---|---|\n",
                    enumeration.type_name, enumeration.help, c_prefix(enumeration));
    for (const Constant& constant : enumeration.constants) {
        const std::string csharp = fmt::format("`{}.{}`", enumeration.type_name, pascal_case(constant.name));
        text += fmt::format("| {} | {} | {} |\n",
                            constant.is_none() ? "missing" : fmt::format("`{}`", constant.name),
                            enumeration.is_public_in_csharp ? csharp : "", constant.help);
    }
    return text;
}

} // namespace

std::string reference() {
    std::string constants;
    for (const Enumeration* enumeration : enumerations) {
        constants += enumeration->help == nullptr ? "" : constant_section(*enumeration);
    }
    return fmt::format(
        fmt::runtime(reference_page), fmt::arg("origin", origin), fmt::arg("senses", field_rows(sense_fields)),
        fmt::arg("intent", field_rows(intent_fields)), fmt::arg("host", service_rows(host_services)),
        fmt::arg("director", service_rows(director_services)), fmt::arg("constants", constants));
}

} // namespace ebertan::bindings
