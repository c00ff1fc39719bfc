#include "logic/running/causes.hpp"

#include "logic/running/mappings.hpp"

#include <cstring>

namespace ebertan::logic {

uint32_t Causes::add(std::string text, Origin origin) {
    causes_.push_back({std::move(text), origin});
    return static_cast<uint32_t>(causes_.size() - 1);
}

Condition Causes::add(const Expression& condition, std::string text, Origin origin, const ebt_host* host) {
    const uint32_t cause = add(std::move(text), origin);
    return {compile_tests(condition, host, origin, &causes_.back().watches), cause};
}

void Causes::take_room(Memory& memory) {
    size_t most = 0;
    for (const Cause& cause : causes_) {
        memory.depend_on(cause.text);
        most = std::max(most, cause.watches.size());
    }
    record_ = memory.add<uint32_t>("", 2 + static_cast<uint32_t>(most));
}

// A number is kept as a float.
void Causes::note_values(const Sights& sights, uint32_t member, const Cause& cause, uint32_t& asked,
                         uint32_t* values) {
    for (uint32_t index = 0; index < cause.watches.size(); ++index) {
        const Type type = cause.watches[index].type;
        if (!is_among(member, sights.asked[index])) {
            continue;
        }
        asked |= 1U << index;
        if (type == Type::Boolean) {
            values[index] = is_among(member, sights.truths[index]) ? 1 : 0;
        } else if (const double number = sights.numbers[index][member]; type != Type::Number) {
            values[index] = static_cast<uint32_t>(number);
        } else {
            values[index] =
                std::isnan(number) ? UINT32_MAX : std::bit_cast<uint32_t>(static_cast<float>(number));
        }
    }
}

Testimony Causes::testimony(const Squad& squad, uint32_t member, uint32_t cause) const {
    Testimony given{cause, 0, {}};
    note_values(squad.scratch().sights, member, causes_[cause], given.asked, given.values.data());
    return given;
}

void Causes::remember(const Squad& squad, uint32_t member, const Testimony& testimony) const {
    uint32_t* record = &squad.at(record_, member);
    record[0] = squad.tick();
    record[1] = ((testimony.cause + 1) << Sights::most) | testimony.asked;
    for (uint32_t asked = testimony.asked; asked != 0; asked &= asked - 1) {
        record[2 + first_of(asked)] = testimony.values[first_of(asked)];
    }
}

void Causes::remember(const Squad& squad, Members members, uint32_t cause) const {
    for_each(members, [&](uint32_t member) {
        uint32_t* record = &squad.at(record_, member);
        uint32_t asked = 0;
        note_values(squad.scratch().sights, member, causes_[cause], asked, record + 2);
        record[0] = squad.tick();
        record[1] = ((cause + 1) << Sights::most) | asked;
    });
}

void Causes::explain(ebt_explanation& explanation) const {
    const auto word = [&](size_t index) {
        uint32_t stored = 0;
        std::memcpy(&stored,
                    static_cast<const char*>(explanation.memory) + record_.offset + index * sizeof(stored),
                    sizeof(stored));
        return stored;
    };
    const uint32_t index = (word(1) >> Sights::most) - 1;
    if (index >= causes_.size()) {
        return;
    }
    const Cause& cause = causes_[index];
    const ebt_cause told{sizeof(ebt_cause), word(0), cause.text.c_str(), cause.origin.file, cause.origin.line};
    explanation.cause(&explanation, &told);
    for (uint32_t sight = 0; sight < cause.watches.size(); ++sight) {
        const Watch& watch = cause.watches[sight];
        if (is_among(sight, word(1))) {
            const std::string text = watch.type == Type::Number
                                         ? spelt(std::bit_cast<float>(word(2 + sight)))
                                         : text_of(watch.type, {static_cast<double>(word(2 + sight))},
                                                   watch.words, explanation.host);
            explanation.saw(&explanation, watch.text.c_str(), text.empty() ? "none" : text.c_str());
        }
    }
}

} // namespace ebertan::logic
