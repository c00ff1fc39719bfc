#include "persistence/format_1.hpp"

#include "simulation/saved_population.hpp"

#include "accents.hpp"
#include "minds/saved_minds.hpp"

#include <numeric>

namespace ebertan::core::format_1 {
namespace {

// A layout is spelt as a row of these, with spaces at will:
//
//     n  a whole number      f  a float    d  a double    t  a text
//     [ ]  a count, and so many of what is within    ( )  a flag, and what is within if that is set
//
// A cell is "nn".
namespace layout {

constexpr std::string_view recipe = "(fff nnnnn) (n) n [tt] nnn";
constexpr std::string_view names = "[t] [t]";
constexpr std::string_view choices = "[tttn[tt]]";
constexpr std::string_view parts = "nn";
constexpr std::string_view respawns = "[nn]";
constexpr std::string_view roster = "[n] [n] [tn]";
constexpr std::string_view body = "nn nn f nn (t [nf])";
constexpr std::string_view walker = "[n] nn nn d nn f nnnn f n";
constexpr std::string_view walker_flags = "nnnn";
constexpr std::string_view path_lines = "[n] [n]";
constexpr std::string_view path_debts = "nnn";
constexpr std::string_view tasks = "n [n]";
constexpr std::string_view task_queue = "([nn f d n t [nn ff n f] nnnn nn [n]])";
constexpr std::string_view story_thread = "t (t) [t] nn";
constexpr std::string_view story_end = "nnn [t nnn]";
constexpr std::string_view news = "nn";
constexpr std::string_view look = "[n] nn n nn n";
constexpr std::string_view detail = "[nn]";
constexpr std::string_view post = "n [nnnn ff n nn d tt nn] [n nn ff t] [nn nnnn ff n nn d tt nn]";
constexpr std::string_view caster = "nn ff nnnnn";
constexpr std::string_view missiles_and_dying = "n [tnn n nff nn nn nn nnn nn ffff] [nn]";
constexpr std::string_view task_giver = "n";
constexpr std::string_view poses = "[n fff]";
constexpr std::string_view events = "n [nnnn f nn n ttt]";

} // namespace layout

// The length of the group that opens the layout, with both of its brackets.
size_t length_of_group(std::string_view layout) {
    size_t length = 0;
    for (int depth = 0; length == 0 || depth > 0; ++length) {
        depth += layout[length] == '[' || layout[length] == '(' ? 1 : 0;
        depth -= layout[length] == ']' || layout[length] == ')' ? 1 : 0;
    }
    return length;
}

// Release 1.0.0 kept accents as they were typed, so this composes each text.
void copy(Archive& from, Archive& to, std::string_view layout, size_t times) {
    for (; times > 0; --times) {
        for (size_t at = 0; at < layout.size(); ++at) {
            const char part = layout[at];
            if (part == 'n') {
                to.pass(from.pass<uint64_t>(0));
            } else if (part == 'f') {
                to.pass(from.pass<float>(0));
            } else if (part == 'd') {
                to.pass(from.pass<double>(0));
            } else if (part == 't') {
                to.pass(composed(from.pass<std::string>("")));
            } else if (part != ' ') {
                const size_t length = length_of_group(layout.substr(at));
                copy(from, to, layout.substr(at + 1, length - 2),
                     to.pass(part == '[' ? from.count(0) : static_cast<size_t>(from.pass(false))));
                at += length - 1;
            }
        }
    }
}

std::string take(Archive& archive, std::string_view layout, size_t times = 1) {
    Archive taken;
    copy(archive, taken, layout, times);
    return std::move(taken.written());
}

template <class... Values>
std::string written(Values... values) {
    Archive archive;
    archive(values...);
    return archive.written();
}

// Three more lines with nobody in them, no debts, and no search under way on any map.
std::string idle_searches() {
    return written(0U, 0U, 0U, std::array<int64_t, 6>(), Cell{}, PathAlgorithm::Fast, false, false);
}

std::string take_story(Archive& archive) {
    const std::vector<ebt_npc> heroes = archive.pass(std::vector<ebt_npc>());
    std::string bytes = written(heroes) + take(archive, layout::story_thread, heroes.size());
    bytes += take(archive, heroes.empty() ? "" : "t");
    return bytes + take(archive, layout::story_end);
}

// Each behaviour stands where its first NPC does.
SavedMinds::Driven read_driven(Archive& archive, SavedMinds& saved) {
    SavedMinds::Driven driven{archive.index(0, saved.behaviours.size() + 1)};
    if (driven.behaviour == saved.behaviours.size()) {
        SavedMinds::Behaviour& first = saved.behaviours.emplace_back();
        archive.composing([&] { archive(first.name, first.layout.version, first.states); });
        archive(first.shared);
    }
    ebt_intent& intent = driven.intent;
    archive(driven.shown_state, driven.turn, driven.nonsense_told, intent.state, intent.move, intent.pace,
            intent.goal, intent.distance, intent.target, intent.damage_scale, intent.healing_scale, intent.face,
            intent.face_heading, intent.face_cell, intent.action, intent.cancel, driven.running);
    if (driven.running) {
        archive(driven.memory, driven.own);
        saved.behaviours[driven.behaviour].layout.size = static_cast<uint32_t>(driven.memory.size());
    }
    return driven;
}

SavedMinds read_minds(Archive& archive, size_t npcs) {
    SavedMinds saved;
    archive(saved.next_turns, saved.faults);
    std::vector<uint32_t> seats(npcs);
    for (uint32_t& seat : seats) {
        archive(seat);
    }
    for (const uint32_t seat : seats) {
        SavedMinds::Mind& mind = saved.minds.emplace_back();
        archive(mind.busy_until, mind.last_turn, mind.suspended);
        if (archive.pass(false)) {
            mind.driven = read_driven(archive, saved);
            mind.driven->seat_number = seat;
        }
    }
    return saved;
}

// All that was done to the ground, and then what each mover in use had come to.
class Journal {
public:
    explicit Journal(Archive& archive) {
        archive.composing([&] { archive(movers_); });
        archive.each(entries_, [&](Entry& entry) {
            archive(entry.deed);
            entry.deed == Deed::Edit
                ? archive(entry.edit)
                : archive(entry.mover, entry.wants, entry.amount, entry.repeats, entry.cost);
            archive.require(entry.deed <= Deed::SetCost && entry.mover < movers_.size());
        });
        last_worked_on_ = archive.index(0, movers_.size());
        for (uint32_t mover = 0; mover < movers_.size(); ++mover) {
            if (archive.pass(false)) {
                InUse& used = in_use_.emplace_back(InUse{mover});
                archive.pass(false); // whether it has NPCs
                archive(used.wants);
                pass_over_shared_goals(archive);
            }
        }
    }

