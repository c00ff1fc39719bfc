#include "tree/tree.hpp"

#include "tree/node_notes.hpp"
#include "tree/reading/builder.hpp"

namespace ebertan::tree {
namespace {

class Tree final : public logic::Runner {
public:
    // The entries of one that a state runs get their first values each time that the state is entered.
    Tree(std::unique_ptr<Node> root, const Element& element, std::span<const logic::Start> starts,
         const logic::Holder& holder, logic::Program& program)
        : root_(std::move(root)), name_(element.id), origin_(element.origin), causes_(program.causes),
          starts_(starts, program.host), notes_(*root_, program),
          next_step_(program.causes.add(name_ + " took its next step", origin_)) {
        if (!holder.identity.empty() && !starts_.empty()) {
            has_begun_ = program.memory.add<uint8_t>("has begun " + holder.identity);
        }
    }

    [[nodiscard]] Outcomes think(const Cohort& cohort, Members members) const override {
        logic::Scratch& scratch = cohort.scratch();
        for (Members* noted :
             {&scratch.has_turned, &scratch.has_asked, &scratch.has_branched, &scratch.still_waiting}) {
            *noted &= ~members;
        }
        if (const Members fresh = has_begun_.exists() ? cohort.holding(has_begun_, members, 0) : 0;
            fresh != 0) {
            starts_.give_all(cohort, fresh);
            cohort.set(has_begun_, fresh, 1);
        }
        const Outcomes outcomes =
            scratch.notes == nullptr ? root_->execute(cohort, members) : notes_.execute(cohort, members);
        cohort.set(root_->status, outcomes.ended(), status::idle);
        for_each(members & scratch.has_changed_state,
                 [&](uint32_t member) { cohort.npc(member).intent().state = scratch.states[member]; });
        remember_causes(cohort, members);
        scratch.restless |= members & ~(outcomes.running & scratch.still_waiting & ~scratch.has_changed_state);
        return outcomes;
    }

    void halt(const Cohort& cohort, Members members) const override {
        // A halt may tick nodes, which must not be noted as those of a tree around this one.
        Members* const outer = std::exchange(cohort.scratch().endings, nullptr);
        root_->reset(cohort, members);
        cohort.scratch().endings = outer;
        cohort.set(has_begun_, members, 0);
    }

    void settle(const Cohort& cohort, uint32_t member) const override {
        starts_.give_missing(cohort,
                             cohort.holding(has_begun_, logic::only(member), has_begun_.exists() ? 1 : 0));
        (void)root_->settle(cohort, member);
    }

    void explain(const logic::Explaining& npc, uint32_t depth) const override {
        if (npc.wants(EBT_EXPLAIN_NODES)) {
            notes_.explain(npc);
        }
        npc.active(depth, name_, "BehaviorTree", origin_);
        root_->explain(npc, depth + 1);
    }

private:
    // A change is a new state, a new answer of a condition, or the start of something that lasts.
    void remember_causes(const Cohort& cohort, Members members) const {
        const logic::Scratch& scratch = cohort.scratch();
        const Members changed = members & (scratch.has_branched | scratch.has_changed_state);
        for_each(changed & scratch.has_turned,
                 [&](uint32_t member) { causes_.remember(cohort, member, scratch.turns[member]); });
        for_each(changed & ~scratch.has_turned & scratch.has_asked,
                 [&](uint32_t member) { causes_.rememberer(cohort, scratch.last_asked[member])(member); });
        for_each(changed & ~scratch.has_turned & ~scratch.has_asked,
                 [&](uint32_t member) { causes_.remember(cohort, member, {next_step_, 0, {}}); });
    }

    std::unique_ptr<Node> root_;
    std::string name_;
    logic::Origin origin_;
    const logic::Causes& causes_;
    logic::Starts starts_;
    NodeNotes notes_;
    uint32_t next_step_; // the cause of a change that no condition has brought about
    Slot<uint8_t> has_begun_;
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
    return {
        std::make_unique<Tree>(std::move(root), *documents.main(), builder.starts(), holder, loading.program),
        std::move(builder.states.all)};
}

} // namespace ebertan::tree
