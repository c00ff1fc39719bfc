#include "selector.hpp"

#include "lookahead.hpp"

#include <ebertan/plugin/exceptions.hpp>

#include <algorithm>
#include <deque>
#include <span>

namespace planner {
namespace {

float seconds_disarmed(ebertan::Npc npc, ebt_npc enemy) {
    constexpr float longest = 60;
    float seconds = 0;
    for (uint32_t index = 0; const std::optional<ebt_status_info> status = npc.status_at(enemy, index);
         ++index) {
        if ((status->blocks & (EBT_BLOCKS_CAST | EBT_BLOCKS_SEE)) != 0) {
            seconds = std::max(seconds, std::min(status->seconds_left, longest));
        }
    }
    return seconds;
}

// It keeps a table for each build, and nothing for each NPC: a selector is never told that one has left.
class Planner {
public:
    explicit Planner(const ebt_host* host) : host_(host), reader_(ebertan::Setup(host)) {}

    [[nodiscard]] const ebt_host* host() const { return host_; }

    void add(const ebt_fighter& fighter, const float* maxima) {
        const Style style = reader_.style_of(fighter);
        if (style.blow.damage <= 0) {
            return;
        }
        if (const Build build = build_of(fighter, style, maxima[reader_.hp()]); table_for(build) == nullptr) {
            solve(build, style);
        }
    }

    [[nodiscard]] ebt_action choose(const ebt_choice& choice) const {
        ebt_intent unchanged = *choice.intent;
        const ebertan::Npc npc(choice.host, 0, *choice.senses, unchanged);
        const ebt_fighter self = npc.fighter(npc.self()).value_or(ebt_fighter{});
        const Style style = reader_.style_of(self);
        const std::optional<Lookahead> duel = lookahead(npc, style, self, choice.enemy);
        const std::span possible(choice.possible, choice.possible_count);

        ebt_action best = 0;
        float highest = -1;
        for (uint32_t index = 0; index < self.action_count; ++index) {
            const ebt_action_info& action = action_at(self, index);
            if (std::find(possible.begin(), possible.end(), action.action) == possible.end()) {
                continue;
            }
            const ebt_forecast forecast = npc.forecast(action.action).value_or(ebt_forecast{});
            const Move move = move_now(npc, action, style, forecast);
            if (!is_of_use(npc, style, move, forecast)) {
                continue;
            }
            if (const float value =
                    duel ? duel->value_of(move, forecast) : value_in_peace(move, gain_of(npc, style, forecast));
                value > highest) {
                highest = value;
                best = action.action;
            }
        }
        return best;
    }

private:
    // Done once, as things stand.
    [[nodiscard]] Move move_now(ebertan::Npc npc, const ebt_action_info& action, const Style& style,
                                const ebt_forecast& forecast) const {
        Move move = reader_.move_of(action, style.mana);
        move.seconds = reader_.seconds_once(action);
        move.if_works.hp *= move.if_works.hp > 0 ? npc.intent().healing_scale : 1;
        move.success *= forecast.undisturbed;
        move.backfire *= forecast.undisturbed;
        if (action.radius > 0 && forecast.damage <= 0) { // its area misses the enemy
            move.damage = 0;
        }
        return move;
    }

    // In hp: all that it does to anyone else, and by its statuses.
    static float gain_of(ebertan::Npc npc, const Style& style, const ebt_forecast& forecast) {
        constexpr float unarmed = 0.1F; // of its maximum hp: what a second is worth to one who has no attack
        const Move& blow = style.blow;
        const float a_second =
            blow.damage > 0 ? blow.damage * blow.success / blow.seconds : unarmed * npc.senses().max_hp;
        return forecast.damage + forecast.splash + static_cast<float>(forecast.kills) * blow.damage +
               forecast.seconds_won * a_second;
    }

    [[nodiscard]] Build build_of(const ebt_fighter& fighter, const Style& style, float max_hp) const {
        const float blows =
            std::clamp(std::ceil(max_hp / style.blow.damage), 1.0F, float{DuelTable::most_blows});
        Build build{.blows_to_kill = static_cast<uint32_t>(blows)};
        for (uint32_t index = 0; index < fighter.action_count; ++index) {
            build.moves.push_back(reader_.move_of(action_at(fighter, index), style.mana));
        }
        return build;
    }

