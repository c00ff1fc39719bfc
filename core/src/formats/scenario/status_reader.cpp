#include "formats/scenario/status_reader.hpp"

#include "foundation/limits.hpp"
#include "foundation/spelling.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace ebertan::core {
namespace {

void read_lasting_change(const XmlElement& element, StatusDefinition& status) {
    VariableChange change;
    element.attribute("variable").read(change.variable);
    element.attribute("amount").read(change.amount);
    if (change.variable == variable_names::hp) {
        element.error("a status cannot change hp, because the NPC could die when the status ends; use damage "
                      "or heal, or change defense");
    } else if (std::ranges::count(status.changes, change.variable, &VariableChange::variable) > 0) {
        element.error(fmt::format(R"(this status already changes "{}")", change.variable));
    } else if (!change.variable.empty()) {
        status.changes.push_back(std::move(change));
    }
}

StatusDefinition read_status(const XmlElement& element) {
    static_assert(EBT_BLOCKS_MOVE == 1 && EBT_BLOCKS_CAST == 2 && EBT_BLOCKS_SEE == 4);
    StatusDefinition status{.source = element.source()};
    element.attribute("name").read(status.name);
    element.attribute("seconds").read(status.seconds);
    status.blocks = read_word_set(element.attribute("blocks"), {"move", "cast", "see"});
    for (const XmlElement& change : element.children("Change", limits::status_changes)) {
        read_lasting_change(change, status);
    }
    return status;
}

void add_status(std::vector<StatusDefinition>& statuses, StatusDefinition status, const XmlElement& element) {
    const auto is_same = [&](const StatusDefinition& other) {
        return other.name == status.name && other.is_on_caster == status.is_on_caster;
    };
    if (std::ranges::any_of(statuses, is_same)) {
        element.error(fmt::format(R"(there is already a status "{}" here)", status.name));
    } else if (!status.name.empty()) {
        statuses.push_back(std::move(status));
    }
}

} // namespace

uint32_t read_word_set(const XmlValue& value, const std::vector<std::string>& words) {
    uint32_t bits = 0;
    value.parse([&](std::string_view text) {
        if (trim(text).empty()) {
            throw BadValue(text, "lists nothing");
        }
        for (const std::string_view word : split(text, " \t\r\n")) {
            if (const std::optional<size_t> index = index_ignoring_case(word, words)) {
                bits |= 1U << *index;
            } else {
                throw BadValue(text, "has an " + unknown_name("word", word, words));
            }
        }
    });
    return bits;
}

std::vector<StatusDefinition> read_given_statuses(const XmlElement& action) {
    std::vector<StatusDefinition> statuses;
    for (const XmlElement& element : action.children("Status", limits::action_statuses)) {
        StatusDefinition status = read_status(element);
        status.is_on_caster = element.attribute("on").choice() == 1U;
        add_status(statuses, std::move(status), element);
    }
    return statuses;
}

std::vector<StatusDefinition> read_declared_statuses(const XmlElement& root) {
    std::vector<StatusDefinition> statuses;
    for (const XmlElement& element : root.children("Status", limits::statuses)) {
        add_status(statuses, read_status(element), element);
    }
    return statuses;
}

} // namespace ebertan::core
