#include "logic/senses.hpp"

namespace ebertan::logic {

Type Sense::type() const {
    using bindings::Kind;
    switch (kind()) {
    case Kind::Boolean:
    case Kind::Flags:
    case Kind::Claim:
        return Type::Boolean;
    case Kind::Cell:
        return Type::Place;
    case Kind::Point:
        return Type::Point;
    case Kind::Npc:
    case Kind::Self:
        return Type::Npc;
    case Kind::Serial:
        return Type::Serial;
    case Kind::Action:
        return Type::Action;
    case Kind::Word:
        return Type::Word;
    default:
        return Type::Number;
    }
}

std::string Sense::example() const {
    switch (kind()) {
    case bindings::Kind::Word:
        return path + " = '" + words()->constants.back().name + "'";
    case bindings::Kind::Self:
        return path + " = senses.target";
    case bindings::Kind::Variables:
        return path + ".hp > 0";
    case bindings::Kind::Cell:
    case bindings::Kind::Point:
        return path + ".x > 0";
    default:
        return type() == Type::Number ? path + " > 0" : path;
    }
}

std::vector<Sense> all_senses() {
    using bindings::Kind;
    std::vector<Sense> senses;
    for (const bindings::Record& record : bindings::records) {
        for (const bindings::Field& field : record.fields) {
            const Sense whole{std::string(record.name) + '.' + field.name, field.help, &field,
                              record.is_writable};
            if (whole.kind() == Kind::Flags) {
                for (const bindings::Constant& flag : whole.words()->constants) {
                    senses.push_back(
                        {whole.path + '.' + flag.name, flag.help, &field, whole.is_intent, flag.value});
                }
            } else if (whole.kind() != Kind::State && whole.kind() != Kind::Parameters &&
                       whole.kind() != Kind::Hidden) {
                senses.push_back(whole);
            }
        }
    }
    return senses;
}

} // namespace ebertan::logic
