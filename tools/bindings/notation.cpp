#include "notation.hpp"

#include <algorithm>

namespace ebertan::bindings {
namespace {

char capital(char letter) {
    return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
}

std::string in_capitals(std::string text) {
    std::ranges::transform(text, text.begin(), capital);
    return text;
}

} // namespace

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \n"), text.size()));
    return text.substr(0, text.find_last_not_of(" \n") + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (size_t start = 0, end = 0; start < text.size(); start = end + 1) {
        end = std::min(text.find(separator, start), text.size());
        if (const std::string_view part = trimmed(text.substr(start, end - start)); !part.empty()) {
            parts.push_back(part);
        }
    }
    return parts;
}

std::string_view between(std::string_view text, std::string_view opening, std::string_view closing) {
    const size_t start = text.find(opening);
    if (start == std::string_view::npos) {
        return {};
    }
    text.remove_prefix(start + opening.size());
    return text.substr(0, text.find(closing));
}

std::string pascal_case(std::string_view name) {
    std::string result;
    for (const std::string_view word : split(name, '_')) {
        result += capital(word.front());
        result += word.substr(1);
    }
    return result;
}

std::string c_prefix(const Enumeration& enumeration) {
    return "EBT_" + in_capitals(enumeration.name) + '_';
}

std::string c_name(const Enumeration& enumeration, const Constant& constant) {
    return c_prefix(enumeration) + in_capitals(constant.name);
}

std::string csharp_member(const Field& field) {
    return field.csharp != nullptr ? field.csharp : pascal_case(field.name);
}

std::string lua_type(const Type& type) {
    switch (type.kind) {
    case Kind::Number:
    case Kind::Time:
        return "number";
    case Kind::Boolean:
        return "boolean";
    case Kind::Cell:
        return "ebertan.Cell";
    case Kind::Point:
        return "ebertan.Point";
    case Kind::Npc:
    case Kind::Self:
        return "ebertan.Npc";
    case Kind::Action:
    case Kind::State:
        return "string";
    case Kind::Word:
    case Kind::Flags:
        return std::string("ebertan.") + type.enumeration->type_name;
    case Kind::Claim:
        return "ebertan.Claim";
    case Kind::Variables:
        return "table<string, number>";
    case Kind::Parameters:
        return "table<string, any>";
    default:
        return "integer";
    }
}

} // namespace ebertan::bindings
