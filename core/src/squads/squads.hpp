#pragma once

#include "squads/board.hpp"
#include "squads/tokens.hpp"
#include "squads/trail.hpp"

namespace ebertan::core {

// How a squad's formation is getting on.
struct March {
    ebt_npc leader = 0; // whose trail it is
    Trail trail;
    float speed = 0; // of the leader, of late, in cells a second
    bool is_formed = false;
};

struct Squad {
    [[nodiscard]] std::span<const ebt_npc> living() const { return {members.data(), living_count}; }

    SquadRules rules;
    std::optional<SquadRules> written; // in the scenario, if it is one of its squads
    std::vector<ebt_npc> members;      // the living by rank, and then the dead
    uint32_t living_count = 0;
    Board board;
    March march;
};

struct Member {
    std::string squad;
    uint32_t rank = 0;
    float narrows = 0; // cells that its leader is to go before it leaves the single file
};

// Who is in which squad, and what squads and sides share. Without any, it keeps nothing and costs nothing.
class Squads {
public:
    Squads(Scene& scene, std::span<const SquadDefinition> definitions);

    // Has it be in the squad that its group names, which may be none, unless its group named that one before.
    void enlist(NpcIndex npc, const std::string& written);

    // Last in a squad, or with an empty name in none. Throws Nonsensical, and has then changed nothing.
    void join(NpcIndex npc, const std::string& name);
    // For a living member.
    void promote(NpcIndex npc);

    // For any NPC. The dead come back last in rank.
    void fall(NpcIndex npc);
    void rise(NpcIndex npc);
    void remove(NpcIndex npc);

    // Null for one that has no squad.
    [[nodiscard]] const Member* member(NpcIndex npc) const {
        const auto found = members_.find(npc);
        return found == members_.end() ? nullptr : &found->second;
    }
    [[nodiscard]] const Squad& squad_of(const Member& member) const { return squads_.at(member.squad); }

    // Throws Nonsensical for an unknown one.
    [[nodiscard]] Squad& named(const std::string& name);

    // For the formations.
    [[nodiscard]] std::map<std::string, Squad>& all() { return squads_; }
    [[nodiscard]] Member& member_at(NpcIndex npc) { return members_.at(npc); }

    // A thinker's requests. Its writes wait for `land_writes`.
    void change_formation(NpcIndex npc, const FormationChange& change);
    void ask_token(NpcIndex npc, ebt_npc target);
    void write(NpcIndex npc, BoardWrite written) { writes_.emplace_back(npc, std::move(written)); }

    // Gives the writers whose boards had no room.
    std::vector<NpcIndex> land_writes();

    // At once. An empty name means the side's board. They throw Nonsensical.
    [[nodiscard]] ebt_value read(const std::string& squad, uint32_t side, std::string_view key);
    void write(const std::string& squad, uint32_t side, BoardWrite& written);

    // `board` is one of EBT_BOARD_*.
    [[nodiscard]] ebt_value read(NpcIndex npc, uint32_t board, std::string_view key) const;

    [[nodiscard]] bool has_members() const { return !members_.empty(); }

    // Whether it may start an attack of so many ticks. If not, it is in the queue for a token.
    [[nodiscard]] bool admits(NpcIndex npc, ebt_npc target, uint32_t ticks);
    // For the attack that the game has just ordered.
    void excuse(NpcIndex npc);

    [[nodiscard]] bool is_in_use() const {
        return !squads_.empty() || !side_boards_.empty() || !enlisted_->empty();
    }
    void add_to(Hash& hash) const;

    auto state() {
        return std::tuple_cat(std::tie(squads_, members_, enlisted_, side_boards_), tokens.state());
    }
    // A rule that the scenario has changed since takes the place of the saved one.
    void transfer(Archive& archive);

    Tokens tokens;

private:
    [[nodiscard]] const SquadRules* token_rules(NpcIndex npc) const;
    [[nodiscard]] Board& board_of(NpcIndex npc, uint32_t board);
    [[nodiscard]] ebt_value without_the_departed(const ebt_value& value) const;
    void leave(NpcIndex npc);
    void close_ranks(Squad& squad, uint32_t gap);
    void number(const Squad& squad, uint32_t first_rank);
    void transfer_squad(Archive& archive, const std::string& name, Squad& squad);

    Scene& scene_;
    std::map<std::string, Squad> squads_;
    std::map<NpcIndex, Member> members_;
    CopyOnWrite<std::map<NpcIndex, std::string>> enlisted_; // the squad that each one's group names
    std::map<uint32_t, Board> side_boards_;                 // none is empty
    std::vector<std::pair<NpcIndex, BoardWrite>> writes_;   // in the order of acting
};

} // namespace ebertan::core
