#include "tree/tree.hpp"

#include "tree/reading/builder.hpp"

namespace ebertan::tree {
namespace {

class Tree final : public logic::Runner {
public:
    Tree(std::unique_ptr<Node> root, const Element& element, const logic::Causes& causes)
        : root_(std::move(root)), name_(element.id), origin_(element.origin), causes_(causes) {}

    [[nodiscard]] Outcomes think(const Squad& squad, Members members) const override {
        logic::Scratch& scratch = squad.scratch();
        for (Members* noted : {&scratch.has_turned, &scratch.has_asked, &scratch.has_started}) {
            *noted &= ~members;
        }
        const Outcomes outcomes = root_->execute(squad, members);
        squad.set(root_->status, outcomes.ended(), status::idle);
        for_each(members & scratch.has_changed_state,
                 [&](uint32_t member) { squad.npc(member).intent().state = scratch.states[member]; });
        remember_causes(squad, members);
        return outcomes;
    }

    void halt(const Squad& squad, Members members) const override { root_->reset(squad, members); }
    void settle(const Squad& squad, uint32_t member) const override { (void)root_->settle(squad, member); }

    void explain(const logic::Explaining& npc, uint32_t depth) const override {
        npc.active(depth, name_, "BehaviorTree", origin_);
        root_->explain(npc, depth + 1);
    }

private:
    // A change is a new state, or the start of something that lasts.
    void remember_causes(const Squad& squad, Members members) const {
        const logic::Scratch& scratch = squad.scratch();
        const Members changed = members & (scratch.has_started | scratch.has_changed_state);
        for_each(changed & scratch.has_turned,
                 [&](uint32_t member) { causes_.remember(squad, member, scratch.turns[member]); });
        for_each(changed & ~scratch.has_turned & scratch.has_asked,
                 [&](uint32_t member) { causes_.rememberer(squad, scratch.last_asked[member])(member); });
    }

    std::unique_ptr<Node> root_;
    std::string name_;
    logic::Origin origin_;
    const logic::Causes& causes_;
};

} // namespace

logic::Loaded read_tree(logic::Loading& loading, const char* path, const logic::Holder& holder) {
    const Documents documents(loading, path);
    if (documents.main() == nullptr) {
        return {};
    }
    Builder builder(loading, documents, holder);
    std::unique_ptr<Node> root = builder.build();
    if (loading.has_errors()) {
        return {};
    }
    return {std::make_unique<Tree>(std::move(root), *documents.main(), loading.program.causes),
            std::move(builder.states.all)};
}

} // namespace ebertan::tree
