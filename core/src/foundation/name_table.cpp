#include "foundation/name_table.hpp"

#include "accents.hpp"

namespace ebertan::core {

uint32_t NameTable::add(std::string_view name) {
    if (const uint32_t known = find(name); known != 0 || name.empty()) {
        return known;
    }
    const Label& label = labels_.emplace_back(ComposedName(name).text());
    return ids_.emplace(label.text, size() - 1).first->second;
}

uint32_t NameTable::find(std::string_view name) const {
    const auto found = ids_.find(ComposedName(name).text());
    return found == ids_.end() ? 0 : found->second;
}

std::vector<std::string> NameTable::names() const {
    std::vector<std::string> names;
    for (uint32_t id = 1; id < size(); ++id) {
        names.push_back(labels_[id].text);
    }
    return names;
}

} // namespace ebertan::core
