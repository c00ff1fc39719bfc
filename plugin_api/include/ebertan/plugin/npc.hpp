// One NPC while it thinks: what it senses, and what it decides. Part of <ebertan/plugin.hpp>.
#pragma once

#include <ebertan/plugin.h>
#include <ebertan/plugin/exceptions.hpp>
#include <ebertan/plugin/values.hpp>
#include <ebertan/plugin/words.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <optional>
#include <string_view>

namespace ebertan {

enum class Pace : uint8_t { Walk = EBT_PACE_WALK, Run = EBT_PACE_RUN };

// The characters that an NPC sees: enemies first, then nearest first.
class Sightings {
public:
    Sightings(const ebt_host* host, const ebt_senses* npc, uint32_t relations)
        : count_(host->seen(host, npc, relations, seen_.data(), sizeof(ebt_sighting), capacity, &more_)) {}

    [[nodiscard]] const ebt_sighting* begin() const { return seen_.data(); }
    [[nodiscard]] const ebt_sighting* end() const { return seen_.data() + count_; }
    [[nodiscard]] uint32_t size() const { return count_; }
    [[nodiscard]] bool more() const { return more_ != 0; }

private:
    static constexpr uint32_t capacity = 32;
    std::array<ebt_sighting, capacity> seen_;
    uint32_t more_ = 0;
    uint32_t count_;
};

// The messages, or the stimuli, that an NPC has received since its last think.
template <class Record>
class Received {
public:
    using Fetch = const Record* (*)(const ebt_host*, const ebt_senses*, uint32_t);

    // If `fetch` is null, the range is empty.
    Received(const ebt_host* host, const ebt_senses* npc, Fetch fetch)
        : host_(host), npc_(npc), fetch_(fetch), record_(fetch == nullptr ? nullptr : fetch(host, npc, 0)) {}

    [[nodiscard]] Received begin() const { return *this; }
    [[nodiscard]] static std::nullptr_t end() { return nullptr; }
    const Record& operator*() const { return *record_; }
    void operator++() { record_ = fetch_(host_, npc_, ++index_); }
    bool operator!=(std::nullptr_t) const { return record_ != nullptr; }

private:
    const ebt_host* host_;
    const ebt_senses* npc_;
    Fetch fetch_;
    const Record* record_;
    uint32_t index_ = 0;
};

// A view of one NPC: pass it by value. It is valid until the `think` or `start` that received it returns.
class Npc {
public:
    Npc(const ebt_host* host, uint32_t tick, const ebt_senses& senses, ebt_intent& intent)
        : host_(host), tick_(tick), senses_(&senses), intent_(&intent) {}
    Npc(const ebt_batch& batch, const ebt_senses& senses, ebt_intent& intent)
        : Npc(batch.host, batch.tick, senses, intent) {}
    explicit Npc(const ebt_call& call) : Npc(call.host, call.tick, *call.senses, *call.intent) {}

    [[nodiscard]] const ebt_senses& senses() const { return *senses_; }
    [[nodiscard]] ebt_intent& intent() const { return *intent_; }
    [[nodiscard]] const ebt_host* host() const { return host_; }

    // The NPC itself

    [[nodiscard]] ebt_npc self() const { return senses_->self; }
    [[nodiscard]] Cell cell() const { return senses_->cell; }
    [[nodiscard]] float hp() const { return senses_->hp; }
    [[nodiscard]] float health() const { return senses_->hp / senses_->max_hp; }
    [[nodiscard]] float variable(ebt_variable id) const { return senses_->variables[id]; }
    [[nodiscard]] float maximum(ebt_variable id) const { return senses_->maxima[id]; }
    [[nodiscard]] bool happened(uint32_t flags) const { return (senses_->happened & flags) != 0; }
    [[nodiscard]] bool casting() const { return senses_->casting != 0; }
    [[nodiscard]] bool has_task() const { return senses_->task != 0; }
    [[nodiscard]] bool arrived() const { return senses_->movement == EBT_MOVEMENT_ARRIVED; }
    [[nodiscard]] bool under_way() const { return senses_->movement == EBT_MOVEMENT_UNDER_WAY; }
    [[nodiscard]] bool moving() const { return under_way() || senses_->movement == EBT_MOVEMENT_BLOCKED; }

