#pragma once

#include "foundation/archive.hpp"

#include <string>
#include <vector>

namespace ebertan::core {

// An ebt_value with a copy of all that it points to. Its names are composed.
class KeptValue {
public:
    KeptValue() = default;
    explicit KeptValue(const ebt_value& given);

    // Valid until this is moved, or viewed again.
    ebt_value view();
    // Likewise, for one that is no list.
    [[nodiscard]] ebt_value view_of_one() const;

    void transfer(Archive& archive);

private:
    ebt_value value_{};
    std::string name_;
    Point point_{};
    std::vector<KeptValue> items_;
    std::vector<ebt_value> views_;
};

std::vector<ebt_value> views_of(std::vector<KeptValue>& values);

} // namespace ebertan::core