    void operator()(Ground& ground) const {
        std::vector<uint32_t> indices;
        indices.reserve(movers_.size());
        for (const std::string& name : movers_) {
            indices.push_back(ground.movers.saved_as(name));
        }
        for (const Entry& entry : entries_) {
            repeat(entry, indices[entry.mover], ground);
        }
        ground.movers.set_last_worked_on(last_worked_on_);
        for (const InUse& used : in_use_) {
            Pathfinder::Wants& wants = ground.movers.use(indices[used.mover]).wants;
            wants.exact_tables = wants.exact_tables || used.wants.exact_tables;
        }
    }

private:
    enum class Deed : uint8_t { Use, Prepare, Work, Edit, SetCost };

    struct Entry {
        Deed deed = Deed::Use;
        uint32_t mover = 0;
        Pathfinder::Wants wants;
        uint64_t amount = 0; // the budget, the algorithm or the terrain kind
        uint32_t repeats = 1;
        float cost = 0;
        MapEdit edit;
    };

    struct InUse {
        uint32_t mover;
        Pathfinder::Wants wants = {};
    };

    // They only spared searches some work.
    static void pass_over_shared_goals(Archive& archive) {
        constexpr size_t demands = 256;
        constexpr size_t fields = 8;
        take(archive, "n");
        take(archive, "(nn)", demands);
        take(archive, "(nn n [n])", fields);
    }

