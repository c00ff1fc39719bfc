#include "ground/paths/flow_field.hpp"
#include "method.hpp"

namespace ebertan::bench {
namespace {

class OneGoal : public Method {
public:
    explicit OneGoal(const Workload& workload) : graph_(workload.graph) {}

    uint32_t find(const core::Trip& trip, core::Steps& steps) override {
        if (!field_) {
            field_ = std::make_unique<core::FlowField>(graph_, trip.to);
        }
        return field_->find(trip, steps).expanded;
    }
    [[nodiscard]] size_t bytes() const override { return graph_.bytes() + field_->bytes(); }

private:
    const core::StepGraph& graph_;
    std::unique_ptr<core::FlowField> field_;
};

} // namespace

std::unique_ptr<Method> prepare_flow_field(const Workload& workload) {
    return prepare<OneGoal>(workload);
}

} // namespace ebertan::bench
