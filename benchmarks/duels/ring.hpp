// Stages the same fight many times, through the public host API, and records what each fighter did.
#pragma once

#include <ebertan/ebertan.hpp>

#include <filesystem>
#include <set>

namespace ebertan::duels {

struct Fighter {
    std::string character;
    std::string mind = "<FSM>BasicFSM</FSM>"; // children of its <NPC>
    std::string actions = "Spells";
    bool travels = true;  // its task is to cross the field, past the others
    bool drained = false; // it starts with no mana and no energy
};

inline const Fighter boss{.character = "Boss", .mind = "<Script>boss.lua</Script>", .travels = false};
inline const Fighter guard{.character = "Guard", .mind = "<FSM>GuardFSM</FSM>", .travels = false};
inline const Fighter wolf{
    .character = "Wolf", .mind = "<FSM>BeastFSM</FSM>", .actions = "Fangs", .travels = false};

struct Record {
    bool alive = true;
    std::set<std::string> states;
    std::set<std::string> actions;
    int first_victim = -1; // the index of the fighter whom it first attacked
};

struct Bout {
    std::vector<Record> fighters;
    uint32_t last_death = 0;   // a tick
    bool still_fought = false; // someone attacked in the ten seconds after the first 120
};

class Ring {
public:
    // It writes its files in `folder`. `rules` is further children of <Scenario>.
    explicit Ring(std::filesystem::path folder, std::string rules = "");

    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

    // A character whose power and defense are 7. Gives its name.
    [[nodiscard]] std::string wizard(int hp, int level) const;

    // A mind for BasicFSM that never leaves Conflict, and casts only what these children of <State> allow.
    [[nodiscard]] std::string unyielding(const std::string& name, const std::string& actions) const;

    // Two or three fighters start ten cells apart, face to face, on a walled field of 80 × 80. From bout to
    // bout they take the seats, which are also their turns in a tick, in every order. The result does not
    // depend on the number of cores, all of which it uses.
    [[nodiscard]] std::vector<Bout> fight(const std::vector<Fighter>& fighters, uint32_t bouts) const;

    // Writes a scenario with these fighters, in which they are named "0 0", "0 1" and so on by bout and index.
    [[nodiscard]] std::filesystem::path scenario(const std::vector<Fighter>& fighters, uint32_t first_bout,
                                                 uint32_t bouts) const;

    void write(const std::filesystem::path& name, const std::string& text) const;

private:
    std::filesystem::path folder_;
    std::string rules_;
};

} // namespace ebertan::duels
