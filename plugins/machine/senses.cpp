#include "machine/senses.hpp"

namespace ebertan::machine {
namespace {

Sense part_of(Sense whole, const char* name, uint32_t part) {
    whole.path += std::string(".") + name;
    whole.part = part;
    return whole;
}

void add_parts(const Sense& whole, std::vector<Sense>& senses) {
    switch (whole.kind()) {
    case bindings::Kind::Cell:
        senses.push_back(part_of(whole, "x", offsetof(ebt_cell, x)));
        senses.push_back(part_of(whole, "z", offsetof(ebt_cell, z)));
        break;
    case bindings::Kind::Point:
        senses.push_back(part_of(whole, "x", offsetof(ebt_point, x)));
        senses.push_back(part_of(whole, "y", offsetof(ebt_point, y)));
        senses.push_back(part_of(whole, "z", offsetof(ebt_point, z)));
        break;
    case bindings::Kind::Flags:
        for (const bindings::Constant& flag : whole.field->type.enumeration->constants) {
            senses.emplace_back(part_of(whole, flag.name, flag.value)).help = flag.help;
        }
        break;
    case bindings::Kind::State:      // a transition belongs to one
    case bindings::Kind::Parameters: // a machine declares none
    case bindings::Kind::Hidden:
        break;
    default:
        senses.push_back(whole);
    }
}

} // namespace

std::string Sense::example() const {
    switch (kind()) {
    case bindings::Kind::Word:
        return path + " = '" + field->type.enumeration->constants.back().name + "'";
    case bindings::Kind::Self:
        return path + " = senses.target";
    case bindings::Kind::Variables:
        return path + ".hp > 0";
    default:
        return is_condition() ? path : path + " > 0";
    }
}

std::vector<Sense> all_senses() {
    std::vector<Sense> senses;
    for (const bindings::Record& record : bindings::records) {
        for (const bindings::Field& field : record.fields) {
            add_parts({std::string(record.name) + '.' + field.name, field.help, &field, record.is_writable},
                      senses);
        }
    }
    return senses;
}

} // namespace ebertan::machine
