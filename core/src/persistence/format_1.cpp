#include "persistence/format_1.hpp"

#include "simulation/saved_population.hpp"

#include "accents.hpp"
#include "foundation/heading.hpp"
#include "ground/paths/direction.hpp"
#include "minds/saved_minds.hpp"
#include "walking/stride.hpp"

namespace ebertan::core::format_1 {
namespace {

// A layout is spelt as a row of these, with spaces at will:
//
//     n  a whole number      f  a float    d  a double    t  a text
//     [ ]  a count, and so many of what is within    ( )  a flag, and what is within if that is set
//
// A cell is "nn". Where format 1 lacks something, 0 stands for a whole number or a flag, and z for a float.
namespace layout {

constexpr std::string_view recipe = "(fff nnnnn) (n) n [tt] nnn 0000 z 0";
constexpr std::string_view names = "[t] [t]";
constexpr std::string_view choices = "[tttn[tt]]";
constexpr std::string_view parts = "nn";
constexpr std::string_view respawns = "[nn]";
constexpr std::string_view roster = "[n] [n] [tn]";
constexpr std::string_view body = "nn nn f nn (t [nf])";
constexpr std::string_view walker = "[n]0 nn nn d nn f nn";
constexpr std::string_view walker_flags = "nnnn 0000";
constexpr std::string_view path_lines = "[n] [n]";
constexpr std::string_view path_debts = "nnn";
constexpr std::string_view tasks = "n [n]";
constexpr std::string_view task_queue = "([nn f d n t [nn ff n f 0] nnnn nn [n]])";
constexpr std::string_view story_thread = "t (t) [t] nn";
constexpr std::string_view story_end = "nnn [t nnn]";
constexpr std::string_view news = "nn";
constexpr std::string_view look = "[n] nn n nn n 0";
constexpr std::string_view detail = "[nn]";
constexpr std::string_view post = "n [nnnn ff n nn d tt nn 00] [n nn ff t 00] [nn nnnn ff n nn d tt nn 00]";
constexpr std::string_view caster = "nn ff nnnnn";
constexpr std::string_view missiles_and_dying = "n [tnn n nff nn nn nn nnn nn ffff 0] [nn]";
constexpr std::string_view task_giver = "n";

constexpr std::string_view events = "n [nnnn f nn n ttt]";

// A game's inputs, by their kind.
constexpr std::array<std::string_view, 16> inputs{"n",
                                                  "t ttt tttn[tt] (n) nn f 00",
                                                  "n tttn[tt]",
                                                  "nn",
                                                  "n fff f",
                                                  "ntn",
                                                  "nn",
                                                  "nn nn f d n t [nn ff n f 0]",
                                                  "n",
                                                  "ntf",
                                                  "nnnn ff n nn d tt nn 00",
                                                  "n nn ff t 00",
                                                  "ttn",
                                                  "nn nn (n)(f)(f)",
                                                  "ttf",
                                                  "tn"};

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
            if (part == '0' || part == 'z') {
                part == '0' ? (void)to.pass(0U) : (void)to.pass(0.0F);
            } else if (part == 'n') {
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

// It goes on with its step as it began it, at a steady speed. Notes whether it has got where it is by one.
std::string take_walker(Archive& archive, std::vector<bool>& has_stepped) {
    std::string bytes = take(archive, layout::walker);
    const auto last_step = static_cast<Direction>(archive.index(0, direction_count + 1));
    archive.pass(0U); // the step before that
    const float ticks = archive.pass(0.0F);
    archive.require(ticks == 0 || (ticks >= 1e-3F && last_step < direction_count));
    bytes += written(last_step, last_step < direction_count ? heading_of(direction_offsets[last_step]) : -1.0F);
    bytes += take(archive, "n");
    archive.pass(false); // whether it is in a line
    bytes += take(archive, layout::walker_flags);
    Stride stride;
    if (ticks > 0) {
        stride.go_steadily({offset_of(direction_offsets[last_step]) * -1, {}}, ticks);
    }
    has_stepped.push_back(ticks > 0);
    Archive own;
    stride.transfer(own, 0);
    return bytes + own.written();
}

// Where the game put those who have not stepped since. All were on the ground, whatever their height.
std::string take_positions(Archive& archive, const std::vector<bool>& has_stepped) {
    auto positions = archive.pass(std::map<uint32_t, Point>());
    std::erase_if(positions, [&](const auto& entry) {
        return entry.first < has_stepped.size() && has_stepped[entry.first];
    });
    std::string bytes = written(positions.size());
    for (auto [npc, point] : positions) {
        point.y = std::clamp(point.y, -farthest_coordinate, farthest_coordinate);
        bytes += written(npc, point, false, false, false);
    }
    return bytes;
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
    sections.add("moment", written(archive.pass<uint32_t>(0), tick_rate, map_fingerprint, false));
    journal = Journal(archive);
    std::string walkers;
    std::vector<bool> has_stepped;
    for (size_t npc = 0; npc < npcs; ++npc) {
        walkers += take_walker(archive, has_stepped);
    }
    walkers += take(archive, layout::path_lines);
    take(archive, layout::path_debts);
    sections.add("walkers", walkers + idle_searches() + written(0U, 0U, 0U)); // there are no links
    sections.add("steering", written(0U, 0U));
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
    sections.add("positions", take_positions(archive, has_stepped));
    add("events", layout::events, 1);
    archive.require(archive.unread().empty());
    sections.start_reading();
    return sections;
}

// It holds no ground, no files and no libraries.
std::string migrate_start(std::string_view block) {
    return std::string(block) + written(false, 0U, 0U);
}

// It follows the block before it, and brings no files.
std::string migrate_tick(std::string_view block) {
    Archive archive(block);
    std::string bytes = written(1U) + take(archive, "n (n)");
    while (!archive.unread().empty()) {
        const uint32_t kind = archive.index(0, layout::inputs.size());
        bytes += written(kind) + take(archive, layout::inputs.at(kind));
    }
    return bytes;
}

} // namespace ebertan::core::format_1
