#include "roster/variables.hpp"

#include <algorithm>
#include <bit>
#include <limits>

namespace ebertan::core {
namespace {

// The power of two by which a rate's grains go, when it is added to this value.
double scale_of(double a_second, double value) {
    constexpr uint64_t exponent = 0x7ffULL << 52U;
    constexpr double seconds_with_one_grain = 1024;
    const double size = std::max(value, seconds_with_one_grain * std::abs(a_second));
    return std::bit_cast<double>(std::bit_cast<uint64_t>(size) & exponent);
}

} // namespace

Variables::Variables(std::span<const std::string> names) {
    declare(variable_names::hp);
    for (const std::string& name : names) {
        declare(name);
    }
}

void Variables::add_character(const CharacterDefinition& character) {
    Rules& rules = rules_.emplace_back(Rules{std::vector<float>(columns_), {}, {}});
    for (const VariableDefinition& variable : character.variables) {
        const ebt_variable id = declare(variable.name);
        rules.maxima[id] = variable.maximum;
        rules.declared.emplace_back(id, variable);
        if (variable.regain != 0 || variable.rest != 0) {
            rules.rates.push_back(
                {id, variable.maximum, {Pace{variable.regain}, Pace{variable.regain + variable.rest}}});
        }
    }
    known_ = {names_.find(variable_names::level),     names_.find(variable_names::power),
              names_.find(variable_names::defense),   names_.find(variable_names::live),
              names_.find(variable_names::kill),      names_.find(variable_names::torch),
              names_.find(variable_names::visibility)};
}

void Variables::enlist(uint32_t character) {
    in_use_.resize(columns_);
    for (const auto& [id, variable] : rules_[character].declared) {
        in_use_[id] = true;
    }
}

ebt_variable Variables::declare(std::string_view name) {
    const ebt_variable id = names_.add(name);
    if (id < texts_.size()) {
        return id;
    }
    fit();
    texts_.push_back(names_[id].text.c_str());
    for (Rules& rules : rules_) {
        rules.maxima.resize(columns_);
    }
    return id;
}

void Variables::fit() {
    if (columns_ == names_.size()) {
        return;
    }
    std::vector<float> widened;
    widened.reserve(owners_.capacity() * names_.size());
    widened.resize(owners_.size() * names_.size());
    for (NpcIndex npc = 0; npc < owners_.size(); ++npc) {
        std::copy_n(row(npc), columns_, &widened[size_t{npc} * names_.size()]);
    }
    values_ = std::move(widened);
    columns_ = names_.size();
}

void Variables::reserve(size_t count) {
    owners_.reserve(count);
    values_.reserve(count * columns_);
}

void Variables::enrol(NpcIndex npc, uint32_t character) {
    entry_for(owners_, npc) = {static_cast<uint16_t>(character)};
    values_.resize(owners_.size() * columns_);
    std::fill_n(&values_[size_t{npc} * columns_], columns_, 0.0F);
    reset(npc);
}

void Variables::reset(NpcIndex npc) {
    owners_[npc].is_settled = false;
    for (const auto& [id, variable] : rules_[owners_[npc].character].declared) {
        values_[size_t{npc} * columns_ + id] = variable.start;
    }
}

bool Variables::is_public(uint32_t character, ebt_variable variable) const {
    const auto& declared = rules_[character].declared;
    return std::any_of(declared.begin(), declared.end(),
                       [&](const auto& entry) { return entry.first == variable && entry.second.is_public; });
}

bool Variables::has(NpcIndex npc, ebt_variable variable) const {
    const auto& declared = rules_[owners_[npc].character].declared;
    return std::any_of(declared.begin(), declared.end(),
                       [&](const auto& entry) { return entry.first == variable; });
}

void Variables::set(NpcIndex npc, ebt_variable variable, float value) {
    owners_[npc].is_settled = false;
    values_[size_t{npc} * columns_ + variable] = std::clamp(value, 0.0F, maxima(npc)[variable]);
}

void Variables::change(NpcIndex npc, ebt_variable variable, float amount) {
    set(npc, variable, get(npc, variable) + amount);
}

// A tick's share of a rate is seldom a float, and beside a large value it would be rounded away. So it comes in
// whole grains, which add to the value exactly, and what one tick falls short by, a later one gives.
float Variables::share_of_tick(double a_second, double value) const {
    const double grain = scale_of(a_second, value) * 0x1p-23;
    const double grains_a_second = a_second / grain;
    const auto grains_by = [&](uint32_t tick) {
        return static_cast<int64_t>(grains_a_second * tick / now_.tick_rate);
    };
    return static_cast<float>(static_cast<double>(grains_by(now_.tick) - grains_by(now_.tick - 1)) * grain);
}

void Variables::begin_tick(const Moment& now) {
    now_ = now;
    for (Rules& rules : rules_) {
        for (Rate& rate : rules.rates) {
            for (Pace& pace : rate.paces) {
                const bool is_zero = pace.a_second == 0;
                pace.usual_share = is_zero ? 0 : share_of_tick(pace.a_second, 0);
                pace.usual_below = is_zero ? std::numeric_limits<float>::infinity()
                                           : static_cast<float>(2 * scale_of(pace.a_second, 0));
            }
        }
    }
}

void Variables::note_if_settled(NpcIndex npc) {
    owners_[npc].is_settled = std::ranges::all_of(rules_[owners_[npc].character].rates, [&](const Rate& rate) {
        const float a_second = rate.paces.back().a_second;
        return a_second == 0 || get(npc, rate.variable) == (a_second > 0 ? rate.maximum : 0);
    });
}

void Variables::add_to(Hash& hash, NpcIndex npc) const {
    for (const auto& [id, variable] : rules_[owners_[npc].character].declared) {
        hash.add(names_[id].hash).add_number(get(npc, id));
    }
}

} // namespace ebertan::core
