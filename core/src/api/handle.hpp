#pragma once

#include "accents.hpp"
#include "api/boundary.hpp"
#include "api/problems.hpp"
#include "persistence/historian.hpp"
#include "persistence/recording_file.hpp"
#include "persistence/replay.hpp"
#include "persistence/watcher.hpp"

namespace ebertan::core {

// What the last ebt_path points to.
struct PathAnswer {
    Steps steps;
    std::vector<Cell> cells;
    std::vector<Cell> way_points;
    std::vector<Cell> searched;
};

// What the last ebt_npc_details points to.
struct DetailsAnswer {
    std::vector<Cell> path;
    std::vector<Point> way_points;
    std::vector<ebt_npc> enemies;
    std::vector<ebt_rating> ratings;
    std::vector<std::pair<std::string, std::string>> field_texts;
    std::vector<ebt_field_value> fields;
    Explanation explanation;
};

// What the last ebt_place_report points to.
struct PlaceReport {
    ebt_place_answer answer;
    PlaceQuestion question;
    std::unique_ptr<PlaceQuestionRecord> record;
    std::vector<ebt_candidate> candidates;
};

struct KeptHistory {
    std::shared_ptr<History> kept;
    uint64_t keeper = 0;
    ebt_history_options options{};
    bool is_sparing = false;
};

} // namespace ebertan::core

// What a game's ebt_world* points to.
struct ebt_world {
    ebertan::core::Environment environment;
    std::string scenario{}; // as the game named it

    std::unique_ptr<ebertan::core::World> loaded = nullptr;
    ebertan::core::Watcher watcher{};
    std::unique_ptr<ebertan::core::RecordingFile> recorder = nullptr;
    ebertan::core::KeptHistory history{};
    std::unique_ptr<ebertan::core::Historian> historian = nullptr;
    std::unique_ptr<ebertan::core::Replay> replay = nullptr;
    double unspent = 0; // of the game's time, in ticks
    float shown = 1;    // the share of the last tick at which poses are taken
    bool keeps_notes = false;
    std::string saved{};

    // These outlive a tick, which in a replay may hold a reload.
    std::vector<ebt_pose> poses{};
    std::vector<ebt_steering> steering{};
    std::vector<ebt_route_request> route_requests{};
    std::vector<ebt_goal> goals{};
    std::set<std::string> goal_texts{};

    ebertan::core::PathAnswer path{};
    ebertan::core::DetailsAnswer details{};
    ebertan::core::Explanation activity{};
    ebertan::core::Explanation nodes{};
    std::vector<ebt_npc> changes{};
    ebertan::core::PlaceReport place_report{};
    std::vector<ebt_missile> missiles{};
    std::vector<ebt_status_info> statuses{};
    std::vector<ebt_npc> victims{};
    ebertan::core::Problems problems{};
    std::unique_ptr<ebertan::core::World> described = nullptr; // holds the behaviour that was last described
    std::vector<ebt_line_cost> lines{};
    std::set<std::string> files_of_lines{};
    std::vector<std::string> names{};
    std::vector<const char*> name_texts{}; // into the above
    std::string text{};
    const std::string config_folder = ebertan::core::to_utf8(environment.config);
    std::set<std::string> files_read{};
    std::vector<const char*> paths_read{}; // into the above
    bool busy = false;                     // in a call that may call back into the game
    bool broken = false;                   // a tick or an order failed half-way

    [[nodiscard]] bool is_replaying() const {
        return replay && (replay->reel().history() != nullptr || replay->ticks_left() > 0);
    }

    // It lets go of one that has been destroyed, or that another world has taken over.
    bool keeps_history() {
        if (history.kept && !history.kept->is_kept_by(history.keeper)) {
            history = {};
            historian.reset();
        }
        return history.kept != nullptr;
    }

    template <class Visit>
    void each_recorder(Visit visit) {
        if (recorder) {
            visit(*recorder);
        }
        if (keeps_history() && historian) {
            visit(*historian);
        }
    }
};

namespace ebertan::core {

// A world that is not in the middle of a call.
template <class Handle>
Handle& idle(Handle* world) {
    if (required(world, "world").busy) {
        throw Misuse("the world is busy; it cannot be called from its own callbacks", EBT_WRONG_PHASE);
    }
    return *world;
}

inline World& loaded(const ebt_world* world) {
    if (!idle(world).loaded) {
        throw Misuse("the world is empty; call ebt_world_load first", EBT_WRONG_PHASE);
    }
    if (world->broken) {
        throw Misuse("an earlier call failed half-way; load a scenario again", EBT_WRONG_PHASE);
    }
    return *world->loaded;
}

inline const Catalog& catalog_of(const ebt_world* world) {
    return idle(world).loaded ? world->loaded->content.catalog : world->environment.catalog;
}

// A name that the game must give.
inline std::string name_from(const char* pointer, const char* name) {
    return composed(&required(pointer, name));
}

// The work of ebt_world_load.
void load_into(ebt_world& world, const char* scenario, const ebt_load_options& given);

// If the world keeps a history, goes on with it from this stage, or else starts it anew.
void begin_history(ebt_world& world, History::Stage stage = {});

// Does what the game asks, and records it. Gives what apply_input gives.
uint32_t submit(ebt_world* world, Input input);

// Before a call that a recording holds: has the game's answers be kept for it from now on, if there is one.
inline void listen_to_the_game(ebt_world& world) {
    Answers& answers = world.loaded->content.recipe.game->answers;
    answers.is_recording =
        world.recorder || (world.keeps_history() && world.historian && !world.is_replaying());
    answers.lay_out({});
}

// For work that a lack of memory may stop half-way.
template <class Work>
auto breaking_without_memory(ebt_world& world, Work work) {
    try {
        return work();
    } catch (const std::bad_alloc&) {
        world.broken = true;
        throw;
    }
}

class Busy {
public:
    explicit Busy(ebt_world& world) : world_(world) { world_.busy = true; }
    ~Busy() { world_.busy = false; }
    Busy(const Busy&) = delete;
    Busy& operator=(const Busy&) = delete;

private:
    ebt_world& world_;
};

} // namespace ebertan::core
