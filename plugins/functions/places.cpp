// Asking for places, and about them.
#include "functions/going.hpp"
#include "functions/groups.hpp"

namespace ebertan::functions {
namespace {

void ask_for_place(Npc npc, const char* query, Point subject) {
    npc.ask_place(query, subject);
}

template <uint32_t asking>
bool is_asking(Npc npc) {
    return npc.place_answer().asking == asking;
}

Point found_place(Npc npc) {
    const ebt_place_answer answer = npc.place_answer();
    return answer.asking == EBT_ASKING_FOUND ? answer.position : npc.position();
}

bool line_of_sight(Npc npc, Point from, Point to) {
    return npc.line_of_sight(from, to);
}

// Scripts and machines have only finite numbers.
double path_cost(Npc npc, Point from, Point to) {
    constexpr double no_way = 1e9;
    return std::min<double>(npc.path_cost(from, to), no_way);
}

double obstacle_height(Npc npc, Cell place) {
    return npc.obstacle_height(place);
}

struct FindPlace {
    static void start(Npc npc, const char* query, Point subject) { npc.ask_place(query, subject); }

    static Outcome run(Npc npc) {
        const uint32_t asking = npc.place_answer().asking;
        if (asking == EBT_ASKING_WAITING) {
            return Outcome::Running;
        }
        return asking == EBT_ASKING_FOUND ? Outcome::Success : Outcome::Failure;
    }
};

// It keeps the place, as something else may ask another question while it is on its way.
template <Pace pace>
struct GoToBest {
    void start(Npc npc, const char* query, Point subject) {
        has_place = false;
        npc.ask_place(query, subject);
    }

    Outcome run(Npc npc) {
        if (!has_place) {
            if (const Outcome outcome = FindPlace::run(npc); outcome != Outcome::Success) {
                return outcome;
            }
            place = npc.place_answer().position;
            has_place = true;
        }
        return going.run(npc, place);
    }

    void halt(Npc npc) const {
        if (has_place) {
            going.halt(npc);
        }
    }

    GoTo<pace> going;
    Point place{};
    bool has_place = false;
};

} // namespace

Group place_functions() {
    constexpr OneOf name = one_of("query");
    return {
        command<ask_for_place>("ff_AskForPlace",
                               "Starts a query for the best place. `subject` is the point that it is about",
                               name, "subject"),
        query<is_asking<EBT_ASKING_WAITING>>(
            "ff_AwaitsPlace", "Whether the NPC's query for a place is still waiting for an answer"),
        query<is_asking<EBT_ASKING_FOUND>>("ff_HasPlace", "Whether the NPC's last query found a place"),
        query<found_place>("ff_FoundPlace",
                           "The place that the last query found; the NPC's own if there is none"),
        query<line_of_sight>("ff_LineOfSight",
                             "Whether characters of the NPC's height at two places have a clear line of sight",
                             "from", "to"),
        query<path_cost>("ff_PathCost",
                         "The cost of a path for the NPC, in cells of plain ground; 1e9 if there is no path",
                         "from", "to"),
        query<obstacle_height>("ff_ObstacleHeight", "The height of the obstacle on a cell; 0 if there is none",
                               "place"),
        lasting<FindPlace>("FindPlace", "Finds the best place with a query. Fails if there is none", name,
                           "subject"),
        lasting<GoToBest<Pace::Walk>>("WalkToBest", "Finds the best place with a query, and walks there", name,
                                      "subject"),
        lasting<GoToBest<Pace::Run>>("RunToBest", "Finds the best place with a query, and runs there", name,
                                     "subject"),
    };
}

} // namespace ebertan::functions
