#include "definitions/kept_value.hpp"

#include "accents.hpp"

#include <algorithm>

namespace ebertan::core {

KeptValue::KeptValue(const ebt_value& given) : value_(given) {
    if ((given.type & EBT_TYPE_LIST) != 0) {
        items_.reserve(given.count);
        for (uint32_t index = 0; index < given.count; ++index) {
            ebt_value item = given.as.items[index];
            item.type = given.type & ~uint32_t{EBT_TYPE_LIST};
            items_.emplace_back(item);
        }
    } else if (given.type == EBT_TYPE_NAME) {
        name_ = composed_or_empty(given.as.name);
    } else if (given.type == EBT_TYPE_POINT && given.as.point != nullptr) {
        point_ = *given.as.point;
    }
}

ebt_value KeptValue::view() {
    if ((value_.type & EBT_TYPE_LIST) != 0) {
        views_ = views_of(items_);
        return {value_.type, static_cast<uint32_t>(views_.size()), {.items = views_.data()}};
    }
    return view_of_one();
}

ebt_value KeptValue::view_of_one() const {
    if (value_.type == EBT_TYPE_NAME) {
        return {value_.type, 0, {.name = name_.c_str()}};
    }
    return value_.type == EBT_TYPE_POINT ? ebt_value{value_.type, 0, {.point = &point_}} : value_;
}

void KeptValue::transfer(Archive& archive) {
    const auto transfer_item = [&](KeptValue& item) {
        item.value_.type = value_.type & ~uint32_t{EBT_TYPE_LIST};
        switch (item.value_.type) {
        case EBT_TYPE_NAME:
            archive(item.name_);
            break;
        case EBT_TYPE_PLACE:
            archive(item.value_.as.place);
            break;
        case EBT_TYPE_NPC:
            archive(item.value_.as.npc);
            break;
        case EBT_TYPE_POINT:
            archive(item.point_);
            break;
        case EBT_TYPE_NONE:
            break;
        default:
            archive(item.value_.as.number);
        }
    };
    archive(value_.type);
    (value_.type & EBT_TYPE_LIST) != 0 ? archive.each(items_, transfer_item) : transfer_item(*this);
}

std::vector<ebt_value> views_of(std::vector<KeptValue>& values) {
    std::vector<ebt_value> views(values.size());
    std::ranges::transform(values, views.begin(), &KeptValue::view);
    return views;
}

} // namespace ebertan::core