    // Time and random numbers

    [[nodiscard]] uint32_t tick() const { return tick_; }

    // The first tick at which `seconds` will have passed, within a float's precision.
    [[nodiscard]] uint32_t tick_after(double seconds) const {
        const double ticks = std::ceil(seconds * host()->tick_rate * 0.9999999);
        return tick() + static_cast<uint32_t>(std::clamp(ticks, 0.0, 1e9));
    }

    // A number in [0, 1). Within one think, the same `draw` returns the same number.
    [[nodiscard]] double random(uint32_t draw) const { return host()->random(host(), senses_, draw); }

    // Other characters

    [[nodiscard]] bool sees_enemy() const { return senses_->enemies != 0; }
    [[nodiscard]] ebt_npc nearest_enemy() const { return senses_->nearest_enemy; }
    [[nodiscard]] ebt_npc target() const { return senses_->target; }
    [[nodiscard]] bool target_in_range() const {
        return senses_->target_seen != 0 && senses_->target_distance <= senses_->attack_range;
    }
    [[nodiscard]] Sightings enemies() const { return seen(EBT_RELATION_ENEMY); }
    [[nodiscard]] Sightings allies() const { return seen(EBT_RELATION_ALLY); }
    [[nodiscard]] Sightings seen(uint32_t relations = EBT_RELATION_ANY) const {
        return {host(), senses_, relations};
    }

    // Unlike the lists above, these counts have no limit. On Ebertan 1.0.0 they count only what is listed.
    [[nodiscard]] uint32_t enemy_count() const {
        return can_count() && senses_->sees_more != 0 ? count_seen(EBT_RELATION_ENEMY) : senses_->enemies;
    }
    [[nodiscard]] uint32_t attacker_count() const {
        return can_count() && senses_->sees_more != 0 ? count_seen(EBT_RELATION_ENEMY, self())
                                                      : senses_->attackers;
    }
    [[nodiscard]] uint32_t count_seen(uint32_t relations = EBT_RELATION_ANY, ebt_npc target = 0) const {
        if (can_count()) {
            return host()->count_seen(host(), senses_, relations, target);
        }
        uint32_t count = 0;
        for (const ebt_sighting& other : seen(relations)) {
            count += target == 0 || other.target == target ? 1 : 0;
        }
        return count;
    }

    [[nodiscard]] std::optional<ebt_sighting> inspect(ebt_npc other) const {
        return ask(host()->inspect, other);
    }
    [[nodiscard]] std::optional<ebt_fighter> fighter(ebt_npc other) const {
        return ask(host()->fighter, other);
    }

    [[nodiscard]] float variable_of(ebt_npc other, ebt_variable id) const {
        return host()->variable_of(host(), senses_, other, id);
    }

    // The ground

    [[nodiscard]] std::optional<ebt_ground> ground(Cell cell) const { return ask(host()->ground, cell); }
    [[nodiscard]] bool can_step(Cell from, Cell to) const {
        return host()->can_step(host(), senses_, from, to) != 0;
    }
    [[nodiscard]] bool can_stand(Cell cell) const { return host()->can_stand(host(), senses_, cell) != 0; }
    [[nodiscard]] Cell nearest_reachable(Cell goal) const {
        return host()->nearest_reachable(host(), senses_, goal);
    }
    [[nodiscard]] bool can_see(Cell cell) const { return host()->can_see(host(), senses_, cell) != 0; }

    // Moving. Each call stays in effect until the next.

    void stand() const { intent_->move = EBT_MOVE_STAND; }
    void flee(Pace pace = Pace::Run) const { move(EBT_MOVE_FLEE, pace); }
    void follow_task(Pace pace = Pace::Walk) const { move(EBT_MOVE_TASK, pace); }

    void go_to(Cell goal, Pace pace = Pace::Walk, float within = 0) const {
        move(EBT_MOVE_TO, pace);
        intent_->goal = goal;
        intent_->distance = within;
    }

