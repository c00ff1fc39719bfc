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

This page lists what a behaviour can read, decide and call, in every language. Distances are in cells, and headings are
in degrees clockwise from north. A value whose type ends in `?` may be missing: `nil` in Lua, `null` in C#, and 0 in C.

A `Cell` is a square of the ground, with an `x` and a `z`. A `Point` is a position in world units, with `x`, `y` (up)
and `z`. A `Where` is a cell or a point.

| language | how to read a sense |
|---|---|
| [Lua](scripting.md), [a machine or a tree](expressions.md#senses) | `senses.enemy_distance` |
| [C#](csharp.md) | `npc.EnemyDistance` |
| [C++](plugins.md) | `npc.senses().enemy_distance` |

## Senses

The [senses](glossary.md#senses) are what an NPC knows when it thinks. They are read-only. In C, `tick` is in the batch,
`tick_rate` is in the host, and there is no `time`. In C#, `TaskNumber` is 0 if there is no task.

| `senses.` | type | C# | meaning |
|---|---|---|---|
{senses}
## Intent

The [intent](glossary.md#intent) is what an NPC has decided to do. A field stays in effect until you change it, unless
it is marked "Once".

| `intent.` | type | C# | meaning |
|---|---|---|---|
{intent}
## Functions

A function whose C# name starts with `World` does not need a thinking NPC, so a task script can call it too. In C, use
`can_see_point` instead of `can_see` for a point.

| Lua | C# (`Npc`) | C (`ebt_host`) | meaning |
|---|---|---|---|
{host}
## A task script's director

A [task script](story.md#task-scripts) changes the world through these functions.

| Lua (`director`) | C# (`Director`) | C (`ebt_director`) | meaning |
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
    std::string text = fmt::format(
        "\n### {}\n\n{}. In C, the constants are `{}*`.\n\n| name | C# | meaning |\n|---|---|---|\n",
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
