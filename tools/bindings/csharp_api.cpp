// The enums that a C# script sees, and the properties of Npc.
#include "files.hpp"
#include "notation.hpp"

#include <fmt/format.h>

#include <optional>

namespace ebertan::bindings {
namespace {

std::string summary(std::string_view indent, std::string_view help) {
    return help.empty() ? "" : fmt::format("{}/// <summary>{}.</summary>\n", indent, help);
}

// In each of `read` and `write`, {} stands for the field.
struct Property {
    const char* type;
    const char* read = "{}";
    const char* write = "{} = value";
};

// None for a kind that has a hand-written member.
std::optional<Property> property_of(const Field& field) {
    const Type& type = field.type;
    switch (type.kind) {
    case Kind::Number:
        return Property{"float"};
    case Kind::Count:
        return Property{"int", "(int){}", "{} = (uint)value"};
    case Kind::Tally:
        return Property{"int", field.counts_attackers()
                                   ? "senses->sees_more == 0 ? (int){} : CountSeen(Relation.Enemy, Self)"
                                   : "senses->sees_more == 0 ? (int){} : CountSeen(Relation.Enemy)"};
    case Kind::Serial:
        return Property{"long", "{}", "{} = (uint)value"};
    case Kind::Boolean:
        return Property{"bool", "{} != 0", "{} = value ? 1u : 0u"};
    case Kind::Cell:
        return Property{"Cell"};
    case Kind::Point:
        return Property{"Point"};
    case Kind::Npc:
        return Property{"NpcId?", "NpcId.From({})", "{} = NpcId.HandleOf(value)"};
    case Kind::Self:
        return Property{"NpcId", "new({})", "{} = value.Handle"};
    case Kind::Action:
        return Property{"string?", "cursor.Actions.Name({})",
                        "{} = value is null ? 0 : cursor.Actions.Id(value)"};
    case Kind::Word:
    case Kind::Flags:
        return Property{type.enumeration->type_name};
    default:
        return std::nullopt;
    }
}

std::string property_text(const Record& record, const Field& field) {
    const std::optional<Property> property = property_of(field);
    const std::string name = csharp_member(field);
    if (!property || name.ends_with(')')) {
        return "";
    }
    const std::string place = fmt::format("{}->{}", record.is_writable ? "Intent" : "senses", field.name);
    const std::string read = fmt::format(fmt::runtime(property->read), place);
    const std::string write = fmt::format(fmt::runtime(property->write), place);
    return fmt::format("\n{}    public {} {} {}\n", summary("    ", field.help), property->type, name,
                       record.is_writable ? fmt::format("{{ get => {}; set => {}; }}", read, write)
                                          : fmt::format("=> {};", read));
}

} // namespace

std::string csharp_enums() {
    std::string text = fmt::format("// {}\nusing System;\n\nnamespace Ebertan;\n", origin);
    for (const Enumeration* enumeration : enumerations) {
        const bool is_public = enumeration->is_public_in_csharp;
        text += fmt::format("\n{}{}{}enum {} : uint\n{{\n", is_public ? summary("", enumeration->help) : "",
                            enumeration->are_flags ? "[Flags]\n" : "", is_public ? "public " : "",
                            enumeration->type_name);
        for (const Constant& constant : enumeration->constants) {
            text += fmt::format("{}    {} = {},\n", summary("    ", constant.help), pascal_case(constant.name),
                                constant.value);
        }
        text += "}\n";
    }
    return text;
}

std::string csharp_fields() {
    std::string properties;
    for (const Record& record : records) {
        for (const Field& field : record.fields) {
            properties += property_text(record, field);
        }
    }
    return fmt::format("// {}\nnamespace Ebertan;\n\npublic readonly unsafe ref partial struct Npc\n{{{}}}\n",
                       origin, properties);
}

} // namespace ebertan::bindings
