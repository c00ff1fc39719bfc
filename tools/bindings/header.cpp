#include "header.hpp"

#include "notation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace ebertan::bindings {
namespace {

// With spaces in their place, so that everything else is where it was.
std::string without_comments(std::string_view text) {
    std::string code(text);
    for (size_t start = code.find("/*"); start != std::string::npos; start = code.find("/*", start)) {
        const size_t length = std::min(code.find("*/", start), code.size() - 2) + 2 - start;
        code.replace(start, length, length, ' ');
    }
    return code;
}

Declaration declaration_of(std::string_view code) {
    const size_t pointer = code.find("(*");
    if (pointer == std::string_view::npos) {
        const size_t name = code.find_last_of(" *") + 1;
        return {std::string(trimmed(code.substr(0, name))), std::string(code.substr(name))};
    }
    Declaration function{.type = std::string(trimmed(code.substr(0, pointer))),
                         .name = std::string(between(code, "(*", ")")),
                         .is_function = true};
    for (const std::string_view parameter : split(between(code, ")(", ")"), ',')) {
        function.parameters.push_back(declaration_of(parameter));
    }
    return function;
}

// Of a number, or of one that is shifted.
uint32_t value_of(const std::string& code) {
    const size_t shift = code.find("<<");
    const auto places = shift == std::string::npos ? 0 : std::stoul(code.substr(shift + 2));
    return static_cast<uint32_t>(std::stoul(code, nullptr, 0) << places);
}

} // namespace

std::vector<Declaration> members_of(std::string_view header, std::string_view name) {
    const std::string_view body = between(header, fmt::format("struct {} {{", name), "\n}");
    if (body.empty()) {
        throw std::runtime_error(fmt::format("plugin.h has no struct {}", name));
    }
    const std::string code = without_comments(body);
    std::vector<Declaration> members;
    for (const std::string_view member : split(code, ';')) {
        const std::string_view rest = body.substr(member.data() + member.size() - code.data());
        members.push_back(declaration_of(member));
        members.back().comment = between(rest.substr(0, rest.find('\n')), "/* ", " */");
    }
    return members;
}

std::map<std::string, uint32_t> constants_of(std::string_view header, std::string_view prefix) {
    const std::string code = without_comments(header);
    std::map<std::string, uint32_t> constants;
    for (size_t at = code.find("enum {"); at != std::string::npos; at = code.find("enum {", at + 1)) {
        for (const std::string_view constant :
             split(between(std::string_view(code).substr(at), "{", "}"), ',')) {
            if (constant.starts_with(prefix)) {
                const std::vector<std::string_view> sides = split(constant, '=');
                constants.emplace(sides.front(), value_of(std::string(sides.back())));
            }
        }
    }
    return constants;
}

} // namespace ebertan::bindings
