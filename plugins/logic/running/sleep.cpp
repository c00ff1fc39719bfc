#include "logic/running/sleep.hpp"

#include "functions/basics.hpp"
#include "logic/running/compiler.hpp"

namespace ebertan::logic {
namespace {

bool is_steady_sense(const Sense& sense) {
    constexpr std::array offsets{offsetof(ebt_senses, happened),       offsetof(ebt_senses, enemies),
                                 offsetof(ebt_senses, attackers),      offsetof(ebt_senses, nearest_enemy),
                                 offsetof(ebt_senses, enemy_distance), offsetof(ebt_senses, movement)};
    return !sense.is_intent && std::ranges::count(offsets, sense.field->offset) > 0;
}

bool is_steady_function(const ebt_function& function) {
    constexpr std::array<std::string_view, 9> names{"ff_CanSeeEnemy",  "ff_EnemyInRange",   "ff_EnemyDistance",
                                                    "ff_CountEnemies", "ff_Arrived",        "ff_IsMoving",
                                                    "ff_WasHit",       "ff_WasInterrupted", "ff_HeardNoise"};
    return function.data == basics::mark() && std::ranges::count(names, function.name) > 0;
}

} // namespace

bool is_steady(const Expression& expression, const ebt_host* host) {
    using Kind = Expression::Kind;
    if (expression.type == Type::Unknown ||
        !std::ranges::all_of(expression.parts, [&](const Expression& part) { return is_steady(part, host); })) {
        return false;
    }
    switch (expression.kind) {
    case Kind::Constant:
    case Kind::Own:
    case Kind::Stored:
    case Kind::InState:
    case Kind::Has:
    case Kind::Formula:
    case Kind::Compare:
    case Kind::Not:
    case Kind::And:
    case Kind::Or:
    case Kind::Choice:
        return true;
    case Kind::Parameter: // a name may come to mean another NPC, and a cell another floor
    case Kind::Convert:
        return expression.type == Type::Number || expression.type == Type::Boolean;
    case Kind::Sense:
        return is_steady_sense(expression.sense);
    case Kind::Call:
        return is_steady_function(*host->function(host, expression.index));
    default:
        return false;
    }
}

Compiled alarm_for(const Expression& condition, const ebt_host* host, Origin origin) {
    using enum Expression::Comparison;
    const std::vector<Expression>& parts = condition.parts;
    if (condition.kind != Expression::Kind::Compare || condition.type == Type::Unknown ||
        (condition.comparison != AtLeast && condition.comparison != Greater) ||
        parts[0].kind != Expression::Kind::Seconds || !is_steady(parts[1], host)) {
        return nullptr;
    }
    std::vector<Compiled> seconds(1);
    seconds[0] = compile(parts[1], host, origin);
    return mapping<1>(std::move(seconds), [since = Slot<uint32_t>{parts[0].index}, rate = host->tick_rate](
                                              const Cohort& cohort, uint32_t member, Value length) {
        return Value{cohort.at(since, member) - 1.0 + (length.number * rate)};
    });
}

Compiled alarm_at(Slot<uint32_t> tick, double offset) {
    return operation_of(
        [=](const Cohort& cohort, uint32_t member) { return cohort.at(tick, member) + offset; });
}

void let_sleep(const Cohort& cohort, Members members) {
    // That news is over, or that an enemy is out of sight, is no news.
    const Members calm = those_of(members, [view = cohort](uint32_t member) {
        const ebt_senses& senses = view.npc(member).senses();
        return (senses.happened | senses.enemies) == 0;
    });
    if (calm == 0) {
        return;
    }
    ForEach<double> until;
    until.fill(UINT32_MAX);
    const Scratch& scratch = cohort.scratch();
    for (const Scratch::Alarm& alarm : std::span(scratch.alarms).first(scratch.alarm_count)) {
        if (const Members waiting = alarm.members & calm; waiting != 0) {
            Column ticks;
            alarm.tick->read(cohort, waiting, ticks);
            for_each(waiting,
                     [&](uint32_t member) { until[member] = std::min(until[member], ticks[member].number); });
        }
    }
    // It is rounded down, as to wake early does no harm.
    for_each(calm, [&](uint32_t member) {
        if (until[member] >= cohort.tick() + 2.0) {
            cohort.npc(member).sleep_until(static_cast<uint32_t>(until[member]));
        }
    });
}

} // namespace ebertan::logic
