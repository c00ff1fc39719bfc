// The tables, for the Lua language server.
#include "bindings/services.hpp"
#include "files.hpp"
#include "notation.hpp"

#include <fmt/ranges.h>

namespace ebertan::bindings {
namespace {

// A script reads these as a table of booleans, and names any other constant in a string.
std::string flags_class(const Enumeration& enumeration) {
    std::string text = fmt::format("\n---{}\n---@class {}\n", enumeration.help, lua_type(enumeration));
    for (const Constant& constant : enumeration.constants) {
        text += fmt::format("---@field {} boolean # {}\n", constant.name, constant.help);
    }
    return text;
}

std::string words_alias(const Enumeration& enumeration) {
    std::string text = fmt::format("\n---{}\n---@alias {}\n", enumeration.help, lua_type(enumeration));
    for (const Constant& constant : enumeration.constants) {
        if (!constant.is_none()) {
            text += fmt::format("---| \"{}\" # {}\n", constant.name, constant.help);
        }
    }
    return text;
}

std::string record_class(const Record& record) {
    std::string text = fmt::format("\n---@class ebertan.{}\n", pascal_case(record.name));
    for (const Field& field : record.fields) {
        const bool takes_either =
            record.is_writable && (field.type.kind == Kind::Cell || field.type.kind == Kind::Point);
        if (field.type.kind != Kind::Hidden) {
            text += fmt::format("---{}\n---@field {}{} {}\n", field.help, field.name,
                                field.type.is_optional() ? "?" : "",
                                takes_either ? "ebertan.Where" : lua_type(field.type));
        }
    }
    return text + fmt::format("\n---@type ebertan.{}\n{} = nil\n", pascal_case(record.name), record.name);
}

std::string global_function(const Service& service) {
    std::string text = fmt::format("\n---{}\n", service.help);
    std::vector<std::string_view> names;
    for (const std::string_view parameter : split(between(service.lua, "(", ")"), ',')) {
        text += fmt::format("---@param {}\n", fmt::join(split(parameter, ':'), " "));
        names.push_back(parameter.substr(0, parameter.find_first_of("?:")));
    }
    for (const std::string_view result : split(between(service.lua, "):", "\n"), ',')) {
        text += fmt::format("---@return {}\n", result);
    }
    return text + fmt::format("function {}({}) end\n", service.lua_name(), fmt::join(names, ", "));
}

} // namespace

std::string lua_definitions() {
    std::string text = fmt::format("---@meta\n-- {}\n", origin);
    for (const Enumeration* enumeration : enumerations) {
        if (enumeration->help != nullptr) {
            text += enumeration == &happenings ? flags_class(*enumeration) : words_alias(*enumeration);
        }
    }
    for (const Record& record : records) {
        text += record_class(record);
    }
    text += "\n---@class ebertan.Director\n";
    for (const Service& service : director_services) {
        text += fmt::format("---{}\n---@field {} fun{}\n", service.help, service.lua_name(),
                            service.lua.substr(service.lua_name().size()));
    }
    for (const Service& service : host_services) {
        text += service.lua.empty() ? "" : global_function(service);
    }
    return text;
}

} // namespace ebertan::bindings