    void approach(ebt_npc target, float within, Pace pace = Pace::Run) const {
        move(EBT_MOVE_FOLLOW, pace);
        intent_->target = target;
        intent_->distance = within;
    }

    // Points and speeds. These throw on Ebertan 1.0.0. They are not overloads of the calls that take a cell,
    // because `go_to({4, 16})` would be ambiguous.

    [[nodiscard]] Point position() const {
        insist_on_points();
        return senses_->position;
    }

    [[nodiscard]] Point point_at(Cell cell) const {
        insist_on_points();
        return host()->point_at(host(), senses_, cell);
    }

    // Reads a parameter that is declared as a point, but that XML may have given as a cell.
    [[nodiscard]] Point point_of(const ebt_value& value) const {
        return value.type == EBT_TYPE_POINT ? *value.as.point : point_at(value.as.place);
    }

    // In cells, in a straight line.
    [[nodiscard]] double distance_to_point(Point point) const {
        const Point here = position();
        const double x = static_cast<double>(point.x) - here.x;
        const double y = static_cast<double>(point.y) - here.y;
        const double z = static_cast<double>(point.z) - here.z;
        return std::sqrt((x * x) + (y * y) + (z * z)) / host()->cell_size(host());
    }

    [[nodiscard]] bool can_see_point(Point point) const {
        insist_on_points();
        return host()->can_see_point(host(), senses_, point) != 0;
    }

    void go_to_point(Point goal, Pace pace = Pace::Walk, float within = 0) const {
        insist_on_points();
        move(EBT_MOVE_TO_POINT, pace);
        intent_->goal_position = goal;
        intent_->distance = within;
    }

    // In cells per second. It overrides the pace until it is set to 0.
    void set_speed(float speed) const {
        insist_on_points();
        intent_->speed = speed;
    }

    // Finding places. These throw on Ebertan 1.0.0.

    // Uses the file `name` in `queries`, or `query` if it is not null. The answer arrives in a later think.
    void ask_place(const char* name, Point subject, const ebt_place_query* query = nullptr) const {
        insist_on_places();
        const ebt_place_question question{sizeof(ebt_place_question), name, query, subject};
        detail::insist(host()->ask_place(host(), senses_, &question));
    }

    [[nodiscard]] ebt_place_answer place_answer() const {
        insist_on_places();
        auto answer = defaults<ebt_place_answer>();
        host()->place_answer(host(), senses_, &answer);
        return answer;
    }

    [[nodiscard]] bool line_of_sight(Point from, Point to) const {
        insist_on_places();
        return host()->line_of_sight(host(), senses_, from, to) != 0;
    }

    // Returns infinity if there is no path.
    [[nodiscard]] float path_cost(Point from, Point to) const {
        insist_on_places();
        return host()->path_cost(host(), senses_, from, to, nullptr);
    }

    [[nodiscard]] float obstacle_height(Cell cell) const {
        insist_on_places();
        return host()->obstacle_height(host(), cell);
    }

    // Facing. Each call stays in effect until the next.

    void face_ahead() const { intent_->face = EBT_FACE_AHEAD; }

    void face(float heading) const {
        intent_->face = EBT_FACE_HEADING;
        intent_->face_heading = heading;
    }

    void face(Cell cell) const {
        intent_->face = EBT_FACE_CELL;
        intent_->face_cell = cell;
    }

    // Messages, tasks and named functions. An invalid request throws, which faults this NPC.

    [[nodiscard]] Received<ebt_message> messages() const {
        return {host(), senses_, happened(EBT_HAPPENED_MESSAGE) ? host()->message : nullptr};
    }
    [[nodiscard]] Received<ebt_stimulus> stimuli() const {
        return {host(), senses_, happened(EBT_HAPPENED_STIMULUS) ? host()->stimulus : nullptr};
    }
    void send(const ebt_message& message) const { detail::insist(host()->send(host(), senses_, &message)); }
    void stimulate(const ebt_stimulus& stimulus) const {
        detail::insist(host()->stimulate(host(), senses_, &stimulus));
    }

