#pragma once

#include "statecharts/chart.hpp"

#include <filesystem>

namespace ebertan::test::charts {

// Of a file with no data model and no executable content. Throws at anything else.
Chart read_scxml(const std::filesystem::path& file);

} // namespace ebertan::test::charts
