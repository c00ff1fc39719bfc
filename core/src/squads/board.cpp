#include "squads/board.hpp"

#include "foundation/limits.hpp"

#include <cfloat>

#include <fmt/format.h>

namespace ebertan::core {

std::string Board::objection_to(std::string_view key, const ebt_value& value, uint32_t how) {
    if (key.empty() || key.size() > limits::name.most) {
        return key.empty() ? "the key is empty" : "the key has " + limits::name.cause();
    }
    if (how > EBT_WRITE_ADD) {
        return fmt::format("{} is not one of EBT_WRITE_*", how);
    }
    if (how == EBT_WRITE_ADD && value.type != EBT_TYPE_NUMBER) {
        return fmt::format(R"(only a number can be added to "{}")", key);
    }
    const auto unless = [&](bool is_fit, std::string_view cause) {
        return is_fit ? std::string() : fmt::format(R"(the value for "{}" {})", key, cause);
    };
    switch (value.type) {
    case EBT_TYPE_NUMBER:
    case EBT_TYPE_BOOLEAN:
        return unless(std::isfinite(value.as.number), "is not a finite number");
    case EBT_TYPE_NAME:
        return value.as.name == nullptr ? unless(false, "is null")
                                        : unless(std::string_view(value.as.name).size() <= limits::name.most,
                                                 "has " + limits::name.cause());
    case EBT_TYPE_POINT:
        return unless(value.as.point != nullptr && is_sound(*value.as.point), "is no point in the world");
    default:
        return unless(value.type == EBT_TYPE_NONE || value.type == EBT_TYPE_PLACE || value.type == EBT_TYPE_NPC,
                      "is not a number, a boolean, a name, a place, a point or an NPC");
    }
}

ebt_value Board::read(std::string_view key) const {
    const auto entry = entries_->find(key);
    return entry == entries_->end() ? ebt_value{} : entry->second.view_of_one();
}

bool Board::write(const std::string& key, const ebt_value& value, uint32_t how) {
    const ebt_value before = read(key);
    if (value.type == EBT_TYPE_NONE) {
        if (before.type != EBT_TYPE_NONE) {
            entries_.edit().erase(key);
        }
        return true;
    }
    if (before.type == EBT_TYPE_NONE && entries_->size() >= limits::board_entries.most) {
        return false;
    }
    ebt_value written = value;
    if (how == EBT_WRITE_ADD && before.type == EBT_TYPE_NUMBER) {
        written.as.number = std::clamp(before.as.number + value.as.number, -DBL_MAX, DBL_MAX);
    }
    KeptValue kept(written);
    entries_.edit().insert_or_assign(key, std::move(kept));
    return true;
}

void Board::add_to(Hash& hash) const {
    for (const auto& [key, value] : *entries_) {
        Archive bytes;
        bytes.pass(value);
        hash.add_text(key).add(checksum(bytes.written()));
    }
}

void Board::transfer(Archive& archive) {
    auto entries = archive.pass(*entries_);
    archive.require(entries.size() <= limits::board_entries.most);
    if (archive.reading()) {
        for (const auto& [key, kept] : entries) {
            const ebt_value value = kept.view_of_one();
            archive.require(value.type != EBT_TYPE_NONE && objection_to(key, value, EBT_WRITE_SET).empty());
        }
        entries_.edit() = std::move(entries);
    }
}

} // namespace ebertan::core
