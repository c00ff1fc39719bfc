#include "agreement.hpp"

#include "bindings/services.hpp"
#include "header.hpp"
#include "notation.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ebertan::bindings {
namespace {

// What each side says of each name.
using Claims = std::map<std::string, std::string>;

std::string differences(const Claims& header, const Claims& table, const char* file) {
    std::string lines;
    for (const auto& [name, claim] : header) {
        if (const auto row = table.find(name); row == table.end()) {
            lines += fmt::format("{} is in plugin.h, but not in {}\n", name, file);
        } else if (!row->second.empty() && row->second != claim) {
            lines += fmt::format("{} is {} in plugin.h, but {} in {}\n", name, claim, row->second, file);
        }
    }
    for (const auto& [name, claim] : table) {
        if (!header.contains(name)) {
            lines += fmt::format("{} is in {}, but not in plugin.h\n", name, file);
        }
    }
    return lines;
}

// Empty if any will do.
std::string c_type(const Type& type) {
    switch (type.kind) {
    case Kind::Number:
        return "float";
    case Kind::Cell:
        return "ebt_cell";
    case Kind::Point:
        return "ebt_point";
    case Kind::Npc:
    case Kind::Self:
        return "ebt_npc";
    case Kind::Action:
        return "ebt_action";
    case Kind::Word:
    case Kind::Flags:
        return "uint32_t of " + c_prefix(*type.enumeration) + '*';
    case Kind::Variables:
        return "const float*";
    case Kind::Parameters:
        return "const ebt_value*";
    case Kind::Hidden:
        return "";
    default:
        return "uint32_t";
    }
}

std::string field_differences(std::string_view header, const Record& record) {
    const std::string name = fmt::format("ebt_{}", record.name);
    Claims declared;
    for (const Declaration& member : members_of(header, name)) {
        const std::string constants = member.comment.substr(0, member.comment.find('*') + 1);
        declared[name + '.' + member.name] = member.type + (constants.empty() ? "" : " of " + constants);
    }
    Claims listed;
    for (const Field& field : record.fields) {
        if (field.type.is_stored()) {
            listed[name + '.' + field.name] = c_type(field.type);
        }
    }
    return differences(declared, listed, "fields.hpp");
}

std::string constant_differences(std::string_view header, const Enumeration& enumeration) {
    Claims declared;
    for (const auto& [name, value] : constants_of(header, c_prefix(enumeration))) {
        declared[name] = std::to_string(value);
    }
    Claims listed;
    for (const Constant& constant : enumeration.constants) {
        listed[c_name(enumeration, constant)] = std::to_string(constant.value);
    }
    return differences(declared, listed, "enumerations.hpp");
}

std::string service_differences(std::string_view header, const std::string& name,
                                std::span<const Service> services) {
    Claims declared;
    for (const Declaration& member : members_of(header, name)) {
        if (member.is_function) {
            declared.try_emplace(name + '.' + member.name);
        }
    }
    Claims listed;
    for (const Service& service : services) {
        listed.try_emplace(name + '.' + service.name);
    }
    return differences(declared, listed, "services.hpp");
}

} // namespace

std::string disagreements(std::string_view header) {
    std::string lines;
    for (const Record& record : records) {
        lines += field_differences(header, record);
    }
    for (const Enumeration* enumeration : enumerations) {
        lines += constant_differences(header, *enumeration);
    }
    lines += service_differences(header, "ebt_host", host_services);
    return lines + service_differences(header, "ebt_director", director_services);
}

} // namespace ebertan::bindings
