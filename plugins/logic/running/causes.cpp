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

    for (const Cause& cause : causes_) {
        memory.depend_on(cause.text);
        most_values_ = std::max(most_values_, static_cast<uint32_t>(cause.watches.size()));
    }
    record_ = memory.add<uint32_t>("", 2 + most_values_);
}

Testimony Causes::testimony(const Cohort& cohort, uint32_t member, uint32_t cause) const {
    const Sights& sights = cohort.scratch().sights;
    Testimony given{cause, 0, {}};
    for (uint32_t index = 0; const Watch& watch : causes_[cause].watches) {
        given.asked |= static_cast<uint32_t>(is_among(member, sights.asked[index])) << index;
        given.values[index] = value_seen(sights, member, index, watch.type);
        ++index;
    }
    return given;
}

void Causes::remember(const Cohort& cohort, uint32_t member, const Testimony& testimony) const {
    uint32_t* record = &cohort.at(record_, member);
    record[0] = cohort.tick();
    record[1] = ((testimony.cause + 1) << Sights::most) | testimony.asked;
    std::copy_n(testimony.values.begin(), most_values_, record + 2);
}

uint32_t Causes::tick_in(const void* memory) const {
    uint32_t tick = 0;
    std::memcpy(&tick, static_cast<const char*>(memory) + record_.offset, sizeof(tick));
    return tick;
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
