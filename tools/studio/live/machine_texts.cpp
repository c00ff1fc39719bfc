#include "live/machine_texts.hpp"

#include "live/lookup.hpp"
#include "utf8_path.hpp"

#include <fstream>
#include <sstream>

namespace ebertan::studio {

std::shared_ptr<const MachineTexts> read_machines(const World& world, MachineTexts known) {
    for (const ebt_behaviour_cost& behaviour : world.costs()) {
        if (!is_machine(behaviour) || known.contains(behaviour.file)) {
            continue;
        }
        const std::ifstream file(cli::utf8_path(behaviour.file), std::ios::binary);
        if (std::ostringstream text; text << file.rdbuf()) {
            known[behaviour.file] = text.str();
        }
    }
    return std::make_shared<const MachineTexts>(std::move(known));
}

SuppliedMachines::SuppliedMachines(World& world, std::shared_ptr<const MachineTexts> texts)
    : world_(&world), texts_(std::move(texts)) {
    for (const auto& [path, text] : *texts_) {
        world.supply(path, text);
    }
}

SuppliedMachines::~SuppliedMachines() {
    for (const auto& [path, text] : *texts_) {
        ebt_world_supply(world_->get(), path.c_str(), nullptr, 0);
    }
}

} // namespace ebertan::studio
