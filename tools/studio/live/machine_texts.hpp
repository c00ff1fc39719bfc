// A save holds no files, and the user edits machines while the world runs. So history keeps the texts that were
// in force, and has the world read those in place of the disk's.
#pragma once

#include <ebertan/ebertan.hpp>

#include <map>

namespace ebertan::studio {

using MachineTexts = std::map<std::string, std::string>; // by path

// The files of all the world's machines and trees, and of those that they include or run.
std::vector<std::string> machine_files(World& world);

// The texts of those: as they are known, or else as they are on the disk.
std::shared_ptr<const MachineTexts> read_machines(World& world, MachineTexts known = {});

// While it lasts, the world reads these.
class SuppliedMachines {
public:
    SuppliedMachines(World& world, std::shared_ptr<const MachineTexts> texts);
    ~SuppliedMachines();
    SuppliedMachines(const SuppliedMachines&) = delete;
    SuppliedMachines& operator=(const SuppliedMachines&) = delete;

private:
    World* world_;
    std::shared_ptr<const MachineTexts> texts_;
};

} // namespace ebertan::studio
