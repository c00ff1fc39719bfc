// A behaviour that gives each NPC a tree of BehaviorTree.CPP's. Its world must think on one thread.
//
// The leaves call the very functions that our trees call. They read their ports only once, as they are made,
// which is the quickest way that the library allows.
#include "functions/basics.hpp"

#include <ebertan/plugin.hpp>

#include <behaviortree_cpp/bt_factory.h>

namespace ebertan::bench {
namespace {

const Npc* thinker = nullptr;

template <auto function, class... Argument>
class Leaf : public BT::LeafNode {
public:
    Leaf(const std::string& name, const BT::NodeConfig& config, Argument... argument)
        : LeafNode(name, config), arguments_(argument...) {}

    [[nodiscard]] BT::NodeType type() const override {
        return is_command ? BT::NodeType::ACTION : BT::NodeType::CONDITION;
    }

private:
    static constexpr bool is_command =
        std::is_void_v<std::invoke_result_t<decltype(function), Npc, Argument...>>;

    BT::NodeStatus tick() override {
        const auto call = [](Argument... argument) { return function(*thinker, argument...); };
        if constexpr (is_command) {
            std::apply(call, arguments_);
            return BT::NodeStatus::SUCCESS;
        } else {
            return std::apply(call, arguments_) ? BT::NodeStatus::SUCCESS : BT::NodeStatus::FAILURE;
        }
    }

    void halt() override {}

    std::tuple<Argument...> arguments_;
};

class Peer {
public:
    static constexpr auto name = "BehaviorTreeCpp";
    static constexpr std::array states{"Default"};
    enum class State { Default };

    struct Memory {
        BT::Tree* tree; // these worlds are never saved
    };

    explicit Peer(Setup setup) {
        const auto number = [](const std::string& text) { return std::stod(text); };
        const auto action = [setup](const std::string& text) {
            return basics::Action{setup.action(text.c_str())};
        };
        offer<basics::can_see_enemy>("ff_CanSeeEnemy");
        offer<basics::drop_target>("ff_DropTarget");
        offer<basics::flee>("ff_Flee");
        offer<basics::stand>("ff_Stand");
        offer<basics::can_cast>("ff_CanCast", "action", action);
        offer<basics::cast>("ff_Cast", "action", action);
        offer<basics::approach>("ff_Approach", "distance", number);
        offer<basics::wander>("ff_Wander", "cells", number);
        factory_.registerBehaviorTreeFromFile(TREE_FILE);
    }

    // An NPC that respawns keeps its tree, which starts again.
    void start(Npc npc, Memory& memory) const {
        if (!trees_.contains(npc.self())) {
            trees_.emplace(npc.self(), factory_.createTree("Skirmisher"));
        }
        memory.tree = &trees_.at(npc.self());
        memory.tree->haltTree();
    }

    static State think(Npc npc, State state, Memory& memory) {
        thinker = &npc;
        memory.tree->tickExactlyOnce();
        thinker = nullptr;
        return state;
    }

private:
    template <auto function>
    void offer(const char* id) {
        factory_.registerBuilder({BT::NodeType::ACTION, id, {}, {}},
                                 [](const std::string& node, const BT::NodeConfig& config) {
                                     return std::make_unique<Leaf<function>>(node, config);
                                 });
    }

    template <auto function, class Read>
    void offer(const char* id, const char* port, Read read) {
        factory_.registerBuilder({BT::NodeType::ACTION, id, {BT::InputPort<std::string>(port)}, {}},
                                 [port, read](const std::string& node, const BT::NodeConfig& config) {
                                     auto argument = read(config.input_ports.at(port));
                                     return std::make_unique<Leaf<function, decltype(argument)>>(node, config,
                                                                                                 argument);
                                 });
    }

    mutable BT::BehaviorTreeFactory factory_;
    mutable std::map<ebt_npc, BT::Tree> trees_;
};

} // namespace
} // namespace ebertan::bench

EBERTAN_PLUGIN("peer", "1", ebertan::bench::Peer);