    static void repeat(const Entry& entry, uint32_t mover, Ground& ground) {
        if (entry.deed == Deed::Edit) {
            require_sense(ground.terrain.allows(entry.edit));
            ground.edit(entry.edit);
            return;
        }
        Pathfinder& paths = ground.movers.use(mover);
        if (entry.deed == Deed::SetCost) {
            require_sense(entry.amount < ground.terrain.kinds().size() && is_terrain_cost(entry.cost));
            ground.movers.set_cost(mover, static_cast<TerrainKind>(entry.amount), entry.cost);
        } else if (entry.deed == Deed::Prepare) {
            require_sense(entry.amount <= static_cast<uint64_t>(PathAlgorithm::Greedy));
            paths.prepare(static_cast<PathAlgorithm>(entry.amount));
        }
    }

    std::vector<std::string> movers_;
    std::vector<Entry> entries_;
    uint32_t last_worked_on_ = 0;
    std::vector<InUse> in_use_;
};

} // namespace

Sections migrate_save(std::string_view contents, std::function<void(Ground&)>& journal) {
    Archive archive(contents);
    Sections sections;
    sections.add("recipe", take(archive, layout::recipe));
    sections.add("names", take(archive, layout::names));
    const auto map_fingerprint = archive.pass<uint64_t>(0);
    const auto tick_rate = archive.pass<uint32_t>(0);
    SavedGroups groups;
    archive.composing([&] { archive(groups.groups); });
    sections.add("groups", written(groups));

    std::string population = take(archive, layout::choices);
    const size_t npcs = archive.count(0);
    population += written(npcs) + take(archive, layout::parts, npcs);
    population += take(archive, layout::respawns);
    sections.add("population", population + written(0U)); // no choice says whom its names meant

    // Two layouts in a row, of which either may stand for each NPC.
    const auto add = [&](const std::string& name, std::string_view first, size_t first_times,
                         std::string_view second = "", size_t second_times = 1) {
        const std::string start = take(archive, first, first_times);
        sections.add(name, start + take(archive, second, second_times));
    };
    add("bodies", layout::roster, 1, layout::body, npcs);
    sections.add("moment", written(archive.pass<uint32_t>(0), tick_rate, map_fingerprint));
    journal = Journal(archive);
    std::string walkers;
    for (size_t npc = 0; npc < npcs; ++npc) {
        walkers += take(archive, layout::walker);
        archive.pass(false);                                          // whether it is in a line
        walkers += take(archive, layout::walker_flags) + written(0U); // it has tried no detour
    }
    walkers += take(archive, layout::path_lines);
    take(archive, layout::path_debts);
    sections.add("walkers", walkers + idle_searches());
    std::string tasks = take(archive, layout::tasks);
    tasks += take(archive, layout::task_queue, npcs);
    sections.add("tasks", tasks + written(0U, 0U)); // every task's places are in their order
    sections.add("story", take_story(archive));
    sections.add("minds", written(read_minds(archive, npcs)));
    add("news", layout::news, npcs);
    add("perception", layout::look, npcs);
    add("detail", layout::detail, 1);
    add("post", layout::post, 1);
    add("combat", layout::caster, npcs, layout::missiles_and_dying);
    add("task giver", layout::task_giver, 1);
    add("poses", layout::poses, 1);
    add("events", layout::events, 1);
    archive.require(archive.unread().empty());
    sections.start_reading();
    return sections;
}

// It holds no ground and no files.
std::string migrate_start(std::string_view block) {
    return std::string(block) + written(false, 0U);
}

// It follows the block before it, and brings no files.
std::string migrate_tick(std::string_view block) {
    return written(1U) + std::string(block);
}

} // namespace ebertan::core::format_1
