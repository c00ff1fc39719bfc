#pragma once

#include "definitions/squad.hpp"
#include "foundation/copy_on_write.hpp"

#include <map>

namespace ebertan::core {

// Values by their keys, which a squad or a side shares.
class Board {
public:
    // Why no board takes this, or else nothing.
    static std::string objection_to(std::string_view key, const ebt_value& value, uint32_t how);

    [[nodiscard]] bool is_empty() const { return entries_->empty(); }

    // Valid until the next write.
    [[nodiscard]] ebt_value read(std::string_view key) const;

    // For a value to which there is no objection. Returns false if the board has no room for another key.
    [[nodiscard]] bool write(const std::string& key, const ebt_value& value, uint32_t how);

    void add_to(Hash& hash) const;
    void transfer(Archive& archive);

private:
    CopyOnWrite<std::map<std::string, KeptValue, std::less<>>> entries_;
};

} // namespace ebertan::core