    [[nodiscard]] const ebt_task* task() const { return host()->task(host(), senses_); }
    void push_task(const ebt_task& task) const { detail::insist(host()->push_task(host(), senses_, &task)); }
    void finish_task() const { detail::insist(host()->finish_task(host(), senses_)); }

    // NOLINTNEXTLINE(modernize-use-nodiscard): a command has no result
    ebt_value call(ebt_function_id function, std::initializer_list<ebt_value> arguments = {}) const {
        ebt_value result;
        detail::insist(host()->call(host(), senses_, intent_, function, arguments.begin(),
                                    static_cast<uint32_t>(arguments.size()), &result));
        return result;
    }

    // Claims. `claimed` has the answer to `claim` from the next think on. These throw on Ebertan 1.0.0.

    void claim(const char* tag) const {
        insist_on_claims();
        detail::insist(host()->claim(host(), senses_, tag));
    }

    void release() const {
        insist_on_claims();
        detail::insist(host()->release(host(), senses_));
    }

    [[nodiscard]] std::optional<ebt_claim> claimed() const {
        insist_on_claims();
        auto held = defaults<ebt_claim>();
        return host()->claimed(host(), senses_, &held) != 0 ? std::optional(held) : std::nullopt;
    }

    [[nodiscard]] uint32_t free_slots(const char* tag) const {
        insist_on_claims();
        return host()->free_slots(host(), tag);
    }

    // Acting

    void aim_at(ebt_npc target) const { intent_->target = target; }
    void cast(ebt_action action) const { intent_->action = action; }
    void cancel() const { intent_->cancel = 1; }
    void say(const char* text) const { host()->say(host(), senses_, text); }
    void log(const char* text) const { host()->log(host(), senses_, text); }

    // Lets the host skip this NPC's thinks before `tick`, unless something wakes it. See `sleep` in plugin.h.
    void sleep_until(uint32_t tick = UINT32_MAX) const {
        if (host()->size > offsetof(ebt_host, sleep)) {
            host()->sleep(host(), senses_, tick);
        }
    }

    // Gives a reason for what the NPC is doing, from texts and numbers:
    // because("mobbed: ", count, " attackers").
    template <class... Parts>
    void because(const Parts&... parts) const {
        if (host()->size > offsetof(ebt_host, because)) {
            detail::Words words;
            (words.add(parts), ...);
            host()->because(host(), senses_, words.text());
        }
    }

    // Returns `next`, for `think` to return. Records the reason only if the state changes.
    template <class State, class... Parts>
    [[nodiscard]] State turn_to(State next, const Parts&... reason) const {
        if (static_cast<uint32_t>(next) != intent_->state) {
            because(reason...);
        }
        return next;
    }

    [[nodiscard]] bool can_cast(ebt_action action) const {
        return host()->can_cast(host(), senses_, action, intent_->target) == EBT_CAST_OK;
    }

    // Starts the action that the NPC's selector chooses, unless the NPC is already casting.
    void cast_best() const { cast_best_of(nullptr, 0); }

    // The same, but chooses only among a contiguous container of actions.
    template <class Actions>
    void cast_best(const Actions& allowed) const {
        if (!allowed.empty()) {
            cast_best_of(allowed.data(), static_cast<uint32_t>(allowed.size()));
        }
    }

    // Awareness, squads and blackboards. These throw on Ebertan 1.0.0.

    // The NPC's awareness of an enemy. With 0, that is the unlisted enemy that it suspects most.
    [[nodiscard]] std::optional<ebt_awareness> awareness(ebt_npc other = 0) const {
        insist_on_squads();
        return ask(host()->awareness, other);
    }

    [[nodiscard]] std::optional<ebt_squad> squad() const {
        insist_on_squads();
        auto found = defaults<ebt_squad>();
        return host()->squad(host(), senses_, &found) != 0 ? std::optional(found) : std::nullopt;
    }

    void keep_formation() const {
        insist_on_squads();
        intent_->move = EBT_MOVE_FORMATION;
    }

    void set_formation(uint32_t formation, float spacing) const {
        insist_on_squads();
        detail::insist(host()->set_formation(host(), senses_, formation, spacing));
    }

