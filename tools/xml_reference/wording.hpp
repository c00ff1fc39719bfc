// What the schema and the tables both say of a part.
#pragma once

#include <ebertan/plugin/description.hpp>

namespace ebertan::xml_reference {

// As XML spells it.
std::string spelt(double number);

// Likewise, of a part that has a fallback.
std::string spelt_fallback(const xml::Part& part);

// In Markdown. Empty if it has none.
std::string default_in_words(const xml::Part& part);

// Its attributes, or else the elements within it.
std::vector<const xml::Part*> attributes_of(const xml::Part& element);
std::vector<const xml::Part*> children_of(const xml::Part& element);

} // namespace ebertan::xml_reference
