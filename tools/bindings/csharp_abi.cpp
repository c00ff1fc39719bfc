// The structs of plugin.h that the host fills or reads, in C#.
#include "bindings/services.hpp"
#include "files.hpp"
#include "header.hpp"
#include "notation.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ebertan::bindings {
namespace {

constexpr std::array mirrored_structs{
    "ebt_task_place",  "ebt_task",       "ebt_message",     "ebt_stimulus",       "ebt_senses",
    "ebt_sighting",    "ebt_effect",     "ebt_action_info", "ebt_fighter",        "ebt_ground",
    "ebt_intent",      "ebt_batch",      "ebt_performance", "ebt_host",           "ebt_director",
    "ebt_goal",        "ebt_story_turn", "ebt_step",        "ebt_claim",          "ebt_awareness",
    "ebt_squad",       "ebt_criterion",  "ebt_place_query", "ebt_place_question", "ebt_place_answer",
    "ebt_status_info", "ebt_forecast"};

std::string mirrored_type(const Declaration& declaration) {
    for (const Enumeration* enumeration : enumerations) {
        if (declaration.comment.starts_with(c_prefix(*enumeration) + '*')) {
            return enumeration->type_name;
        }
    }
    static const std::map<std::string_view, std::string_view> of_parameters{{"level", log_levels.type_name},
                                                                            {"relations", relations.type_name},
                                                                            {"how", queue_positions.type_name}};
    if (const auto known = of_parameters.find(declaration.name);
        known != of_parameters.end() && declaration.type == "uint32_t") {
        return std::string(known->second);
    }
    if (declaration.type == "const void*") {
        return "nint";
    }
    static const std::map<std::string_view, std::string_view> of_types{
        {"char", "byte"},         {"size_t", "nuint"},         {"int32_t", "int"},    {"uint32_t", "uint"},
        {"uint64_t", "ulong"},    {"ebt_cell", "Cell"},        {"ebt_npc", "uint"},   {"ebt_action", "uint"},
        {"ebt_variable", "uint"}, {"ebt_function_id", "uint"}, {"ebt_point", "Point"}};
    const std::string_view type = declaration.type;
    const std::string_view pointee = split(type.substr(0, type.find('*')), ' ').back();
    const auto known = of_types.find(pointee);
    return std::string(known == of_types.end() ? pointee : known->second) +
           std::string(static_cast<size_t>(std::ranges::count(type, '*')), '*');
}

std::string mirrored_function(const Declaration& function, bool is_brief) {
    std::string types;
    for (const Declaration& parameter : function.parameters) {
        types += mirrored_type(parameter) + ", ";
    }
    return fmt::format("delegate* unmanaged{}<{}{}>", is_brief ? "[SuppressGCTransition]" : "", types,
                       mirrored_type(function));
}

std::string mirrored_struct(std::string_view header, std::string_view name) {
    std::string text = fmt::format("\nunsafe struct {}\n{{\n", name);
    for (const Declaration& member : members_of(header, name)) {
        const bool is_brief = name == "ebt_host" && std::ranges::any_of(host_services, [&](const Service& row) {
                                  return row.is_brief && member.name == row.name;
                              });
        const bool is_keyword = member.name == "object" || member.name == "event";
        text += fmt::format("    public {} {}{};\n",
                            member.is_function ? mirrored_function(member, is_brief) : mirrored_type(member),
                            is_keyword ? "@" : "", member.name);
    }
    return text + "}\n";
}

} // namespace

std::string csharp_abi(std::string_view header) {
    std::string text = fmt::format(
        "// {}\n#pragma warning disable CS0649 // the host writes them\n\nnamespace Ebertan;\n", origin);
    for (const char* name : mirrored_structs) {
        text += mirrored_struct(header, name);
    }
    return text;
}

} // namespace ebertan::bindings
