#include "xml_reference/wording.hpp"

#include <cmath>

#include <fmt/format.h>

namespace ebertan::xml_reference {
namespace {

std::vector<const xml::Part*> parts_of(const xml::Part& element, bool are_attributes) {
    std::vector<const xml::Part*> found;
    for (const xml::Part& part : element.parts) {
        if (part.is_attribute == are_attributes) {
            found.push_back(&part);
        }
    }
    return found;
}

} // namespace

// A default that came from a float would show that float's error as a double.
std::string spelt(double number) {
    const auto narrow = static_cast<float>(number);
    return narrow == number && number != std::floor(number) ? fmt::format("{}", narrow)
                                                            : fmt::format("{}", number);
}

std::string spelt_fallback(const xml::Part& part) {
    const double fallback = part.presence.fallback.value_or(0);
    switch (part.type.kind) {
    case xml::Type::Kind::YesOrNo:
        return fallback == 0 ? "false" : "true";
    case xml::Type::Kind::Word:
        return part.type.words.at(static_cast<size_t>(fallback));
    default:
        return spelt(fallback);
    }
}

std::string default_in_words(const xml::Part& part) {
    if (part.presence.fallback) {
        return part.type.kind == xml::Type::Kind::Word ? '`' + spelt_fallback(part) + '`'
                                                       : spelt_fallback(part);
    }
    return part.presence.otherwise == nullptr ? "" : part.presence.otherwise;
}

std::vector<const xml::Part*> attributes_of(const xml::Part& element) {
    return parts_of(element, true);
}

std::vector<const xml::Part*> children_of(const xml::Part& element) {
    return parts_of(element, false);
}

} // namespace ebertan::xml_reference