    // With 0, the NPC gives up its token or its place in the queue.
    void ask_token(ebt_npc target) const {
        insist_on_squads();
        host()->ask_token(host(), senses_, target);
    }

    [[nodiscard]] ebt_value read_board(uint32_t board, const char* key) const {
        insist_on_squads();
        ebt_value value{};
        host()->read_board(host(), senses_, board, key, &value);
        return value;
    }

    void write_board(uint32_t board, const char* key, const ebt_value& value,
                     uint32_t how = EBT_WRITE_SET) const {
        insist_on_squads();
        detail::insist(host()->write_board(host(), senses_, board, key, &value, how));
    }

    // Statuses, cooldowns and forecasts. These throw on Ebertan 1.0.0.

    // A character's status by its index from 0, oldest first.
    [[nodiscard]] std::optional<ebt_status_info> status_at(ebt_npc other, uint32_t index) const {
        insist_on_abilities();
        auto found = defaults<ebt_status_info>();
        return host()->status(host(), senses_, other, index, &found) != 0 ? std::optional(found) : std::nullopt;
    }

    [[nodiscard]] std::optional<ebt_status_info> status_of(ebt_npc other, std::string_view name) const {
        for (uint32_t index = 0;; ++index) {
            if (const auto found = status_at(other, index); !found || name == found->name) {
                return found;
            }
        }
    }

    [[nodiscard]] bool has_status(std::string_view name) const { return status_of(self(), name).has_value(); }

    // The seconds until the NPC may start the action again.
    [[nodiscard]] float cooldown(ebt_action action) const {
        insist_on_abilities();
        return host()->cooldown(host(), senses_, self(), action);
    }

    [[nodiscard]] std::optional<ebt_forecast> forecast(ebt_action action) const {
        insist_on_abilities();
        auto foreseen = defaults<ebt_forecast>();
        return host()->forecast(host(), senses_, intent_, action, &foreseen) != 0 ? std::optional(foreseen)
                                                                                  : std::nullopt;
    }

private:
    void insist_on_squads() const {
        detail::insist(host()->size > offsetof(ebt_host, read_board)
                           ? nullptr
                           : "awareness, squads and blackboards need Ebertan 1.1.0 or later");
    }

    void insist_on_abilities() const {
        detail::insist(host()->size > offsetof(ebt_host, forecast)
                           ? nullptr
                           : "statuses, cooldowns and forecasts need Ebertan 1.1.0 or later");
    }

    void insist_on_points() const {
        detail::insist(host()->size > offsetof(ebt_host, cell_size)
                           ? nullptr
                           : "points and speeds need Ebertan 1.1.0 or later");
    }

    void insist_on_claims() const {
        detail::insist(host()->size > offsetof(ebt_host, free_slots) ? nullptr
                                                                     : "claims need Ebertan 1.1.0 or later");
    }

    void insist_on_places() const {
        detail::insist(host()->size > offsetof(ebt_host, obstacle_height)
                           ? nullptr
                           : "asking about places needs Ebertan 1.1.0 or later");
    }

    // Whether the host has `count_seen`, and so `sees_more`.
    [[nodiscard]] bool can_count() const { return host()->size > offsetof(ebt_host, count_seen); }

    template <class Subject, class Record>
    std::optional<Record> ask(uint32_t (*service)(const ebt_host*, const ebt_senses*, Subject, Record*),
                              Subject subject) const {
        auto record = defaults<Record>();
        if (service(host(), senses_, subject, &record) == 0) {
            return std::nullopt;
        }
        return record;
    }

    void move(uint32_t move, Pace pace) const {
        intent_->move = move;
        intent_->pace = static_cast<uint32_t>(pace);
    }

    void cast_best_of(const ebt_action* allowed, uint32_t count) const {
        if (!casting()) {
            cast(host()->choose_action(host(), senses_, intent_, allowed, count));
        }
    }

    const ebt_host* host_;
    uint32_t tick_;
    const ebt_senses* senses_;
    ebt_intent* intent_;
};

} // namespace ebertan
