// The host API for C++17. These classes own the C handles, and throw ebertan::Error when a call fails.
// ebertan.h documents each call, and how long its results are valid.
#pragma once

#include <ebertan/ebertan.h>
#include <ebertan/plugin/values.hpp>

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace ebertan {

class Error : public std::runtime_error {
public:
    Error(ebt_status status, const char* message) : std::runtime_error(message), status_(status) {}
    [[nodiscard]] ebt_status status() const { return status_; }

private:
    ebt_status status_;
};

inline void throw_if_failed(ebt_status status) {
    if (status != EBT_OK) {
        throw Error(status, ebt_error_message());
    }
}

// Returns the index of the candidate that `name` is most likely a typo for, if any is close.
inline std::optional<size_t> suggest(const std::string& name, const std::vector<std::string>& candidates) {
    std::vector<const char*> texts;
    texts.reserve(candidates.size());
    for (const std::string& candidate : candidates) {
        texts.push_back(candidate.c_str());
    }
    uint32_t index = 0;
    throw_if_failed(ebt_suggest(name.c_str(), texts.data(), static_cast<uint32_t>(texts.size()), &index));
    return index < texts.size() ? std::optional<size_t>(index) : std::nullopt;
}

// A range over an array that the world owns. It is valid only for as long as that array.
template <class Record>
class Records {
public:
    class Iterator {
    public:
        using iterator_category = std::forward_iterator_tag;
        using value_type = Record;
        using difference_type = std::ptrdiff_t;
        using pointer = const Record*;
        using reference = const Record&;

        Iterator() = default;
        Iterator(const Record* record, uint32_t stride) : record_(record), stride_(stride) {}
        const Record& operator*() const { return *record_; }
        const Record* operator->() const { return record_; }
        bool operator==(const Iterator& other) const { return record_ == other.record_; }
        bool operator!=(const Iterator& other) const { return record_ != other.record_; }

        Iterator& operator++() {
            record_ = EBT_AT(const Record, record_, stride_, 1);
            return *this;
        }

        Iterator operator++(int) {
            const Iterator before = *this;
            ++*this;
            return before;
        }

    private:
        const Record* record_ = nullptr;
        uint32_t stride_ = 0;
    };

    template <class Function, class... Arguments>
    Records(Function function, ebt_world* world, Arguments... arguments) {
        throw_if_failed(function(world, arguments..., &records_, &count_, &stride_));
    }

    [[nodiscard]] uint32_t size() const { return count_; }
    [[nodiscard]] bool empty() const { return count_ == 0; }
    [[nodiscard]] Iterator begin() const { return {records_, stride_}; }
    [[nodiscard]] Iterator end() const { return {EBT_AT(const Record, records_, stride_, count_), stride_}; }

private:
    const Record* records_ = nullptr;
    uint32_t count_ = 0;
    uint32_t stride_ = 0;
};

// A copy of a world's state, for World::restore. It is empty until World::snapshot fills it.
class Snapshot {
public:
    [[nodiscard]] ebt_snapshot* get() const { return snapshot_.get(); }

private:
    friend class World;

    std::unique_ptr<ebt_snapshot, void (*)(ebt_snapshot*)> snapshot_{nullptr, ebt_snapshot_destroy};
};

// A world's recent past, which another world can replay. It is empty until World::keep_history fills it.
class History {
public:
    [[nodiscard]] ebt_history* get() const { return history_.get(); }

    [[nodiscard]] ebt_history_info info(uint32_t tick = UINT32_MAX) const {
        auto info = defaults<ebt_history_info>();
        throw_if_failed(ebt_history_describe(get(), tick, &info));
        return info;
    }

private:
    friend class World;

    std::unique_ptr<ebt_history, void (*)(ebt_history*)> history_{nullptr, ebt_history_destroy};
};

class World {
public:
    explicit World(const ebt_world_options& options = defaults<ebt_world_options>()) {
        ebt_world* world = nullptr;
        throw_if_failed(ebt_world_create(&options, &world));
        world_.reset(world);
    }

    // Wraps a world that other code owns, and does not destroy it.
    static World borrowing(ebt_world* world) {
        return World(Handle(world, [](ebt_world*) {}));
    }

    [[nodiscard]] ebt_world* get() const { return world_.get(); }

    void register_library(const ebt_library* library) {
        throw_if_failed(ebt_world_register(world_.get(), library));
    }

    void supply(const std::string& path, std::string_view bytes) {
        throw_if_failed(
            ebt_world_supply(world_.get(), path.c_str(), bytes.empty() ? "" : bytes.data(), bytes.size()));
    }

    void mount(const std::string& folder, const ebt_file_system* files) {
        throw_if_failed(ebt_world_mount(world_.get(), folder.c_str(), files));
    }

    // Loads without a scenario: from a ground or a recording, or as a world that needs no map.
    void load(const ebt_load_options& options) {
        throw_if_failed(ebt_world_load(world_.get(), nullptr, &options));
    }

    void load(const std::string& scenario, const ebt_load_options& options = defaults<ebt_load_options>()) {
        throw_if_failed(ebt_world_load(world_.get(), scenario.c_str(), &options));
    }

    void load_map(const std::string& path,
                  const ebt_bare_map_options& options = defaults<ebt_bare_map_options>()) {
        throw_if_failed(ebt_world_load_map(world_.get(), path.c_str(), &options));
    }

    void tick() { throw_if_failed(ebt_world_tick(world_.get())); }

    // Returns how many ticks it ran.
    uint32_t advance(double seconds) { return get_one<uint32_t>(ebt_world_advance, seconds); }

    [[nodiscard]] std::string save() {
        const void* bytes = nullptr;
        size_t count = 0;
        throw_if_failed(ebt_world_save(world_.get(), &bytes, &count));
        return {static_cast<const char*>(bytes), count};
    }

    void save_file(const std::string& path) {
        throw_if_failed(ebt_world_save_file(world_.get(), path.c_str()));
    }

    // This overload reuses the snapshot's memory.
    void snapshot(Snapshot& snapshot) {
        ebt_snapshot* taken = snapshot.snapshot_.release();
        const ebt_status status = ebt_world_snapshot(world_.get(), &taken);
        snapshot.snapshot_.reset(taken);
        throw_if_failed(status);
    }
    [[nodiscard]] Snapshot snapshot() {
        Snapshot taken;
        snapshot(taken);
        return taken;
    }
    void restore(const Snapshot& snapshot) { throw_if_failed(ebt_world_restore(world_.get(), snapshot.get())); }

    void record(const char* path) { throw_if_failed(ebt_world_record(world_.get(), path)); }
    void keep_history(History& history, const ebt_history_options& options = defaults<ebt_history_options>()) {
        ebt_history* kept = history.history_.release();
        const ebt_status status = ebt_world_keep_history(world_.get(), &options, &kept);
        history.history_.reset(kept);
        throw_if_failed(status);
    }
    void spare_history(bool on) { throw_if_failed(ebt_world_spare_history(world_.get(), on ? 1 : 0)); }
    bool reload(float settle_seconds = 0) { return get_one<uint32_t>(ebt_world_reload, settle_seconds) != 0; }

    [[nodiscard]] Records<ebt_event> events() const { return {ebt_world_events, get()}; }
    [[nodiscard]] Records<ebt_pose> poses() { return {ebt_world_poses, world_.get()}; }
    [[nodiscard]] Records<ebt_missile> missiles() { return {ebt_world_missiles, world_.get()}; }

    [[nodiscard]] ebt_world_info info() const { return ask<ebt_world_info>(ebt_world_describe); }

    [[nodiscard]] uint64_t hash() const { return get_one<uint64_t>(ebt_world_hash); }

    [[nodiscard]] std::vector<ebt_npc_info> npcs() const {
        uint32_t count = info().npc_count;
        std::vector<ebt_npc_info> npcs(count);
        throw_if_failed(ebt_world_npcs(get(), npcs.data(), sizeof(ebt_npc_info), count, &count));
        return npcs;
    }

    [[nodiscard]] ebt_npc find(const std::string& name) const {
        return get_one<ebt_npc>(ebt_npc_find, name.c_str());
    }

    [[nodiscard]] ebt_npc_info npc(ebt_npc npc) const { return ask<ebt_npc_info>(ebt_npc_describe, npc); }
    [[nodiscard]] ebt_npc_details inspect(ebt_npc npc) { return ask<ebt_npc_details>(ebt_npc_inspect, npc); }
    [[nodiscard]] ebt_activity activity(ebt_npc npc) { return ask<ebt_activity>(ebt_npc_activity, npc); }
    [[nodiscard]] Records<ebt_node> nodes(ebt_npc npc) { return {ebt_npc_nodes, world_.get(), npc}; }
    [[nodiscard]] std::vector<ebt_npc> changes(uint32_t after) {
        const ebt_npc* npcs = nullptr;
        uint32_t count = 0;
        throw_if_failed(ebt_world_changes(world_.get(), after, &npcs, &count));
        return {npcs, npcs + count};
    }
    void keep_notes(bool on) { throw_if_failed(ebt_world_keep_notes(world_.get(), on ? 1 : 0)); }
    [[nodiscard]] ebt_place_report place_report(ebt_npc npc) {
        return ask<ebt_place_report>(ebt_npc_place_report, npc);
    }

    [[nodiscard]] float variable(ebt_npc npc, const char* name) const {
        return get_one<float>(ebt_npc_variable, npc, name);
    }

    [[nodiscard]] bool sees(ebt_npc npc, ebt_npc other) const {
        return get_one<uint32_t>(ebt_npc_sees, npc, other) != 0;
    }

    [[nodiscard]] uint32_t relation(ebt_npc npc, ebt_npc other) const {
        return get_one<uint32_t>(ebt_npc_relation, npc, other);
    }

    [[nodiscard]] bool can_step(ebt_npc npc, ebt_cell from, ebt_cell to) const {
        return get_one<uint32_t>(ebt_npc_can_step, npc, from, to) != 0;
    }

    [[nodiscard]] Records<ebt_goal> goals(ebt_npc hero = 0) { return {ebt_world_goals, world_.get(), hero}; }

    [[nodiscard]] std::vector<ebt_behaviour_cost> costs() const {
        return list<ebt_behaviour_cost>(info().behaviour_count, ebt_world_behaviour_cost);
    }

    [[nodiscard]] ebt_profile profile() const { return ask<ebt_profile>(ebt_world_profile); }

    void time_states(bool on) { throw_if_failed(ebt_world_time_states(world_.get(), on ? 1 : 0)); }

    [[nodiscard]] std::vector<ebt_state_cost> state_costs(uint32_t behaviour) const {
        const uint32_t count = ask<ebt_behaviour_cost>(ebt_world_behaviour_cost, behaviour).state_count;
        return list<ebt_state_cost>(count, ebt_world_state_cost, behaviour);
    }

    void time_lines(bool on) { throw_if_failed(ebt_world_time_lines(world_.get(), on ? 1 : 0)); }

    [[nodiscard]] Records<ebt_line_cost> line_costs(uint32_t behaviour) {
        return {ebt_world_line_costs, world_.get(), behaviour};
    }

    [[nodiscard]] std::vector<ebt_object_info> objects() const {
        return list<ebt_object_info>(info().object_count, ebt_world_object);
    }

    [[nodiscard]] ebt_slot_info slot(const char* object, uint32_t slot = 0) const {
        return ask<ebt_slot_info>(ebt_object_slot, object, slot);
    }
    [[nodiscard]] ebt_claim claimed(ebt_npc npc) const { return ask<ebt_claim>(ebt_npc_claimed, npc); }

    void add_object(const ebt_object_options& options) {
        throw_if_failed(ebt_object_add(world_.get(), &options));
    }
    void move_object(const char* object, ebt_point position) {
        throw_if_failed(ebt_object_move(world_.get(), object, position));
    }
    void remove_object(const char* object) { throw_if_failed(ebt_object_remove(world_.get(), object)); }
    void claim(ebt_npc npc, const char* object) { throw_if_failed(ebt_npc_claim(world_.get(), npc, object)); }
    void release(ebt_npc npc) { claim(npc, nullptr); }

    ebt_npc add(const ebt_npc_options& options) { return get_one<ebt_npc>(ebt_npc_add, &options); }
    void remove(ebt_npc npc) { throw_if_failed(ebt_npc_remove(world_.get(), npc)); }

    void set_behaviour(ebt_npc npc, const ebt_behaviour_options* behaviour) {
        throw_if_failed(ebt_npc_set_behaviour(world_.get(), npc, behaviour));
    }

    void suspend(ebt_npc npc, bool suspended = true) {
        throw_if_failed(ebt_npc_suspend(world_.get(), npc, suspended ? 1 : 0));
    }
    void move(ebt_npc npc, ebt_point position, float heading) {
        throw_if_failed(ebt_npc_move(world_.get(), npc, position, heading));
    }

    // Returns one of EBT_CAST_*.
    uint32_t cast(ebt_npc npc, const char* action, ebt_npc target = 0) {
        return get_one<uint32_t>(ebt_npc_cast, npc, action, target);
    }

    void missile_hit(uint32_t missile, ebt_npc npc) {
        throw_if_failed(ebt_missile_hit(world_.get(), missile, npc));
    }

    void give_task(ebt_npc npc, const ebt_task& task, uint32_t how = EBT_GIVE_LAST) {
        throw_if_failed(ebt_npc_give_task(world_.get(), npc, &task, how));
    }

    void cancel_tasks(ebt_npc npc) { throw_if_failed(ebt_npc_cancel_tasks(world_.get(), npc)); }

    void ask_place(ebt_npc npc, const char* name, ebt_point subject, const ebt_place_query* query = nullptr) {
        const ebt_place_question question{sizeof(ebt_place_question), name, query, subject};
        throw_if_failed(ebt_npc_ask_place(world_.get(), npc, &question));
    }

    void set_variable(ebt_npc npc, const char* name, float value) {
        throw_if_failed(ebt_npc_set_variable(world_.get(), npc, name, value));
    }

    void send(const ebt_message& message) { throw_if_failed(ebt_world_send(world_.get(), &message)); }
    void stimulate(const ebt_stimulus& stimulus) {
        throw_if_failed(ebt_world_stimulate(world_.get(), &stimulus));
    }

    void raise(const char* object, const char* event, ebt_npc npc = 0) {
        throw_if_failed(ebt_world_raise(world_.get(), object, event, npc));
    }

    [[nodiscard]] ebt_awareness awareness(ebt_npc npc, ebt_npc other = 0) const {
        return ask<ebt_awareness>(ebt_npc_awareness, npc, other);
    }

    void set_squad(ebt_npc npc, const char* squad) {
        throw_if_failed(ebt_npc_set_squad(world_.get(), npc, squad));
    }
    [[nodiscard]] ebt_squad squad(ebt_npc npc) const { return ask<ebt_squad>(ebt_npc_squad, npc); }
    void change_squad(const char* squad, const ebt_squad_options& options) {
        throw_if_failed(ebt_world_change_squad(world_.get(), squad, &options));
    }

    [[nodiscard]] ebt_value read_squad_board(const std::string& squad, const char* key) const {
        return get_one<ebt_value>(ebt_world_read_board, squad.c_str(), 0U, key);
    }
    [[nodiscard]] ebt_value read_side_board(uint32_t side, const char* key) const {
        return get_one<ebt_value>(ebt_world_read_board, nullptr, side, key);
    }
    void write_squad_board(const std::string& squad, const char* key, const ebt_value& value,
                           uint32_t how = EBT_WRITE_SET) {
        throw_if_failed(ebt_world_write_board(world_.get(), squad.c_str(), 0, key, &value, how));
    }
    void write_side_board(uint32_t side, const char* key, const ebt_value& value,
                          uint32_t how = EBT_WRITE_SET) {
        throw_if_failed(ebt_world_write_board(world_.get(), nullptr, side, key, &value, how));
    }

    void set_game_moves(ebt_npc npc, bool game_moves = true) {
        throw_if_failed(ebt_npc_set_game_moves(world_.get(), npc, game_moves ? 1 : 0));
    }
    [[nodiscard]] Records<ebt_steering> steering() { return {ebt_world_steering, world_.get()}; }
    void report_bodies(const std::vector<ebt_body>& bodies) {
        throw_if_failed(ebt_world_report_bodies(world_.get(), bodies.data(),
                                                static_cast<uint32_t>(bodies.size()), sizeof(ebt_body)));
    }

    [[nodiscard]] Records<ebt_route_request> route_requests() {
        return {ebt_world_route_requests, world_.get()};
    }
    void report_routes(const std::vector<ebt_route>& routes) {
        throw_if_failed(ebt_world_report_routes(world_.get(), routes.data(),
                                                static_cast<uint32_t>(routes.size()), sizeof(ebt_route)));
    }
    void report_route(uint32_t request, const std::vector<ebt_point>& points) {
        const ebt_route route{sizeof(ebt_route), request, points.data(), static_cast<uint32_t>(points.size())};
        throw_if_failed(ebt_world_report_routes(world_.get(), &route, 1, sizeof(route)));
    }

    void hurt(ebt_npc victim, ebt_npc attacker, float amount) {
        throw_if_failed(ebt_npc_hurt(world_.get(), victim, attacker, amount));
    }
    void heal(ebt_npc npc, float amount) { throw_if_failed(ebt_npc_heal(world_.get(), npc, amount)); }
    void revive(ebt_npc npc, float hp = 0) { throw_if_failed(ebt_npc_revive(world_.get(), npc, hp)); }
    void interrupt(ebt_npc npc) { throw_if_failed(ebt_npc_interrupt(world_.get(), npc)); }

    void give_status(ebt_npc npc, const char* status, float seconds = 0, ebt_npc by = 0) {
        throw_if_failed(ebt_npc_give_status(world_.get(), npc, status, seconds, by));
    }
    void clear_status(ebt_npc npc, const char* status = nullptr) {
        throw_if_failed(ebt_npc_clear_status(world_.get(), npc, status));
    }
    [[nodiscard]] Records<ebt_status_info> statuses(ebt_npc npc) {
        return {ebt_npc_statuses, world_.get(), npc};
    }
    [[nodiscard]] float cooldown(ebt_npc npc, const char* action) const {
        return get_one<float>(ebt_npc_cooldown, npc, action);
    }
    [[nodiscard]] ebt_area area(ebt_npc npc, const char* action, ebt_npc target = 0) {
        return ask<ebt_area>(ebt_npc_area, npc, action, target);
    }
    void strike(ebt_npc victim, ebt_npc attacker, const char* action) {
        throw_if_failed(ebt_npc_strike(world_.get(), victim, attacker, action));
    }

    [[nodiscard]] ebt_ground_info ground() const { return ask<ebt_ground_info>(ebt_world_ground); }

    [[nodiscard]] std::vector<ebt_kind_info> kinds() const {
        return list<ebt_kind_info>(ground().kind_count, ebt_world_kind);
    }

    [[nodiscard]] ebt_cell cell_at(ebt_point point) const {
        return get_one<ebt_cell>(ebt_world_cell_at, point);
    }
    [[nodiscard]] ebt_point point_at(ebt_cell cell) const {
        return get_one<ebt_point>(ebt_world_point_at, cell);
    }

    [[nodiscard]] bool line_of_sight(ebt_point from, ebt_point to) const {
        return get_one<uint32_t>(ebt_world_line_of_sight, from, to) != 0;
    }

    void edit_map(const ebt_map_edit& edit) { throw_if_failed(ebt_world_edit_map(world_.get(), &edit)); }

    void set_terrain_cost(const char* mover, const char* kind, float cost) {
        throw_if_failed(ebt_world_set_terrain_cost(world_.get(), mover, kind, cost));
    }

    void prepare_paths(const char* mover, uint32_t algorithm = EBT_PATH_EXACT) {
        throw_if_failed(ebt_world_prepare_paths(world_.get(), mover, algorithm));
    }

    [[nodiscard]] ebt_path find_path(const ebt_path_query& query) {
        return ask<ebt_path>(ebt_world_find_path, &query);
    }

    [[nodiscard]] std::vector<ebt_library_info> libraries() const {
        uint32_t count = 0;
        throw_if_failed(ebt_world_library_count(get(), &count));
        return list<ebt_library_info>(count, ebt_world_library);
    }

    [[nodiscard]] std::vector<ebt_offer_info> offers(uint32_t library) const {
        const uint32_t count = ask<ebt_library_info>(ebt_world_library, library).offer_count;
        return list<ebt_offer_info>(count, ebt_world_offer, library);
    }

    [[nodiscard]] Records<ebt_problem>
    check_file(const std::string& path, const ebt_check_options& options = defaults<ebt_check_options>()) {
        return {ebt_world_check_file, world_.get(), path.c_str(), &options};
    }

    [[nodiscard]] const ebt_behaviour& describe_behaviour(const std::string& name, const std::string& folder) {
        return *get_one<const ebt_behaviour*>(ebt_world_describe_behaviour, name.c_str(), folder.c_str());
    }

    [[nodiscard]] std::vector<std::string> names(const char* kind, const std::string& folder) {
        const char* const* names = nullptr;
        uint32_t count = 0;
        throw_if_failed(ebt_world_names(world_.get(), kind, folder.c_str(), &names, &count));
        return {names, names + count};
    }

    [[nodiscard]] std::string read_text(const std::string& path) {
        const char* text = nullptr;
        size_t length = 0;
        throw_if_failed(ebt_world_read_text(world_.get(), path.c_str(), &text, &length));
        return {text, length};
    }

    [[nodiscard]] std::optional<std::string> text_in_use(const std::string& path) {
        const char* text = nullptr;
        size_t length = 0;
        throw_if_failed(ebt_world_text_in_use(world_.get(), path.c_str(), &text, &length));
        return text == nullptr ? std::nullopt : std::optional(std::string(text, length));
    }

    [[nodiscard]] std::string config_folder() { return get_one<const char*>(ebt_world_config_folder); }

    [[nodiscard]] std::vector<std::string> files_read() {
        const char* const* paths = nullptr;
        uint32_t count = 0;
        throw_if_failed(ebt_world_files_read(world_.get(), &paths, &count));
        return {paths, paths + count};
    }

private:
    using Handle = std::unique_ptr<ebt_world, void (*)(ebt_world*)>;

    explicit World(Handle world) : world_(std::move(world)) {}

    template <class Value, class Function, class... Arguments>
    [[nodiscard]] Value get_one(Function function, Arguments... arguments) const {
        Value value{};
        throw_if_failed(function(get(), arguments..., &value));
        return value;
    }

    template <class Answer, class Function, class... Arguments>
    [[nodiscard]] Answer ask(Function function, Arguments... arguments) const {
        auto answer = defaults<Answer>();
        throw_if_failed(function(get(), arguments..., &answer));
        return answer;
    }

    template <class Answer, class Function, class... Arguments>
    [[nodiscard]] std::vector<Answer> list(uint32_t count, Function function, Arguments... arguments) const {
        std::vector<Answer> answers;
        answers.reserve(count);
        for (uint32_t index = 0; index < count; ++index) {
            answers.push_back(ask<Answer>(function, arguments..., index));
        }
        return answers;
    }

    Handle world_{nullptr, ebt_world_destroy};
};

class Map {
public:
    explicit Map(const std::string& path, const ebt_map_options& options = defaults<ebt_map_options>()) {
        ebt_map* map = nullptr;
        throw_if_failed(ebt_map_open(path.c_str(), &options, &map));
        map_.reset(map);
    }

    [[nodiscard]] ebt_map* get() const { return map_.get(); }

    [[nodiscard]] ebt_map_info info() const {
        auto info = defaults<ebt_map_info>();
        throw_if_failed(ebt_map_describe(get(), &info));
        return info;
    }

private:
    std::unique_ptr<ebt_map, void (*)(ebt_map*)> map_{nullptr, ebt_map_close};
};

} // namespace ebertan