    [[nodiscard]] const DuelTable* table_for(const Build& build) const {
        for (const auto& [solved, table] : tables_) {
            if (solved == build) {
                return &table;
            }
        }
        return nullptr;
    }

    void solve(const Build& build, const Style& style) {
        const DuelTable& table = tables_.emplace_back(build, DuelTable(build, style)).second;
        const std::string cost = "Planner solved " + std::to_string(table.state_count()) + " states in " +
                                 std::to_string(table.sweeps()) + " sweeps, and keeps " +
                                 std::to_string(table.bytes()) + " bytes";
        host_->report(host_, EBT_LOG_DEBUG, nullptr, 0, cost.c_str());
    }

    [[nodiscard]] std::optional<Lookahead> lookahead(ebertan::Npc npc, const Style& own,
                                                     const ebt_fighter& self, ebt_npc enemy) const {
        const std::optional<ebt_fighter> other = npc.fighter(enemy);
        const std::optional<ebt_sighting> sighting = npc.inspect(enemy);
        const float attack = self.attack * npc.intent().damage_scale;
        if (own.blow.damage <= 0 || !other || !sighting || attack <= 0) {
            return std::nullopt;
        }
        const DuelTable* table = table_for(build_of(self, own, npc.senses().max_hp));
        if (table == nullptr) {
            throw std::logic_error("the planner was not told of this fighter's actions");
        }
        const Style style = reader_.style_of(*other);
        return Lookahead(*table, {own, npc.hp(), npc.variable(own.mana), attack / other->defense},
                         {style, sighting->hp, npc.variable_of(enemy, style.mana), other->attack / self.defense,
                          seconds_disarmed(npc, enemy)});
    }

    // It does its enemies more harm than its friends, heals without waste, or restores mana that a whole duel
    // could use up.
    static bool is_of_use(ebertan::Npc npc, const Style& style, const Move& move,
                          const ebt_forecast& forecast) {
        const float max_hp = npc.senses().max_hp;
        const float plenty = std::min(style.plenty_against(max_hp), npc.maximum(style.mana));
        const bool heals = move.if_works.hp > 0 && npc.hp() + move.if_works.hp <= max_hp;
        const bool refills = move.if_works.mana > 0 && npc.variable(style.mana) < plenty;
        const bool is_plain = forecast.friends == 0 && forecast.seconds_won == 0;
        return (is_plain && move.damage > 0) || gain_of(npc, style, forecast) > 0 || heals || refills;
    }

    // With no duel to plan, it heals first.
    static float value_in_peace(const Move& move, float gain) {
        return std::max(std::max(move.if_works.hp, 0.0F) + gain, 0.0F) * move.success / move.seconds;
    }

    const ebt_host* host_;
    Reader reader_;
    std::deque<std::pair<Build, DuelTable>> tables_;
};

using ebertan::detail::reporting;

ebt_status create(void* /*data*/, const ebt_host* host, void** instance) {
    return reporting(host, [&] { *instance = new Planner(host); });
}

void destroy(void* instance) {
    delete static_cast<Planner*>(instance);
}

ebt_status add(void* instance, const ebt_fighter* fighter, const float* maxima) {
    auto& planner = *static_cast<Planner*>(instance);
    return reporting(planner.host(), [&] { planner.add(*fighter, maxima); });
}

ebt_action choose(void* instance, const ebt_choice* choice) {
    try {
        return static_cast<const Planner*>(instance)->choose(*choice);
    } catch (const std::exception& exception) {
        choice->host->fault(choice->host, choice->senses, exception.what());
        return 0;
    }
}

} // namespace

const ebt_selector* selector() {
    static constexpr ebt_selector described{
        .size = sizeof(ebt_selector),
        .name = "Planner",
        .help = "Takes the action that is likeliest to win a duel, by value iteration",
        .create = create,
        .destroy = destroy,
        .add = add,
        .choose = choose,
    };
    return &described;
}

} // namespace planner
