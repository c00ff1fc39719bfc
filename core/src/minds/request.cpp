#include "minds/request.hpp"

#include "accents.hpp"

namespace ebertan::core {

Command::Command(ebt_function_id called, std::span<const ebt_value> given)
    : function(called), arguments(given.begin(), given.end()) {
    for (ebt_value& argument : arguments) {
        if ((argument.type & EBT_TYPE_LIST) == 0) {
            take_over(argument);
            continue;
        }
        auto& items = lists_.emplace_back(argument.as.items, argument.as.items + argument.count);
        argument.as.items = items.data();
        for (ebt_value& item : items) {
            take_over(item);
        }
    }
}

void Command::take_over(ebt_value& value) {
    if (value.type == EBT_TYPE_NAME) {
        value.as.name = names_.emplace_back(composed_or_empty(value.as.name)).c_str();
    }
}

} // namespace ebertan::core
