#include "live/machine_texts.hpp"

#include "live/lookup.hpp"
#include "output/text.hpp"
#include "utf8_path.hpp"

#include <fstream>
#include <sstream>

namespace ebertan::studio {

std::vector<std::string> machine_files(World& world) {
    std::vector<std::string> files = world.files_read();
    std::erase_if(files, [](const std::string& file) {
        const std::string folder = cli::lower_case(cli::utf8_path(file).parent_path().filename().string());
        return folder != "machines" && folder != "trees";
    });
    for (const ebt_behaviour_cost& behaviour : world.costs()) {
        if (is_machine(behaviour)) {
            files.emplace_back(behaviour.file); // it may lie anywhere
        }
    }
    return files;
}

std::shared_ptr<const MachineTexts> read_machines(World& world, MachineTexts known) {
    for (const std::string& path : machine_files(world)) {
        if (known.contains(path)) {
            continue;
        }
        const std::ifstream file(cli::utf8_path(path), std::ios::binary);
        if (std::ostringstream text; text << file.rdbuf()) {
            known[path] = text.str();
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
